//! The hatching on the rock beside walls: a repeating patchwork of parallel strokes.

use std::f32::consts::PI;

use super::figure::{Figure, INK, Point, between, dot, minus};
use crate::dice::{Dice, Seed};

/// The pattern repeats after this many tiles.
pub const PERIOD: i32 = 6;
/// How far from the floor the strokes of each layer show, in tiles; this makes the edge ragged.
///
/// The least covers a wall one tile thick, and the most stays within a tile.
pub const REACHES: [f32; 3] = [0.56, 0.76, 0.96];

const PATCHES_ACROSS: i32 = 10;
const PATCH_SIDE: f32 = PERIOD as f32 / PATCHES_ACROSS as f32;
const SPACING: f32 = 0.135;
const WIDTH: f32 = 0.036;

struct Patch {
    centre: Point,
    /// The way its strokes run.
    along: Point,
    layer: usize,
}

impl Patch {
    fn at(column: i32, row: i32) -> Self {
        let [x, y] = [column, row].map(|index| index.rem_euclid(PATCHES_ACROSS));
        let mut dice = Dice::new(Seed((y * PATCHES_ACROSS + x) as u64), "hatch");
        let mut wobble = |percent: i32| dice.between(-percent, percent) as f32 / 100.0;
        // Neighbours run roughly crosswise, so that no two patches blend into one.
        let angle = PI * (0.25 + 0.5 * ((x + y) % 2) as f32 + wobble(19));
        Self {
            centre: [column, row].map(|index| (index as f32 + 0.5 + wobble(28)) * PATCH_SIDE),
            along: [angle.cos(), angle.sin()],
            layer: dice.below(REACHES.len()),
        }
    }

    /// The stroke `aside` from the centre, cut off where another patch's centre is nearer.
    fn stroke(&self, aside: f32, others: &[Point]) -> Option<Figure> {
        let Self { centre, along, .. } = *self;
        let middle = [centre[0] - along[1] * aside, centre[1] + along[0] * aside];
        let (mut from, mut to) = (-PATCH_SIDE, PATCH_SIDE);
        for &other in others {
            let outward = minus(other, centre);
            let room = dot(minus(between(centre, other, 0.5), middle), outward);
            let approach = dot(along, outward);
            if approach >= 0.0 {
                to = to.min(room / approach);
            } else {
                from = from.max(room / approach);
            }
        }
        let end = |at: f32| [middle[0] + along[0] * at, middle[1] + along[1] * at];
        (to - from > SPACING / 2.0).then(|| Figure::line(vec![end(from), end(to)], WIDTH, INK))
    }
}

/// One layer's strokes over one repeat of the pattern, and a little beyond its edges.
pub fn strokes(layer: usize) -> Vec<Figure> {
    let mut strokes = Vec::new();
    for row in -1..=PATCHES_ACROSS {
        for column in -1..=PATCHES_ACROSS {
            let patch = Patch::at(column, row);
            if patch.layer != layer {
                continue;
            }
            let around = (0..9).filter(|&nth| nth != 4);
            let others: Vec<_> = around
                .map(|nth| Patch::at(column + nth % 3 - 1, row + nth / 3 - 1).centre)
                .collect();
            strokes.extend((-4..=4).filter_map(|nth| patch.stroke(nth as f32 * SPACING, &others)));
        }
    }
    strokes
}
