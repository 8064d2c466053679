//! One value for every tile of a map.

use std::{
    ops::{Index, IndexMut},
    slice::ChunksExact,
};

use super::{Pos, Rect, Size};

/// A value per tile, stored row by row from the top.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// A grid with `value` everywhere.
    pub fn filled(size: Size, value: T) -> Self {
        Self {
            size,
            cells: vec![value; size.area()],
        }
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `pos`, or none beyond the edge.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<T> {
        self.size.rect().contains(pos).then(|| self[pos])
    }

    /// Sets every tile of `area`, which must lie inside the grid.
    pub fn fill(&mut self, area: Rect, value: T) {
        let (left, width) = (area.x as usize, area.width as usize);
        for y in area.y..area.y + area.height {
            // Upright corridors are common, and one tile is not worth a call to `memset`.
            match &mut self.row_mut(y)[left..left + width] {
                [only] => *only = value,
                row => row.fill(value),
            }
        }
    }

    /// Where `pos` is in [`cells`](Self::cells).
    #[inline]
    pub fn index_of(&self, pos: Pos) -> usize {
        debug_assert!(
            self.size.rect().contains(pos),
            "{pos:?} is outside {}",
            self.size
        );
        (pos.y * self.size.width + pos.x) as usize
    }

    /// The tile at an index into [`cells`](Self::cells).
    #[inline]
    pub fn pos_of(&self, index: usize) -> Pos {
        Pos::new(
            index as i32 % self.size.width,
            index as i32 / self.size.width,
        )
    }

    /// Every value, in reading order.
    #[inline]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every value, in reading order, to change.
    #[inline]
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The rows, top first.
    pub fn rows(&self) -> ChunksExact<'_, T> {
        self.cells.chunks_exact(self.size.width as usize)
    }

    /// One row.
    #[inline]
    pub fn row(&self, y: i32) -> &[T] {
        &self.cells[(y * self.size.width) as usize..][..self.size.width as usize]
    }

    /// One row, to change.
    #[inline]
    pub fn row_mut(&mut self, y: i32) -> &mut [T] {
        &mut self.cells[(y * self.size.width) as usize..][..self.size.width as usize]
    }
}

impl<T: Copy> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.index_of(pos)]
    }
}

impl<T: Copy> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let index = self.index_of(pos);
        &mut self.cells[index]
    }
}
