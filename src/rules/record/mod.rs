//! Games written down: each round's setup, and what every seat meant to do on every tick.

mod check;
mod log;
mod recording;
mod replay;
mod stored_setup;
mod summary;

pub use check::BadReplay;
pub(super) use check::{LONGEST_GAME, LONGEST_SIDE, MOST_CREATURES, MOST_ROUNDS, fits_a_recording};
pub(super) use log::{LEAD_IN, Log};
pub(super) use recording::RoundRecording;
pub use recording::RoundResult;
pub use replay::Replay;
pub(super) use stored_setup::StoredSetup;
pub use summary::{GameKind, Summary};
