//! The print style's line weights, in tiles, and its shades, which PNG and SVG share.

use super::{
    figure::{Figure, Shade},
    hatch::PERIOD,
};
use crate::{
    dice::{Dice, Seed},
    dungeon::Size,
};

/// A wall lies wholly on the rock, so that the floor's edge is exactly the grid line.
pub const WALL_WIDTH: f32 = 0.17;
pub const GRID_WIDTH: f32 = 1.0 / 32.0;
pub const GRID: Shade = 176;
/// The shadow that north and west walls cast on the floor.
pub const SHADOW_WIDTH: f32 = 0.16;
pub const SHADOW: Shade = 222;
const GRIT: Shade = 110;

/// The specks on a cave's floor, over one repeat of the pattern.
pub fn grit() -> impl Iterator<Item = Figure> {
    let mut dice = Dice::new(Seed(0), "grit");
    let tiles = Size::new(PERIOD, PERIOD).rect().positions();
    tiles.flat_map(|tile| [tile; 2]).map(move |tile| {
        let mut hundredths = |low, high| dice.between(low, high) as f32 / 100.0;
        let at = [tile.x, tile.y].map(|edge| edge as f32 + hundredths(15, 88));
        Figure::line(vec![at, at], hundredths(4, 8), GRIT)
    })
}
