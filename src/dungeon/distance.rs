//! Walking distances from one tile to all the others.

use super::{Grid, Pos, Size, Strips, Tile, flood};

const _: () = assert!((Size::MAX_SIDE - 2).pow(2) < 1 << 24, "a mark has 24 bits");

/// The steps from one tile to every tile that can be reached from it.
#[derive(Clone, Debug)]
pub struct Distances {
    strips: Strips,
    /// The low sixteen bits of each tile's mark. That is one more than its steps, so that untouched
    /// memory means "not reached".
    low_marks: Vec<u16>,
    /// The high eight, which are left empty unless some walk is long enough to need them.
    high_marks: Vec<u8>,
    farthest: u32,
    reached: usize,
}

impl Distances {
    /// Measures from `origin`, on a map whose border is solid, with locks open and secret doors shut.
    pub fn measure(tiles: &Grid<Tile>, origin: Pos) -> Self {
        let strips = Strips::new(tiles.size());
        let (mut low_marks, mut high_marks) = (vec![0; strips.slots()], Vec::new());
        let (mut rings, mut reached) = (0u32, 0);
        let see_ring = |ring: &[u32]| {
            rings += 1;
            reached += ring.len();
            if rings > u16::MAX.into() {
                high_marks.resize(strips.slots(), 0);
                for &slot in ring {
                    high_marks[slot as usize] = (rings >> 16) as u8;
                }
            }
        };
        let low = &mut low_marks[..];
        flood(tiles, origin, see_ring, move |slot, ring| {
            low[slot] = ring as u16
        });
        Self {
            strips,
            low_marks,
            high_marks,
            farthest: rings.saturating_sub(1),
            reached,
        }
    }

    /// The steps to `pos`, if it can be reached.
    #[inline]
    pub fn to(&self, pos: Pos) -> Option<u32> {
        let slot = self.strips.contains(pos).then(|| self.strips.slot(pos))?;
        let high = self.high_marks.get(slot).copied().unwrap_or(0);
        (u32::from(high) << 16 | u32::from(self.low_marks[slot])).checked_sub(1)
    }

    /// The steps to the farthest tile.
    pub fn farthest(&self) -> u32 {
        self.farthest
    }

    /// How many tiles can be reached, the origin included.
    pub fn reached(&self) -> usize {
        self.reached
    }

    /// A shortest way from the origin to `goal`, both included.
    pub fn way_to(&self, goal: Pos) -> Option<Vec<Pos>> {
        let mut way = vec![goal];
        let mut here = goal;
        for steps in (0..self.to(goal)?).rev() {
            here = here
                .neighbours()
                .into_iter()
                .find(|&pos| self.to(pos) == Some(steps))?;
            way.push(here);
        }
        way.reverse();
        Some(way)
    }
}
