//! A locked door that cannot be walked round, and its key on the near side.

use crate::{
    dice::Dice,
    dungeon::{Dir, Distances, Grid, Level, Pos, Tile},
    rules::modes::layout::{open_floor, out_of_the_way},
};

/// The least floor on the near side of a lock, for the key to hide in.
const LEAST_NEAR_SIDE: usize = 120;

#[derive(Clone, Copy)]
pub(super) struct Lock {
    pub door: Pos,
    pub key: Pos,
}

impl Lock {
    /// Puts a door at a chokepoint of `way`, the shortest way to the Flame, if it has one.
    pub fn fit(level: &mut Level, way: &[Pos], dice: &mut Dice) -> Option<Self> {
        let mut places = chokepoints(&level.tiles, way);
        places.retain(|&pos| pos != level.flame && takes_a_door(&level.tiles, pos));
        let door = dice.pick(&places)?;
        let near_side = reach(level, Some(door), level.start);
        let mut spots = open_floor(level);
        spots.retain(|&pos| near_side.to(pos).is_some());
        let key = out_of_the_way(level, &spots, door, dice)?;
        level.tiles[door] = Tile::LockedDoor;
        level.locks.push(crate::dungeon::Lock {
            key: crate::dungeon::KeyKind::Brass,
            key_at: key,
            door: vec![door],
        });
        Some(Self { door, key })
    }
}

/// The steps from `origin` while a door stays locked.
pub(super) fn reach(level: &Level, door: Option<Pos>, origin: Pos) -> Distances {
    let mut tiles = level.tiles.clone();
    if let Some(door) = door {
        tiles[door] = Tile::Rock;
    }
    Distances::measure(&tiles, origin)
}

/// The tiles of `way` that every walk between its ends must cross, with enough floor before them.
///
/// Going along the way, it floods the side ground of each tile and notes the farthest tile of
/// the way that this touches. A tile that nothing before it reaches past is a chokepoint.
fn chokepoints(tiles: &Grid<Tile>, way: &[Pos]) -> Vec<Pos> {
    let mut place_on_way = Grid::filled(tiles.size(), None);
    for (place, &pos) in way.iter().enumerate() {
        place_on_way[pos] = Some(place);
    }
    let mut flooded = Grid::filled(tiles.size(), false);
    let (mut found, mut farthest, mut floor_before) = (Vec::new(), 0, 0);
    for (place, &pos) in way.iter().enumerate() {
        if farthest <= place && floor_before >= LEAST_NEAR_SIDE {
            found.push(pos);
        }
        let mut open = vec![pos];
        while let Some(pos) = open.pop() {
            floor_before += 1;
            for next in pos
                .neighbours()
                .into_iter()
                .filter(|&next| tiles.is_walkable(next))
            {
                if let Some(place) = place_on_way[next] {
                    farthest = farthest.max(place);
                } else if !std::mem::replace(&mut flooded[next], true) {
                    open.push(next);
                }
            }
        }
    }
    found
}

/// Whether `pos` has walls on two opposite sides, and no door beside it.
fn takes_a_door(tiles: &Grid<Tile>, pos: Pos) -> bool {
    let is_walled = |dir: Dir| {
        [dir, dir.back()]
            .iter()
            .all(|&side| !tiles.is_walkable(pos.step(side)))
    };
    tiles[pos] != Tile::LitRoom
        && (is_walled(Dir::North) || is_walled(Dir::East))
        && pos
            .neighbours()
            .iter()
            .all(|&next| tiles[next] != Tile::Door)
}
