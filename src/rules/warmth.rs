//! Warmer or colder: the one thing that a racer knows of what it has not seen.

use std::{cmp::Ordering, sync::Arc};

use super::{Body, Round, Setup, Terms, Thing};
use crate::{
    dungeon::{Pos, Size},
    explore::is_within,
};

/// What a racer is looking for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sought {
    /// The key to the stairs.
    Key,
    /// The stairs, once it has their key.
    Stairs,
}

/// How near that is as the crow flies, so walls can mislead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heat {
    /// Farther off.
    Cold,
    /// Within 16 tiles.
    Cool,
    /// Within 10.
    Warm,
    /// Within 5.
    Hot,
}

impl Heat {
    /// Coldest first.
    pub const ALL: [Self; 4] = [Self::Cold, Self::Cool, Self::Warm, Self::Hot];

    /// Its name on screen.
    pub const fn title(self) -> &'static str {
        ["Cold", "Cool", "Warm", "Hot"][self as usize]
    }

    const fn reach(self) -> i32 {
        [Size::MAX_SIDE, 16, 10, 5][self as usize]
    }
}

/// What a step did to the distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    /// It shortened it.
    Warmer,
    /// It lengthened it.
    Colder,
}

impl Trend {
    /// Its name on screen.
    pub const fn title(self) -> &'static str {
        ["Warmer", "Colder"][self as usize]
    }
}

/// What a racer feels where it stands. The player and the rival are told just the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warmth {
    /// What it is of.
    pub of: Sought,
    /// How near that is.
    pub heat: Heat,
    /// What the latest step did; none before the first.
    pub trend: Option<Trend>,
}

impl Round {
    /// What a body feels, in a round of a race whose rules have the cue.
    pub fn warmth(&self, body: &Body) -> Option<Warmth> {
        let is_race = |setup: &&Arc<Setup>| matches!(setup.terms, Terms::Race { .. });
        let setup = self.setup().filter(is_race).filter(|it| it.rules.warmth)?;
        let (of, at) = match self.standing(body.seat)?.has_key() {
            true => (Sought::Stairs, setup.level.flame),
            false => (
                Sought::Key,
                setup.things.iter().find(|it| it.1 == Thing::Key)?.0,
            ),
        };
        Some(Warmth::felt(of, at, body))
    }
}

impl Warmth {
    fn felt(of: Sought, at: Pos, body: &Body) -> Self {
        let is_in_reach = |heat: &Heat| is_within(heat.reach(), body.pos(), at);
        let heat = Heat::ALL
            .into_iter()
            .rfind(is_in_reach)
            .unwrap_or(Heat::Cold);
        let [now, before] = [body.pos(), body.came_from()].map(|pos| pos.distance_squared(at));
        let trend = match now.cmp(&before) {
            Ordering::Less => Some(Trend::Warmer),
            Ordering::Equal => None,
            Ordering::Greater => Some(Trend::Colder),
        };
        Self { of, heat, trend }
    }
}

/// Where the AI thinks that what it seeks may lie: every tile that would have felt as it has felt.
#[derive(Clone, Debug, Default)]
pub(super) struct Hunch {
    of: Option<Sought>,
    spots: Vec<Pos>,
}

impl Hunch {
    /// Narrows the hunch by what `body` feels now on a map of `size`, and gives its middle.
    pub fn feel(&mut self, warmth: Warmth, body: &Body, size: Size) -> Option<Pos> {
        if self.of.replace(warmth.of) != Some(warmth.of) {
            self.spots = size.rect().positions().collect();
        }
        (self.spots).retain(|&at| Warmth::felt(warmth.of, at, body) == warmth);
        let mean = |of: fn(&Pos) -> i32| {
            let sum: i64 = self.spots.iter().map(|pos| i64::from(of(pos))).sum();
            Some(sum.checked_div(self.spots.len() as i64)? as i32)
        };
        Some(Pos::new(mean(|pos| pos.x)?, mean(|pos| pos.y)?))
    }
}
