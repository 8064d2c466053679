//! What the command line asks of the game.

use std::path::PathBuf;

use crate::{dice::Seed, dungeon::Level, explore::BrainKind, generate::Recipe};

/// A request to open the window. Its level is already known to be sound.
#[derive(Debug, Default)]
pub struct Launch {
    /// The level to open with, if any was named.
    pub level: Option<Opening>,
    /// The mode to go straight into.
    pub mode: Option<Mode>,
    /// Whether the AI starts out driving Pot.
    pub ai: bool,
    /// The brain that drives Pot, if one was named.
    pub brain: Option<BrainKind>,
    /// Whether to measure the window's speed instead of playing.
    pub benchmark: bool,
}

/// The level that the window opens with.
#[derive(Debug)]
pub enum Opening {
    /// A recipe that builds.
    Recipe(Recipe),
    /// A map from a file.
    Map {
        /// Where it came from.
        path: PathBuf,
        /// The map, with both markers.
        level: Level,
        /// The seed for its explorer.
        seed: Seed,
    },
}

/// A way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Mode {
    /// Turn the knobs and look for the Flame.
    Explore,
    /// Race the AI to the key and the stairs.
    Race,
    /// Go down level after level; resumes a saved run.
    Adventure,
}
