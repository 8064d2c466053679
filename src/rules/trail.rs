//! Where someone has walked.

use crate::dungeon::{Dir, Pos};

/// Every step taken, at two bits a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trail {
    start: Pos,
    end: Pos,
    steps: usize,
    packed: Vec<u8>,
}

impl Trail {
    /// A trail that has not left `start`.
    pub fn new(start: Pos) -> Self {
        Self {
            start,
            end: start,
            steps: 0,
            packed: Vec::new(),
        }
    }

    /// How many steps it holds.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Adds a step.
    pub fn push(&mut self, dir: Dir) {
        self.packed.resize(self.steps / 4 + 1, 0);
        self.packed[self.steps / 4] |= (dir as u8) << (self.steps % 4 * 2);
        self.steps += 1;
        self.end = self.end.step(dir);
    }

    /// The direction of each step, in order.
    pub fn dirs(&self) -> impl DoubleEndedIterator<Item = Dir> {
        (0..self.steps).map(|i| Dir::ALL[usize::from(self.packed[i / 4] >> (i % 4 * 2) & 3)])
    }

    /// Every position, the start first.
    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        walk(self.start, self.dirs())
    }

    /// Every position, the latest first, so that the recent part of a long trail is cheap to read.
    pub fn latest_first(&self) -> impl Iterator<Item = Pos> {
        walk(self.end, self.dirs().rev().map(Dir::back))
    }
}

fn walk(from: Pos, mut dirs: impl Iterator<Item = Dir>) -> impl Iterator<Item = Pos> {
    std::iter::successors(Some(from), move |pos| Some(pos.step(dirs.next()?)))
}
