//! Shows a replay, round by round.

use super::Game;
use crate::rules::{Lineup, Replay, Round, RoundResult, Summary, contest::Tutor};

/// A replay being watched. Finishing a round early skips to the next.
#[derive(Clone, Debug)]
pub struct ReplayViewer {
    replay: Replay,
    shown: usize,
}

impl ReplayViewer {
    /// Starts at the first round.
    pub fn new(replay: Replay) -> Self {
        Self { replay, shown: 0 }
    }

    /// What is being shown.
    pub fn recording(&self) -> &Replay {
        &self.replay
    }

    /// What the whole game came to.
    pub fn summary(&self) -> &Summary {
        self.replay.summary()
    }

    /// The recorded round that [`lineup`](Game::lineup) shows.
    fn showing(&self) -> &RoundResult {
        let legs = self.replay.legs();
        &legs[self.shown.min(legs.len() - 1)]
    }
}

impl Game for ReplayViewer {
    fn lineup(&self) -> Lineup {
        let take = &self.showing().take;
        take.lineup(&self.summary().names, Tutor::silent(), Some(take.ticks))
    }

    fn finish_round(&mut self, _: &Round) {
        self.shown += usize::from(!self.is_over());
    }

    fn is_over(&self) -> bool {
        self.shown == self.replay.legs().len()
    }

    fn legs(&self) -> &[RoundResult] {
        &self.replay.legs()[..self.shown]
    }
}
