//! Putting a question about neighbours to 64 tiles of a [`BitGrid`] at once.

use super::{BitGrid, Pos, Rect};

/// Sixty-four tiles of one row.
#[derive(Clone, Copy)]
pub(crate) struct Word<'a> {
    grid: &'a BitGrid,
    /// Its place among the grid's words.
    pub index: usize,
}

impl BitGrid {
    /// Every word, in reading order.
    pub(crate) fn each_word(&self) -> impl Iterator<Item = Word<'_>> {
        (0..self.words().len()).map(|index| Word { grid: self, index })
    }

    /// The tiles that `choose` picks from each word.
    pub(crate) fn select(&self, choose: impl Fn(Word) -> u64) -> Self {
        Self::from_words(self.size(), |index| choose(Word { grid: self, index }))
    }

    /// The floor that lies in some two-by-two block of floor.
    pub(crate) fn two_wide(&self) -> Self {
        self.select(|word| word.block_corners()).select(|corner| {
            let below = corner.below();
            corner.here() | corner.east() | below.here() | below.east()
        })
    }

    /// The floor that has floor on all eight sides.
    pub(crate) fn eroded(&self) -> Self {
        self.select(|word| word.here() & word.west() & word.east())
            .select(|word| word.here() & word.above().here() & word.below().here())
    }

    /// The floor, and all that has floor on any of its eight sides.
    pub(crate) fn dilated(&self) -> Self {
        self.select(|word| word.here() | word.west() | word.east())
            .select(|word| word.here() | word.above().here() | word.below().here())
    }

    /// The floor of either grid.
    pub(crate) fn union(&self, other: &Self) -> Self {
        self.select(|word| word.here() | word.within(other).here())
    }

    /// The floor that has one way out.
    pub(crate) fn dead_ends(&self) -> Self {
        self.select(super::metrics::with_one_way_out)
    }

    /// Every tile of floor, in reading order.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = Pos> {
        (0..).zip(self.rows()).flat_map(|(y, row)| {
            let words = (0..).step_by(64).zip(row);
            words.flat_map(move |(x, &word)| ones(word).map(move |bit| Pos::new(x + bit as i32, y)))
        })
    }

    /// Every unbroken stretch of floor along a row, in reading order.
    pub(crate) fn runs(&self) -> impl Iterator<Item = Rect> {
        let mut edges = self.each_word().flat_map(|word| {
            let first = word.index * 64;
            ones(word.here() ^ word.west()).map(move |bit| first + bit as usize)
        });
        let row = self.words_per_row() * 64;
        // The gutter ends every run within its row.
        std::iter::from_fn(move || {
            let (start, end) = (edges.next()?, edges.next()?);
            Some(Rect::new(
                (start % row) as i32,
                (start / row) as i32,
                (end - start) as i32,
                1,
            ))
        })
    }

    /// A tile of floor in the middle row of those that have any, in a block that lies in one word.
    #[inline]
    pub(crate) fn near_middle(&self, block: Rect) -> Option<Pos> {
        let row = |y: i32| {
            let word = self
                .words()
                .get(y as usize * self.words_per_row() + block.x as usize / 64);
            word.map_or(0, |word| word >> (block.x % 64) & ((1 << block.width) - 1))
        };
        let middle = |bits: u64| ones(bits).nth(bits.count_ones() as usize / 2);
        let rows =
            (0..block.height).fold(0, |rows, dy| rows | u64::from(row(block.y + dy) != 0) << dy);
        let y = block.y + middle(rows)? as i32;
        Some(Pos::new(block.x + middle(row(y))? as i32, y))
    }

    /// How many tiles `choose` picks.
    pub(crate) fn count_selected(&self, choose: impl Fn(Word) -> u64) -> u32 {
        self.each_word().map(|word| choose(word).count_ones()).sum()
    }
}

impl Word<'_> {
    /// The same place in another grid of the same size.
    #[inline]
    pub fn within(self, grid: &BitGrid) -> Word<'_> {
        let index = self.index;
        Word { grid, index }
    }

    /// The tiles that are floor.
    #[inline]
    pub fn here(self) -> u64 {
        self.grid.words().get(self.index).copied().unwrap_or(0)
    }

    #[inline]
    fn moved(self, words: isize) -> Self {
        let index = self.index.wrapping_add_signed(words);
        Self { index, ..self }
    }

    #[inline]
    pub fn above(self) -> Self {
        self.moved(-(self.grid.words_per_row() as isize))
    }

    #[inline]
    pub fn below(self) -> Self {
        self.moved(self.grid.words_per_row() as isize)
    }

    /// The tiles that have floor on their left.
    #[inline]
    pub fn west(self) -> u64 {
        self.here() << 1 | self.moved(-1).here() >> 63
    }

    /// The tiles that have floor on their right.
    #[inline]
    pub fn east(self) -> u64 {
        self.here() >> 1 | self.moved(1).here() << 63
    }

    /// For each side in turn, the tiles that have floor on that side.
    #[inline]
    pub fn neighbours(self) -> [u64; 4] {
        [
            self.above().here(),
            self.east(),
            self.below().here(),
            self.west(),
        ]
    }

    /// The tiles that have floor on any side.
    #[inline]
    pub fn beside(self) -> u64 {
        self.above().here() | self.east() | self.below().here() | self.west()
    }

    /// The bottom-right tiles of two-by-two blocks of floor.
    #[inline]
    pub fn block_corners(self) -> u64 {
        self.here() & self.west() & self.above().here() & self.above().west()
    }
}

/// The places of a word's ones, lowest first.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = u32> {
    (0..word.count_ones()).map(move |_| {
        let bit = word.trailing_zeros();
        word &= word - 1;
        bit
    })
}
