//! The separate stretches of floor on a map, found by joining up runs of floor row by row.

use super::{
    BitGrid, Pos, Rect,
    word::{Word, ones},
};

/// Groups of things, numbered from 0, that can be merged.
pub(crate) struct Groups {
    /// A member of the same group with a number no higher.
    parents: Vec<u32>,
}

impl Groups {
    /// `count` things, each in a group of its own.
    pub fn new(count: usize) -> Self {
        Self {
            parents: (0..count as u32).collect(),
        }
    }

    #[inline]
    fn first_member(&mut self, mut member: u32) -> u32 {
        // Two hops nearly always arrive, so taking them unasked saves a hard-to-predict branch.
        loop {
            let parent = self.parents[member as usize];
            let grandparent = self.parents[parent as usize];
            self.parents[member as usize] = grandparent;
            if self.parents[grandparent as usize] == grandparent {
                return grandparent;
            }
            member = grandparent;
        }
    }

    /// Merges the groups of `a` and `b`, and says whether they were apart.
    #[inline]
    pub fn merge(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.first_member(a), self.first_member(b));
        self.parents[a.max(b) as usize] = a.min(b);
        a != b
    }

    /// Each thing's group, with the groups numbered from 0, and how many there are.
    fn into_labels(self) -> (Vec<u32>, usize) {
        let (mut labels, mut count) = (self.parents, 0);
        for member in 0..labels.len() {
            let parent = labels[member] as usize;
            labels[member] = if parent == member {
                count
            } else {
                labels[parent]
            };
            count += u32::from(parent == member);
        }
        (labels, count as usize)
    }
}

/// Which region each tile of floor is in. One cannot walk between regions, and they are
/// numbered from 0 in reading order.
pub(crate) struct Labels {
    words_per_row: usize,
    starts: Vec<RunStarts>,
    /// The region of each run.
    of_runs: Vec<u32>,
    pub regions: usize,
    /// The masses of rock that the regions enclose.
    pub holes: u32,
}

/// Where runs of floor start in one word, and how many started before it.
#[derive(Clone, Copy)]
struct RunStarts {
    here: u64,
    before: u32,
}

impl RunStarts {
    /// The number of the run that holds one of the word's tiles.
    #[inline]
    fn run_at(self, bit: u32) -> u32 {
        self.before + (self.here << (63 - bit)).count_ones() - 1
    }
}

impl Labels {
    pub fn find(floor: &BitGrid) -> Self {
        let mut count = 0;
        let starts = Vec::from_iter(floor.each_word().map(|word| {
            let (here, before) = (word.here() & !word.west(), count);
            count += here.count_ones();
            RunStarts { here, before }
        }));
        let (mut runs, mut holes) = (Groups::new(count as usize), 0);
        for word in floor.each_word().skip(floor.words_per_row()) {
            let (upper, lower) = (starts[word.above().index], starts[word.index]);
            let first_contacts = word.here() & word.above().here() & !word.block_corners();
            for bit in ones(first_contacts) {
                // Two runs that were joined already close a ring around some rock.
                holes += u32::from(!runs.merge(upper.run_at(bit), lower.run_at(bit)));
            }
        }
        let (of_runs, regions) = runs.into_labels();
        Self {
            words_per_row: floor.words_per_row(),
            starts,
            of_runs,
            regions,
            holes,
        }
    }

    /// The region of a tile, which must be floor.
    #[inline]
    pub fn at(&self, pos: Pos) -> u32 {
        let starts = self.starts[pos.y as usize * self.words_per_row + pos.x as usize / 64];
        self.of_runs[starts.run_at(pos.x as u32 % 64) as usize]
    }

    /// The region of one of a word's tiles, which must be floor.
    #[inline]
    pub fn region_at(&self, word: Word, bit: u32) -> usize {
        self.of_runs[self.starts[word.index].run_at(bit) as usize] as usize
    }
}

/// The floor of a map as runs, each with its region as [`Labels`] numbers them.
pub(crate) struct Regions {
    bits_per_row: u32,
    /// The bit where each run of floor starts, then the bit after its end.
    edges: Vec<u32>,
    /// The region of each run.
    labels: Vec<u32>,
    /// The tiles in each region.
    sizes: Vec<u32>,
}

/// Unbroken floor along one row.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub tiles: Rect,
    pub region: u32,
}

impl Regions {
    pub fn find(floor: &BitGrid) -> Self {
        let Labels {
            of_runs: labels,
            regions,
            ..
        } = Labels::find(floor);
        let mut edges = Vec::with_capacity(2 * labels.len());
        for word in floor.each_word() {
            edges.extend(ones(word.here() ^ word.west()).map(|bit| word.index as u32 * 64 + bit));
        }
        let mut sizes = vec![0; regions];
        for (&label, [start, end]) in labels.iter().zip(edges.as_chunks().0) {
            sizes[label as usize] += end - start;
        }
        Self {
            bits_per_row: floor.words_per_row() as u32 * 64,
            edges,
            labels,
            sizes,
        }
    }

    pub fn count(&self) -> usize {
        self.sizes.len()
    }

    /// The region with the most tiles, and how many it has.
    pub fn largest(&self) -> Option<(u32, u32)> {
        (0..)
            .zip(self.sizes.iter().copied())
            .max_by_key(|&(_, size)| size)
    }

    /// The runs of the regions that are `wanted`, in reading order.
    pub fn runs(&self, wanted: impl Fn(u32) -> bool) -> impl Iterator<Item = Run> {
        let all = self.labels.iter().zip(self.edges.as_chunks().0);
        all.filter(move |(region, _)| wanted(**region))
            .map(|(&region, &[start, end])| {
                let (x, y) = (start % self.bits_per_row, start / self.bits_per_row);
                Run {
                    tiles: Rect::new(x as i32, y as i32, (end - start) as i32, 1),
                    region,
                }
            })
    }

    /// The smallest block that holds each region.
    pub fn bounds(&self) -> Vec<Rect> {
        let mut bounds = vec![Rect::default(); self.count()];
        for Run { tiles, region } in self.runs(|_| true) {
            bounds[region as usize] = bounds[region as usize].union(tiles);
        }
        bounds
    }
}
