//! What a maze draws over its tiles for someone who is watching it being dug.

use super::{Cell, Maze};
use crate::{
    dungeon::{Pos, Rect, Tile},
    generate::{Mark, canvas::Canvas},
};

/// A maze with more cells than this is played back without threads and tints. They would be too
/// small to see, and take far more memory than the tiles do.
const MOST_MARKED_CELLS: usize = 128 * 128;

impl Maze {
    /// Whether threads and tints are worth drawing.
    #[inline]
    pub(super) fn shows_marks(&self, canvas: &Canvas) -> bool {
        canvas.is_recording() && self.cells.area() <= MOST_MARKED_CELLS
    }

    pub(super) fn tile_of(&self, cell: Cell) -> Pos {
        self.tile(self.place(cell))
    }

    /// The tiles from one cell to another, both included.
    pub(super) fn span(&self, from: Cell, to: Cell) -> Rect {
        Rect::spanning(self.tile_of(from), self.tile_of(to))
    }

    #[cold]
    pub(super) fn show_dig(&self, canvas: &mut Canvas, from: Cell, to: Cell) {
        canvas.mark(Mark::Digger(self.tile_of(to)));
        canvas.fill(self.span(from, to), Tile::Corridor);
    }

    /// Marks the tiles from one cell to another, if marks are worth drawing.
    #[inline]
    pub(super) fn mark(
        &self,
        canvas: &mut Canvas,
        [from, to]: [Cell; 2],
        mark: impl Fn(Rect) -> Mark,
    ) {
        if self.shows_marks(canvas) {
            canvas.mark(mark(self.span(from, to)));
        }
    }

    #[inline]
    pub(super) fn tint(&self, canvas: &mut Canvas, cells: [Cell; 2], group: usize) {
        self.mark(canvas, cells, |tiles| Mark::Tint(tiles, group as u32));
    }
}
