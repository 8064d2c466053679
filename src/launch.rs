//! What the command line asks of the game.

use std::{path::PathBuf, time::Duration};

use web_time::Instant;

use crate::{
    dice::Seed,
    dungeon::Level,
    explore::BrainKind,
    export::Map,
    generate::{Recipe, RecipeError},
};

/// A request to open the window. Its level is already known to be sound.
#[derive(Debug, Default)]
pub struct Launch {
    /// The level to open with, if any was named.
    pub level: Option<Opening>,
    /// The seed, if one was given.
    pub seed: Option<Seed>,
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
    /// A generated dungeon.
    Recipe(Generated),
    /// A map from a file.
    Map {
        /// Where it came from.
        path: PathBuf,
        /// What the file holds, with the shared knobs that were turned.
        map: Box<Map>,
        /// Its top floor, with both markers.
        level: Level,
        /// The seed for its explorer.
        seed: Seed,
    },
}

/// A recipe with its dungeon.
#[derive(Debug)]
pub struct Generated {
    /// What was asked for.
    pub recipe: Recipe,
    /// What it gave.
    pub level: Level,
    /// How long that took.
    pub took: Duration,
}

impl Generated {
    /// Builds the recipe, and times it.
    pub fn of(recipe: Recipe) -> Result<Self, RecipeError> {
        let began = Instant::now();
        let level = recipe.build()?;
        Ok(Self {
            recipe,
            level,
            took: began.elapsed(),
        })
    }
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
