//! The games that are made of rounds.

mod adventure;
mod course;
mod descent;
mod ghost;
mod guess;
mod layout;
mod options;
mod race;
mod story;
mod trial;
mod viewer;

pub use adventure::{Adventure, Save, daily_seed};
pub(super) use course::{Course, course};
pub use descent::{Boon, Crossroads, Risk, Turning, Way, floor, floor_recipe};
pub use ghost::{Choice, DescentGhost};
pub use guess::{Guess, Runner, Verdict};
pub use options::{Difficulty, Length, Rival};
pub use race::Race;
pub use story::Story;
pub use trial::Trial;
pub use viewer::ReplayViewer;

use super::{
    Lineup, Replay, Round, RoundResult, Summary, Ticks,
    contest::Tutor,
    record::{LONGEST_GAME, MOST_ROUNDS},
};

/// A series of rounds: play [`lineup`](Self::lineup) until its round has an ending, hand that
/// round to [`finish_round`](Self::finish_round), and go on until the game is over.
pub trait Game {
    /// The round to play now. Once the game is over it is of no use.
    fn lineup(&self) -> Lineup;

    /// Takes back the round that was played. One that has not ended abandons the game.
    fn finish_round(&mut self, round: &Round);

    /// Whether there is no more to play.
    fn is_over(&self) -> bool;

    /// The rounds finished so far.
    fn legs(&self) -> &[RoundResult];

    /// The recording to keep, once the game is over and if it leaves one.
    fn replay(&self) -> Option<Replay> {
        None
    }
}

/// Why a recording cannot serve for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unfit {
    /// Adventures have other rules.
    #[error(
        "that is a recording of an adventure, and this takes a race, a plain level or a run for the guessing game"
    )]
    Adventure,
    /// There is nothing of a person's to show.
    #[error("in no round of that recording did a person reach the goal without the AI's help")]
    NoPersonsRun,
    /// There is nothing of the AI's to show.
    #[error("the AI cannot finish that recording's dungeon in time")]
    TooHard,
}

/// What a game carries from round to round.
#[derive(Clone, Debug, Default)]
struct History {
    legs: Vec<RoundResult>,
    tutor: Tutor,
}

impl History {
    fn add(&mut self, round: &Round) {
        if let Some(contest) = round.contest() {
            self.tutor = contest.tutor.clone();
        }
        self.legs.extend(RoundResult::of(round));
    }

    /// How much more play a recording can hold.
    fn room(&self) -> Ticks {
        LONGEST_GAME - self.legs.iter().map(RoundResult::time).sum()
    }

    /// Whether the latest round ended with nobody at the goal, or a recording can hold no more.
    fn has_halted(&self) -> bool {
        self.legs.len() >= MOST_ROUNDS
            || self.legs.last().is_some_and(|leg| !leg.ending.is_arrival())
    }

    fn replay(&self, summary: Summary) -> Replay {
        Replay {
            summary,
            legs: self.legs.clone(),
        }
    }
}
