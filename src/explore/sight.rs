//! Symmetric line of sight, by shadowcasting.
//!
//! Two open tiles see each other if the line between their centres enters no wall and does not
//! brush walls on both of its sides, so no light slips between walls that meet at a corner.

use std::{fmt, str::FromStr};

use crate::dungeon::Pos;

/// How far one sees: the radius of a disc of tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sight(u8);

impl Sight {
    /// The shortest sight.
    pub const MIN: Self = Self(2);
    /// The longest sight.
    pub const MAX: Self = Self(40);

    /// The sight nearest to `radius` tiles.
    pub fn clamped(radius: i32) -> Self {
        Self(radius.clamp(Self::MIN.radius(), Self::MAX.radius()) as u8)
    }

    /// The radius in tiles.
    #[inline]
    pub const fn radius(self) -> i32 {
        self.0 as i32
    }

    /// Whether `to` is near enough to be seen from `from`, if nothing is in the way.
    #[inline]
    pub const fn reaches(self, from: Pos, to: Pos) -> bool {
        is_within(self.radius(), from, to)
    }

    /// Calls `see` once for each tile in view from `eye`: the open tiles in line of sight, `eye`
    /// among them, and the walls that touch those by a side or a corner.
    ///
    /// `blocks_light` is asked about nothing beyond the first wall, so a solid border keeps it
    /// on the map.
    pub fn look(self, eye: Pos, blocks_light: impl Fn(Pos) -> bool, mut see: impl FnMut(Pos)) {
        let mut cast = Cast {
            eye,
            blocks_light,
            half_widths: &HALF_WIDTHS[usize::from(self.0)],
            radius: self.radius(),
            lit: [0; SPAN],
        };
        cast.lit[MIDDLE as usize] = 1 << MIDDLE;
        cast.octant::<1, 0, 0, 1>(1, 0, DIAGONAL);
        cast.octant::<-1, 0, 0, 1>(1, 0, DIAGONAL);
        cast.octant::<1, 0, 0, -1>(1, 0, DIAGONAL);
        cast.octant::<-1, 0, 0, -1>(1, 0, DIAGONAL);
        cast.octant::<0, 1, 1, 0>(1, 0, DIAGONAL);
        cast.octant::<0, -1, 1, 0>(1, 0, DIAGONAL);
        cast.octant::<0, 1, -1, 0>(1, 0, DIAGONAL);
        cast.octant::<0, -1, -1, 0>(1, 0, DIAGONAL);
        cast.report(&mut see);
    }
}

impl Default for Sight {
    fn default() -> Self {
        Self(8)
    }
}

impl fmt::Display for Sight {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Text that is not a sight radius.
#[derive(Debug, thiserror::Error)]
#[error(
    "sight is a whole number of tiles from {} to {}",
    Sight::MIN,
    Sight::MAX
)]
pub struct BadSight;

impl FromStr for Sight {
    type Err = BadSight;

    fn from_str(text: &str) -> Result<Self, BadSight> {
        let sight = Self(text.trim().parse().map_err(|_| BadSight)?);
        let allowed = (Self::MIN..=Self::MAX).contains(&sight);
        allowed.then_some(sight).ok_or(BadSight)
    }
}

/// The squared distance that a radius covers. The extra half tile rounds off the disc's four tips.
const fn disc(radius: i32) -> i32 {
    radius * radius + radius
}

/// The eye's row and bit in [`Cast::lit`], which has a spare row and bit on every side.
const MIDDLE: i32 = Sight::MAX.radius() + 1;
const SPAN: usize = 2 * MIDDLE as usize + 1;

/// For each radius, how far the disc reaches sideways at each depth.
static HALF_WIDTHS: [[u8; MIDDLE as usize]; MIDDLE as usize] = {
    let mut table = [[0; MIDDLE as usize]; MIDDLE as usize];
    let mut radius = 0;
    while radius < MIDDLE {
        let mut depth = 0;
        while depth <= radius {
            table[radius as usize][depth as usize] = (disc(radius) - depth * depth).isqrt() as u8;
            depth += 1;
        }
        radius += 1;
    }
    table
};

