//! Which of a tile's neighbours are solid, and the drawn shape that fits them.

use crate::dungeon::{Pos, Tile};

pub(super) const NORTH: u8 = 1;
pub(super) const EAST: u8 = 2;
pub(super) const SOUTH: u8 = 4;
pub(super) const WEST: u8 = 8;
pub(super) const NORTH_EAST: u8 = 16;
pub(super) const SOUTH_EAST: u8 = 32;
pub(super) const SOUTH_WEST: u8 = 64;
pub(super) const NORTH_WEST: u8 = 128;
pub(super) const SIDES: u8 = NORTH | EAST | SOUTH | WEST;

/// The eight places around one, in the order of the bits above.
#[inline]
pub(super) fn ring(pos: Pos) -> [Pos; 8] {
    #[rustfmt::skip]
    const OFFSETS: [(i32, i32); 8] =
        [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
    OFFSETS.map(|(dx, dy)| pos.offset(dx, dy))
}

/// A bit for each of `items` that passes `test`, the first lowest.
#[inline]
pub(super) fn mask<T, const N: usize>(items: [T; N], test: impl Fn(T) -> bool) -> u8 {
    let bits = items.into_iter().rev();
    bits.fold(0, |mask, item| mask << 1 | u8::from(test(item)))
}

/// The eight tiles around one, in the order of the bits above.
#[derive(Clone, Copy)]
pub(super) struct Around([Tile; 8]);

impl Around {
    #[inline]
    pub(super) fn new(pos: Pos, tile_at: impl Fn(Pos) -> Tile) -> Self {
        Self(ring(pos).map(tile_at))
    }

    /// A bit for each neighbour that passes `test`.
    #[inline]
    pub(super) fn mask(self, test: impl Fn(Tile) -> bool) -> u8 {
        mask(self.0, test)
    }

    #[inline]
    pub(super) fn south(self) -> Tile {
        self.0[SOUTH.ilog2() as usize]
    }
}

/// Drops the corners that do not change the picture of a wall.
///
/// This is the usual 47-tile blob, except that a southern corner also counts beside an open south:
/// there a wall's face runs into the next wall.
pub(super) const fn wall_mask(solid: u8) -> u8 {
    solid & SIDES
        | beside(solid, NORTH | EAST, NORTH_EAST)
        | beside(solid, NORTH | WEST, NORTH_WEST)
        | beside(solid, EAST, SOUTH_EAST)
        | beside(solid, WEST, SOUTH_WEST)
}

/// The same for cave floor, whose corners are rounded and whose shadows follow the rock's curves.
const fn cave_mask(solid: u8) -> u8 {
    solid & SIDES
        | beside(solid, NORTH, NORTH_WEST | NORTH_EAST)
        | beside(solid, WEST, NORTH_WEST | SOUTH_WEST)
        | beside(solid, SOUTH | EAST, SOUTH_EAST)
}

/// The same for anything flat that joins its like: the usual 47-tile blob.
const fn blob_mask(like: u8) -> u8 {
    like & SIDES
        | beside(like, NORTH | EAST, NORTH_EAST)
        | beside(like, SOUTH | EAST, SOUTH_EAST)
        | beside(like, SOUTH | WEST, SOUTH_WEST)
        | beside(like, NORTH | WEST, NORTH_WEST)
}

/// Those of `corners` that are solid, provided that all of `sides` are.
const fn beside(solid: u8, sides: u8, corners: u8) -> u8 {
    if solid & sides == sides {
        solid & corners
    } else {
        0
    }
}

/// A set of drawn shapes, numbered in the order of their masks.
pub(super) struct Shapes([u8; 256]);

#[derive(Clone, Copy)]
enum Family {
    Wall,
    Cave,
    Blob,
}

impl Shapes {
    pub(super) const WALL: Self = Self::number(Family::Wall);
    pub(super) const CAVE: Self = Self::number(Family::Cave);
    pub(super) const BLOB: Self = Self::number(Family::Blob);

    const fn number(family: Family) -> Self {
        let mut table = [0; 256];
        let (mut mask, mut shapes) = (0, 0);
        while mask < table.len() {
            let plain = match family {
                Family::Wall => wall_mask(mask as u8),
                Family::Cave => cave_mask(mask as u8),
                Family::Blob => blob_mask(mask as u8),
            };
            if plain as usize == mask {
                table[mask] = shapes;
                shapes += 1;
            } else {
                table[mask] = table[plain as usize];
            }
            mask += 1;
        }
        Self(table)
    }

    /// The shape that fits a mask of solid neighbours.
    #[inline]
    pub(super) const fn fitting(&self, solid: u8) -> u32 {
        self.0[solid as usize] as u32
    }

    pub(super) const fn count(&self) -> u32 {
        self.fitting(u8::MAX) + 1
    }
}
