//! Walking distances from one tile to all the others.

use super::{Grid, Pos, Tile};

/// The steps from one tile to every tile that can be reached from it.
#[derive(Clone, Debug)]
pub struct Distances {
    /// One more than the steps, so that untouched memory means "not reached".
    marks: Grid<u32>,
    farthest: u32,
    reached: usize,
}

impl Distances {
    /// Measures from `origin`, on a map whose border is solid.
    pub fn measure(tiles: &Grid<Tile>, origin: Pos) -> Self {
        let mut marks = Grid::filled(tiles.size(), 0);
        let (mut ring, mut next) = (vec![origin], Vec::new());
        let (mut mark, mut reached) = (0, 0);
        marks[origin] = 1;
        while !ring.is_empty() {
            mark += 1;
            reached += ring.len();
            for pos in ring.drain(..).flat_map(Pos::neighbours) {
                if tiles[pos].is_walkable() && marks[pos] == 0 {
                    marks[pos] = mark + 1;
                    next.push(pos);
                }
            }
            std::mem::swap(&mut ring, &mut next);
        }
        Self {
            marks,
            farthest: mark - 1,
            reached,
        }
    }

    /// The steps to `pos`, if it can be reached.
    #[inline]
    pub fn to(&self, pos: Pos) -> Option<u32> {
        self.marks.get(pos)?.checked_sub(1)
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
