//! The headless loop: the game's ticks, with no window.

use std::sync::Arc;

use super::{Body, Event, Mind, Round, Seat, Ticks, Trail};
use crate::{
    dice::Seed,
    dungeon::Level,
    explore::{Brain, Decide, Defeat, IntoBrain, Knowledge, Sight},
};

/// A brain is lost once it has seen nothing new for the time of so many steps, and so many more
/// for each tile that it knows.
const PATIENCE: u64 = 1_000_000;
const PATIENCE_PER_TILE: u64 = 64;

/// One AI explorer alone in a level.
#[derive(Clone, Debug)]
pub struct Solver<B = Brain> {
    /// The level and its clock.
    pub round: Round,
    /// Where the explorer is.
    pub body: Body,
    /// What it has seen.
    pub knowledge: Knowledge,
    /// What drives it.
    pub mind: Mind<B>,
    events: Vec<Event>,
}

impl<B: Decide> Solver<B> {
    /// An explorer at the start, which has had its first look. The level must pass [`Level::check`].
    pub fn new(
        level: Arc<Level>,
        brain: impl IntoBrain<Brain = B>,
        seed: Seed,
        sight: Sight,
    ) -> Self {
        let mut solver = Self {
            body: Body::new(level.start, sight),
            knowledge: Knowledge::new(level.size()),
            mind: Mind::of(brain.into_brain(seed, &level)),
            round: Round::new(level),
            events: Vec::new(),
        };
        solver.round.look(&solver.body, &mut solver.knowledge);
        solver
    }

    /// Plays one tick: think, advance, look.
    #[inline]
    pub fn tick(&mut self) -> &[Event] {
        let intent = self.mind.seek_flame(&self.body, &self.knowledge);
        let body = &mut self.body;
        self.events.clear();
        self.round
            .advance(&mut [Seat { body, intent }], &mut self.events);
        self.round.look(&self.body, &mut self.knowledge);
        &self.events
    }

    /// Whether it has reached the Flame or given up.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.body.pos() == self.round.level().flame || self.mind.defeat().is_some()
    }
}

/// How a search for the Flame went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// Where the explorer walked.
    pub trail: Trail,
    /// For each step, the time from the end of the step before to the end of this one.
    pub times: Vec<Ticks>,
    /// Why it gave up, if it did not arrive.
    pub defeat: Option<Defeat>,
}

/// Lets a brain look for the Flame, or the stairs down, until it arrives or gives up. `brain` is a
/// [`BrainKind`](crate::explore::BrainKind), or your own that implements [`Decide`].
pub fn solve(level: Arc<Level>, brain: impl IntoBrain, seed: Seed, sight: Sight) -> Run {
    solve_watched(level, brain, seed, sight, |_| {})
}

/// As [`solve`], and shows `watch` the explorer after every tick.
pub fn solve_watched<B: Decide>(
    level: Arc<Level>,
    brain: impl IntoBrain<Brain = B>,
    seed: Seed,
    sight: Sight,
    mut watch: impl FnMut(&Solver<B>),
) -> Run {
    let mut run = Run {
        trail: Trail::new(level.start),
        times: Vec::new(),
        defeat: level.check().err().map(|_| Defeat::Unplayable),
    };
    if run.defeat.is_some() {
        return run;
    }
    let mut solver = Solver::new(level, brain, seed, sight);
    let (mut stride_ends, mut seen, mut deadline) = (Ticks(1), 0, Ticks(0));
    while !solver.is_over() && run.defeat.is_none() {
        solver.tick();
        watch(&solver);
        let now = solver.round.now();
        if solver.body.steps() as usize > run.times.len() {
            run.times.push(now + Ticks::STEP - stride_ends);
            stride_ends = now + Ticks::STEP;
        }
        if now > deadline {
            let has_stalled = std::mem::replace(&mut seen, solver.knowledge.seen()) == seen;
            run.defeat = has_stalled.then_some(Defeat::Lost);
            deadline = now + Ticks::steps(PATIENCE + PATIENCE_PER_TILE * seen as u64);
        }
    }
    run.trail = solver.body.trail().clone();
    run.defeat = run.defeat.or(solver.mind.defeat());
    run
}
