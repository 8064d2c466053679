//! The race: dungeon after dungeon against one rival, until the clock runs out.

use std::sync::Arc;

use super::{Difficulty, Game, History, Length, Unfit, course::course, layout::dice_for};
use crate::{
    dice::Seed,
    explore::BrainKind,
    rules::{
        Ending, GameKind, Lineup, Mind, Name, Pace, Pilot, Replay, Round, RoundResult, Setup,
        Summary, Ticks, contest::Contest,
    },
};

/// A match between the player, in seat 0, and a rival, in seat 1.
#[derive(Clone, Debug)]
pub struct Race {
    names: [Name; 2],
    seed: Seed,
    length: Length,
    /// None against a ghost.
    difficulty: Option<Difficulty>,
    /// The rounds that a ghost played.
    haunts: Vec<RoundResult>,
    /// Only the pacer's ever changes.
    pace: Pace,
    history: History,
}

impl Race {
    /// A race against the AI.
    pub fn new(player: Name, seed: Seed, length: Length, difficulty: Difficulty) -> Self {
        let rival = match difficulty {
            Difficulty::Pacer => Name::new(difficulty.title()),
            _ => Name::new(&format!("{} rival", difficulty.title())),
        };
        Self {
            names: [player, rival],
            seed,
            length,
            difficulty: Some(difficulty),
            haunts: Vec::new(),
            pace: Pace::NATURAL,
            history: History::default(),
        }
    }

    /// A race against the player of a recording, on its dungeons and for as long. Wherever the
    /// recording runs out, the AI carries on for the ghost.
    pub fn against_ghost(player: Name, recording: &Replay) -> Result<Self, Unfit> {
        let summary = recording.summary();
        let length = match summary.kind {
            GameKind::Race { length, .. } => length,
            GameKind::Trial => (Length::ALL.into_iter())
                .find(|length| length.time() >= summary.time)
                .unwrap_or(Length::Long),
            GameKind::Adventure => return Err(Unfit::Adventure),
        };
        let title = if summary.assisted {
            "AI-helped ghost"
        } else {
            "Ghost"
        };
        let ghost = Name::new(&format!("{title} of {}", summary.player()));
        Ok(Self {
            names: [player.clone(), ghost],
            difficulty: None,
            haunts: recording.legs().to_vec(),
            ..Self::new(player, summary.seed, length, Difficulty::default())
        })
    }

    /// The totals of the rounds finished so far.
    pub fn summary(&self) -> Summary {
        let kind = GameKind::Race {
            length: self.length,
            difficulty: self.difficulty,
        };
        Summary::of(kind, self.seed, self.names.to_vec(), self.legs())
    }

    fn time_left(&self) -> Ticks {
        self.length.time() - self.legs().iter().map(RoundResult::time).sum()
    }
}

impl Game for Race {
    fn lineup(&self) -> Lineup {
        let (round, limit) = (self.legs().len(), self.time_left());
        let haunt = self.haunts.get(round).map(|leg| &leg.take);
        let setup = haunt.map_or_else(
            || Setup {
                rules: RoundResult::rules_of(&self.haunts),
                ..course(self.seed, round, limit)
            },
            |take| take.setup.timed(limit),
        );
        let whim = Seed(dice_for(self.seed, "rival", round).bits());
        let mut mind = Mind::new(BrainKind::Believable, whim, &setup.level)
            .with_character(self.difficulty.unwrap_or_default().character(self.seed));
        mind.set_pace(self.pace);
        let rival = match haunt {
            Some(take) => Pilot::ghost(take.intents[0].clone(), take.ticks, mind),
            None => mind.into(),
        };
        let mut contest = Contest::new(Arc::new(setup), 2, self.history.tutor.clone());
        contest.pacer = (self.difficulty == Some(Difficulty::Pacer)).then_some(self.pace);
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
        self.history.has_halted() || self.time_left() == Ticks(0)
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
