//! The kinds of tile, and the one table of what each allows.

use super::{Grid, Pos};

/// What one square of the map is made of.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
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
    /// A door that takes the key of one of the level's [`Lock`](super::Lock)s.
    LockedDoor,
    /// A door that looks like rock until someone pushes it.
    SecretDoor,
    /// A bridge over water or a chasm.
    Bridge,
    /// Deep water, or whatever [`Liquid`](super::Liquid) the setting has.
    Water,
    /// A chasm.
    Chasm,
    /// Floor with something solid on it that one can see over, such as a tomb.
    LowProp,
    /// Floor with something solid on it that blocks sight, such as a pillar.
    TallProp,
}

/// What a kind of tile is to someone on foot.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Footing {
    Wall,
    Floor,
    Door,
    Bridge,
    /// No wall, yet nowhere to stand.
    Obstacle,
}

struct Properties {
    tile: Tile,
    name: &'static str,
    footing: Footing,
    /// A door is opaque until it is opened.
    is_opaque: bool,
    symbol: u8,
    letter: u8,
}

const fn kind(
    tile: Tile,
    name: &'static str,
    footing: Footing,
    is_opaque: bool,
    [symbol, letter]: &[u8; 2],
) -> Properties {
    Properties {
        tile,
        name,
        footing,
        is_opaque,
        symbol: *symbol,
        letter: *letter,
    }
}

#[rustfmt::skip]
const KINDS: [Properties; 14] = [
    kind(Tile::Rock,       "rock",        Footing::Wall,     true,  b"##"),
    kind(Tile::Rubble,     "rubble",      Footing::Wall,     true,  b"#%"),
    kind(Tile::Room,       "room",        Footing::Floor,    false, b".."),
    kind(Tile::LitRoom,    "lit-room",    Footing::Floor,    false, b".o"),
    kind(Tile::Corridor,   "corridor",    Footing::Floor,    false, b",,"),
    kind(Tile::Cave,       "cave",        Footing::Floor,    false, b"::"),
    kind(Tile::Door,       "door",        Footing::Door,     true,  b"++"),
    kind(Tile::LockedDoor, "locked-door", Footing::Door,     true,  b"+L"),
    kind(Tile::SecretDoor, "secret-door", Footing::Door,     true,  b"+S"),
    kind(Tile::Bridge,     "bridge",      Footing::Bridge,   false, b"=="),
    kind(Tile::Water,      "water",       Footing::Obstacle, false, b"~~"),
    kind(Tile::Chasm,      "chasm",       Footing::Obstacle, false, b"^^"),
    kind(Tile::LowProp,    "low-prop",    Footing::Obstacle, false, b"&&"),
    kind(Tile::TallProp,   "tall-prop",   Footing::Obstacle, true,  b"&I"),
];

/// The first kind whose footing is in `wanted`, and how many there are. They must be neighbours
/// in the table, so that the test is one comparison, which the compiler makes of a row at once.
const fn span(wanted: &[Footing]) -> (u8, u8) {
    let (mut first, mut count, mut at) = (0, 0, 0);
    while at < KINDS.len() * wanted.len() {
        let number = at / wanted.len();
        if KINDS[number].footing as u8 == wanted[at % wanted.len()] as u8 {
            if count == 0 {
                first = number;
            }
            assert!(number == first + count, "keep like kinds of tile together");
            count += 1;
        }
        at += 1;
    }
    (first as u8, count as u8)
}

// Fog keeps one more than a tile's number in `BITS` bits.
const _: () = assert!(KINDS.len() < 1 << Tile::BITS, "too many kinds of tile");

impl Tile {
    /// How many bits hold a tile's number where it is packed.
    pub const BITS: u32 = 4;

    /// Every kind, in the order of their numbers.
    pub const ALL: [Self; KINDS.len()] = {
        let (mut all, mut number) = ([Self::Rock; KINDS.len()], 0);
        while number < all.len() {
            all[number] = KINDS[number].tile;
            assert!(all[number] as usize == number, "the table is out of order");
            number += 1;
        }
        all
    };

    #[inline]
    const fn is_in(self, (first, count): (u8, u8)) -> bool {
        (self as u8).wrapping_sub(first) < count
    }

    /// Whether one can stand here, given any key or push that a door wants.
    #[inline]
    pub const fn is_walkable(self) -> bool {
        self.is_in(const { span(&[Footing::Floor, Footing::Door, Footing::Bridge]) })
    }

    /// Whether it is rock or rubble. Water and furniture are not walkable, but are no walls.
    #[inline]
    pub const fn is_wall(self) -> bool {
        self.is_in(const { span(&[Footing::Wall]) })
    }

    /// Whether it is a door of any kind.
    #[inline]
    pub const fn is_door(self) -> bool {
        self.is_in(const { span(&[Footing::Door]) })
    }

    /// Whether it is deep water or a chasm.
    #[inline]
    pub const fn is_deep(self) -> bool {
        matches!(self, Self::Water | Self::Chasm)
    }

    /// Whether something may be put here: it is floor, and no door or bridge.
    #[inline]
    pub const fn is_plain_floor(self) -> bool {
        self.is_in(const { span(&[Footing::Floor]) })
    }

    /// Whether light stops here. Only a door is asked whether it `is_open`.
    #[inline]
    pub fn blocks_light(self, is_open: impl FnOnce() -> bool) -> bool {
        const OPAQUE: u32 = {
            let (mut mask, mut number) = (0, 0);
            while number < KINDS.len() {
                mask |= (KINDS[number].is_opaque as u32) << number;
                number += 1;
            }
            mask
        };
        OPAQUE >> self as u8 & 1 == 1 && !(self.is_door() && is_open())
    }

    /// What it looks like to someone who has not found its secret.
    #[inline]
    pub const fn disguised(self) -> Self {
        match self {
            Self::SecretDoor => Self::Rock,
            _ => self,
        }
    }

    /// The permanent name, in lower-case letters and hyphens.
    pub const fn name(self) -> &'static str {
        KINDS[self as usize].name
    }

    /// The tile's ASCII character in a text map. Some kinds share one.
    #[inline]
    pub const fn symbol(self) -> u8 {
        // A sum instead of a look-up, so that the compiler takes a whole row of tiles at once.
        let (mut symbol, mut number) = (KINDS[0].symbol, 1);
        while number < KINDS.len() {
            let rise = KINDS[number].symbol.wrapping_sub(KINDS[number - 1].symbol);
            let applies = (self as i8 >= number as i8) as u8;
            symbol = symbol.wrapping_add(rise & applies.wrapping_neg());
            number += 1;
        }
        symbol
    }

    /// An ASCII character that no other kind has, for storing a level exactly.
    pub const fn letter(self) -> u8 {
        KINDS[self as usize].letter
    }

    /// The kind that has this [`letter`](Self::letter).
    pub fn from_letter(letter: char) -> Option<Self> {
        let found = KINDS.iter().find(|kind| char::from(kind.letter) == letter);
        found.map(|kind| kind.tile)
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
