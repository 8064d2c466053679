//! Watching a dungeon being built.

use super::{
    Mark,
    changes::Progress,
    recorder::{Recording, Step},
};
use crate::dungeon::{Grid, Level, Props, Tile};

/// The construction of a dungeon, to play, pause and scrub. [`Recipe::record`](super::Recipe::record) makes one.
///
/// Position 0 is solid rock and position [`len`](Self::len) is the finished map. It holds a byte
/// or two for each change to a tile, and at most 4,096 steps for each phase: on a big map, one
/// step stands for many strokes of the pick.
#[derive(Clone, Debug)]
pub struct Playback {
    recording: Recording,
    level: Level,
    progress: Progress,
    position: usize,
}

/// One stage of a construction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phase {
    /// The position at which it is about to begin.
    pub first_step: usize,
    /// What the generator is doing, in a sentence.
    pub caption: &'static str,
}

impl Playback {
    pub(super) fn new(mut level: Level, recording: Recording) -> Self {
        level.tiles.cells_mut().fill(Tile::Rock);
        level.props = Props::new(level.size());
        Self {
            recording,
            progress: Progress::default(),
            level,
            position: 0,
        }
    }

    /// The number of steps, which is also the last position.
    #[allow(
        clippy::len_without_is_empty,
        reason = "no dungeon is built in no steps"
    )]
    pub fn len(&self) -> usize {
        self.recording.steps.len()
    }

    /// The memory that its steps and its tiles take.
    pub fn bytes(&self) -> usize {
        let Recording {
            changes,
            steps,
            phases,
        } = &self.recording;
        let backdrop = phases
            .iter()
            .map(|phase| size_of_val(&phase.backdrop[..]))
            .max();
        let lasting = phases.iter().map(|phase| size_of_val(&phase.lasting[..]));
        changes.bytes()
            + backdrop.unwrap_or(0)
            + size_of_val(&steps[..])
            + lasting.sum::<usize>()
            + size_of_val(self.level.tiles.cells())
    }

    /// How many steps have been taken.
    pub fn position(&self) -> usize {
        self.position
    }

    /// Goes forward or back to a position, or to the end if it lies beyond.
    /// It takes time in proportion to the tiles that change on the way.
    pub fn seek(&mut self, step: usize) {
        self.position = step.min(self.len());
        let count = self.last_step().changes;
        self.recording
            .changes
            .play(&mut self.level, &mut self.progress, count);
    }

    /// The level to draw: its tiles and props as they stand, and all else as it will be.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The map as it stands.
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.level.tiles
    }

    /// What the generator is doing.
    pub fn caption(&self) -> &'static str {
        self.recording.phases[self.current_phase()].phase.caption
    }

    /// The phases, in order.
    pub fn phases(&self) -> impl ExactSizeIterator<Item = Phase> {
        self.recording.phases.iter().map(|marked| marked.phase)
    }

    /// The steps a second at which the current phase neither flashes by nor drags: five rooms
    /// take a few seconds, and so do a few thousand strokes of a digger.
    pub fn pace(&self) -> f32 {
        let mut starts = self
            .phases()
            .skip(self.current_phase())
            .map(|phase| phase.first_step);
        let (start, end) = (
            starts.next().unwrap_or(0),
            starts.next().unwrap_or(self.len()),
        );
        let steps = (end - start) as f32;
        steps / (steps.sqrt() * 0.4).clamp(2.0, 20.0)
    }

    /// What to draw over the tiles: outlines, threads and tints, then the digger. The finished map has none.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        let step = if self.position == self.len() {
            Step::default()
        } else {
            self.last_step()
        };
        let phase = &self.recording.phases[self.current_phase()];
        let backdrop = if step.clock > 0 {
            &phase.backdrop[..]
        } else {
            &[]
        };
        let shown = phase
            .lasting
            .iter()
            .filter(move |lasting| lasting.shown.contains(&step.clock));
        let outlines = backdrop.iter().copied().map(Mark::Outline);
        outlines
            .chain(shown.map(|lasting| lasting.mark))
            .chain(step.digger)
    }

    fn last_step(&self) -> Step {
        self.position
            .checked_sub(1)
            .map_or_else(Step::default, |last| self.recording.steps[last])
    }

    /// The phase of the step just taken, or else the first.
    fn current_phase(&self) -> usize {
        let begun = self
            .recording
            .phases
            .partition_point(|marked| marked.phase.first_step < self.position);
        begun.saturating_sub(1)
    }
}
