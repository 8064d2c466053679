//! Where creatures start, so that each can be got past.

use super::{curve::Depth, lock::reach};
use crate::{
    dice::Dice,
    dungeon::{Dir, Level, Metrics, Pos, Rect, Tile},
    rules::{
        Lair, Species,
        modes::layout::{draw, open_floor},
    },
};

/// No creature starts within this many tiles of Pot, as the crow flies.
const PEACE: i32 = 13;
/// Nor this near the Flame or another creature.
const ELBOW_ROOM: i32 = 5;
const SHORTEST_BEAT: usize = 6;
const LONGEST_BEAT: usize = 12;
/// The loops that a hound's side of the lock must have.
const LEAST_LOOPS: u32 = 2;

pub(super) fn place(
    level: &Level,
    locked: Option<Pos>,
    depth: Depth,
    dice: &mut Dice,
) -> Vec<Lair> {
    let is_calm = |pos: Pos| {
        pos.distance_squared(level.start) > PEACE * PEACE
            && pos.manhattan(level.flame) >= ELBOW_ROOM
    };
    let sides = [level.start, level.flame].map(|origin| reach(level, locked, origin));
    let loopy_sides: Vec<_> = sides
        .iter()
        .filter(|side| loops_within(level, |pos| side.to(pos).is_some()) >= LEAST_LOOPS)
        .collect();
    let lair_at = |species, pos: Pos, dice: &mut Dice| match species {
        Species::Sentry => beat(level, pos, Dir::ALL[dice.below(4)], is_calm),
        Species::Moth => Some(Lair::Moth(pos)),
        Species::Hound => {
            let has_escape = loopy_sides.iter().any(|side| side.to(pos).is_some());
            (has_escape && is_out_of_the_road(level, pos)).then_some(Lair::Hound(pos))
        }
    };

    let mut lairs: Vec<Lair> = Vec::new();
    for species in [Species::Sentry, Species::Hound, Species::Moth] {
        let (mut spots, wanted) = (open_floor(level), lairs.len() + depth.creatures(species));
        while lairs.len() < wanted
            && let Some(pos) = draw(&mut spots, dice)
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

fn loops_within(level: &Level, is_within: impl Fn(Pos) -> bool) -> u32 {
    let mut part = level.clone();
    for pos in level
        .size()
        .rect()
        .positions()
        .filter(|&pos| !is_within(pos))
    {
        part.tiles[pos] = Tile::Rock;
    }
    Metrics::of(&part).loops
}

/// Whether a sleeper here leaves room to creep by: it has floor all round, or lies in a dead end.
fn is_out_of_the_road(level: &Level, pos: Pos) -> bool {
    let mut around = Rect::around(pos, 1).positions();
    level.tiles.is_dead_end(pos) || around.all(|pos| level.tiles.is_walkable(pos))
}

/// A straight beat from `from`, if there is one with a place to step aside along it.
fn beat(level: &Level, from: Pos, dir: Dir, is_calm: impl Fn(Pos) -> bool) -> Option<Lair> {
    let tiles = &level.tiles;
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
