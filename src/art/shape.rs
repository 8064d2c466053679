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

/// The number of shapes that are drawn.
pub(super) const SHAPES: u32 = SHAPE_OF[u8::MAX as usize] as u32 + 1;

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

/// The number of the shape for a mask of solid neighbours.
#[inline]
pub(super) fn shape(solid: u8) -> u32 {
    SHAPE_OF[solid as usize].into()
}

/// Drops the corners that do not change the picture.
///
/// This is the usual 47-tile blob, except that a southern corner also counts beside an open south:
/// there a wall's face runs into the next wall.
pub(super) const fn significant(solid: u8) -> u8 {
    const fn corner(solid: u8, corner: u8, beside: u8) -> u8 {
        if solid & beside == beside {
            solid & corner
        } else {
            0
        }
    }
    solid & SIDES
        | corner(solid, NORTH_EAST, NORTH | EAST)
        | corner(solid, NORTH_WEST, NORTH | WEST)
        | corner(solid, SOUTH_EAST, EAST)
        | corner(solid, SOUTH_WEST, WEST)
}

/// Shapes are numbered in the order of their significant masks.
const SHAPE_OF: [u8; 256] = {
    let mut table = [0; 256];
    let (mut mask, mut shapes) = (0, 0);
    while mask < table.len() {
        let plain = significant(mask as u8) as usize;
        if plain == mask {
            table[mask] = shapes;
            shapes += 1;
        } else {
            table[mask] = table[plain];
        }
        mask += 1;
    }
    table
};
