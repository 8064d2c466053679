//! The separate stretches of floor on a map, found by joining up runs of floor row by row.

use super::{BitGrid, Pos, Rect};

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

/// The floor of a map, sorted into regions between which one cannot walk.
/// They are numbered from 0 in reading order.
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
        let (words, row) = (floor.words(), floor.words_per_row());
        let mut edges = Vec::with_capacity(words.len() * 8);
        // For each word, where runs start in it and how many started before it.
        let mut starts = Vec::with_capacity(words.len());
        let mut carry = 0;
        for (at, &word) in words.iter().enumerate() {
            let changes = word ^ (word << 1 | carry);
            starts.push((changes & word, edges.len().div_ceil(2) as u32));
            edges.extend(set_bits(changes).map(|bit| at as u32 * 64 + bit));
            carry = word >> 63;
        }
        let run_at = |(starts, before): (u64, u32), bit: u32| {
            before + (starts << (63 - bit)).count_ones() - 1
        };
        let mut runs = Groups::new(edges.len() / 2);
        for at in row..words.len() {
            let stacked = words[at] & words[at - row];
            for bit in set_bits(stacked & !(stacked << 1)) {
                runs.merge(run_at(starts[at - row], bit), run_at(starts[at], bit));
            }
        }
        let (labels, count) = runs.into_labels();
        let mut sizes = vec![0; count];
        for (&label, [start, end]) in labels.iter().zip(edges.as_chunks().0) {
            sizes[label as usize] += end - start;
        }
        Self {
            bits_per_row: row as u32 * 64,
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
        let mut bounds: Vec<Rect> = Vec::with_capacity(self.count());
        for Run { tiles, region } in self.runs(|_| true) {
            match bounds.get_mut(region as usize) {
                Some(known) => {
                    let corner = Pos::new(known.x.min(tiles.x), known.y);
                    *known =
                        Rect::spanning(corner, Pos::new(known.right().max(tiles.right()), tiles.y));
                }
                None => bounds.push(tiles),
            }
        }
        bounds
    }
}

/// The places of a word's ones, lowest first.
#[inline]
fn set_bits(mut word: u64) -> impl Iterator<Item = u32> {
    (0..word.count_ones()).map(move |_| {
        let bit = word.trailing_zeros();
        word &= word - 1;
        bit
    })
}
