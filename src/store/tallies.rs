//! How each guesser has done in the guessing game.

use serde::{Deserialize, Serialize};

use crate::rules::{Name, Verdict};

/// How many runs a tally remembers having judged.
const MEMORY: usize = 1000;

/// How one person has done in the guessing game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// Who.
    pub guesser: Name,
    /// Right guesses.
    pub right: u32,
    /// All guesses that counted.
    pub guesses: u32,
    judged: Vec<u32>,
}

/// Whether a guess went into its guesser's tally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    /// It did.
    Yes,
    /// No: the run was the guesser's own.
    OwnRun,
    /// No: the guesser has been told the answer for this run before.
    SeenBefore,
}

impl Counted {
    /// Why the guess did not count, if it did not.
    pub const fn why_not(self) -> Option<&'static str> {
        match self {
            Self::Yes => None,
            Self::OwnRun => Some("Your own runs never count in your tally."),
            Self::SeenBefore => {
                Some("You have judged this run before, so it does not count again.")
            }
        }
    }
}

/// Adds a guess to its guesser's tally, if it counts.
pub(super) fn count(tallies: &mut Vec<Tally>, verdict: &Verdict) -> Counted {
    if verdict.is_own() {
        return Counted::OwnRun;
    }
    let known = tallies
        .iter()
        .position(|tally| tally.guesser.is(&verdict.guesser));
    let index = known.unwrap_or_else(|| {
        let guesser = verdict.guesser.clone();
        tallies.push(Tally {
            guesser,
            right: 0,
            guesses: 0,
            judged: Vec::new(),
        });
        tallies.len() - 1
    });
    let tally = &mut tallies[index];
    if tally.judged.contains(&verdict.run) {
        return Counted::SeenBefore;
    }
    tally.judged.insert(0, verdict.run);
    tally.judged.truncate(MEMORY);
    tally.guesses = tally.guesses.saturating_add(1);
    tally.right = tally.right.saturating_add(verdict.is_right().into());
    Counted::Yes
}
