//! Warmer or colder: the one thing that a racer knows of what it has not seen.

use std::{cmp::Ordering, sync::Arc};

use super::{Body, Round, Setup, Terms, Thing};
use crate::{
    dungeon::{Pos, Rect, Size},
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
        let heat = (Heat::ALL.into_iter()).rfind(|heat| is_within(heat.reach(), body.pos(), at))?;
        let [now, before] = [body.pos(), body.came_from()].map(|pos| pos.distance_squared(at));
        let trend = match now.cmp(&before) {
            Ordering::Less => Some(Trend::Warmer),
            Ordering::Equal => None,
            Ordering::Greater => Some(Trend::Colder),
        };
        Some(Warmth { of, heat, trend })
    }
}

/// Where the AI thinks that what it seeks must lie, from the warmth that it has felt and no more.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hunch(Option<(Sought, Rect)>);

impl Hunch {
    /// Narrows the hunch by what `body` feels now on a map of `size`, and gives its middle.
    pub fn feel(&mut self, warmth: Warmth, body: &Body, size: Size) -> Pos {
        let so_far = self.0.filter(|&(of, _)| of == warmth.of);
        let so_far = so_far.map_or(size.rect(), |(_, area)| area);
        let mut area = so_far.overlap(Rect::around(body.pos(), warmth.heat.reach()));
        match warmth.trend {
            Some(Trend::Warmer) => area = area.overlap(beyond(body.came_from(), body.pos())),
            Some(Trend::Colder) => area = area.overlap(beyond(body.pos(), body.came_from())),
            None => {}
        }
        self.0 = Some((warmth.of, area));
        area.centre()
    }
}

/// Every tile that is nearer to `near` than to its neighbour `far`.
fn beyond(far: Pos, near: Pos) -> Rect {
    const ALL: i32 = Size::MAX_SIDE;
    Rect::around(near, ALL).moved(Pos::new((near.x - far.x) * ALL, (near.y - far.y) * ALL))
}
