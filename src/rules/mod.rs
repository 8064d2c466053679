//! The rules, written once for the game and the command line.
//!
//! A tick is three calls: [`Mind::think`] (or a player's keys) gives each body an [`Intent`],
//! [`Round::advance`] takes them all together, and [`Round::look`] updates what each has seen.
//! A [`Game`] is a series of rounds, each handed out as a [`Lineup`].

mod body;
mod challenge;
mod contest;
mod event;
mod habits;
mod headless;
mod lineup;
mod mind;
mod modes;
mod name;
mod narrator;
mod plain;
mod record;
mod round;
mod rulebook;
mod solve;
mod ticks;
mod trail;
mod warmth;

pub use body::{Body, Intent};
pub use challenge::{BadCode, NoCode, is_challenge};
pub use contest::{
    Brazier, Creature, Darkness, Fires, Lair, Lantern, Lesson, Ploy, Setup, Species, Standing,
    Tale, Temper, Terms, Thing, Tinder,
};
pub use event::{Ending, Event};
pub use habits::{Crowd, Habits, Share};
pub use headless::HeadlessRound;
pub use lineup::{Entrant, Lineup, Pilot, Script};
pub use mind::{Mind, Pace};
pub use modes::{
    Adventure, Boon, Choice, Crossroads, DescentGhost, Difficulty, Game, Guess, Length, Race,
    ReplayViewer, Risk, Rival, Runner, Save, Story, Trial, Turning, Unfit, Verdict, Way,
    daily_seed, floor, floor_recipe,
};
pub use name::Name;
#[cfg(feature = "cli")]
pub(crate) use name::{same_name, tidy_name};
pub use narrator::Narrator;
pub use plain::PlainLevel;
pub use record::{BadReplay, GameKind, Replay, RoundResult, Summary};
pub use round::{Goal, Round, Seat};
pub use rulebook::{Rulebook, RulesId};
pub use solve::{Run, Solver, solve, solve_watched};
pub use ticks::Ticks;
pub use trail::Trail;
pub use warmth::{Heat, Sought, Trend, Warmth};
