//! A map of floor and rock at one bit a tile, so that automata can work on 64 tiles at once.

use std::slice::ChunksExact;

use super::{Grid, Pos, Rect, Size, Tile};

/// Every row ends in at least this many clear bits. That lets the whole grid be shifted as one
/// long number without one row's tiles showing up in the next.
const GUTTER: usize = 3;

/// Which tiles are floor. Everything beyond the edge is rock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BitGrid {
    size: Size,
    words_per_row: usize,
    words: Vec<u64>,
}

/// What 64 tiles in a row see around them, one bit for each tile.
pub(crate) struct Surroundings<const DIGITS: usize> {
    /// Their word's place in the grid.
    pub index: usize,
    /// The tile is floor.
    pub floor: u64,
    /// It shares a side with floor.
    pub beside_floor: u64,
    /// The floor in the square around it, itself included.
    pub floor_count: Counts<DIGITS>,
}

/// Sixty-four small numbers side by side, as their binary digits from the lowest up.
#[derive(Clone, Copy)]
pub(crate) struct Counts<const DIGITS: usize>(pub [u64; DIGITS]);

impl<const DIGITS: usize> Counts<DIGITS> {
    const ZERO: Self = Self([0; DIGITS]);

    #[inline(always)]
    fn add<const OTHER: usize>(&mut self, other: Counts<OTHER>) {
        let mut carry = 0;
        for place in 0..DIGITS {
            let (ours, theirs) = (
                self.0[place],
                if place < OTHER { other.0[place] } else { 0 },
            );
            self.0[place] = ours ^ theirs ^ carry;
            carry = ours & theirs | carry & (ours ^ theirs);
        }
    }

    /// Which of the numbers are `least` or more.
    #[inline(always)]
    pub fn at_least(self, least: u32) -> u64 {
        let mut holds = u64::MAX;
        for (place, digit) in self.0.into_iter().enumerate() {
            holds = if least >> place & 1 == 1 {
                holds & digit
            } else {
                holds | digit
            };
        }
        if least >> DIGITS == 0 { holds } else { 0 }
    }
}

impl BitGrid {
    /// Solid rock.
    pub fn new(size: Size) -> Self {
        let words_per_row = words_per_row(size);
        Self {
            size,
            words_per_row,
            words: vec![0; words_per_row * size.height as usize],
        }
    }

    /// Takes 64 tiles at a time from `word`, in reading order.
    pub fn from_words(size: Size, word: impl FnMut(usize) -> u64) -> Self {
        let words_per_row = words_per_row(size);
        let words = (0..words_per_row * size.height as usize)
            .map(word)
            .collect();
        let mut grid = Self {
            size,
            words_per_row,
            words,
        };
        grid.clear_gutter();
        grid
    }

    /// The tiles that one can stand on.
    pub fn walkable(tiles: &Grid<Tile>) -> Self {
        Self::of(tiles, Tile::is_walkable)
    }

    /// The tiles that are `wanted`.
    pub fn of(tiles: &Grid<Tile>, wanted: impl Fn(Tile) -> bool) -> Self {
        Self::from_rows(tiles.size(), tiles.rows(), wanted)
    }

    /// Makes rock of `pos`, which is inside the grid, and says whether it was floor.
    #[inline]
    pub fn take(&mut self, pos: Pos) -> bool {
        let (at, bit) = (self.word_of(pos), 1 << (pos.x % 64));
        let was_floor = self.words[at] & bit != 0;
        self.words[at] &= !bit;
        was_floor
    }

    /// Takes the tiles from the start of each of `rows`.
    pub fn from_rows<'a, T: Copy + 'a>(
        size: Size,
        rows: impl Iterator<Item = &'a [T]>,
        is_floor: impl Fn(T) -> bool,
    ) -> Self {
        let mut grid = Self::new(size);
        for (words, row) in grid.words.chunks_exact_mut(grid.words_per_row).zip(rows) {
            for (word, tiles) in words.iter_mut().zip(row[..size.width as usize].chunks(64)) {
                *word = pack(tiles, &is_floor);
            }
        }
        grid
    }

