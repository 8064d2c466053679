//! A set of tiles as bits, so that a question about neighbours is put to 64 tiles at once.

use crate::dungeon::{Grid, Tile};

/// One bit a tile, each row starting a new word. The map's solid border keeps rows apart.
pub struct Mask {
    words: Vec<u64>,
    words_per_row: usize,
}

/// Sixty-four tiles of one row of a mask.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    mask: &'a Mask,
    index: usize,
}

impl Mask {
    pub fn walkable(tiles: &Grid<Tile>) -> Self {
        let words_per_row = (tiles.size().width as usize).div_ceil(64);
        let mut words = Vec::with_capacity(words_per_row * tiles.size().height as usize);
        for row in tiles.rows() {
            words.extend(row.chunks(64).map(pack));
        }
        Self {
            words,
            words_per_row,
        }
    }

    pub fn words(&self) -> impl Iterator<Item = Word<'_>> {
        (0..self.words.len()).map(|index| Word { mask: self, index })
    }

    /// This mask's word in the same place as another's.
    #[inline]
    pub fn beside(&self, word: Word) -> Word<'_> {
        Word {
            mask: self,
            index: word.index,
        }
    }

    pub fn map(&self, select: impl Fn(Word) -> u64) -> Self {
        Self {
            words: self.words().map(select).collect(),
            ..*self
        }
    }

    pub fn count(&self, select: impl Fn(Word) -> u64) -> u32 {
        self.words().map(|word| select(word).count_ones()).sum()
    }

    /// The tiles that are part of some two-by-two block.
    pub fn wide_parts(&self) -> Self {
        self.map(|word| word.block_corners()).map(|corner| {
            let below = corner.below();
            corner.here() | corner.east() | below.here() | below.east()
        })
    }

    /// How many holes the groups enclose. Euler: tiles - touching pairs + blocks = groups - holes.
    pub fn holes(&self, groups: &Groups) -> u32 {
        // A run of tiles has one more tile than pairs, and a run of upright pairs one more than blocks.
        groups.count + self.count(|word| word.contacts()) - groups.labels() as u32
    }

    /// Labels the groups of tiles that share sides.
    pub fn groups(&self) -> Groups {
        let mut runs = 0;
        let runs_before = self.words().map(|word| {
            let before = runs;
            runs += word.run_starts().count_ones();
            (before, word.run_starts())
        });
        let mut groups = Groups {
            runs: runs_before.collect(),
            parents: (0..runs).collect(),
            count: runs,
        };
        for word in self.words() {
            for bit in ones(word.contacts()) {
                let (upper, lower) = (groups.label(word.above(), bit), groups.label(word, bit));
                groups.parents[upper.max(lower)] = upper.min(lower) as u32;
                groups.count -= u32::from(upper != lower);
            }
        }
        groups
    }
}

fn pack(tiles: &[Tile]) -> u64 {
    let mut flags = [0; 64];
    for (flag, tile) in flags.iter_mut().zip(tiles) {
        *flag = u8::from(tile.is_walkable());
    }
    // The product gathers the low bits of eight bytes into its top byte.
    let gather =
        |eight| (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    u64::from_le_bytes(std::array::from_fn(|byte| {
        gather(flags.as_chunks().0[byte])
    }))
}

/// The places of the set bits.
pub fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}

impl Word<'_> {
    #[inline]
    pub fn here(self) -> u64 {
        self.mask.words.get(self.index).copied().unwrap_or(0)
    }

    /// For each side in turn, the tiles whose neighbour on that side is in the mask.
    #[inline]
    pub fn neighbours(self) -> [u64; 4] {
        [
            self.above().here(),
            self.east(),
            self.below().here(),
            self.west(),
        ]
    }

    #[inline]
    pub fn with_one_neighbour(self) -> u64 {
        let [north, east, south, west] = self.neighbours();
        (north ^ south) & !(east | west) | (east ^ west) & !(north | south)
    }

    /// Three or more.
    #[inline]
    pub fn with_three_neighbours(self) -> u64 {
        let [north, east, south, west] = self.neighbours();
        north & south & (east | west) | east & west & (north | south)
    }

    #[inline]
    fn moved(self, words: isize) -> Self {
        let index = self.index.wrapping_add_signed(words);
        Self { index, ..self }
    }

    #[inline]
    fn above(self) -> Self {
        self.moved(-(self.mask.words_per_row as isize))
    }

    #[inline]
    fn below(self) -> Self {
        self.moved(self.mask.words_per_row as isize)
    }

    #[inline]
    fn west(self) -> u64 {
        self.here() << 1 | self.moved(-1).here() >> 63
    }

    #[inline]
    fn east(self) -> u64 {
        self.here() >> 1 | self.moved(1).here() << 63
    }

    #[inline]
    fn run_starts(self) -> u64 {
        self.here() & !self.west()
    }

    /// The bottom-right tiles of two-by-two blocks.
    #[inline]
    fn block_corners(self) -> u64 {
        self.here() & self.west() & self.above().here() & self.above().west()
    }

    /// The first tile of each stretch where a run lies under another.
    #[inline]
    fn contacts(self) -> u64 {
        self.here() & self.above().here() & !self.block_corners()
    }
}

/// Which runs of a mask's rows belong together.
pub struct Groups {
    /// For each word, how many runs start before it, and where in it more start.
    runs: Vec<(u32, u64)>,
    parents: Vec<u32>,
    count: u32,
}

impl Groups {
    /// Every label is below this.
    pub fn labels(&self) -> usize {
        self.parents.len()
    }

    /// The label of the group that a tile of the mask is in.
    #[inline]
    pub fn label(&mut self, word: Word, bit: u32) -> usize {
        let (before, starts) = self.runs[word.index];
        let mut run = (before + (starts << (63 - bit)).count_ones() - 1) as usize;
        while self.parents[run] as usize != run {
            self.parents[run] = self.parents[self.parents[run] as usize];
            run = self.parents[run] as usize;
        }
        run
    }
}
