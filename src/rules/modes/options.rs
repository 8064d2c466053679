//! What there is to choose before a race.

use serde::{Deserialize, Serialize};

use crate::{
    dice::Seed,
    explore::{Character, Gait},
    rules::Ticks,
};

/// How long a race lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Length {
    /// 60 seconds.
    #[default]
    Short,
    /// 180 seconds.
    Medium,
    /// 300 seconds.
    Long,
}

impl Length {
    /// Shortest first.
    pub const ALL: [Self; 3] = [Self::Short, Self::Medium, Self::Long];

    /// Its name on screen.
    pub const fn title(self) -> &'static str {
        ["1 minute", "3 minutes", "5 minutes"][self as usize]
    }

    /// The time on the clock at the start.
    pub const fn time(self) -> Ticks {
        Ticks::seconds([60, 180, 300][self as usize])
    }
}

/// How quick the rival is. It never steps faster than a player can.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    /// Dawdles.
    Easy,
    /// Takes a moment over each choice.
    #[default]
    Normal,
    /// Hardly stops.
    Hard,
    /// Drifts toward the player's own pace.
    Pacer,
}

impl Difficulty {
    /// Easiest first, then the pacer.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Pacer];

    /// Its name on screen.
    pub const fn title(self) -> &'static str {
        ["Easy", "Normal", "Hard", "Pacer"][self as usize]
    }

    /// A sentence on how it plays.
    pub const fn about(self) -> &'static str {
        match self {
            Self::Easy => "Goes a tap at a time, and dawdles at forks.",
            Self::Normal => "Takes a moment over each choice.",
            Self::Hard => "Hardly ever stops to think.",
            Self::Pacer => "Drifts toward your own pace, so the better explorer wins.",
        }
    }

    /// Who the rival is. The seed decides only whether it is bold or thorough.
    pub fn character(self, seed: Seed) -> Character {
        let (gait, doubt, dwell) = match self {
            Self::Easy => (Gait::Tapper { beat: 140 }, 110, 100),
            Self::Normal | Self::Pacer => (Gait::Holder, 90, 90),
            Self::Hard => (Gait::Holder, 25, 35),
        };
        Character {
            gait,
            doubt,
            dwell,
            ..Character::of(seed)
        }
    }
}
