//! What a challenge code holds: whatever deals the game's levels again, and every move.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::BadCode;
use crate::{
    dice::Seed,
    rules::{
        Adventure, Choice, Game, GameKind, Name, PlainLevel, Replay, RoundResult, Rulebook,
        RulesId, Setup, Summary, Terms, Ticks, Trial, Turning,
        contest::Tutor,
        modes::{Course, course},
        record::{Log, MOST_ROUNDS, RoundRecording, fits_a_recording},
    },
};

#[derive(Serialize, Deserialize)]
pub(super) struct Contents {
    edition: u32,
    game: GameKind,
    seed: Seed,
    names: Vec<Name>,
    deal: Deal,
    rounds: Vec<Moves>,
    /// A digest of the levels and of how each round came out.
    outcome: u32,
}

/// Where the levels come from.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Deal {
    /// A race against the ghost of a trial starts on that trial's course.
    Courses { first: Course },
    /// An adventure depends on nearly every figure, and the other games on few that ever change.
    Descent {
        rules: RulesId,
        choices: Vec<Choice>,
    },
    Plain {
        level: Box<PlainLevel>,
        floor: usize,
    },
}

/// A round's length, whether the AI helped, and each seat's intents.
#[derive(Serialize, Deserialize)]
struct Moves(Ticks, bool, Vec<Log>);

impl Contents {
    pub fn of(Replay { summary, legs }: &Replay) -> Self {
        let first = legs[0].setup();
        let deal = match &first.terms {
            Terms::Race { .. } if first.level.size() == Course::Trial.size() => Deal::Courses {
                first: Course::Trial,
            },
            Terms::Race { .. } => Deal::Courses {
                first: Course::Race,
            },
            Terms::Descent(_) => Deal::Descent {
                rules: summary.rules,
                choices: (2..)
                    .map_while(|depth| Choice::before(depth, legs))
                    .collect(),
            },
            Terms::Plain(level) => Deal::Plain {
                level: level.clone(),
                floor: (first.level.place.as_ref()).map_or(1, |place| place.floor as usize),
            },
        };
        let moves = |leg: &RoundResult| {
            let seats = leg.take.intents.iter().zip(&leg.trails);
            // Only in the dark does a bump matter, since it turns Pot to throw.
            let logs = seats.map(|(log, trail)| match deal {
                Deal::Descent { .. } => log.clone(),
                _ => log.steps_of(trail),
            });
            Moves(leg.time(), leg.is_assisted(), logs.collect())
        };
        Self {
            edition: first.rules.edition,
            game: summary.kind,
            seed: summary.seed,
            names: summary.names.clone(),
            rounds: legs.iter().map(moves).collect(),
            deal,
            outcome: digest(legs),
        }
    }

    /// Deals each level and plays its moves, and stops at the first round that comes out otherwise.
    pub fn play(self) -> Result<Replay, BadCode> {
        self.check()?;
        let mut run = Adventure::new(self.names[0].clone(), self.seed);
        let mut legs = Vec::<RoundResult>::new();
        for Moves(ticks, assisted, intents) in &self.rounds {
            if legs.last().is_some_and(|leg| !leg.ending.is_arrival()) {
                return Err(BadCode::Diverges);
            }
            let recording = RoundRecording {
                ticks: *ticks,
                assisted: *assisted,
                intents: intents.clone(),
                setup: self.deal(&legs, &mut run).ok_or(BadCode::Diverges)?,
            };
            let round = recording.replayed(&self.names, Tutor::silent()).round;
            let leg = RoundResult::of(&round).filter(|leg| leg.take == recording);
            legs.push(leg.ok_or(BadCode::Diverges)?);
            if self.game == GameKind::Adventure {
                run.finish_round(&round);
            }
        }
        let summary = Summary::of(self.game, self.seed, self.names, &legs);
        let replay = Replay { summary, legs };
        let is_true = digest(&replay.legs) == self.outcome && replay.check_limits().is_ok();
        is_true.then_some(replay).ok_or(BadCode::Diverges)
    }

    /// Passes only what can be dealt and played in bounded time.
    fn check(&self) -> Result<(), BadCode> {
        let (fits_its_game, most_rounds) = match &self.deal {
            _ if self.edition != Rulebook::CURRENT.edition => return Err(BadCode::OtherRules),
            Deal::Descent { rules, .. } if !rules.is_current() => return Err(BadCode::OtherRules),
            Deal::Plain { level, .. } if !fits_a_recording(level.recipe.level_size()) => {
                return Err(BadCode::VastLevel(level.recipe.level_size()));
            }
            Deal::Plain { .. } => (self.game.is_plain(), 1),
            Deal::Descent { .. } => (self.game == GameKind::Adventure, MOST_ROUNDS),
            Deal::Courses { .. } if self.game == GameKind::Trial => (true, 1),
            Deal::Courses { .. } => (matches!(self.game, GameKind::Race { .. }), MOST_ROUNDS),
        };
        let seats = self.game.seats();
        let is_sound = fits_its_game
            && (1..=most_rounds).contains(&self.rounds.len())
            && self.names.len() == seats
            && self
                .rounds
                .iter()
                .all(|Moves(.., logs)| logs.len() == seats)
            && self
                .rounds
                .iter()
                .map(|Moves(ticks, ..)| *ticks)
                .sum::<Ticks>()
                <= self.game.longest();
        is_sound.then_some(()).ok_or(BadCode::Unreadable)
    }

    /// The round that follows `legs`. In an adventure, `run` has played them.
    fn deal(&self, legs: &[RoundResult], run: &mut Adventure) -> Option<Arc<Setup>> {
        match &self.deal {
            Deal::Courses { first } => {
                let kind = if legs.is_empty() {
                    *first
                } else {
                    Course::Race
                };
                let limit = match self.game {
                    GameKind::Trial => Trial::TIME,
                    race => race.longest() - legs.iter().map(RoundResult::time).sum(),
                };
                Some(Arc::new(course(
                    kind,
                    self.seed,
                    legs.len(),
                    limit,
                    Rulebook::CURRENT,
                )))
            }
            Deal::Descent { choices, .. } => {
                if let Some(offer) = run.crossroads() {
                    let &Choice { boon, risk } = choices.get(legs.len().checked_sub(1)?)?;
                    let way = offer.ways.into_iter().find(|way| way.risk == risk)?;
                    let boon = boon.filter(|boon| offer.boons.contains(boon));
                    run.choose(Turning { boon, way });
                }
                run.lineup().round.setup().cloned()
            }
            Deal::Plain { level, floor } => {
                let built = level.recipe.floors().nth(floor.checked_sub(1)?)?.ok()?;
                Some(Arc::new(PlainLevel::clone(level).setup(Arc::new(built))))
            }
        }
    }
}

fn digest(legs: &[RoundResult]) -> u32 {
    let mut digest = crc32fast::Hasher::new();
    for leg in legs {
        let floor = leg
            .level()
            .tiles
            .cells()
            .iter()
            .map(|tile| u8::from(tile.is_walkable()));
        digest.update(&Vec::from_iter(floor));
        let steps = leg.trails.iter().map(|trail| trail.steps() as u32);
        let figures = steps
            .chain(leg.scores.iter().copied())
            .chain([leg.ending.is_arrival().into()]);
        figures.for_each(|figure| digest.update(&figure.to_le_bytes()));
    }
    digest.finalize()
}
