//! The race: dungeon after dungeon against one rival, until the clock runs out.

use std::sync::Arc;

use super::{
    Course, Difficulty, Game, History, Length, Unfit, course, ghost::ghost_name, layout::dice_for,
};
use crate::{
    dice::Seed,
    explore::BrainKind,
    rules::{
        Ending, GameKind, Lineup, Mind, Name, Pace, Pilot, Replay, Round, RoundResult, Rulebook,
        Summary, Ticks,
        contest::{Contest, Tutor},
    },
};

/// The pace that the pacer sets out at, which keeps up with a middling player.
const PACERS_START: Pace = Pace(40);

/// With less time than this left nobody could reach a key, so no further round begins.
const SHORTEST_ROUND: Ticks = Ticks::seconds(4);

/// A match between the player, in seat 0, and a rival, in seat 1.
#[derive(Clone, Debug)]
pub struct Race {
    names: [Name; 2],
    seed: Seed,
    /// A race of some length, or a duel.
    kind: GameKind,
    ghost_rounds: Vec<RoundResult>,
    /// Only the pacer's ever changes.
    pace: Pace,
    history: History,
}

impl Race {
    /// A race against the AI.
    pub fn new(player: Name, seed: Seed, length: Length, difficulty: Difficulty) -> Self {
        Self {
            names: [player, difficulty.rival().name],
            seed,
            kind: GameKind::Race {
                length,
                difficulty: Some(difficulty),
            },
            ghost_rounds: Vec::new(),
            pace: match difficulty {
                Difficulty::Pacer => PACERS_START,
                _ => Pace::NATURAL,
            },
            history: History::default(),
        }
    }

    /// A race against the player of a recording, on its dungeons and for as long. Wherever the
    /// recording runs out, the AI carries on for the ghost. A plain level makes a duel of one round.
    pub fn against_ghost(player: Name, recording: &Replay) -> Result<Self, Unfit> {
        let summary = recording.summary();
        let race = |length| GameKind::Race {
            length,
            difficulty: None,
        };
        let kind = match summary.kind {
            GameKind::Race { length, .. } => race(length),
            GameKind::Trial => {
                let enough = (Length::ALL.into_iter()).find(|length| length.time() >= summary.time);
                race(enough.unwrap_or(Length::Long))
            }
            GameKind::Level | GameKind::Duel => GameKind::Duel,
            GameKind::Adventure => return Err(Unfit::Adventure),
        };
        Ok(Self {
            names: [player, ghost_name(summary)],
            seed: summary.seed,
            kind,
            ghost_rounds: recording.legs().to_vec(),
            pace: Pace::NATURAL,
            history: History {
                // A plain level has no rule to teach.
                tutor: if kind.is_plain() {
                    Tutor::silent()
                } else {
                    Tutor::default()
                },
                ..History::default()
            },
        })
    }

    /// The totals of the rounds finished so far.
    pub fn summary(&self) -> Summary {
        Summary::of(self.kind, self.seed, self.names.to_vec(), self.legs())
    }

    /// None against a ghost.
    fn difficulty(&self) -> Option<Difficulty> {
        match self.kind {
            GameKind::Race { difficulty, .. } => difficulty,
            _ => None,
        }
    }

    fn time_left(&self) -> Ticks {
        self.kind.longest() - self.legs().iter().map(RoundResult::time).sum()
    }
}

impl Game for Race {
    fn lineup(&self) -> Lineup {
        let (round, limit) = (self.legs().len(), self.time_left());
        let recorded = self.ghost_rounds.get(round).map(|leg| &leg.take);
        let setup = recorded.map_or_else(
            || {
                course(
                    Course::Race,
                    self.seed,
                    round,
                    limit,
                    RoundResult::rules_of(&self.ghost_rounds),
                )
            },
            |take| take.setup.timed(limit),
        );
        let whim = Seed(dice_for(self.seed, "rival", round).bits());
        let mut mind = Mind::new(BrainKind::Believable, whim, &setup.level)
            .with_character(self.difficulty().unwrap_or_default().persona().character());
        mind.set_pace(self.pace);
        let rival = match recorded {
            Some(take) => Pilot::ghost(take.intents[0].clone(), take.ticks, mind),
            None => mind.into(),
        };
        let mut contest = Contest::new(Arc::new(setup), 2, self.history.tutor.clone());
        contest.pacer = (self.difficulty() == Some(Difficulty::Pacer)).then_some(self.pace);
        Lineup::of(
            contest,
            self.names.clone().into_iter().zip([Pilot::Player, rival]),
        )
    }

    fn finish_round(&mut self, round: &Round) {
        if let Some(latest) = round.contest().and_then(Contest::pacer_pace) {
            self.pace = latest;
        }
        self.history.add(round);
    }

    fn is_over(&self) -> bool {
        let is_decided = self.kind.is_plain() && !self.legs().is_empty();
        let is_released = RoundResult::rules_of(self.legs()).edition == Rulebook::RELEASED.edition;
        let least = if is_released {
            Ticks(1)
        } else {
            SHORTEST_ROUND
        };
        is_decided || self.history.has_halted() || self.time_left() < least
    }

    fn legs(&self) -> &[RoundResult] {
        &self.history.legs
    }

    /// An abandoned race leaves none.
    fn replay(&self) -> Option<Replay> {
        let summary = self.summary();
        (self.is_over() && summary.ending != Ending::Stopped).then(|| self.history.replay(summary))
    }
}
