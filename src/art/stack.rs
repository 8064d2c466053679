//! The cells that make up the picture of one tile.

use std::time::Duration;

/// A cell of an [`Atlas`](super::Atlas), or the first of several that play in a loop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    /// Its number, in reading order.
    pub first: u16,
    /// One, or [`FRAMES`](Self::FRAMES) if it moves. The frames follow each other in the atlas.
    pub frames: u8,
}

impl Cell {
    /// The frames of everything that moves.
    pub const FRAMES: u8 = 4;
    /// How long each frame shows.
    pub const FRAME_TIME: Duration = Duration::from_millis(200);

    /// The cell to show when the animation has run for `elapsed`.
    pub const fn frame_at(self, elapsed: Duration) -> u32 {
        let ticks = elapsed.as_millis() / Self::FRAME_TIME.as_millis();
        self.first as u32 + (ticks % self.frames as u128) as u32
    }

    /// One of a run of animations that begins at the cell `first`.
    pub(super) const fn nth(first: u32, number: u32, frames: u8) -> Self {
        Self {
            first: (first + number * frames as u32) as u16,
            frames,
        }
    }
}

impl From<u32> for Cell {
    fn from(still: u32) -> Self {
        Self::nth(still, 0, 1)
    }
}

/// The picture of one tile: an opaque cell, then others that are blended over it by their alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stack {
    cells: [Cell; Self::MOST],
    count: u8,
}

impl Stack {
    /// The most cells that a tile has. Most have two or three.
    pub const MOST: usize = 6;

    /// The cells, lowest first.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..usize::from(self.count)]
    }

    /// Adds a cell on top. A full stack gives up the faint detail that lies just above its ground.
    #[inline]
    pub(super) fn push(&mut self, cell: impl Into<Cell>) {
        if usize::from(self.count) == Self::MOST {
            self.cells.copy_within(2.., 1);
            self.count -= 1;
        }
        self.cells[usize::from(self.count)] = cell.into();
        self.count += 1;
    }

    #[inline]
    pub(super) fn extend(&mut self, cell: Option<impl Into<Cell>>) {
        if let Some(cell) = cell {
            self.push(cell);
        }
    }
}
