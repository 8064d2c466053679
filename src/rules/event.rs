//! What happens in a tick, and how a round ends.

use serde::{Deserialize, Serialize};

use super::{Lesson, Species, Thing, Ticks};
use crate::dungeon::{Dir, KeyKind, Pos};

/// Something that happened in a tick. `seat` is an index into that tick's seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant says what its fields hold")]
pub enum Event {
    /// A body stepped onto a tile.
    Stepped { seat: usize, to: Pos },
    /// A body tried to walk into a wall. This comes on every tick that it tries.
    Bumped { seat: usize, dir: Dir },
    /// A body stepped into a door of any kind for the first time.
    DoorOpened { seat: usize, at: Pos },
    /// A body pushed a secret door, which opened.
    SecretFound { seat: usize, at: Pos },
    /// A body took the key to a locked door, which lay `at` its tile or within a magnet's pull.
    KeyTaken { seat: usize, key: KeyKind, at: Pos },
    /// A body reached the stairs to a floor below, and moves no more on this one.
    TookStairs { seat: usize },
    /// A body reached the Flame, or a race's stairs with their key, and moves no more.
    ReachedFlame { seat: usize },
    /// A body took a thing that lay `at` its own tile, or farther off if a magnet pulled it.
    Took { seat: usize, thing: Thing, at: Pos },
    /// A body came to a locked door without this key, or to a race's stairs without theirs. This
    /// comes once a visit.
    NeedsKey {
        seat: usize,
        at: Pos,
        key: Option<KeyKind>,
    },
    /// A body's key opened a locked door.
    Unlocked { seat: usize, at: Pos, key: KeyKind },
    /// A light was shaded, or unshaded.
    Shaded { seat: usize, on: bool },
    /// A light fell to its last quarter.
    LightLow { seat: usize },
    /// A creature `at` a tile began to hunt Pot.
    Noticed { by: Species, at: Pos },
    /// A creature took a bite of light.
    Bitten { seat: usize, by: Species },
    /// So much light was spent on a fire.
    Spent { seat: usize, light: Ticks },
    /// A moth or a last spark gave so much light.
    Gained { seat: usize, light: Ticks },
    /// A brazier began to burn.
    Kindled { seat: usize, at: Pos },
    /// A thrown ember landed.
    Thrown { seat: usize, at: Pos },
    /// A tile of webs or dry growth burnt away.
    Burnt { seat: usize, at: Pos },
    /// A rule has come up for the first time in this game.
    Lesson(Lesson),
    /// The round is over.
    Ended(Ending),
}

/// How a round of a race or an adventure ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    /// This seat reached the goal first.
    Reached(usize),
    /// Two seats reached it on the same tick, and both scored.
    DeadHeat,
    /// The clock ran out.
    TimeUp,
    /// The light went out.
    LightOut,
    /// The player gave up, or the recording goes no further.
    Stopped,
}

impl Ending {
    /// Whether anyone reached the goal.
    pub fn is_arrival(self) -> bool {
        matches!(self, Self::Reached(_) | Self::DeadHeat)
    }
}
