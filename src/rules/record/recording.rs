//! One round, as it is stored and as it came out.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Log;
use crate::{
    dungeon::Level,
    rules::{
        Ending, HeadlessRound, Lineup, Name, Pilot, Round, Rulebook, Setup, Tale, Ticks, Trail,
        contest::{Contest, Tutor},
    },
};

/// All that it takes to play a round again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::rules) struct RoundRecording {
    pub ticks: Ticks,
    /// Whether the AI drove the first seat at any time.
    pub assisted: bool,
    pub intents: Vec<Log>,
    #[serde(serialize_with = "write_shared", deserialize_with = "read_shared")]
    pub setup: Arc<Setup>,
}

fn write_shared<S: Serializer>(setup: &Setup, serializer: S) -> Result<S::Ok, S::Error> {
    setup.serialize(serializer)
}

fn read_shared<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<Setup>, D::Error> {
    Setup::deserialize(deserializer).map(Arc::new)
}

impl RoundRecording {
    /// The round from its start, with each seat reading its own intents.
    pub fn lineup(&self, names: &[Name], tutor: Tutor, cut: Option<Ticks>) -> Lineup {
        let mut contest = Contest::new(self.setup.clone(), self.intents.len(), tutor);
        contest.standings[0].assisted = self.assisted;
        contest.cut = cut;
        let pilots = self.intents.iter().cloned().map(Pilot::reading);
        Lineup::of(contest, names.iter().cloned().zip(pilots))
    }

    /// The round as it stood when the recording ended.
    pub fn replayed(&self, names: &[Name], tutor: Tutor) -> Lineup {
        let mut table = HeadlessRound::new(self.lineup(names, tutor, None));
        table.play_until(self.ticks);
        table.lineup
    }
}

/// A round that has been played: a floor of the adventure, or one dungeon of a race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundResult {
    /// How it ended.
    pub ending: Ending,
    /// Each seat's points.
    pub scores: Vec<u32>,
    /// Each seat's route.
    pub trails: Vec<Trail>,
    /// What befell the first seat, in the adventure.
    pub tale: Tale,
    pub(in crate::rules) take: RoundRecording,
}

impl RoundResult {
    /// The round so far, as if it were stopped here; none for plain exploring.
    pub(in crate::rules) fn of(round: &Round) -> Option<Self> {
        let Contest {
            setup,
            standings,
            ending,
            ..
        } = round.contest()?;
        Some(Self {
            ending: ending.unwrap_or(Ending::Stopped),
            scores: standings.iter().map(|seat| seat.score()).collect(),
            trails: standings.iter().map(|seat| seat.trail.clone()).collect(),
            tale: standings[0].tale,
            take: RoundRecording {
                ticks: round.now(),
                assisted: standings[0].assisted,
                intents: standings.iter().map(|seat| seat.log.clone()).collect(),
                setup: setup.clone(),
            },
        })
    }

    /// The rules of a game that began with these rounds. It keeps them to its end.
    pub(in crate::rules) fn rules_of(legs: &[Self]) -> Rulebook {
        (legs.first()).map_or(Rulebook::CURRENT, |leg| leg.setup().rules)
    }

    /// How it was laid out.
    pub fn setup(&self) -> &Arc<Setup> {
        &self.take.setup
    }

    /// Its level.
    pub fn level(&self) -> &Arc<Level> {
        &self.take.setup.level
    }

    /// How long it took.
    pub fn time(&self) -> Ticks {
        self.take.ticks
    }

    /// Whether the AI drove the player's seat at any time.
    pub fn is_assisted(&self) -> bool {
        self.take.assisted
    }
}
