//! Static, and the cellular automata that wear rock away.

use crate::{
    dice::Dice,
    dungeon::{BitGrid, Counts, Size},
};

/// Sixty-four coins, each a one `percent` times in a hundred.
///
/// It draws the same dice whatever the odds, so turning a knob only ever flips coins one way
/// and the map morphs instead of jumping.
#[inline]
fn coins(percent: i32, dice: &mut Dice) -> u64 {
    let least = ((100 - percent) * 128 + 50) / 100;
    Counts::<7>(std::array::from_fn(|_| dice.bits())).at_least(least as u32)
}

/// A coin flip for every tile.
pub fn scatter_rock(size: Size, rock_percent: i32, dice: &mut Dice) -> BitGrid {
    BitGrid::from_words(size, || coins(100 - rock_percent, dice))
}

/// Each tile becomes whatever five or more of its block of nine are.
pub fn erode_by_five_of_nine(floor: &mut BitGrid) {
    floor.evolve_near(|tile| tile.floor_count.at_least(5));
}

/// Each tile becomes whatever most of its 48 neighbours are, and stays as it is in a tie.
pub fn erode_by_48_neighbours(floor: &mut BitGrid) {
    floor.evolve_far(|tile| tile.floor_count.at_least(25));
}

/// The Krall rule. Rock that shares a side with floor crumbles `noise` times in a hundred if
/// three of its eight neighbours are floor, gets a second chance at even odds if four are, and
/// always crumbles if five are. So a flat wall grows a bump, and a bump widens into a lump.
/// Floor never turns to rock, which keeps a room in one piece.
pub fn crumble(floor: &mut BitGrid, noise: i32, dice: &mut Dice) {
    floor.evolve_near(|tile| {
        let count = tile.floor_count;
        let bumps = count.at_least(3) & coins(noise, dice);
        let lumps = count.at_least(4) & dice.bits();
        tile.floor | tile.beside_floor & (bumps | lumps | count.at_least(5))
    });
}
