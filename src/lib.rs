//! Dungeon generators, line of sight and a believable explorer, with or without the game.

pub mod art;
pub mod cli;
pub mod dice;
pub mod dungeon;
pub mod explore;
pub mod export;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod game;
pub mod generate;
pub mod launch;
pub mod rules;
pub mod store;
pub mod survey;