/// Slopes are fixed-point, with enough bits that no two slopes within sight round alike.
const SLOPE_BITS: i32 = 20;
const DIAGONAL: i32 = 1 << SLOPE_BITS;

struct Cast<'a, F> {
    eye: Pos,
    blocks_light: F,
    half_widths: &'a [u8; MIDDLE as usize],
    radius: i32,
    /// The open tiles in sight, a bit for each.
    lit: [u128; SPAN],
}

impl<F: Fn(Pos) -> bool> Cast<'_, F> {
    /// Follows the beam between two slopes outward from `depth`. The constants turn the octant's
    /// columns (`CX`, `CY`) and depths (`DX`, `DY`) into the map's x and y.
    fn octant<const CX: i32, const CY: i32, const DX: i32, const DY: i32>(
        &mut self,
        depth: i32,
        mut low: i32,
        mut high: i32,
    ) {
        for depth in depth..=self.radius {
            let first = (low * depth + DIAGONAL - 1) >> SLOPE_BITS;
            let last = (high * depth + MIDDLE) >> SLOPE_BITS;
            // Walls just outside the beam's centres still narrow it with their corners.
            let from = (low * (2 * depth - 1) + DIAGONAL + 2 * MIDDLE) >> (SLOPE_BITS + 1);
            let to = (high * (2 * depth + 1) + DIAGONAL - 1) >> (SLOPE_BITS + 1);
            let to = to.min(depth).min(self.half_widths[depth as usize].into());
            if from > to {
                return;
            }
            for column in from..=to {
                let (dx, dy) = (column * CX + depth * DX, column * CY + depth * DY);
                if !(self.blocks_light)(self.eye.offset(dx, dy)) {
                    if column >= first && column <= last {
                        self.lit[(MIDDLE + dy) as usize] |= 1 << (MIDDLE + dx);
                    }
                    continue;
                }
                let shadow_start = ((2 * column - 1) << SLOPE_BITS) / (2 * depth + 1);
                let shadow_end = ((2 * column + 1) << SLOPE_BITS) / (2 * depth - 1);
                if shadow_end >= high {
                    high = high.min(shadow_start);
                    break;
                }
                if shadow_start > low {
                    self.octant::<CX, CY, DX, DY>(depth + 1, low, shadow_start);
                }
                low = low.max(shadow_end);
            }
            if low >= high {
                return;
            }
        }
    }

    fn report(&self, see: &mut impl FnMut(Pos)) {
        for dy in -self.radius..=self.radius {
            let row = (MIDDLE + dy) as usize;
            let near = self.lit[row - 1] | self.lit[row] | self.lit[row + 1];
            if near == 0 {
                continue;
            }
            let half = i32::from(self.half_widths[dy.unsigned_abs() as usize]);
            let disc = (2 << (MIDDLE + half)) - (1 << (MIDDLE - half));
            let rim = (near << 1 | near | near >> 1) & disc & !self.lit[row];
            let left = self.eye.offset(-MIDDLE, dy);
            for_each_bit(self.lit[row], |bit| see(left.offset(bit, 0)));
            for_each_bit(rim, |bit| {
                if (self.blocks_light)(left.offset(bit, 0)) {
                    see(left.offset(bit, 0));
                }
            });
        }
    }
}

#[inline]
fn for_each_bit(bits: u128, mut visit: impl FnMut(i32)) {
    for (base, mut word) in [(0, bits as u64), (64, (bits >> 64) as u64)] {
        while word != 0 {
            visit(base + word.trailing_zeros() as i32);
            word &= word - 1;
        }
    }
}

/// Whether two tiles are within `radius` of each other, by the same disc as sight.
#[inline]
pub(crate) const fn is_within(radius: i32, from: Pos, to: Pos) -> bool {
    from.distance_squared(to) <= disc(radius)
}
