//! Logs a generator's work compactly enough to play back even the largest map.

use std::{collections::HashMap, ops::Range};

use super::Phase;
use crate::dungeon::{Grid, Level, Pos, Props, Rect, Size, Tile};

/// A phase with more steps than this has neighbouring steps merged until it fits.
const MOST_STEPS_IN_PHASE: usize = 4096;

/// Something drawn over the tiles during playback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The digger is here, digging.
    Digger(Pos),
    /// The digger is here, going back along its string.
    Backtrack(Pos),
    /// The digger is here, walking or searching without digging.
    Wander(Pos),
    /// A straight length of string, from the middle of the block's first tile to the middle of
    /// its last, until it is erased or the phase ends.
    Thread(Rect),
    /// Tiles washed with the colour of a group, until they are erased or the phase ends. The
    /// numbers of groups mean nothing, except that each has a colour of its own.
    Tint(Rect, u32),
    /// A piece, box or free rectangle, outlined until it is erased or the phase ends.
    Outline(Rect),
    /// The outline, thread or tint of this block is gone. Generators say this; a playback never shows it.
    Erase(Rect),
}

/// One tile changing, in four bytes: its index, then the bits of its number that flip.
/// If none do, it is the tile's prop that comes or goes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Change(u32);

const _: () = assert!(Size::MAX_SIDE.pow(2).ilog2() + Tile::BITS < u32::BITS);

impl Change {
    fn new(index: usize, before: Tile, after: Tile) -> Self {
        Self((index as u32) << Tile::BITS | (before as u32 ^ after as u32))
    }

    /// Makes the change, or undoes it if it has been made. `props` are the finished level's.
    #[inline]
    pub fn flip(self, level: &mut Level, props: &Props) {
        let (index, bits) = self.parts();
        if bits == 0 {
            let pos = level.tiles.pos_of(index);
            level.props.set(pos, props.at(pos).xor(level.props.at(pos)));
        } else {
            let cell = &mut level.tiles.cells_mut()[index];
            *cell = Tile::ALL[*cell as usize ^ bits as usize];
        }
    }

    fn parts(self) -> (usize, u32) {
        ((self.0 >> Tile::BITS) as usize, self.0 % (1 << Tile::BITS))
    }
}

/// The state of things after one step of a playback.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Step {
    /// How many of the changes have been made.
    pub changes: usize,
    /// How many things the generator has done.
    pub clock: usize,
    pub digger: Option<Mark>,
}

/// A mark that stays for a while.
#[derive(Clone, Debug)]
pub(super) struct Lasting {
    pub mark: Mark,
    /// The readings of [`Step::clock`] at which it shows.
    pub shown: Range<usize>,
}

/// A whole construction.
#[derive(Clone, Debug, Default)]
pub(super) struct Recording {
    pub changes: Vec<Change>,
    pub steps: Vec<Step>,
    /// Each phase that did something, with the lasting marks drawn in it.
    pub phases: Vec<(Phase, Vec<Lasting>)>,
}

/// Writes a [`Recording`].
#[derive(Clone, Default)]
pub(super) struct Recorder {
    recording: Recording,
    clock: usize,
    // The rest is about the phase in progress.
    caption: &'static str,
    steps: Vec<Step>,
    /// Each step stands for two to this power of the generator's deeds.
    coarseness: u32,
    deeds: usize,
    latest: Step,
    digger: Option<Mark>,
    lasting: Vec<Lasting>,
    showing: HashMap<Rect, usize>,
}

impl Recorder {
    /// Notes that `area` of `tiles` is about to be filled.
    #[inline(never)]
    pub fn fill(&mut self, tiles: &Grid<Tile>, area: Rect, after: Tile) {
        for index in area.positions().map(|pos| tiles.index_of(pos)) {
            self.change(index, tiles.cells()[index], after);
        }
        self.end_deed_if_changed();
    }

    /// Notes that the tiles from index `first` on were rewritten.
    #[inline(never)]
    pub fn row(&mut self, first: usize, before: &[Tile], after: &[Tile]) {
        for (index, (&before, &after)) in (first..).zip(before.iter().zip(after)) {
            self.change(index, before, after);
        }
        self.end_deed_if_changed();
    }

