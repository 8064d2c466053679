//! The match in progress.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game::{level::CurrentLevel, request::AnyRequest},
    rules::{
        Adventure, Body, DescentGhost, Game, Guess, Race, Replay, ReplayViewer, Summary, Ticks,
        Trial, Verdict,
    },
    store::{Counted, SaveSlot, Tally},
};

#[derive(Debug)]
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

impl MatchPhase {
    const SECONDS_A_COUNT: f32 = 0.7;
    /// Time to move one's hands to the keys, in which a race counts down from three.
    pub(super) const COUNTDOWN: Self = Self::Countdown(3.0 * Self::SECONDS_A_COUNT);

    /// The number that a countdown has come to.
    pub fn count(self) -> Option<u8> {
        match self {
            Self::Countdown(left) => {
                Some(((left / Self::SECONDS_A_COUNT).ceil() as u8).clamp(1, 3))
            }
            _ => None,
        }
    }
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
    /// The friend whose descent this adventure follows.
    pub ghost: Option<Ghost>,
    /// The recording that is being raced.
    pub challenge: Option<Replay>,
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

pub struct Ghost {
    pub descent: DescentGhost,
    /// Where it is, while it is on the player's floor.
    pub body: Option<Body>,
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

    /// How a race or a replay stands.
    pub fn summary(&self) -> Option<Summary> {
        match self {
            Self::Race(race) => Some(race.summary()),
            Self::ReplayViewer(viewer) => Some(viewer.summary().clone()),
            _ => None,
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
