//! A plain level, written down as it is explored so that a friend can race it.

use serde::{Deserialize, Serialize};

use super::Ticks;
use crate::generate::Recipe;

/// The terms of a plain level that has been made a challenge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlainLevel {
    /// What builds the level.
    pub recipe: Recipe,
    /// How far explorers see.
    pub sight: u8,
}

impl PlainLevel {
    /// The longest that it may take.
    pub const LIMIT: Ticks = Ticks::seconds(20 * 60);
}
