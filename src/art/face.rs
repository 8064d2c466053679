//! Whose portraits there are, and in which moods.

use super::Glaze;
use crate::explore::Persona;

/// Someone who has a portrait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// The player.
    Pot,
    /// A recording.
    Ghost,
    /// One of the explorer's named characters.
    Rival(Persona),
}

/// How the game is going for a [`Face`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mood {
    /// Undecided.
    #[default]
    Calm,
    /// Ahead, or the winner.
    Winning,
    /// Behind, or beaten.
    Losing,
}

impl Mood {
    /// Every mood, in the order of the sheet.
    pub const ALL: [Self; 3] = [Self::Calm, Self::Winning, Self::Losing];
}

impl Face {
    /// The glaze that matches the portrait, for the pot that walks the level.
    pub const fn glaze(self) -> Glaze {
        match self {
            Self::Pot => Glaze::Clay,
            Self::Rival(Persona::Spark) => Glaze::Blue,
            Self::Rival(Persona::Wick) => Glaze::Moss,
            Self::Rival(Persona::Tinder) => Glaze::Violet,
            Self::Rival(Persona::Tallow) | Self::Ghost => Glaze::Ivory,
        }
    }

    /// Its place among the sheet's portraits.
    pub(super) const fn number(self, mood: Mood) -> u32 {
        let sitter = match self {
            Self::Pot => 0,
            Self::Ghost => 1,
            Self::Rival(persona) => 2 + persona as u32,
        };
        sitter * Mood::ALL.len() as u32 + mood as u32
    }
}
