//! What there is to choose before a race.

use serde::{Deserialize, Serialize};

use crate::{
    explore::Persona,
    rules::{GameKind, Name, Summary, Ticks},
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
    /// Tallow, who dawdles.
    Easy,
    /// Wick, who stops to think.
    #[default]
    Normal,
    /// Spark, who seldom stops.
    Hard,
    /// Tinder, who drifts toward the player's own pace.
    Pacer,
}

impl Difficulty {
    /// Easiest first, then the pacer.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Pacer];

    /// Its name on screen.
    pub const fn title(self) -> &'static str {
        ["Easy", "Normal", "Hard", "Pacer"][self as usize]
    }

    /// Which of the explorer's named characters the rival is.
    pub const fn persona(self) -> Persona {
        match self {
            Self::Easy => Persona::Tallow,
            Self::Normal => Persona::Wick,
            Self::Hard => Persona::Spark,
            Self::Pacer => Persona::Tinder,
        }
    }

    /// A sentence on how it plays.
    pub const fn about(self) -> &'static str {
        match self {
            Self::Pacer => "Trots along at your own pace, so the better explorer wins.",
            _ => self.persona().about(),
        }
    }

    /// Who it is to race.
    pub fn rival(self) -> Rival {
        Rival {
            name: Name::new(self.persona().title()),
            about: self.about(),
            persona: Some(self.persona()),
        }
    }
}

/// Who sits in a race's second seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    /// Its name.
    pub name: Name,
    /// A sentence on how it plays.
    pub about: &'static str,
    /// Whose face it has; none for a ghost.
    pub persona: Option<Persona>,
}

impl Summary {
    /// The rival, if the game had one.
    pub fn rival(&self) -> Option<Rival> {
        let name = self.names.get(1)?.clone();
        Some(match self.kind {
            GameKind::Race {
                difficulty: Some(difficulty),
                ..
            } => Rival {
                name,
                ..difficulty.rival()
            },
            _ => Rival {
                name,
                about: "Does just what that player did, step for step.",
                persona: None,
            },
        })
    }
}
