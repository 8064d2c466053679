//! The match in progress.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game::{level::CurrentLevel, request::AnyRequest},
    rules::{Adventure, Game, Guess, Race, ReplayViewer, Ticks, Trial, Verdict},
    store::{Counted, SaveSlot, Tally},
};

pub enum Kind {
    Race(Race),
    Adventure(Adventure),
    Trial(Trial),
    Guess(Guess),
    ReplayViewer(ReplayViewer),
}

/// Where a match has got to, with the seconds that are left of a wait.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MatchPhase {
    Countdown(f32),
    Playing,
    Review(f32),
    Over,
}

/// It is there in `Mode::Match`, and only then.
#[derive(Resource)]
pub struct Match {
    pub kind: Kind,
    pub phase: MatchPhase,
    /// The number of the round on screen, from 1.
    pub round: usize,
    /// Its place in the records, once it is over.
    pub place: Option<usize>,
    pub judgement: Option<Judgement>,
    /// What leaving its results does.
    pub way_out: AnyRequest,
    /// Where a run is saved. Every match has one of its own, which tells it from the next.
    pub(super) slot: Arc<SaveSlot>,
    /// The round and the tick that were last handed to the disk.
    pub(super) saved_at: Option<(usize, Ticks)>,
    pub(super) filing: Filing,
    /// Whether it stands still until a write ends, to be left if that works.
    pub(super) is_leaving: bool,
    /// The dungeon to go back to.
    pub(super) home: CurrentLevel,
}

/// How far a finished game has got into the replays and the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Filing {
    NotYet,
    UnderWay,
    Done,
    Failed,
}

/// A guess that has been made, and the tally that it left.
pub struct Judgement {
    pub verdict: Verdict,
    pub counted: Option<Counted>,
    pub tally: Option<Tally>,
}

impl Kind {
    pub fn rules(&self) -> &dyn Game {
        match self {
            Self::Race(game) => game,
            Self::Adventure(game) => game,
            Self::Trial(game) => game,
            Self::Guess(game) => game,
            Self::ReplayViewer(game) => game,
        }
    }

    pub(super) fn rules_mut(&mut self) -> &mut dyn Game {
        match self {
            Self::Race(game) => game,
            Self::Adventure(game) => game,
            Self::Trial(game) => game,
            Self::Guess(game) => game,
            Self::ReplayViewer(game) => game,
        }
    }

    pub fn title(&self) -> &'static str {
        match self {
            Self::Race(_) => "Race",
            Self::Adventure(_) => "Adventure",
            Self::Trial(_) | Self::Guess(_) => "Human or AI?",
            Self::ReplayViewer(_) => "Replay",
        }
    }

    /// Whether the first seat is the player's, and not a recording's.
    pub fn is_played(&self) -> bool {
        !matches!(self, Self::Guess(_) | Self::ReplayViewer(_))
    }
}

impl Match {
    /// The match that has this slot, unless it has been left.
    pub(super) fn with_slot<'w>(
        world: &'w mut World,
        slot: &Arc<SaveSlot>,
    ) -> Option<Mut<'w, Self>> {
        (world.get_resource_mut::<Self>()).filter(|game| Arc::ptr_eq(&game.slot, slot))
    }

    /// Whether it is a run that can be saved and taken up again.
    pub fn is_a_live_run(&self) -> bool {
        self.is_at_stake() && matches!(self.kind, Kind::Adventure(_))
    }

    /// Whether leaving now would lose something.
    pub fn is_at_stake(&self) -> bool {
        self.kind.is_played() && !self.kind.rules().is_over()
    }

    /// Whether the round on screen has been handed back to its game.
    pub fn is_between_rounds(&self) -> bool {
        matches!(self.phase, MatchPhase::Review(_) | MatchPhase::Over)
    }
}
