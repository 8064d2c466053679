//! Mazes that are dug a row at a time: binary tree, sidewinder and Eller.

use std::hint::select_unpredictable;

use super::{Cell, Maze};
use crate::{
    dice::Dice,
    dungeon::Dir,
    generate::{Mark, canvas::Canvas},
};

/// Fair coins, drawn sixty-four at a time.
struct Coins<'a> {
    dice: &'a mut Dice,
    bits: u64,
    flipped: u32,
}

impl<'a> Coins<'a> {
    fn new(dice: &'a mut Dice) -> Self {
        Self {
            dice,
            bits: 0,
            flipped: 0,
        }
    }

    #[inline]
    fn flip(&mut self) -> bool {
        if self.flipped.is_multiple_of(u64::BITS) {
            self.bits = self.dice.bits();
        }
        self.flipped += 1;
        self.bits = self.bits.rotate_right(1);
        self.bits & 1 == 1
    }
}

impl Maze {
    fn dig_top_row(&mut self, canvas: &mut Canvas) {
        canvas.phase("The top row has nowhere north to go, so it is one long hall.");
        let [first, last] = self.row_ends(0);
        for cell in first..last {
            self.dig(canvas, cell, Dir::East);
        }
    }

    /// Binary tree: every cell digs north or east, by the flip of a coin.
    pub fn dig_by_binary_tree(&mut self, canvas: &mut Canvas, dice: &mut Dice) {
        self.dig_top_row(canvas);
        canvas.phase(
            "Every other cell flips a coin, and digs north or east. It needs no memory at all.",
        );
        let mut coins = Coins::new(dice);
        for y in 1..self.cells.height {
            let [first, last] = self.row_ends(y);
            for cell in first..last {
                self.dig(canvas, cell, Dir::numbered(coins.flip().into()));
            }
            self.dig(canvas, last, Dir::North);
        }
    }

    /// Sidewinder: digs runs eastward, and closes each by digging north from a random cell of it.
    pub fn dig_by_sidewinder(&mut self, canvas: &mut Canvas, dice: &mut Dice) {
        self.dig_top_row(canvas);
        canvas.phase("Dig east while the coin shows heads. On tails, dig north from a random cell of the tinted run, and start a new run.");
        let mut picking = dice.quick();
        let mut coins = Coins::new(dice);
        for y in 1..self.cells.height {
            let [first, last] = self.row_ends(y);
            let mut run = first;
            for cell in first..last + 1 {
                let goes_on = coins.flip() & (cell < last);
                let exit = run + picking.below(cell - run + 1);
                let from = select_unpredictable(goes_on, cell, exit);
                self.mark(canvas, [run, cell], Mark::Erase);
                self.tint(canvas, [run, cell + usize::from(goes_on)], 0);
                self.dig(canvas, from, Dir::numbered(goes_on.into()));
                if self.shows_marks(canvas) && !goes_on {
                    self.mark(canvas, [run, cell], Mark::Erase);
                }
                run = select_unpredictable(goes_on, run, cell + 1);
            }
        }
    }

    /// Eller: remembers only which cells of one row are already joined.
    pub fn dig_by_eller(&mut self, canvas: &mut Canvas, dice: &mut Dice) {
        canvas.phase("Only one row is remembered, and cells of one colour are already joined. Join some neighbours that differ, then take every colour down at least once.");
        let mut sets = RowSets::new(self.cells.width as usize);
        let mut coins = Coins::new(dice);
        for y in 0..self.cells.height {
            let ([first, last], is_last) = (self.row_ends(y), y + 1 == self.cells.height);
            if is_last {
                canvas.phase("The last row joins all the colours that are left.");
            }
            self.show_sets(canvas, &sets, first);
            for x in 0..last - first {
                if (coins.flip() | is_last) & !sets.are_joined(x) {
                    sets.join(x);
                    self.show_sets(canvas, &sets, first);
                    self.dig(canvas, first + x, Dir::East);
                }
            }
            for x in (0..=last - first).filter(|_| !is_last) {
                if coins.flip() & !sets.is_alone(x) {
                    sets.leave(x);
                } else {
                    self.dig(canvas, first + x, Dir::South);
                }
            }
            if self.shows_marks(canvas) {
                (first..=last).for_each(|cell| self.mark(canvas, [cell; 2], Mark::Erase));
            }
        }
    }

    #[inline]
    fn show_sets(&self, canvas: &mut Canvas, sets: &RowSets, first: Cell) {
        if self.shows_marks(canvas) {
            let mut leftmost = Vec::new();
            for (x, &before) in sets.before.iter().enumerate() {
                leftmost.push(leftmost.get(before).copied().unwrap_or(x));
                self.tint(canvas, [first + x; 2], leftmost[x]);
            }
        }
    }
}

/// The columns of a row, each set a ring from left to right. Passages never cross, so two
/// neighbours are in one set exactly when they follow each other in a ring.
struct RowSets {
    before: Vec<usize>,
    after: Vec<usize>,
}

impl RowSets {
    fn new(columns: usize) -> Self {
        Self {
            before: (0..columns).collect(),
            after: (0..columns).collect(),
        }
    }

    /// Whether column `x` is in one set with the next.
    fn are_joined(&self, x: usize) -> bool {
        self.after[x] == x + 1
    }

    fn is_alone(&self, x: usize) -> bool {
        self.after[x] == x
    }

    fn tie(&mut self, left: usize, right: usize) {
        (self.after[left], self.before[right]) = (right, left);
    }

    fn join(&mut self, x: usize) {
        self.tie(self.before[x + 1], self.after[x]);
        self.tie(x, x + 1);
    }

    fn leave(&mut self, x: usize) {
        self.tie(self.before[x], self.after[x]);
        self.tie(x, x);
    }
}
