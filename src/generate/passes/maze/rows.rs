//! Mazes that are dug a row at a time: binary tree, sidewinder and Eller.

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

/// For each cell of a row, a one if it digs that way and a nought if not.
pub(super) struct Row {
    width: usize,
    pub east: Vec<u8>,
    pub north: Vec<u8>,
}

impl Row {
    pub fn new(width: usize) -> Self {
        Self {
            width,
            east: vec![0; width.next_multiple_of(8)],
            north: vec![0; width],
        }
    }

    /// Every cell but the last digs east on heads.
    #[inline]
    fn flip_coins(&mut self, dice: &mut Dice) {
        for eight in self.east.as_chunks_mut().0 {
            *eight = (dice.bits() & 0x0101_0101_0101_0101).to_le_bytes();
        }
        self.east[self.width - 1] = 0;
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
        let mut row = Row::new(self.cells.width as usize);
        for y in 1..self.cells.height {
            row.flip_coins(dice);
            for (north, east) in row.north.iter_mut().zip(&row.east) {
                *north = east ^ 1;
            }
            self.dig_row(canvas, y, &row, false);
        }
    }

    /// Sidewinder: digs runs eastward, and closes each by digging north from a random cell of it.
    pub fn dig_by_sidewinder(&mut self, canvas: &mut Canvas, dice: &mut Dice) {
        self.dig_top_row(canvas);
        canvas.phase("Dig east while the coin shows heads. On tails, dig north from a random cell of the tinted run, and start a new run.");
        let mut picking = dice.quick();
        let mut row = Row::new(self.cells.width as usize);
        let mut ends = vec![0u16; row.width];
        for y in 1..self.cells.height {
            row.flip_coins(dice);
            // Listing the ends first leaves no branch that hangs on a coin.
            let mut runs = 0;
            for (x, &east) in (1..).zip(&row.east[..row.width]) {
                ends[runs] = x;
                runs += usize::from(east ^ 1);
            }
            row.north.fill(0);
            let mut start = 0;
            for end in ends[..runs].iter().map(|&end| usize::from(end)) {
                row.north[start + picking.below(end - start)] = 1;
                start = end;
            }
            self.dig_row(canvas, y, &row, true);
        }
    }

    #[inline]
    fn dig_row(&mut self, canvas: &mut Canvas, y: i32, row: &Row, tints_runs: bool) {
        match canvas.is_recording() {
            true => self.show_row(canvas, self.row_ends(y)[0], row, tints_runs),
            false => self.open_row(y, row),
        }
    }

    #[inline]
    pub(super) fn open_row(&mut self, y: i32, row: &Row) {
        let (first, width) = (self.row_ends(y)[0], row.width);
        for (dir, digs, beyond) in [
            (Dir::East, &row.east, first + 1),
            (Dir::North, &row.north, first - self.pitch),
        ] {
            for (start, dir) in [(first, dir), (beyond, dir.back())] {
                for (state, &digs) in self.states[start..][..width].iter_mut().zip(digs) {
                    state.open_times(dir, digs);
                }
            }
        }
    }

    /// Digs the row a step at a time.
    #[cold]
    fn show_row(&mut self, canvas: &mut Canvas, first: Cell, row: &Row, tints_runs: bool) {
        let mut start = 0;
        for x in 0..row.width {
            let run = [first + start, first + x + usize::from(row.east[x])];
            if tints_runs {
                self.tint(canvas, run, 0);
            }
            if row.east[x] == 1 {
                self.dig(canvas, first + x, Dir::East);
            } else {
                for exit in (start..=x).filter(|&exit| row.north[exit] == 1) {
                    self.dig(canvas, first + exit, Dir::North);
                }
                start = x + 1;
            }
            self.mark(canvas, run, Mark::Erase);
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
