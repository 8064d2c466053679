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
/// Half the moths drift this near a hound, where an ember can bring the two together.
const NEIGHBOURS: i32 = 7;
const SHORTEST_BEAT: usize = 6;
const LONGEST_BEAT: usize = 12;
/// The loops that a hound's side of the locks must have.
const LEAST_LOOPS: u32 = 2;

pub(super) fn is_calm(level: &Level, pos: Pos) -> bool {
    pos.distance_squared(level.start) > PEACE * PEACE && pos.manhattan(level.flame) >= ELBOW_ROOM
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
    for (species, count, is_by_a_hound) in [
        (Species::Sentry, stock.sentries, false),
        (Species::Hound, stock.hounds, false),
        (Species::Moth, stock.moths / 2, true),
        (Species::Moth, stock.moths, false),
    ] {
        let mut spots = floor.clone();
        if is_by_a_hound {
            let is_near = |pos: Pos, lair: &Lair| matches!(lair, Lair::Hound(at) if at.manhattan(pos) <= NEIGHBOURS);
            spots.retain(|&pos| lairs.iter().any(|lair| is_near(pos, lair)));
        }
        let is_other = |lair: &&Lair| species != Species::Moth || lair.species() != species;
        let wanted = lairs.iter().filter(is_other).count() + count;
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
