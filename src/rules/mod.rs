//! The rules, written once for the game and the command line.
//!
//! A tick is three calls: [`Mind::think`] (or a player's keys) gives each body an [`Intent`],
//! [`Round::advance`] takes them all together, and [`Round::look`] updates what each has seen.

mod body;
mod mind;
mod round;
mod solve;
mod ticks;
mod trail;

pub use body::{Body, Intent};
pub use mind::{Mind, Pace};
pub use round::{Event, Round, Seat};
pub use solve::{Run, Solver, solve};
pub use ticks::Ticks;
pub use trail::Trail;
