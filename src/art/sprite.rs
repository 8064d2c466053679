//! Names for the cells of the sprite sheet.

use std::{ops::Range, time::Duration};

use super::{
    Face, Mood, SHEET_COLUMNS, TILE,
    palette::{CRYSTAL, FIRE, MOSS, Rgb, VIOLET},
};
use crate::{
    dungeon::{Dir, KeyKind},
    rules::{Boon, Species},
};

/// Pot has a row for each glaze and facing; everything else follows.
const AFTER_POTS: u32 = (Glaze::ALL.len() * Dir::ALL.len()) as u32 * SHEET_COLUMNS;
/// A portrait is so many cells wide and high.
const FACE_SPAN: u32 = 2;
const FIRST_FACE: u32 = 5 * SHEET_COLUMNS;
const FIRST_BOON: u32 = 11 * SHEET_COLUMNS;

/// A pot's finish. Glazes differ in pattern and lightness as well as hue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Glaze {
    /// Plain terracotta: the player.
    #[default]
    Clay,
    /// Blue with white bands.
    Blue,
    /// Ivory with dots.
    Ivory,
    /// Violet with a gold zigzag.
    Violet,
    /// Green with gold bands.
    Moss,
}

impl Glaze {
    /// Every glaze, the player's first.
    pub const ALL: [Self; 5] = [
        Self::Clay,
        Self::Blue,
        Self::Ivory,
        Self::Violet,
        Self::Moss,
    ];
    /// The four that are easiest to tell apart, for pots that share a level.
    pub const FOR_SEATS: [Self; 4] = [Self::Clay, Self::Blue, Self::Ivory, Self::Violet];

    /// The colour for this pot's trail, name and score.
    pub const fn colour(self) -> Rgb {
        match self {
            Self::Clay => FIRE[3],
            Self::Blue => CRYSTAL[1],
            Self::Ivory => FIRE[5],
            Self::Violet => VIOLET[1],
            Self::Moss => MOSS[2],
        }
    }
}

/// What a pot is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Pose {
    /// Breathing, with a blink.
    #[default]
    Idle,
    /// Bobbing along.
    Walk,
    /// Jumping for joy, toward the viewer whatever the facing.
    Happy,
    /// Wincing, toward the viewer whatever the facing.
    Hurt,
}

/// A speech bubble, with its tail at the bottom of the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    /// "?"
    Question,
    /// "!"
    Exclamation,
    /// "…"
    Ellipsis,
    /// "zZ"
    Sleep,
}

/// Something drawn over the tiles, or in the interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    /// The player or a rival.
    Pot {
        /// Whose pot it is.
        glaze: Glaze,
        /// Where it looks.
        facing: Dir,
        /// What it is doing.
        pose: Pose,
    },
    /// A portrait, with twice the [`side`](Self::side) of the rest.
    Face(Face, Mood),
    /// A boon's icon.
    Boon(Boon),
    /// The Flame on its brazier.
    Flame,
    /// A particle. Its frames are three sizes, smallest first.
    Spark,
    /// A crystal to collect.
    Crystal,
    /// A golden key.
    Key,
    /// Stairs down, filling the tile.
    Stairs,
    /// The key of one of a level's locks.
    DoorKey(KeyKind),
    /// An ember that refills Pot's light.
    Ember,
    /// A scrap of map.
    MapScrap,
    /// A flare.
    Flare,
    /// A magnet.
    Magnet,
    /// The creature that patrols.
    Sentry,
    /// The creature that chases. It faces east; mirror it for west.
    Hound,
    /// The same, curled up.
    SleepingHound,
    /// The creature that is drawn to light.
    Moth,
    /// The creature that comes for a failing light.
    Snuffer,
    /// A find that deepens Pot's light.
    Heartfire,
    /// A cold brazier.
    Brazier,
    /// Webs, filling the tile.
    Web,
    /// Dry growth, filling the tile.
    Thicket,
    /// A bubble for over a head.
    Sign(Sign),
    /// A ring on the floor where Pot began.
    Start,
    /// White corner brackets, for tinting.
    Target,
    /// A white dot, for tinting.
    Dot,
}

