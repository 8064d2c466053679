//! One-wide halls, and what people do where they fork.

use crate::{
    dice::Dice,
    dungeon::{Dir, Pos},
    explore::{ForkOdds, Knowledge},
};

/// The survey behind Joe Krall's AiMazed (2011), in ten-thousandths. For each heading, clockwise
/// from north, there are four kinds of fork, and for each the chances of north, east, south and west.
const SURVEY: [[[u16; 4]; 4]; 4] = [
    [
        [0, 6800, 0, 3200],
        [5634, 4366, 0, 0],
        [5362, 0, 0, 4638],
        [4783, 3043, 0, 2174],
    ],
    [
        [4286, 0, 5714, 0],
        [0, 5811, 4189, 0],
        [4648, 5352, 0, 0],
        [2714, 5143, 2143, 0],
    ],
    [
        [0, 4930, 0, 5070],
        [0, 0, 5429, 4571],
        [0, 4110, 5890, 0],
        [0, 1549, 5352, 3099],
    ],
    [
        [6712, 0, 3288, 0],
        [5429, 0, 0, 4571],
        [0, 0, 4865, 5135],
        [3881, 0, 1791, 4328],
    ],
];

/// Whether `pos` is in a one-wide hall, as far as is known: part of no two-by-two block of floor.
pub(super) fn is_hall(knowledge: &Knowledge, pos: Pos) -> bool {
    let is_open = |pos| knowledge.is_walkable(pos);
    !Dir::ALL.into_iter().any(|dir| {
        let (ahead, side) = (pos.step(dir), dir.right());
        is_open(ahead) && is_open(pos.step(side)) && is_open(ahead.step(side))
    })
}

/// Whether three or more one-wide halls are known to meet at `pos`.
pub(crate) fn is_fork(knowledge: &Knowledge, pos: Pos) -> bool {
    let ways = pos.neighbours().map(|next| knowledge.is_walkable(next));
    ways.iter().filter(|&&way| way).count() > 2 && is_hall(knowledge, pos)
}

/// The odds between two or more ways on, flagged clockwise from north. They are even for someone
/// who has no heading yet.
pub(super) fn odds(at: Pos, heading: Option<Dir>, ways_on: [bool; 4]) -> ForkOdds {
    let surveyed = heading.and_then(|heading| {
        let mut forks = SURVEY[heading as usize].into_iter();
        forks.find(|shares| shares.map(|share| share > 0) == ways_on)
    });
    let even = 10_000 / ways_on.iter().filter(|&&on| on).count() as u16;
    let shares = surveyed.unwrap_or(ways_on.map(|on| u16::from(on) * even));
    ForkOdds { at, shares }
}

/// Picks a way by the odds.
pub(super) fn choose(odds: ForkOdds, dice: &mut Dice) -> Option<Dir> {
    let mut roll = dice.below(odds.shares.iter().sum::<u16>().into()) as i32;
    Dir::ALL.into_iter().find(|&dir| {
        roll -= i32::from(odds.shares[dir as usize]);
        roll < 0
    })
}
