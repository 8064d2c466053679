//! Which of a tile's neighbours are solid, and the drawn shape that fits them.

use crate::dungeon::{Grid, Pos, Tile};

pub(super) const NORTH: u8 = 1;
pub(super) const EAST: u8 = 2;
pub(super) const SOUTH: u8 = 4;
pub(super) const WEST: u8 = 8;
pub(super) const NORTH_EAST: u8 = 16;
pub(super) const SOUTH_EAST: u8 = 32;
pub(super) const SOUTH_WEST: u8 = 64;
pub(super) const NORTH_WEST: u8 = 128;
pub(super) const SIDES: u8 = NORTH | EAST | SOUTH | WEST;

/// The eight tiles around one, in the order of the bits above.
#[derive(Clone, Copy)]
pub(super) struct Around([Tile; 8]);

impl Around {
    #[inline]
    pub(super) fn new(tiles: &Grid<Tile>, pos: Pos) -> Self {
        #[rustfmt::skip]
        const OFFSETS: [(i32, i32); 8] =
            [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
        Self(OFFSETS.map(|(dx, dy)| tiles.at(pos.offset(dx, dy))))
    }

    /// A bit for each neighbour that passes `test`.
    #[inline]
    pub(super) fn mask(self, test: impl Fn(Tile) -> bool) -> u8 {
        let bits = self.0.into_iter().rev();
        bits.fold(0, |mask, tile| mask << 1 | u8::from(test(tile)))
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

impl Shapes {
    pub(super) const WALL: Self = Self::number(true);
    pub(super) const CAVE: Self = Self::number(false);

    const fn number(of_walls: bool) -> Self {
        let mut table = [0; 256];
        let (mut mask, mut shapes) = (0, 0);
        while mask < table.len() {
            let plain = if of_walls {
                wall_mask(mask as u8)
            } else {
                cave_mask(mask as u8)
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
