//! Walking distances from one tile to all the others.

use super::{Grid, Pos, Tile};

/// Spreads out from `origin` one step at a time, and shows `visit` each ring of newly reached
/// tiles as indices into the grid, the origin's own first. The border counts as solid.
#[inline]
pub(crate) fn flood(tiles: &Grid<Tile>, origin: Pos, mut visit: impl FnMut(&[u32])) {
    let first = tiles.index_of(origin);
    if !tiles.size().rect().grown(-1).contains(origin) {
        return visit(&[first as u32]);
    }
    let width = tiles.size().width as usize;
    let mut open: Vec<bool> = tiles
        .cells()
        .iter()
        .map(|tile| tile.is_walkable())
        .collect();
    let last_row = open.len() - width;
    open[..width].fill(false);
    open[last_row..].fill(false);
    for row in open.chunks_exact_mut(width) {
        (row[0], row[width - 1]) = (false, false);
    }
    open[first] = false;

    let (mut ring, mut next, mut len) = (vec![first as u32], Vec::new(), 1);
    while len > 0 {
        visit(&ring[..len]);
        if next.len() < 4 * len {
            next.resize(8 * len, 0);
        }
        len = spread(&ring[..len], &mut next, &mut open, width);
        std::mem::swap(&mut ring, &mut next);
    }
}

/// Moves the open neighbours of `ring` into `next`, and counts them.
#[inline]
fn spread(ring: &[u32], next: &mut [u32], open: &mut [bool], width: usize) -> usize {
    let mut len = 0;
    for &at in ring {
        let at = at as usize;
        // Every neighbour is written and only the open ones are kept, so there is no branch to mispredict.
        let mut reach = |neighbour: usize| {
            next[len] = neighbour as u32;
            len += usize::from(std::mem::take(&mut open[neighbour]));
        };
        reach(at - width);
        reach(at - 1);
        reach(at + 1);
        reach(at + width);
    }
    len
}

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
        let (mut mark, mut reached) = (0, 0);
        let cells = marks.cells_mut();
        flood(tiles, origin, |ring| {
            mark += 1;
            reached += ring.len();
            for &at in ring {
                cells[at as usize] = mark;
            }
        });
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
