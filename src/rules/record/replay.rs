//! A whole game, written down.

use serde::{Deserialize, Serialize};

use super::{BadReplay, RoundRecording, RoundResult, Summary, check};
use crate::rules::contest::Tutor;

/// A game's levels and every seat's intents. It needs no generator and no brain to play again.
///
/// Reading one plays it through, so a replay that exists is one that comes out as it says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Replay {
    pub(in crate::rules) summary: Summary,
    pub(in crate::rules) legs: Vec<RoundResult>,
}

/// The summary comes first, so that a list of replays need read no further.
#[derive(Serialize, Deserialize)]
struct Stored {
    summary: Summary,
    rounds: Vec<RoundRecording>,
}

impl Replay {
    /// The version of the format that replays and saves are written in. Every earlier one is read.
    pub const FORMAT_VERSION: u64 = 2;

    /// Whether it keeps to the limits that reading it will ask for. Games end before they pass one.
    pub fn check_limits(&self) -> Result<(), BadReplay> {
        let takes: Vec<_> = self.legs.iter().map(|leg| &leg.take).collect();
        check::game(&self.summary, &takes)
    }

    /// What the game came to.
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// Its rounds, of which there is at least one.
    pub fn legs(&self) -> &[RoundResult] {
        &self.legs
    }
}

impl From<Replay> for Stored {
    fn from(Replay { summary, legs }: Replay) -> Self {
        let rounds = legs.into_iter().map(|leg| leg.take).collect();
        Self { summary, rounds }
    }
}

impl TryFrom<Stored> for Replay {
    type Error = BadReplay;

    fn try_from(Stored { summary, rounds }: Stored) -> Result<Self, BadReplay> {
        check::game(&summary, &Vec::from_iter(&rounds))?;
        let play = |(number, take): (usize, &RoundRecording)| {
            let leg = RoundResult::of(&take.replayed(&summary.names, Tutor::silent()).round);
            leg.filter(|leg| {
                leg.take == *take && (leg.ending.is_arrival() || number == rounds.len())
            })
            .ok_or(BadReplay::Diverges(number))
        };
        let legs = (1..)
            .zip(&rounds)
            .map(play)
            .collect::<Result<Vec<_>, _>>()?;
        match Summary::of(summary.kind, summary.seed, summary.names.clone(), &legs) == summary {
            true => Ok(Self { summary, legs }),
            false => Err(BadReplay::WrongSummary),
        }
    }
}
