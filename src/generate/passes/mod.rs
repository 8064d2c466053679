//! The techniques that the generators are put together from.

pub(super) mod automata;
pub(super) mod maze;
pub(super) mod partition;
pub(super) mod tunnels;
pub(super) mod ways;

use super::Recipe;
use crate::dungeon::Size;

/// A count that was chosen for a map of the default size, scaled to the area of this one.
/// Only a count of none becomes none.
pub(super) fn scaled_to_area(count: i32, size: Size) -> u32 {
    let usual = Recipe::DEFAULT_SIZE.area() as u64;
    let scaled = (count as u64 * size.area() as u64 + usual / 2) / usual;
    scaled.max(u64::from(count > 0)) as u32
}
