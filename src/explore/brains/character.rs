//! Who the believable brain is: its gait, its nerve, and how often and how long it stops.

use crate::{
    dice::{Dice, Seed},
    dungeon::named::named_kinds,
};

/// How someone works the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// Holds a key down, and so runs evenly and as fast as anyone can.
    Holder,
    /// Presses a key for each step, never quite evenly.
    Tapper {
        /// The usual time of a step, in percent of a holder's.
        beat: u32,
    },
}

impl Gait {
    /// The usual time of a plain step, in percent of a holder's.
    pub const fn beat(self) -> u32 {
        match self {
            Self::Holder => 100,
            Self::Tapper { beat } => beat,
        }
    }
}

/// How someone searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// Presses on: leaves dark corners, runs past more turnings, and leaves a key that is out of
    /// its way until it has met the lock.
    Bold,
    /// Looks into corners, and picks up every key that it sees.
    Thorough,
}

/// One person's way of exploring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Character {
    /// How it works the keys.
    pub gait: Gait,
    /// How it searches. Nothing else here changes its route.
    pub manner: Manner,
    /// How often it stops, in percent of what is usual.
    pub doubt: u32,
    /// How long it stops for, in percent of what is usual.
    pub dwell: u32,
}

impl Character {
    /// A thorough holder of keys, who stops as often and for as long as is usual.
    pub const ORDINARY: Self = person(Gait::Holder, Manner::Thorough, 100, 100);

    /// The person that a seed stands for.
    pub fn of(seed: Seed) -> Self {
        let mut dice = Dice::new(seed, "character");
        let beat = dice.between(125, 185) as u32;
        let gait = match dice.percent(50) {
            true => Gait::Holder,
            false => Gait::Tapper { beat },
        };
        let (manner, doubt) = match dice.percent(50) {
            true => (Manner::Bold, dice.between(70, 105)),
            false => (Manner::Thorough, dice.between(95, 130)),
        };
        person(gait, manner, doubt as u32, dice.between(85, 118) as u32)
    }
}

const fn person(gait: Gait, manner: Manner, doubt: u32, dwell: u32) -> Character {
    Character {
        gait,
        manner,
        doubt,
        dwell,
    }
}

named_kinds! {
    /// A character with a name.
    pub enum Persona: (&'static str, &'static str, Character) {
        Spark "spark" => (
            "Spark", "Runs flat out, skips the corners and misses turnings.",
            person(Gait::Holder, Manner::Bold, 60, 85)
        ),
        Wick "wick" => (
            "Wick", "Runs, but stops to think and looks into every corner.",
            person(Gait::Holder, Manner::Thorough, 120, 110)
        ),
        Tinder "tinder" => (
            "Tinder", "Trots along a tap at a time, and seldom looks back.",
            person(Gait::Tapper { beat: 140 }, Manner::Bold, 80, 90)
        ),
        Tallow "tallow" => (
            "Tallow", "Takes one careful step after another, and frets at every fork.",
            person(Gait::Tapper { beat: 180 }, Manner::Thorough, 130, 110)
        ),
    }
}

impl Persona {
    /// Its name on screen.
    pub const fn title(self) -> &'static str {
        self.row().0
    }

    /// A sentence on how it explores.
    pub const fn about(self) -> &'static str {
        self.row().1
    }

    /// How it explores.
    pub const fn character(self) -> Character {
        self.row().2
    }
}
