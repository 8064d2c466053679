//! The first half of the guessing game: one person runs one dungeon.

use std::sync::Arc;

use super::{Course, Game, History, course};
use crate::{
    dice::Seed,
    rules::{
        GameKind, Lineup, Name, Pilot, Replay, Round, RoundResult, Rulebook, Summary, Ticks,
        contest::Contest,
    },
};

/// One round of a race with no rival, whose recording a [`Guess`](super::Guess) is made from.
#[derive(Clone, Debug)]
pub struct Trial {
    runner: Name,
    seed: Seed,
    history: History,
}

impl Trial {
    /// The time on the clock. A run takes about a quarter of it.
    pub const TIME: Ticks = Ticks::seconds(120);

    /// A run for `runner` to make.
    pub fn new(runner: Name, seed: Seed) -> Self {
        Self {
            runner,
            seed,
            history: History::default(),
        }
    }
}

impl Game for Trial {
    fn lineup(&self) -> Lineup {
        let setup = Arc::new(course(
            Course::Trial,
            self.seed,
            0,
            Self::TIME,
            Rulebook::CURRENT,
        ));
        let contest = Contest::new(setup, 1, self.history.tutor.clone());
        Lineup::of(contest, [(self.runner.clone(), Pilot::Player)])
    }

    fn finish_round(&mut self, round: &Round) {
        self.history.add(round);
    }

    fn is_over(&self) -> bool {
        !self.legs().is_empty()
    }

    fn legs(&self) -> &[RoundResult] {
        &self.history.legs
    }

    /// A run that never reached the stairs leaves none.
    fn replay(&self) -> Option<Replay> {
        let summary = Summary::of(
            GameKind::Trial,
            self.seed,
            vec![self.runner.clone()],
            self.legs(),
        );
        summary
            .ending
            .is_arrival()
            .then(|| self.history.replay(summary))
    }
}
