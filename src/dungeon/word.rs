//! Putting a question about neighbours to 64 tiles of a [`BitGrid`] at once.

use super::BitGrid;

/// Sixty-four tiles of one row.
#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    grid: &'a BitGrid,
    /// Its place among the grid's words.
    pub index: usize,
}

impl BitGrid {
    /// Every word, in reading order.
    pub(super) fn each_word(&self) -> impl Iterator<Item = Word<'_>> {
        (0..self.words().len()).map(|index| Word { grid: self, index })
    }

    /// The tiles that `choose` picks from each word.
    pub(super) fn select(&self, choose: impl Fn(Word) -> u64) -> Self {
        Self::from_words(self.size(), |index| choose(Word { grid: self, index }))
    }

    /// How many tiles `choose` picks.
    pub(super) fn count_selected(&self, choose: impl Fn(Word) -> u64) -> u32 {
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

    /// The bottom-right tiles of two-by-two blocks of floor.
    #[inline]
    pub fn block_corners(self) -> u64 {
        self.here() & self.west() & self.above().here() & self.above().west()
    }
}

/// The places of a word's ones, lowest first.
#[inline]
pub(super) fn ones(mut word: u64) -> impl Iterator<Item = u32> {
    (0..word.count_ones()).map(move |_| {
        let bit = word.trailing_zeros();
        word &= word - 1;
        bit
    })
}
