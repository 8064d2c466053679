//! Logs a generator's work compactly enough to play back even the largest map.

use std::{collections::HashMap, ops::Range, sync::Arc};

use super::{Phase, changes::Changes};
use crate::dungeon::{Grid, Pos, PropKind, Rect, Tile};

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

/// A phase that did something, and the marks drawn in it.
#[derive(Clone, Debug)]
pub(super) struct MarkedPhase {
    pub phase: Phase,
    /// Outlined throughout. Phases share these, as a big map has a great many.
    pub backdrop: Arc<[Rect]>,
    pub lasting: Vec<Lasting>,
}

/// A whole construction.
#[derive(Clone, Debug, Default)]
pub(super) struct Recording {
    pub changes: Changes,
    pub steps: Vec<Step>,
    pub phases: Vec<MarkedPhase>,
}

/// Writes a [`Recording`].
#[derive(Default)]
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
    backdrop: Arc<[Rect]>,
    lasting: Vec<Lasting>,
    showing: HashMap<Rect, usize>,
}

impl Recorder {
    /// Notes that `area` of `tiles` is about to be filled.
    #[inline(never)]
    pub fn fill(&mut self, tiles: &Grid<Tile>, area: Rect, after: Tile) {
        for pos in area.positions() {
            self.recording.changes.add_tile(pos, tiles[pos], after);
        }
        self.end_deed_if_changed();
    }

    /// Notes that the tiles from `first` rightward were rewritten.
    #[inline(never)]
    pub fn row(&mut self, first: Pos, before: &[Tile], after: &[Tile]) {
        for (x, (&before, &after)) in (first.x..).zip(before.iter().zip(after)) {
            self.recording
                .changes
                .add_tile(Pos::new(x, first.y), before, after);
        }
        self.end_deed_if_changed();
    }

    /// Notes that a tile is about to get its prop.
    #[inline(never)]
    pub fn prop(&mut self, pos: Pos, kind: PropKind) {
        self.recording.changes.add_prop(pos, kind);
        self.end_deed();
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
        let mut earlier = self.recording.phases.iter().map(|phase| &phase.backdrop);
        let same = earlier.find(|known| known[..] == *rects);
        self.backdrop = same.map_or_else(|| rects.into(), Arc::clone);
    }

    /// Puts `mark` in the place of any other on `rect`.
    fn show(&mut self, rect: Rect, mark: Mark) {
        let is_there = (self.showing.get(&rect)).is_some_and(|&at| self.lasting[at].mark == mark);
        if !is_there {
            self.erase(rect);
            self.showing.insert(rect, self.lasting.len());
            let shown = self.clock + 1..usize::MAX;
            self.lasting.push(Lasting { mark, shown });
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
        let backdrop = std::mem::take(&mut self.backdrop);
        if !self.steps.is_empty() {
            let phase = Phase {
                first_step: self.recording.steps.len(),
                caption: self.caption,
            };
            self.recording.phases.push(MarkedPhase {
                phase,
                backdrop,
                lasting,
            });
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
