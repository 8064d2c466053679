//! How far the light from one point gets in each direction.

use crate::dungeon::Pos;

/// The radius of a pillar or a statue, in tiles.
const ROUND: f32 = 0.36;
/// Light carries on this far past the middle of a pillar, so that the pillar itself is lit.
const PAST_ROUND: f32 = 0.42;

/// What a tile does to light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Blocker {
    Nothing,
    /// It stops what comes near its middle.
    Round,
    Whole,
}

/// The lengths of a fan of rays. They are spaced evenly along a diamond, not a circle, which takes
/// no trigonometry and so comes out the same on every machine.
#[derive(Default)]
pub(super) struct Rays {
    lengths: Vec<f32>,
}

impl Rays {
    /// Casts `per_quarter` rays into each quarter, from the point `within` a tile. That tile
    /// blocks none of them.
    pub fn cast(
        &mut self,
        (tile, within): (Pos, [f32; 2]),
        reach: f32,
        per_quarter: usize,
        blocker: impl Fn(Pos) -> Blocker,
    ) {
        self.lengths.clear();
        for quarter in 0..4 {
            for ray in 0..per_quarter {
                let turn = ray as f32 / per_quarter as f32;
                let length = (turn * turn + (1.0 - turn) * (1.0 - turn)).sqrt();
                let (a, b) = ((1.0 - turn) / length, turn / length);
                let way = [[a, b], [-b, a], [-a, -b], [b, -a]][quarter];
                let stopped = march(within, way, reach, |x, y| blocker(tile.offset(x, y)));
                self.lengths.push(stopped);
            }
        }
        // The first three come again, so that a blend of four never wraps.
        self.lengths.extend_from_within(..3);
    }

    /// How much of the light gets to a point, from 0 to 1. Shadows have soft edges.
    #[inline]
    pub fn share(&self, [x, y]: [f32; 2], distance: f32) -> f32 {
        let count = self.lengths.len() - 3;
        let rise = y / (x.abs() + y.abs()).max(f32::EPSILON);
        let quarters = if x < 0.0 { 2.0 - rise } else { 4.0 + rise };
        let ray = quarters * (count / 4) as f32;
        let (first, part) = (ray as usize - 1, ray - (ray as usize) as f32);
        let first = if first < count { first } else { first - count };
        let weights = [1.0 - part, 2.0 - part, 1.0 + part, part];
        let rays = self.lengths[first..first + 4].iter().zip(weights);
        rays.map(|(length, weight)| weight * ((length - distance) * 4.0 + 1.0).clamp(0.0, 1.0))
            .sum::<f32>()
            / 4.0
    }
}

/// Follows one ray from tile to tile, and says how far it gets.
#[inline]
fn march(from: [f32; 2], way: [f32; 2], reach: f32, blocker: impl Fn(i32, i32) -> Blocker) -> f32 {
    let strides = way.map(|part| 1.0 / part.abs().max(1e-6));
    let steps = way.map(|part| if part < 0.0 { -1 } else { 1 });
    let mut edges = [0, 1].map(|axis| match steps[axis] {
        1 => (1.0 - from[axis]) * strides[axis],
        _ => from[axis] * strides[axis],
    });
    let mut tile = [0; 2];
    loop {
        let axis = usize::from(edges[1] < edges[0]);
        let entered = edges[axis];
        if entered > reach {
            return reach;
        }
        tile[axis] += steps[axis];
        edges[axis] += strides[axis];
        match blocker(tile[0], tile[1]) {
            Blocker::Nothing => {}
            Blocker::Whole => return entered,
            Blocker::Round => {
                let [x, y] = [0, 1].map(|axis| tile[axis] as f32 + 0.5 - from[axis]);
                if (x * way[1] - y * way[0]).abs() < ROUND {
                    return x * way[0] + y * way[1] + PAST_ROUND;
                }
            }
        }
    }
}
