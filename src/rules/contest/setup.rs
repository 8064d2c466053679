//! How a round of a race or an adventure is laid out. Replays and saves hold this whole.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Lair;
use crate::{
    dice::Seed,
    dungeon::{Level, Pos},
    explore::Sight,
    rules::{Boon, Goal, PlainLevel, Risk, Rulebook, Ticks, record::StoredSetup},
};

/// Something that lies on a tile. Each seat has its own copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Thing {
    /// Points in a race.
    Crystal,
    /// Opens a race's stairs.
    Key,
    /// Feeds the light.
    Ember,
    /// Shows the way to the key, or to the Flame if no key is missing.
    MapScrap,
    /// Lights far for a while, and spares Pot's own light.
    Flare,
    /// Pulls in embers and the key, even through rock, for the rest of the floor.
    Magnet,
    /// Fills the light, and makes it hold more on every later floor.
    Heartfire,
}

impl Thing {
    /// What to call it in a sentence.
    pub const fn noun(self) -> &'static str {
        match self {
            Self::Crystal => "crystal",
            Self::Key => "key",
            Self::Ember => "ember",
            Self::MapScrap => "map scrap",
            Self::Flare => "flare",
            Self::Magnet => "magnet",
            Self::Heartfire => "heartfire",
        }
    }
}

/// A level, what lies in it, and the rules that it is played by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredSetup", into = "StoredSetup")]
pub struct Setup {
    /// The map.
    pub level: Arc<Level>,
    /// The number of its colours, from 0 to 9.
    pub palette: usize,
    /// What lies where at the start.
    pub things: Vec<(Pos, Thing)>,
    /// Which game it is a round of.
    pub terms: Terms,
    /// The figures that it is played by.
    pub rules: Rulebook,
}

/// What a round asks of its players.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Terms {
    /// Take the key to the stairs.
    Race {
        /// The time on the clock.
        limit: Ticks,
    },
    /// Reach the Flame before the light goes out.
    Descent(Darkness),
    /// Be first to the Flame of a plain level.
    Plain(Box<PlainLevel>),
}

/// How hard a floor of the adventure is. Light is measured by how long it burns unshaded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Darkness {
    /// A full light, which Pot starts with.
    pub light: Ticks,
    /// The radius that a strong light shows.
    pub sight: u8,
    /// The light in an ember.
    pub ember: Ticks,
    /// The light that a touch takes.
    pub bite: Ticks,
    /// Where the creatures start.
    pub lairs: Vec<Lair>,
    /// What the moths' wandering follows from.
    pub seed: Seed,
    /// Where cold braziers stand.
    #[serde(default)]
    pub braziers: Vec<Pos>,
    /// The tiles that webs or dry growth choke.
    #[serde(default)]
    pub tangles: Vec<Pos>,
    /// Pot's boons, in the order that it took them. The floor's figures already allow for them.
    #[serde(default)]
    pub boons: Vec<Boon>,
    /// The risk of the way that Pot came by, likewise.
    #[serde(default)]
    pub risk: Option<Risk>,
}

impl Setup {
    /// How many palettes there are.
    pub const PALETTES: usize = 10;

    /// A round by the current rules.
    pub fn new(level: Level, palette: usize, things: Vec<(Pos, Thing)>, terms: Terms) -> Self {
        Self {
            level: Arc::new(level),
            palette,
            things,
            terms,
            rules: Rulebook::CURRENT,
        }
    }

    /// The floor's hardships, in the adventure.
    pub fn darkness(&self) -> Option<&Darkness> {
        match &self.terms {
            Terms::Race { .. } | Terms::Plain(_) => None,
            Terms::Descent(darkness) => Some(darkness),
        }
    }

    pub(in crate::rules) fn goal(&self) -> Goal {
        match self.terms {
            Terms::Race { .. } => Goal::Stairs,
            Terms::Descent(_) | Terms::Plain(_) => Goal::Flame,
        }
    }

    /// The time on the clock at the start, if there is a clock.
    pub(in crate::rules) fn limit(&self) -> Option<Ticks> {
        match self.terms {
            Terms::Race { limit } => Some(limit),
            Terms::Plain(_) => Some(PlainLevel::LIMIT),
            Terms::Descent(_) => None,
        }
    }

    /// How far explorers see at the start.
    pub(in crate::rules) fn sight(&self) -> Sight {
        let radius = match &self.terms {
            Terms::Plain(plain) => plain.sight,
            _ => self.rules.race_sight,
        };
        super::Lantern::of(self).map_or(Sight::clamped(radius.into()), |lantern| lantern.sight())
    }

    /// The same course with another time on the clock, if it is a race's.
    pub(in crate::rules) fn timed(&self, time: Ticks) -> Self {
        let mut setup = self.clone();
        if let Terms::Race { limit } = &mut setup.terms {
            *limit = time;
        }
        setup
    }
}
