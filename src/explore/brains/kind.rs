//! The brains to choose from.

use std::{fmt, str::FromStr};

/// One way of exploring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum BrainKind {
    /// Chooses and hesitates as people do.
    #[default]
    Believable,
    /// Always heads for the nearest darkway.
    Nearest,
    /// Keeps its right hand on the wall.
    WallFollower,
    /// Knows the map.
    Optimal,
}

impl BrainKind {
    /// Every brain, the default first.
    pub const ALL: [Self; 4] = [
        Self::Believable,
        Self::Nearest,
        Self::WallFollower,
        Self::Optimal,
    ];

    /// Its name on the command line and in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Believable => "believable",
            Self::Nearest => "nearest",
            Self::WallFollower => "wall-follower",
            Self::Optimal => "optimal",
        }
    }

    /// Its name on screen.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Believable => "Believable",
            Self::Nearest => "Nearest",
            Self::WallFollower => "Wall follower",
            Self::Optimal => "Optimal (knows the map)",
        }
    }

    /// A sentence on how it explores.
    pub const fn about(self) -> &'static str {
        match self {
            Self::Believable => "Picks at forks, hesitates and misjudges distances as people do.",
            Self::Nearest => "Always heads for the nearest darkway, and never pauses.",
            Self::WallFollower => "Keeps its right hand on the wall, and may circle an island.",
            Self::Optimal => "Knows the whole map, and takes a shortest way.",
        }
    }
}

impl fmt::Display for BrainKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that no brain has.
#[derive(Debug, thiserror::Error)]
#[error("no brain is called '{0}'; the brains are {names}", names = BrainKind::ALL.map(BrainKind::name).join(", "))]
pub struct UnknownBrain(String);

impl FromStr for BrainKind {
    type Err = UnknownBrain;

    fn from_str(text: &str) -> Result<Self, UnknownBrain> {
        Self::ALL
            .into_iter()
            .find(|kind| kind.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| UnknownBrain(text.to_owned()))
    }
}