    /// Notes that a tile is about to get its prop.
    #[inline(never)]
    pub fn prop(&mut self, index: usize) {
        self.recording
            .changes
            .push(Change::new(index, Tile::Rock, Tile::Rock));
        self.end_deed();
    }

    /// Renumbers the changes so far for a wider map, in whose top left corner they then lie.
    pub fn move_to_width(&mut self, old: i32, new: i32) {
        for change in &mut self.recording.changes {
            let (index, bits) = change.parts();
            let index = index as i32 / old * new + index as i32 % old;
            *change = Change((index as u32) << Tile::BITS | bits);
        }
    }

    #[inline(never)]
    pub fn mark(&mut self, mark: Mark) {
        match mark {
            Mark::Digger(_) => self.digger = Some(mark),
            Mark::Backtrack(_) | Mark::Wander(_) => {
                self.digger = Some(mark);
                self.end_deed();
            }
            Mark::Outline(rect) => {
                self.show(rect, mark);
                self.end_deed();
            }
            Mark::Thread(rect) | Mark::Tint(rect, _) => self.show(rect, mark),
            Mark::Erase(rect) => self.erase(rect),
        }
    }

    /// Outlines `rects` for the rest of the phase, without spending steps on them.
    pub fn backdrop(&mut self, rects: &[Rect]) {
        rects
            .iter()
            .for_each(|&rect| self.begin(Mark::Outline(rect)));
    }

    fn begin(&mut self, mark: Mark) {
        let shown = self.clock + 1..usize::MAX;
        self.lasting.push(Lasting { mark, shown });
    }

    /// Puts `mark` in the place of any other on `rect`.
    fn show(&mut self, rect: Rect, mark: Mark) {
        let is_there = (self.showing.get(&rect)).is_some_and(|&at| self.lasting[at].mark == mark);
        if !is_there {
            self.erase(rect);
            self.showing.insert(rect, self.lasting.len());
            self.begin(mark);
        }
    }

    pub fn phase(&mut self, caption: &'static str) {
        if !self.deeds.is_multiple_of(1 << self.coarseness) {
            self.steps.push(self.latest);
        }
        // A mark that came and went between two steps is never seen.
        let mut lasting = std::mem::take(&mut self.lasting);
        lasting.retain(|Lasting { shown, .. }| {
            let first = self.steps.partition_point(|step| step.clock < shown.start);
            (self.steps.get(first)).is_some_and(|step| shown.contains(&step.clock))
        });
        lasting.shrink_to_fit();
        if !self.steps.is_empty() {
            let phase = Phase {
                first_step: self.recording.steps.len(),
                caption: self.caption,
            };
            self.recording.phases.push((phase, lasting));
            self.recording.steps.append(&mut self.steps);
        }
        (self.caption, self.coarseness, self.deeds, self.digger) = (caption, 0, 0, None);
        self.showing = HashMap::new();
    }

    pub fn finish(mut self) -> Recording {
        self.phase("");
        self.recording.changes.shrink_to_fit();
        self.recording
    }

    fn erase(&mut self, rect: Rect) {
        if let Some(at) = self.showing.remove(&rect) {
            self.lasting[at].shown.end = self.clock + 1;
        }
    }

    #[inline]
    fn change(&mut self, index: usize, before: Tile, after: Tile) {
        if before != after {
            self.recording
                .changes
                .push(Change::new(index, before, after));
        }
    }

    fn end_deed_if_changed(&mut self) {
        if self.recording.changes.len() > self.latest.changes {
            self.end_deed();
        }
    }

    fn end_deed(&mut self) {
        self.clock += 1;
        self.deeds += 1;
        self.latest = Step {
            changes: self.recording.changes.len(),
            clock: self.clock,
            digger: self.digger,
        };
        if self.deeds.is_multiple_of(1 << self.coarseness) {
            self.steps.push(self.latest);
        }
        if self.steps.len() == MOST_STEPS_IN_PHASE {
            self.steps = self.steps.iter().copied().skip(1).step_by(2).collect();
            self.coarseness += 1;
        }
    }
}
