//! A game of several rounds: a race, an adventure, the guessing game or a replay.

mod challenge;
mod confirm_exit;
mod crossroads;
mod flow;
mod library;
mod recordings;
mod saving;
mod start;
mod state;

use bevy::prelude::*;
pub use challenge::{CopyChallenge, LastLevel, ToClipboard};
pub use confirm_exit::{Leave, SaveFirst};
pub use crossroads::{SaveCard, UseLight};
pub use flow::Primary;
pub use library::{DeleteRecording, DownloadRecording, EndRun, Library};
pub use recordings::{OpenRecording, OpenedRecording, Recordings};
pub use saving::Answer;
pub use start::{Plan, begin_match, take_up_a_run};
pub use state::{Judgement, Kind, Match, MatchPhase};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        challenge::plugin,
        flow::plugin,
        library::plugin,
        saving::plugin,
        confirm_exit::plugin,
        recordings::plugin,
    ));
}
