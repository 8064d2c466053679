//! The kinds of tile.

use super::{Grid, Pos};

/// What one square of the map is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Tile {
    /// Solid rock or wall.
    #[default]
    Rock,
    /// A cave pocket that was filled in. It is rock in every way but its look.
    Rubble,
    /// Room floor.
    Room,
    /// The floor of a rectangular room that shows itself whole to whoever enters.
    LitRoom,
    /// Corridor or maze floor.
    Corridor,
    /// Cave floor.
    Cave,
    /// A door: anyone can walk through, but it blocks sight until they have.
    Door,
}

impl Tile {
    /// Every kind, in the order of their numbers.
    pub const ALL: [Self; 7] = [
        Self::Rock,
        Self::Rubble,
        Self::Room,
        Self::LitRoom,
        Self::Corridor,
        Self::Cave,
        Self::Door,
    ];

    /// Whether one can stand here.
    #[inline]
    pub const fn is_walkable(self) -> bool {
        self as u8 >= Self::Room as u8
    }

    /// Whether something may be put here: it is floor, and no door.
    #[inline]
    pub(crate) fn is_plain_floor(self) -> bool {
        self.is_walkable() && self != Self::Door
    }

    /// Whether light stops here. Only a door is asked whether it `is_open`.
    #[inline]
    pub(crate) fn blocks_light(self, is_open: impl FnOnce() -> bool) -> bool {
        match self {
            Self::Door => !is_open(),
            _ => !self.is_walkable(),
        }
    }

    /// The tile's ASCII character in a text map.
    #[inline]
    pub const fn symbol(self) -> u8 {
        // Masks instead of a `match`, so that the compiler takes a whole row of tiles at once.
        const fn when(holds: bool, symbol: u8) -> u8 {
            symbol & (holds as u8).wrapping_neg()
        }
        let kind = self as u8;
        when(!self.is_walkable(), b'#')
            | when(kind == Self::Room as u8, b'.')
            | when(kind == Self::LitRoom as u8, b'.')
            | when(kind == Self::Corridor as u8, b',')
            | when(kind == Self::Cave as u8, b':')
            | when(kind == Self::Door as u8, b'+')
    }
}

impl Grid<Tile> {
    /// The tile at `pos`. Everything beyond the edge is rock.
    #[inline]
    pub fn at(&self, pos: Pos) -> Tile {
        self.get(pos).unwrap_or_default()
    }

    /// Whether one can stand at `pos`.
    #[inline]
    pub fn is_walkable(&self, pos: Pos) -> bool {
        self.at(pos).is_walkable()
    }
}
