//! Static, and the noisy automaton that wears rock away.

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
    BitGrid::from_words(size, |_| coins(100 - rock_percent, dice))
}

/// The Krall rule, which grows rooms lumpy.
///
/// The rock is soft or hard in patches. In each pass, rock that shares a side with floor crumbles
/// three times in four if it is soft and two of its eight neighbours are floor, and always if five
/// are. So lumps push out through the soft patches, and the notches between them wear smooth.
/// Floor never turns to rock, which keeps a room in one piece.
pub struct KrallRule {
    soft: BitGrid,
}

impl KrallRule {
    pub fn new(size: Size, soft_percent: i32, dice: &mut Dice) -> Self {
        let mut soft = BitGrid::from_words(size, |_| coins(soft_percent, dice));
        soft.coarsen();
        Self { soft }
    }

    /// One pass over floor of the rule's size.
    pub fn crumble(&self, floor: &mut BitGrid, dice: &mut Dice) {
        floor.evolve_near(|tile| {
            let gives_way = self.soft.words()[tile.index] & (dice.bits() | dice.bits());
            let count = tile.floor_count;
            tile.floor | tile.beside_floor & (gives_way & count.at_least(2) | count.at_least(5))
        });
    }
}
