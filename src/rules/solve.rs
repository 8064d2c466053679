//! The headless loop: the game's ticks, with no window.

use std::sync::Arc;

use super::{Body, Event, Mind, Round, Seat, Ticks, Trail};
use crate::{
    dice::Seed,
    dungeon::Level,
    explore::{BrainKind, Defeat, Knowledge, Sight},
};

/// One AI explorer alone in a level.
#[derive(Clone, Debug)]
pub struct Solver {
    /// The level and its clock.
    pub round: Round,
    /// Where the explorer is.
    pub body: Body,
    /// What it has seen.
    pub knowledge: Knowledge,
    /// What drives it.
    pub mind: Mind,
    events: Vec<Event>,
}

impl Solver {
    /// An explorer at the start, which has had its first look.
    pub fn new(level: Arc<Level>, brain: BrainKind, seed: Seed, sight: Sight) -> Self {
        let mut solver = Self {
            body: Body::new(level.start, sight),
            knowledge: Knowledge::new(level.size()),
            mind: Mind::new(brain, seed, &level),
            round: Round::new(level),
            events: Vec::new(),
        };
        solver.round.look(&solver.body, &mut solver.knowledge);
        solver
    }

    /// Plays one tick: think, advance, look.
    #[inline]
    pub fn tick(&mut self) -> &[Event] {
        let intent = self.mind.think(&self.round, &self.body, &self.knowledge);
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

/// Lets a brain look for the Flame until it arrives or gives up.
pub fn solve(level: Arc<Level>, brain: BrainKind, seed: Seed, sight: Sight) -> Run {
    let mut solver = Solver::new(level, brain, seed, sight);
    let mut times = Vec::new();
    let mut stride_ends = Ticks(1);
    while !solver.is_over() {
        solver.tick();
        if solver.body.steps() as usize > times.len() {
            let ends = solver.round.now() + Ticks::STEP;
            times.push(ends - stride_ends);
            stride_ends = ends;
        }
    }
    Run {
        trail: solver.body.trail().clone(),
        times,
        defeat: solver.mind.defeat(),
    }
}
