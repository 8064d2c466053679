//! The shortest way that can really be walked.

use std::collections::BTreeMap;

use crate::dungeon::{Distances, Level, Pos, Tile};

/// The tiles from the start to the Flame, fetching keys as it must and using no secret door.
/// It is empty if there is no such way.
pub fn shortest_way(level: &Level) -> Vec<Pos> {
    // The best walk to each key with each set of keys in hand. Every leg adds a key, so taking the
    // sets in numerical order meets each walk only once it is final.
    let mut walks = BTreeMap::from([((0u32, level.start), vec![level.start])]);
    let mut best: Option<Vec<Pos>> = None;
    while let Some(((held, here), walk)) = walks.pop_first() {
        let lacking = || {
            (0..)
                .zip(&level.locks)
                .filter(|(nth, _)| held >> nth & 1 == 0)
        };
        let mut tiles = level.tiles.clone();
        let shut = lacking().flat_map(|(_, lock)| &lock.door);
        shut.for_each(|&leaf| tiles[leaf] = Tile::Rock);
        let distances = Distances::measure(&tiles, here);
        let on_to = |goal| Some([&walk[..], &distances.way_to(goal)?[1..]].concat());
        best = (best.into_iter().chain(on_to(level.flame))).min_by_key(Vec::len);
        for (nth, lock) in lacking() {
            let Some(longer) = on_to(lock.key_at) else {
                continue;
            };
            let state = (held | 1 << nth, lock.key_at);
            if walks
                .get(&state)
                .is_none_or(|known| longer.len() < known.len())
            {
                walks.insert(state, longer);
            }
        }
    }
    best.unwrap_or_default()
}
