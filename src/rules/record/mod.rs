//! Games written down: each round's setup, and what every seat meant to do on every tick.

mod check;
pub(super) mod level_serde;
mod log;
mod recording;
mod replay;
mod summary;

pub use check::BadReplay;
pub(super) use check::LONGEST_GAME;
pub(super) use log::Log;
pub(super) use recording::RoundRecording;
pub use recording::RoundResult;
pub use replay::Replay;
pub use summary::{GameKind, Summary};
