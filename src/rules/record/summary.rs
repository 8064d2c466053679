//! What a game came to.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{LONGEST_GAME, RoundResult};
use crate::{
    dice::Seed,
    rules::{Difficulty, Ending, Length, Name, PlainLevel, RulesId, Ticks},
};

/// Which game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "kebab-case")]
pub enum GameKind {
    /// A race.
    Race {
        /// How long it was.
        length: Length,
        /// The rival's difficulty; none for a ghost.
        difficulty: Option<Difficulty>,
    },
    /// A descent.
    Adventure,
    /// One person's run, for the guessing game.
    Trial,
    /// A plain level, explored outside any match.
    Level,
    /// A race to the Flame of a plain level, against a ghost.
    Duel,
}

impl GameKind {
    /// Its name in files and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Race { .. } => "race",
            Self::Adventure => "adventure",
            Self::Trial => "trial",
            Self::Level => "level",
            Self::Duel => "duel",
        }
    }

    /// Whether it is one round on a plain level.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Level | Self::Duel)
    }

    pub(in crate::rules) fn seats(self) -> usize {
        1 + usize::from(matches!(self, Self::Race { .. } | Self::Duel))
    }

    /// The most game time that it can take, by any release's rules.
    pub(in crate::rules) fn longest(self) -> Ticks {
        match self {
            Self::Race { length, .. } => length.time(),
            Self::Trial => Length::Long.time(),
            Self::Level | Self::Duel => PlainLevel::LIMIT,
            Self::Adventure => LONGEST_GAME,
        }
    }
}

/// A game's outcome. It prints as one line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// Which game.
    #[serde(flatten)]
    pub kind: GameKind,
    /// The seed of its levels.
    pub seed: Seed,
    /// Who played, the player first.
    pub names: Vec<Name>,
    /// Each seat's points over all rounds.
    pub scores: Vec<u32>,
    /// How many rounds were begun, which in the adventure is the depth reached.
    pub rounds: usize,
    /// How long they took together.
    #[serde(rename = "ticks")]
    pub time: Ticks,
    /// How the last one ended.
    pub ending: Ending,
    /// Whether the AI drove for the player at any time.
    pub assisted: bool,
    /// The rules that it was played by.
    #[serde(default = "RulesId::released")]
    pub rules: RulesId,
}

impl Summary {
    pub(in crate::rules) fn of(
        kind: GameKind,
        seed: Seed,
        names: Vec<Name>,
        legs: &[RoundResult],
    ) -> Self {
        let total = |seat| legs.iter().filter_map(|leg| leg.scores.get(seat)).sum();
        Self {
            kind,
            seed,
            scores: (0..names.len()).map(total).collect(),
            names,
            rounds: legs.len(),
            time: legs.iter().map(RoundResult::time).sum(),
            ending: legs.last().map_or(Ending::Stopped, |leg| leg.ending),
            assisted: legs.iter().any(RoundResult::is_assisted),
            rules: RoundResult::rules_of(legs).id(),
        }
    }

    /// Who sat in the first seat.
    pub fn player(&self) -> Name {
        self.names.first().cloned().unwrap_or_default()
    }

    /// The seat with the most points in a race; none for a draw or another game.
    pub fn winner(&self) -> Option<usize> {
        match self.scores[..] {
            [own, rival] if own != rival => Some(usize::from(rival > own)),
            _ => None,
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            rounds, time, seed, ..
        } = self;
        let player = self.player();
        let result = match self.winner() {
            Some(0) => "beat",
            Some(_) => "lost to",
            None => "drew with",
        };
        match (self.kind, &self.names[..], &self.scores[..]) {
            (GameKind::Race { length, .. }, [_, rival], [own, theirs]) => write!(
                f,
                "Race of {}: {player} {result} {rival}, {own} to {theirs}",
                length.title()
            )?,
            (GameKind::Duel, [_, rival], _) => {
                write!(f, "Race to the Flame: {player} {result} {rival} in {time}")?
            }
            (GameKind::Level, ..) => write!(f, "Level {seed}: {player} took {time}")?,
            (GameKind::Adventure, ..) => write!(
                f,
                "Adventure {seed}: {player} reached floor {rounds} in {time}"
            )?,
            _ => write!(f, "Run for the guessing game: {player} took {time}")?,
        }
        f.write_str(if self.assisted { " (AI helped)" } else { "" })
    }
}
