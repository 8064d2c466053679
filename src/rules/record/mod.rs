//! Games written down: each round's setup, and what every seat meant to do on every tick.

pub(super) mod chart;
mod check;
mod leg;
mod log;
mod replay;
mod summary;

pub use check::BadReplay;
pub(super) use check::LONGEST_GAME;
pub use leg::Leg;
pub(super) use leg::Take;
pub(super) use log::Log;
pub use replay::Replay;
pub use summary::{GameKind, Summary};