impl Sprite {
    /// A creature that is awake.
    pub const fn creature(species: Species) -> Self {
        match species {
            Species::Sentry => Self::Sentry,
            Species::Hound => Self::Hound,
            Species::Moth => Self::Moth,
            Species::Snuffer => Self::Snuffer,
        }
    }

    /// Its width and height in pixels, from the top left of its cell.
    pub const fn side(self) -> u32 {
        match self {
            Self::Face(..) => FACE_SPAN * TILE,
            _ => TILE,
        }
    }

    /// The cells of its animation, which loops.
    pub const fn frames(self) -> Range<u32> {
        self.strip().0
    }

    /// The cell to show when the animation has run for `elapsed`.
    pub const fn frame_at(self, elapsed: Duration) -> u32 {
        let (cells, millis_each) = self.strip();
        cells.start + (elapsed.as_millis() / millis_each % (cells.end - cells.start) as u128) as u32
    }

    /// The cells, and the milliseconds that each is shown for.
    const fn strip(self) -> (Range<u32>, u128) {
        let (cells, millis_each) = match self {
            Self::Pot { pose, .. } => match pose {
                Pose::Idle => (0..8, 260),
                Pose::Walk => (8..12, 90),
                Pose::Happy => (12..14, 180),
                Pose::Hurt => (14..16, 120),
            },
            Self::Flame => (0..6, 100),
            Self::Spark => (6..9, 120),
            Self::Crystal => (9..13, 220),
            Self::Key => (13..16, 260),
            Self::Stairs => still(16),
            Self::Ember => (17..20, 150),
            Self::Brazier => still(20),
            Self::MapScrap => still(21),
            Self::Flare => still(22),
            Self::Magnet => still(23),
            Self::Sentry => (24..28, 200),
            Self::Hound => (28..32, 110),
            Self::Moth => (32..36, 90),
            Self::Sign(sign) => still(36 + sign as u32),
            Self::Start => still(40),
            Self::Target => (41..43, 350),

            Self::Dot => still(44),
            Self::SleepingHound => still(45),
            Self::Web => still(46),
            Self::Thicket => still(47),
            Self::Snuffer => (64..68, 180),
            Self::Heartfire => (60..63, 160),
            Self::Face(face, mood) => {
                let along = face.number(mood) * FACE_SPAN;
                let row = along / SHEET_COLUMNS * FACE_SPAN;
                still(FIRST_FACE + row * SHEET_COLUMNS + along % SHEET_COLUMNS)
            }
            Self::Boon(boon) => still(FIRST_BOON + icon_number(boon)),
            Self::DoorKey(key) => (48 + 3 * key as u32..51 + 3 * key as u32, 260),
        };
        let first = match self {
            Self::Pot { glaze, facing, .. } => {
                (glaze as u32 * Dir::ALL.len() as u32 + facing as u32) * SHEET_COLUMNS
            }
            _ => AFTER_POTS,
        };
        (first + cells.start..first + cells.end, millis_each)
    }
}

const fn icon_number(boon: Boon) -> u32 {
    match boon {
        Boon::DeepWell => 0,
        Boon::QuickFeet => 1,
        Boon::ThickGlaze => 2,
        Boon::Bellows => 3,
        Boon::Lodestone => 4,
        Boon::OwlEyes => 5,
        Boon::SlowWick => 6,
        Boon::Beacon => 7,
        Boon::Surveyor => 8,
        Boon::Tinderbox => 9,
        Boon::Hearthkeeper => 10,
        Boon::MothEater => 11,
        Boon::SoftTread => 12,
        Boon::LastSpark => 13,
        Boon::Wildfire => 14,
        Boon::Sling => 15,
        Boon::ColdBargain => 16,
        Boon::Daybreak => 17,
    }
}

const fn still(cell: u32) -> (Range<u32>, u128) {
    (cell..cell + 1, 1)
}
