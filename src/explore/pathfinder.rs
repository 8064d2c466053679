//! Searches whose cost follows the ground that they cover, not the size of the map.

use std::{collections::VecDeque, ops::ControlFlow};

use super::{Knowledge, line::straighten};
use crate::dungeon::{Dir, Grid, Pos, Size};

// A mark is zero until a search comes by, then one more than the direction that it arrived in.
const ORIGIN: u8 = 5;
const SHUT: u8 = 6;
/// A search that marks more tiles than this is forgotten by starting on fresh marks, which takes less memory than a list.
const MOST_LISTED: usize = 1 << 18;

/// Finds ways across a map. Keep one and reuse it: a search allocates and clears only what it visits.
#[derive(Clone, Debug)]
pub struct Pathfinder {
    marks: Grid<u8>,
    visited: Vec<Pos>,
    shut: Vec<Pos>,
    closing_in: Vec<(Pos, u8)>,
    straying: Vec<(Pos, u8)>,
    /// The tiles that a spread has yet to visit, with their steps.
    queue: VecDeque<(Pos, u32)>,
    way: Vec<Pos>,
}

impl Pathfinder {
    /// A pathfinder for maps of this size.
    pub fn new(size: Size) -> Self {
        Self {
            marks: Grid::filled(size, 0),
            visited: Vec::new(),
            shut: Vec::new(),
            closing_in: Vec::new(),
            straying: Vec::new(),
            queue: VecDeque::new(),
            way: Vec::new(),
        }
    }

    /// A shortest known way from where the explorer stands to `target`, along natural lines:
    /// each tile to step on, `target` last.
    pub fn way_to(&mut self, knowledge: &Knowledge, target: Pos) -> Option<&[Pos]> {
        self.way_between(knowledge.here(), target, |pos| knowledge.is_walkable(pos))
    }

    /// As [`way_to`](Self::way_to), between any two tiles and over the tiles that `is_open`,
    /// which must leave out the map's border.
    pub fn way_between(
        &mut self,
        from: Pos,
        to: Pos,
        is_open: impl Fn(Pos) -> bool,
    ) -> Option<&[Pos]> {
        self.forget();
        if !is_open(to) || self.marks.get(to) != Some(0) {
            return None;
        }
        // A* from the far end, so that a target in a cut-off pocket fails at once. A step either
        // closes in or strays by one, so two stacks serve as the priority queue.
        self.closing_in.clear();
        self.straying.clear();
        self.closing_in.push((to, ORIGIN));
        loop {
            if self.closing_in.is_empty() {
                std::mem::swap(&mut self.closing_in, &mut self.straying);
            }
            let (pos, mark) = self.closing_in.pop()?;
            if self.marks[pos] != 0 {
                continue;
            }
            self.mark(pos, mark);
            if pos == from {
                break;
            }
            for dir in Dir::ALL {
                let next = pos.step(dir);
                if self.marks[next] == 0 && is_open(next) {
                    let stack = match next.manhattan(from) < pos.manhattan(from) {
                        true => &mut self.closing_in,
                        false => &mut self.straying,
                    };
                    stack.push((next, dir as u8 + 1));
                }
            }
        }
        self.way.clear();
        self.way.extend(back_from(&self.marks, from).skip(1));
        Some(self.straightened(from, is_open))
    }

    /// Keeps later searches off these tiles, in place of any shut before.
    pub(super) fn shut(&mut self, tiles: impl Iterator<Item = Pos>) {
        self.forget();
        for pos in self.shut.drain(..) {
            self.marks[pos] = 0;
        }
        let map = self.marks.size().rect();
        for pos in tiles.filter(|&pos| map.contains(pos)) {
            self.marks[pos] = SHUT;
            self.shut.push(pos);
        }
    }

    /// Whether searches are kept off `pos`.
    #[inline]
    pub(super) fn is_shut(&self, pos: Pos) -> bool {
        self.marks[pos] == SHUT
    }

    /// Visits the open tiles around `from`, nearest first and with their steps, until `visit` breaks.
    pub(super) fn spread<T>(
        &mut self,
        from: Pos,
        is_open: impl Fn(Pos) -> bool,
        mut visit: impl FnMut(Pos, u32) -> ControlFlow<T>,
    ) -> Option<T> {
        self.forget();
        self.mark(from, ORIGIN);
        self.queue.clear();
        self.queue.push_back((from, 0));
        while let Some((pos, steps)) = self.queue.pop_front() {
            if let ControlFlow::Break(found) = visit(pos, steps) {
                return Some(found);
            }
            for dir in Dir::ALL {
                let next = pos.step(dir);
                if is_open(next) && self.marks[next] == 0 {
                    self.mark(next, dir as u8 + 1);
                    self.queue.push_back((next, steps + 1));
                }
            }
        }
        None
    }

    /// The way to a tile that the last [`spread`](Self::spread) visited.
    pub(super) fn way_out_to(&mut self, target: Pos, is_open: impl Fn(Pos) -> bool) -> &[Pos] {
        self.way.clear();
        self.way.extend(back_from(&self.marks, target));
        let from = self.way.pop().unwrap_or(target);
        self.way.reverse();
        self.straightened(from, is_open)
    }

    fn straightened(&mut self, from: Pos, is_open: impl Fn(Pos) -> bool) -> &[Pos] {
        straighten(from, &mut self.way, |pos| {
            is_open(pos) && self.marks[pos] != SHUT
        });
        &self.way
    }

    #[inline]
    fn mark(&mut self, pos: Pos, mark: u8) {
        self.marks[pos] = mark;
        if self.visited.len() < MOST_LISTED {
            self.visited.push(pos);
        }
    }

    fn forget(&mut self) {
        if self.visited.len() == MOST_LISTED {
            self.shut.retain(|&pos| self.marks[pos] == SHUT);
            self.marks = Grid::filled(self.marks.size(), 0);
            self.shut.iter().for_each(|&pos| self.marks[pos] = SHUT);
            self.visited.clear();
        }
        for pos in self.visited.drain(..) {
            self.marks[pos] = 0;
        }
    }
}

/// The tiles from a visited one back to the search's origin, both included.
fn back_from(marks: &Grid<u8>, pos: Pos) -> impl Iterator<Item = Pos> {
    std::iter::successors(Some(pos), |&pos| {
        let arrived = Dir::ALL.get(usize::from(marks[pos]) - 1)?;
        Some(pos.step(arrived.back()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_too_large_to_list_is_forgotten_but_what_is_shut_stays_shut() {
        let size = Size::new(601, 601);
        let (from, barred) = (Pos::new(1, 1), Pos::new(300, 300));
        let mut finder = Pathfinder::new(size);
        finder.shut([barred].into_iter());
        for _ in 0..2 {
            let mut visits = 0;
            finder.spread::<()>(
                from,
                |pos| size.rect().grown(-1).contains(pos),
                |_, _| {
                    visits += 1;
                    ControlFlow::Continue(())
                },
            );
            assert_eq!(visits, 599 * 599 - 1);
            assert!(visits > MOST_LISTED && finder.is_shut(barred));
        }
    }
}
