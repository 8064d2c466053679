//! Locked doors and their keys.

use serde::{Deserialize, Serialize};

use super::{Pos, named::named_kinds};

named_kinds! {
    /// A key, and the lock that it fits. Each has a colour and a shape of its own.
    pub enum KeyKind: ([u8; 3], &'static str) {
        Brass "brass" => ([0xff, 0xd4, 0x66], "ring"),
        Silver "silver" => ([0xc8, 0xdc, 0xf4], "crescent"),
        Jade "jade" => ([0x58, 0xd0, 0x88], "diamond"),
        Garnet "garnet" => ([0xe8, 0x48, 0x58], "square"),
    }
}

impl KeyKind {
    /// Red, green and blue, in sRGB.
    pub const fn colour(self) -> [u8; 3] {
        self.row().0
    }

    /// The shape of its bow, and of the plate on its door.
    pub const fn shape(self) -> &'static str {
        self.row().1
    }
}

/// A locked door, and where its key lies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lock {
    /// Its key. No two locks of a level have the same.
    pub key: KeyKind,
    /// Where the key lies.
    pub key_at: Pos,
    /// The leaves of the door, each a [`Tile::LockedDoor`](super::Tile::LockedDoor).
    pub door: Vec<Pos>,
}
