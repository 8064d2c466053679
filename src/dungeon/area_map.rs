//! Which area each tile lies in.

use std::borrow::Cow;

use super::{Grid, Pos, Size};

/// A finished map of more tiles than this is packed. A smaller one is not worth the time.
const MOST_PLAIN_TILES: usize = 1 << 21;

/// A mark for each tile: one more than its area's index, or zero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum AreaMap {
    /// Four bytes a tile, which the stages can change.
    Plain(Grid<u32>),
    /// About half a byte a tile.
    Packed(Packed),
}

/// The marks as runs in reading order. Tiles in no area do not break a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Packed {
    size: Size,
    blocks: Vec<Block>,
    runs: Vec<u32>,
}

/// Sixty-four tiles in reading order, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Block {
    in_area: u64,
    starts_run: u64,
    runs_before: u32,
}

impl Packed {
    fn of(marks: &Grid<u32>) -> Self {
        let (mut runs, mut last) = (Vec::new(), 0);
        let blocks = Vec::from_iter(marks.cells().chunks(64).map(|marks| {
            let (mut in_area, mut starts_run, runs_before) = (0, 0, runs.len() as u32);
            for (bit, &mark) in marks.iter().enumerate() {
                in_area |= u64::from(mark != 0) << bit;
                if (mark != 0) & (mark != last) {
                    starts_run |= 1 << bit;
                    runs.push(mark);
                    last = mark;
                }
            }
            Block {
                in_area,
                starts_run,
                runs_before,
            }
        }));
        runs.shrink_to_fit();
        let size = marks.size();
        Self { size, blocks, runs }
    }

    #[inline]
    fn at(&self, pos: Pos) -> u32 {
        let index = (pos.y * self.size.width + pos.x) as usize;
        let (block, bit) = (self.blocks[index / 64], index % 64);
        if block.in_area >> bit & 1 == 0 {
            return 0;
        }
        let begun = block.runs_before + (block.starts_run << (63 - bit)).count_ones();
        self.runs[begun as usize - 1]
    }
}

impl AreaMap {
    /// The mark at `pos`, which may be beyond the edge.
    #[inline]
    pub fn at(&self, pos: Pos) -> u32 {
        match self {
            Self::Plain(marks) => marks.get(pos).unwrap_or(0),
            Self::Packed(packed) if packed.size.rect().contains(pos) => packed.at(pos),
            Self::Packed(_) => 0,
        }
    }

    #[inline]
    pub fn row(&self, y: i32) -> Cow<'_, [u32]> {
        match self {
            Self::Plain(marks) => marks.row(y).into(),
            Self::Packed(packed) => (0..packed.size.width)
                .map(|x| packed.at(Pos::new(x, y)))
                .collect(),
        }
    }

    /// The marks, to change. A packed map is unpacked.
    pub fn plain(&mut self) -> &mut Grid<u32> {
        match self {
            Self::Plain(marks) => marks,
            Self::Packed(packed) => {
                let mut marks = Grid::filled(packed.size, 0);
                for pos in packed.size.rect().positions() {
                    marks[pos] = packed.at(pos);
                }
                *self = Self::Plain(marks);
                self.plain()
            }
        }
    }

    /// Packs it, if it is large.
    pub fn shrink(&mut self) {
        if let Self::Plain(marks) = self
            && marks.size().area() > MOST_PLAIN_TILES
        {
            *self = Self::Packed(Packed::of(marks));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packing_keeps_every_mark() {
        for width in [3, 63, 64, 65, 130] {
            let mut marks = Grid::filled(Size::new(width, 9), 0);
            for pos in marks.size().rect().positions() {
                marks[pos] = Pos::new(pos.x / (1 + 9 * pos.y), pos.y).scatter(1) % 3;
            }
            let plain = AreaMap::Plain(marks.clone());
            let mut packed = AreaMap::Packed(Packed::of(&marks));
            for pos in marks.size().rect().grown(1).positions() {
                assert_eq!(packed.at(pos), plain.at(pos), "{pos:?}, {width} wide");
            }
            assert!((0..9).all(|y| packed.row(y) == plain.row(y)));
            assert_eq!(*packed.plain(), marks);
        }
    }
}
