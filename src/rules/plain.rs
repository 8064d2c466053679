//! A plain level, written down as it is explored so that a friend can race it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Body, GameKind, Intent, Name, NoCode, Replay, Round, RoundResult, Rulebook, Setup, Summary,
    Terms, Ticks,
    contest::Tutor,
    record::{LEAD_IN, Log, RoundRecording, fits_a_recording},
};
use crate::{
    dungeon::{Dir, Level},
    generate::Recipe,
};

/// The terms of a plain level that has been made a challenge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlainLevel {
    /// What builds the level.
    pub recipe: Recipe,
    /// How far explorers see.
    pub sight: u8,
}

impl PlainLevel {
    /// The longest that it may take.
    pub const LIMIT: Ticks = Ticks::seconds(20 * 60);

    /// A round of it on `level`, which is one of its recipe's floors.
    pub(super) fn setup(self, level: Arc<Level>) -> Setup {
        Setup {
            level,
            palette: 0,
            things: Vec::new(),
            terms: Terms::Plain(Box::new(self)),
            rules: Rulebook::CURRENT,
        }
    }
}

/// The first seat's steps in plain exploring. The wait before the first of them is left out.
#[derive(Clone, Debug, Default)]
pub(super) struct Diary {
    steps: Log,
    began_at: Option<Ticks>,
    pub assisted: bool,
}

impl Diary {
    pub fn note(&mut self, now: Ticks, dir: Dir) {
        let time = LEAD_IN + (now - *self.began_at.get_or_insert(now));
        if time < PlainLevel::LIMIT {
            self.steps.push(time, Intent::Step(dir));
        }
    }
}

impl Replay {
    /// The recording of a floor that `pot` has explored to its end, in the first seat of a
    /// [`Lineup::exploring`](super::Lineup::exploring). A map from a file has no `recipe`.
    pub fn of_level(
        player: Name,
        recipe: Option<&Recipe>,
        round: &Round,
        pot: &Body,
    ) -> Result<Self, NoCode> {
        let (recipe, level) = (recipe.ok_or(NoCode::OwnMap)?.clone(), round.level());
        let diary = round.diary().filter(|_| pot.finished_at().is_some());
        let diary = diary.ok_or(NoCode::Unfinished)?;
        if !fits_a_recording(level.size()) {
            return Err(NoCode::VastLevel(level.size()));
        }
        let (seed, sight, names) = (recipe.seed, pot.sight.radius() as u8, vec![player]);
        let recording = RoundRecording {
            ticks: PlainLevel::LIMIT,
            assisted: diary.assisted,
            intents: vec![diary.steps.clone()],
            setup: Arc::new(PlainLevel { recipe, sight }.setup(level.clone())),
        };
        let leg = RoundResult::of(&recording.replayed(&names, Tutor::silent()).round);
        let leg = leg.filter(|leg| leg.ending.is_arrival());
        let legs = vec![leg.ok_or(NoCode::TooSlow)?];
        let summary = Summary::of(GameKind::Level, seed, names, &legs);
        Ok(Self { summary, legs })
    }
}