    /// Whether `pos` is floor.
    #[inline]
    pub fn has(&self, pos: Pos) -> bool {
        self.size.rect().contains(pos) && self.words[self.word_of(pos)] >> (pos.x % 64) & 1 == 1
    }

    #[inline]
    fn word_of(&self, pos: Pos) -> usize {
        pos.y as usize * self.words_per_row + pos.x as usize / 64
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    #[inline]
    pub(super) fn words_per_row(&self) -> usize {
        self.words_per_row
    }

    /// The rows, top first. The lowest bit of a word is its leftmost tile.
    pub fn rows(&self) -> ChunksExact<'_, u64> {
        self.words.chunks_exact(self.words_per_row)
    }

    /// Makes floor of the part of `area` that lies inside the grid.
    pub fn fill(&mut self, area: Rect) {
        let words = &mut self.words;
        each_word_of(self.size, self.words_per_row, area, |at, mask| {
            words[at] |= mask
        });
    }

    /// Makes rock of the part of `area` that lies inside the grid.
    pub fn clear(&mut self, area: Rect) {
        let words = &mut self.words;
        each_word_of(self.size, self.words_per_row, area, |at, mask| {
            words[at] &= !mask
        });
    }

    /// Makes floor of `pos`, which is inside the grid.
    #[inline]
    pub fn put(&mut self, pos: Pos) {
        let at = self.word_of(pos);
        self.words[at] |= 1 << (pos.x % 64);
    }

    /// Sixty-four tiles from `pos` rightward, which may be beyond the edge.
    #[inline]
    pub fn row_from(&self, pos: Pos) -> u64 {
        let word = |column: i32| {
            let is_inside = (0..self.size.height).contains(&pos.y)
                && (0..self.words_per_row as i32).contains(&column);
            if is_inside {
                self.words[pos.y as usize * self.words_per_row + column as usize]
            } else {
                0
            }
        };
        let column = pos.x.div_euclid(64);
        ((u128::from(word(column + 1)) << 64 | u128::from(word(column))) >> pos.x.rem_euclid(64))
            as u64
    }

    /// How much floor `area` holds.
    pub fn count(&self, area: Rect) -> u32 {
        let mut count = 0;
        each_word_of(self.size, self.words_per_row, area, |at, mask| {
            count += (self.words[at] & mask).count_ones();
        });
        count
    }

    /// Whether `area` holds no floor.
    pub fn is_clear(&self, area: Rect) -> bool {
        let mut floor = 0;
        each_word_of(self.size, self.words_per_row, area, |at, mask| {
            floor |= self.words[at] & mask
        });
        floor == 0
    }

    /// The smallest block that holds all the floor; it is empty if there is none.
    pub fn bounds(&self) -> Rect {
        let (mut left, mut right, mut top, mut bottom) = (self.size.width, 0, self.size.height, 0);
        for (y, row) in (0..).zip(self.rows()) {
            for (x, word) in (0..).step_by(64).zip(row).filter(|(_, word)| **word != 0) {
                left = left.min(x + word.trailing_zeros() as i32);
                right = right.max(x + 64 - word.leading_zeros() as i32);
                (top, bottom) = (top.min(y), y + 1);
            }
        }
        Rect::new(left, top, right - left, bottom - top)
    }

    /// Makes each block of three by three like one of its tiles. The blocks are laid like bricks.
    pub fn coarsen(&mut self) {
        const EVERY_THIRD: u64 = 0x9249_2492_4924_9249;
        let row = self.words_per_row;
        for (course, words) in self.words.chunks_mut(3 * row).enumerate() {
            for word in &mut words[..row] {
                let widened = (*word & EVERY_THIRD).wrapping_mul(0b111);
                *word = widened.rotate_left(course as u32);
            }
            for at in row..words.len() {
                words[at] = words[at - row];
            }
        }
        self.clear_gutter();
    }

