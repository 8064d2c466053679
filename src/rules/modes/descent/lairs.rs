//! Where creatures start, so that each can be got past.

use super::stock::Stock;
use crate::{
    dice::Dice,
    dungeon::{BitGrid, Dir, Distances, Grid, Labels, Level, Pos, Rect, Tile, is_ground},
    rules::{Lair, Species, modes::layout::open_floor, record::MOST_CREATURES},
};

/// No creature starts within this many tiles of Pot, as the crow flies.
const PEACE: i32 = 13;
/// Nor this near the Flame or another creature.
const ELBOW_ROOM: i32 = 5;
const SHORTEST_BEAT: usize = 6;
const LONGEST_BEAT: usize = 12;
/// The loops that a hound's side of the locks must have.
const LEAST_LOOPS: u32 = 2;

fn is_calm(level: &Level, pos: Pos) -> bool {
    pos.distance_squared(level.start) > PEACE * PEACE && pos.manhattan(level.flame) >= ELBOW_ROOM
}

/// A hound to sleep beside a treasure, if there is open floor for one.
pub(super) fn guard(level: &Level, treasure: Pos) -> Option<Lair> {
    let is_fit = |&pos: &Pos| {
        let beside = |side: Pos| level.tiles.is_walkable(side);
        is_calm(level, pos)
            && pos.manhattan(treasure) <= 3
            && Rect::spanning(pos, treasure).positions().all(beside)
            && super::is_clear(level, pos)
            && pos.x != treasure.x
            && pos.y != treasure.y
    };
    let spots = Rect::around(treasure, 2).positions().filter(is_fit);
    spots
        .max_by_key(|pos| pos.manhattan(treasure))
        .map(Lair::Hound)
}

/// The floor's creatures, after the `guards` that it has already.
pub(super) fn place(level: &Level, stock: &Stock, guards: Vec<Lair>, dice: &mut Dice) -> Vec<Lair> {
    let is_calm = |pos| is_calm(level, pos);
    let mut shut = level.tiles.clone();
    for tile in shut.cells_mut() {
        if matches!(tile, Tile::LockedDoor | Tile::SecretDoor) {
            *tile = Tile::Rock;
        }
    }
    let keys = level.locks.iter().map(|lock| lock.key_at);
    let loopy_sides: Vec<_> = (keys.chain([level.start, level.flame]))
        .filter_map(|origin| side_with_loops(&shut, origin))
        .collect();
    let floor = open_floor(level);
    let lair_at = |species, pos: Pos, dice: &mut Dice| match species {
        Species::Sentry => beat(&shut, pos, Dir::ALL[dice.below(4)], is_calm),
        Species::Snuffer => None,
        Species::Moth => Some(Lair::Moth(pos)),
        Species::Hound => {
            let has_escape = loopy_sides.iter().any(|side| side.to(pos).is_some());
            (has_escape && is_out_of_the_road(&shut, pos)).then_some(Lair::Hound(pos))
        }
    };

    let mut lairs = guards;
    for species in [Species::Sentry, Species::Hound, Species::Moth] {
        let (mut spots, wanted) = (floor.clone(), lairs.len() + stock.creatures(species));
        while lairs.len() < wanted.min(MOST_CREATURES)
            && let Some(pos) = dice.draw(&mut spots)
        {
            if is_calm(pos)
                && lairs
                    .iter()
                    .all(|lair| lair.ends()[0].manhattan(pos) >= ELBOW_ROOM)
            {
                lairs.extend(lair_at(species, pos, dice));
            }
        }
    }
    lairs
}

/// What can be reached from `origin`, if it has loops enough to shake off a hound.
fn side_with_loops(tiles: &Grid<Tile>, origin: Pos) -> Option<Distances> {
    // Walking round a table makes no loop.
    let mut unfurnished = tiles.clone();
    for tile in unfurnished
        .cells_mut()
        .iter_mut()
        .filter(|tile| is_ground(**tile))
    {
        *tile = Tile::Room;
    }
    let side = Distances::measure(&unfurnished, origin);
    for pos in (tiles.size().rect().positions()).filter(|&pos| side.to(pos).is_none()) {
        unfurnished[pos] = Tile::Rock;
    }
    let loops = Labels::find(&BitGrid::walkable(&unfurnished)).holes;
    (loops >= LEAST_LOOPS).then_some(side)
}

/// Whether a sleeper here leaves room to creep by: it has floor all round, or lies in a dead end.
fn is_out_of_the_road(tiles: &Grid<Tile>, pos: Pos) -> bool {
    let mut around = Rect::around(pos, 1).positions();
    tiles.is_dead_end(pos) || around.all(|pos| tiles.is_walkable(pos))
}

/// A straight beat from `from`, if there is one with a place to step aside along it.
fn beat(tiles: &Grid<Tile>, from: Pos, dir: Dir, is_calm: impl Fn(Pos) -> bool) -> Option<Lair> {
    let line: Vec<_> = std::iter::successors(Some(from), |pos| Some(pos.step(dir)))
        .take_while(|&pos| tiles.at(pos).is_plain_floor() && is_calm(pos))
        .take(LONGEST_BEAT)
        .collect();
    let has_lay_by = |pos: &Pos| {
        [dir.left(), dir.right()]
            .iter()
            .any(|&side| tiles.is_walkable(pos.step(side)))
    };
    let is_fair = line.len() >= SHORTEST_BEAT && line[2..line.len() - 2].iter().any(has_lay_by);
    is_fair.then(|| Lair::Sentry(from, line[line.len() - 1]))
}
