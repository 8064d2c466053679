//! Picks the cell of the tile sheet for a place on the map. `assets/README.md` maps the sheet.

use super::{
    SHEET_COLUMNS,
    shape::{
        Around, EAST, NORTH, NORTH_EAST, NORTH_WEST, SHAPES, SIDES, SOUTH, SOUTH_EAST, SOUTH_WEST,
        WEST, shape, significant,
    },
};
use crate::dungeon::{Grid, Pos, Tile};

const SHAPE_VARIANTS: u32 = 4;
const RUBBLE_VARIANTS: u32 = 2;
const SHADOWS: u32 = 5;
/// A row of floor has this many plain cells, then the rare details.
const PLAIN_FLOORS: u32 = 12;
/// One floor tile or straight wall face in this many has a detail.
const FLOOR_DETAIL_RARITY: u32 = 36;
const WALL_DETAIL_RARITY: u32 = 14;
const SCONCE_SPACING: i32 = 4;

// The first cell of each part of the sheet.
const DEEP_ROCK: u32 = 0;
const RUBBLE: u32 = DEEP_ROCK + SHEET_COLUMNS;
const DOORS: u32 = RUBBLE + (SIDES as u32 + 1) * RUBBLE_VARIANTS;
const FEATURES: u32 = DOORS + 4;
const MASONRY: u32 = DOORS + SHEET_COLUMNS;
const CRAGS: u32 = MASONRY + SHAPES * SHAPE_VARIANTS;
const CAVE_EDGE: u32 = CRAGS + SHAPES * SHAPE_VARIANTS;
const OPEN_CAVE: u32 = CAVE_EDGE + SHAPES * SHAPE_VARIANTS;
const ROOM: u32 = OPEN_CAVE + SHEET_COLUMNS;
const LIT_ROOM: u32 = ROOM + SHADOWS * SHEET_COLUMNS;
const CORRIDOR: u32 = LIT_ROOM + SHADOWS * SHEET_COLUMNS;

/// A cell of the tile sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TileArt(pub u32);

impl TileArt {
    /// The number of cells in the sheet.
    pub const COUNT: u32 = CORRIDOR + SHADOWS * SHEET_COLUMNS;
}

/// How a door is drawn. Other tiles ignore it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum DoorState {
    /// Nobody has been through.
    #[default]
    Shut,
    /// It stands open.
    Open,
}

/// Something on the face of a straight wall.
#[derive(Clone, Copy)]
enum Feature {
    Sconce,
    Banner,
    Bars,
    Niche,
    Crystals,
    Vines,
}

/// The picture for the tile at `pos`, which may be beyond the map's edge.
///
/// It depends only on `pos`, the tile and its eight neighbours.
pub fn tile_art(tiles: &Grid<Tile>, pos: Pos, door: DoorState) -> TileArt {
    let around = Around::new(tiles, pos);
    let solid = around.mask(|tile| !tile.is_walkable());
    let luck = scatter(pos);
    let paved = |first| first + shadow(solid) * SHEET_COLUMNS + floor_variant(luck);
    TileArt(match tiles.at(pos) {
        Tile::Rock if solid == u8::MAX => DEEP_ROCK + luck % SHEET_COLUMNS,
        Tile::Rubble if solid == u8::MAX => {
            let heaped = around.mask(|tile| tile == Tile::Rubble) & SIDES;
            RUBBLE + u32::from(heaped) * RUBBLE_VARIANTS + luck % RUBBLE_VARIANTS
        }
        Tile::Rock | Tile::Rubble => wall(around, solid, pos, luck),
        Tile::Room => paved(ROOM),
        Tile::LitRoom => paved(LIT_ROOM),
        Tile::Corridor => paved(CORRIDOR),
        Tile::Cave if solid & SIDES == 0 => OPEN_CAVE + floor_variant(luck),
        Tile::Cave => CAVE_EDGE + shape(solid) * SHAPE_VARIANTS + luck % SHAPE_VARIANTS,
        Tile::Door => {
            let jambs = |sides: u8| (solid & sides).count_ones();
            let edge_on = jambs(NORTH | SOUTH) > jambs(EAST | WEST);
            DOORS + 2 * u32::from(edge_on) + door as u32
        }
    })
}

fn wall(around: Around, mut solid: u8, pos: Pos, luck: u32) -> u32 {
    let natural = around.mask(|tile| tile == Tile::Cave) != 0;
    let below = around.south();
    if natural && below.is_walkable() && below != Tile::Cave {
        // Only cave floor has the rounded corners that a crag's face curves down to meet.
        solid &= !(SOUTH_EAST | SOUTH_WEST);
    }
    let one_thick = significant(solid) == EAST | WEST;
    let straight = one_thick || solid == NORTH | EAST | WEST | NORTH_EAST | NORTH_WEST;
    if straight && let Some(feature) = feature(natural, below, pos, luck) {
        return FEATURES + 2 * feature as u32 + u32::from(one_thick);
    }
    // The last two variants are cracked and mossy, and would be noise if they were common.
    let variants = if natural {
        [0, 1, 2, 0, 1, 2, 0, 1, 2, 1, 2, 3]
    } else {
        [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 2, 3]
    };
    let first = if natural { CRAGS } else { MASONRY };
    first + shape(solid) * SHAPE_VARIANTS + variants[luck as usize % variants.len()]
}

fn feature(natural: bool, below: Tile, pos: Pos, luck: u32) -> Option<Feature> {
    let choices = match below {
        _ if natural => [Feature::Crystals, Feature::Vines],
        Tile::LitRoom if pos.x % SCONCE_SPACING == 0 => return Some(Feature::Sconce),
        Tile::LitRoom => [Feature::Banner; 2],
        Tile::Room => [Feature::Banner, Feature::Niche],
        Tile::Corridor => [Feature::Bars, Feature::Niche],
        _ => return None,
    };
    let roll = luck % (WALL_DETAIL_RARITY * choices.len() as u32);
    choices.get(roll as usize).copied()
}

/// The row of a paved floor: light falls from the north-west, so walls there cast shadows.
fn shadow(solid: u8) -> u32 {
    match (solid & NORTH != 0, solid & WEST != 0) {
        (false, false) if solid & NORTH_WEST != 0 => 4,
        (north, west) => u32::from(north) + 2 * u32::from(west),
    }
}

fn floor_variant(luck: u32) -> u32 {
    let pick = luck / FLOOR_DETAIL_RARITY;
    if luck.is_multiple_of(FLOOR_DETAIL_RARITY) {
        PLAIN_FLOORS + pick % (SHEET_COLUMNS - PLAIN_FLOORS)
    } else {
        pick % PLAIN_FLOORS
    }
}

/// A number that is fixed for a place and unrelated to its neighbours'.
fn scatter(pos: Pos) -> u32 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = (u64::from(pos.x as u32) << 32 | u64::from(pos.y as u32)).wrapping_mul(ODD);
    ((mixed ^ mixed >> 29).wrapping_mul(ODD) >> 32) as u32
}