    /// One pass of an automaton in which each tile sees its block of nine.
    pub fn evolve_near(&mut self, rule: impl FnMut(Surroundings<4>) -> u64) {
        self.evolve::<1, 2, 4>(rule);
    }

    /// One pass of an automaton in which each tile sees three tiles out, a block of 49.
    pub fn evolve_far(&mut self, rule: impl FnMut(Surroundings<6>) -> u64) {
        self.evolve::<GUTTER, 3, 6>(rule);
    }

    /// Counts along the rows first, then adds those counts down the columns.
    #[inline(always)]
    fn evolve<const REACH: usize, const ROW_DIGITS: usize, const DIGITS: usize>(
        &mut self,
        mut rule: impl FnMut(Surroundings<DIGITS>) -> u64,
    ) {
        let (row, len) = (self.words_per_row, self.words.len());
        let margin = REACH * row;
        let mut old = Vec::with_capacity(len + 2 * margin + 2);
        old.resize(margin + 1, 0);
        old.extend_from_slice(&self.words);
        old.resize(len + 2 * margin + 2, 0);
        let across: Vec<Counts<ROW_DIGITS>> = old
            .array_windows()
            .map(|&[west, here, east]| {
                let mut count = Counts::ZERO;
                count.add(Counts([here]));
                for by in 1..REACH + 1 {
                    count.add(Counts([here << by | west >> (64 - by)]));
                    count.add(Counts([here >> by | east << (64 - by)]));
                }
                count
            })
            .collect();
        let shifted = |by: isize| &old[(margin + 1).wrapping_add_signed(by)..][..len];
        let (west, east) = (shifted(-1), shifted(1));
        let (north, south) = (shifted(-(row as isize)), shifted(row as isize));
        for (at, word) in self.words.iter_mut().enumerate() {
            let mut floor_count = Counts::ZERO;
            for down in 0..2 * REACH + 1 {
                floor_count.add(across[at + down * row]);
            }
            let floor = *word;
            let sideways = floor << 1 | west[at] >> 63 | floor >> 1 | east[at] << 63;
            *word = rule(Surroundings {
                index: at,
                floor,
                beside_floor: sideways | north[at] | south[at],
                floor_count,
            });
        }
        self.clear_gutter();
    }

    fn clear_gutter(&mut self) {
        let (last, used) = (self.size.width as usize / 64, self.size.width % 64);
        for row in self.words.chunks_exact_mut(self.words_per_row) {
            row[last] &= (1 << used) - 1;
            if let Some(spare) = row.get_mut(last + 1) {
                *spare = 0;
            }
        }
    }
}

fn words_per_row(size: Size) -> usize {
    (size.width as usize + GUTTER).div_ceil(64)
}

/// Up to 64 tiles as the bits of a word.
#[inline]
fn pack<T: Copy>(tiles: &[T], is_floor: impl Fn(T) -> bool) -> u64 {
    let mut flags = [0; 64];
    for (flag, &tile) in flags.iter_mut().zip(tiles) {
        *flag = u8::from(is_floor(tile));
    }
    // The product gathers the low bits of eight bytes into its top byte.
    let gather =
        |eight| (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    u64::from_le_bytes(std::array::from_fn(|byte| {
        gather(flags.as_chunks().0[byte])
    }))
}

/// Visits each word that `area` touches in a grid of `size`, with the mask of its tiles.
#[inline]
fn each_word_of(size: Size, words_per_row: usize, area: Rect, mut visit: impl FnMut(usize, u64)) {
    let area = area.overlap(size.rect());
    let (mut x, end) = (area.x as usize, (area.x + area.width) as usize);
    while x < end {
        let span = (end - x).min(64 - x % 64);
        let mask = u64::MAX >> (64 - span) << (x % 64);
        for y in area.y..area.y + area.height {
            visit(y as usize * words_per_row + x / 64, mask);
        }
        x += span;
    }
}
