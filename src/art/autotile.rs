//! Picks the cells of the tile sheet, for a level with no setting. `assets/README.md` maps the sheet.

use super::{
    DoorState, SHEET_COLUMNS, Stack,
    door::{self, Leaf},
    shape::{
        Around, EAST, NORTH, NORTH_EAST, NORTH_WEST, SIDES, SOUTH, SOUTH_EAST, SOUTH_WEST, Shapes,
        WEST, mask, wall_mask,
    },
};
use crate::dungeon::{Grid, KeyKind, Pos, Tile};

const SHAPE_VARIANTS: u32 = 4;
const RUBBLE_VARIANTS: u32 = 32;
const SHORE_VARIANTS: u32 = 2;
/// Damp earth has this many plain cells, then the details.
const PLAIN_DAMP: u32 = 8;
pub(super) const SHADOWS: u32 = 5;
/// A row of floor has this many plain cells, then the rare details.
const PLAIN_FLOORS: u32 = 12;
const DETAILS: u32 = SHEET_COLUMNS - PLAIN_FLOORS;
/// One floor tile or straight wall face in this many has a detail.
const FLOOR_DETAIL_RARITY: u32 = 36;
const DAMP_DETAIL_RARITY: u32 = 6;
const WALL_DETAIL_RARITY: u32 = 14;
const SCONCE_SPACING: i32 = 4;

// The first cell of each part of the sheet.
const DEEP_ROCK: u32 = 0;
const RUBBLE: u32 = DEEP_ROCK + SHEET_COLUMNS;
const DOORS: u32 = RUBBLE + RUBBLE_VARIANTS;
const FEATURES: u32 = DOORS + 4;
const MASONRY: u32 = DOORS + SHEET_COLUMNS;
const CRAGS: u32 = MASONRY + Shapes::WALL.count() * SHAPE_VARIANTS;
const CAVE_EDGE: u32 = CRAGS + Shapes::WALL.count() * SHAPE_VARIANTS;
const DAMP: u32 = CAVE_EDGE + Shapes::CAVE.count() * SHAPE_VARIANTS;
const SHORE: u32 = DAMP + PLAIN_DAMP + DETAILS;
const OPEN_CAVE: u32 = SHORE + SHEET_COLUMNS * SHORE_VARIANTS;
const ROOM: u32 = OPEN_CAVE + SHEET_COLUMNS;
const LIT_ROOM: u32 = ROOM + SHADOWS * SHEET_COLUMNS;
const CORRIDOR: u32 = LIT_ROOM + SHADOWS * SHEET_COLUMNS;
const LEAVES: u32 = CORRIDOR + SHADOWS * SHEET_COLUMNS;
const POOL: u32 = LEAVES + 2 * Leaf::FORMS;
const PIT: u32 = POOL + SHEET_COLUMNS;
const BRIDGE: u32 = PIT + SHEET_COLUMNS;
// The rest are drawn over another cell.
const FRINGE: u32 = BRIDGE + SHEET_COLUMNS;
const PLATES: u32 = FRINGE + SHEET_COLUMNS;
const TELLS: u32 = PLATES + door::PLATES;
const BLOCKS: u32 = TELLS + 2;

/// A cell of the tile sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TileArt(pub u32);

impl TileArt {
    /// The number of cells in the sheet.
    pub const COUNT: u32 = (BLOCKS + 2).next_multiple_of(SHEET_COLUMNS);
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
/// It is the lowest, opaque cell of the tile's [`Stack`] on a level with no setting.
pub fn tile_art(tiles: &Grid<Tile>, pos: Pos, door: DoorState) -> TileArt {
    let around = Around::new(pos, |pos| tiles.at(pos).disguised());
    let solid = around.mask(Tile::is_wall);
    let sides = |test: fn(Tile) -> bool| u32::from(around.mask(test) & SIDES);
    let luck = pos.scatter(0);
    let paved = |first| {
        first
            + shadow(solid) * SHEET_COLUMNS
            + floor_variant(luck, PLAIN_FLOORS, FLOOR_DETAIL_RARITY)
    };
    TileArt(match tiles.at(pos) {
        Tile::Rock if solid == u8::MAX => DEEP_ROCK + luck % SHEET_COLUMNS,
        Tile::Rubble if solid == u8::MAX => RUBBLE + luck % RUBBLE_VARIANTS,
        Tile::SecretDoor if door == DoorState::Open => paved(CORRIDOR),
        Tile::Rock | Tile::Rubble | Tile::SecretDoor => wall(around, solid, pos, luck),
        Tile::Water => POOL + sides(|tile| matches!(tile, Tile::Water | Tile::Bridge)),
        Tile::Chasm => PIT + sides(|tile| matches!(tile, Tile::Chasm | Tile::Bridge)),
        Tile::Bridge => BRIDGE + sides(Tile::is_walkable),
        Tile::Room | Tile::LowProp | Tile::TallProp => paved(ROOM),
        Tile::LitRoom => paved(LIT_ROOM),
        Tile::Corridor => paved(CORRIDOR),
        Tile::Cave => cave(around, solid, pos, luck),
        Tile::Door | Tile::LockedDoor => match Leaf::at(tiles, pos) {
            leaf if leaf.is_alone() => DOORS + 2 * u32::from(leaf.is_edge_on) + door as u32,
            leaf => LEAVES + 2 * leaf.form() + door as u32,
        },
    })
}

/// The tile's picture, and whatever is drawn over it.
pub(super) fn stack(tiles: &Grid<Tile>, pos: Pos, door: DoorState, key: Option<KeyKind>) -> Stack {
    let mut stack = Stack::default();
    stack.push(tile_art(tiles, pos, door).0);
    match (tiles.at(pos), door) {
        (Tile::Room | Tile::LitRoom | Tile::Corridor, _) => {
            let earth = mask(pos.neighbours(), |side| tiles.at(side) == Tile::Cave);
            if earth != 0 {
                stack.push(FRINGE + u32::from(earth));
            }
        }
        (Tile::LockedDoor, DoorState::Shut) => {
            stack.extend(key.map(|key| PLATES + Leaf::at(tiles, pos).plate(key)));
        }
        (Tile::SecretDoor, DoorState::Shut) => stack.push(TELLS + door::tell(tiles, pos)),
        (Tile::LowProp, _) => stack.push(BLOCKS),
        (Tile::TallProp, _) => stack.push(BLOCKS + 1),
        _ => {}
    }
    stack
}

fn wall(around: Around, mut solid: u8, pos: Pos, luck: u32) -> u32 {
    let cave = around.mask(|tile| tile == Tile::Cave);
    // Crags have earth at their feet, which would be out of place beside nothing but paving.
    let natural = cave & SIDES != 0 || (cave != 0 && solid & SIDES == SIDES);
    let below = around.south();
    if natural && below.is_walkable() && below != Tile::Cave {
        // Only cave floor has the rounded corners that a crag's face curves down to meet.
        solid &= !(SOUTH_EAST | SOUTH_WEST);
    }
    let one_thick = wall_mask(solid) == EAST | WEST;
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
    first + Shapes::WALL.fitting(solid) * SHAPE_VARIANTS + variants[luck as usize % variants.len()]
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

/// Cave floor, with patches of damp earth that run on from tile to tile.
fn cave(around: Around, solid: u8, pos: Pos, luck: u32) -> u32 {
    let corners = damp_corners(around.mask(|tile| tile == Tile::Cave), pos);
    if solid & SIDES != 0 {
        // A solid side leaves at most one corner of each diagonal free to be damp.
        let damp = (corners | corners >> 2) & 0b11;
        return CAVE_EDGE + Shapes::CAVE.fitting(solid) * SHAPE_VARIANTS + damp;
    }
    match corners {
        0 => OPEN_CAVE + floor_variant(luck, PLAIN_FLOORS, FLOOR_DETAIL_RARITY),
        0b1111 => DAMP + floor_variant(luck, PLAIN_DAMP, DAMP_DETAIL_RARITY),
        corners => SHORE + corners * SHORE_VARIANTS + luck % SHORE_VARIANTS,
    }
}

/// The corners of a tile that are damp: NE 1, SE 2, SW 4, NW 8. A corner needs `earth` all round.
pub(super) fn damp_corners(earth: u8, pos: Pos) -> u32 {
    let corners = [
        (NORTH | EAST | NORTH_EAST, 1, 0),
        (SOUTH | EAST | SOUTH_EAST, 1, 1),
        (SOUTH | WEST | SOUTH_WEST, 0, 1),
        (NORTH | WEST | NORTH_WEST, 0, 0),
    ];
    u32::from(mask(corners, |(sharers, dx, dy)| {
        earth & sharers == sharers && is_damp(pos.offset(dx, dy))
    }))
}

/// Whether the top-left corner of a tile is damp. Overlapping blocks of noise make round patches.
fn is_damp(Pos { x, y }: Pos) -> bool {
    let blocks = [
        Pos::new(x >> 2, y >> 2),
        Pos::new((y + 2) >> 2, (x + 2) >> 2),
        Pos::new((x + y) >> 2, (x - y) >> 2),
    ];
    blocks
        .map(|block| block.scatter(0) % 100)
        .iter()
        .sum::<u32>()
        > 165
}

/// The row of a paved floor: light falls from the north-west, so walls there cast shadows.
pub(super) fn shadow(solid: u8) -> u32 {
    match (solid & NORTH != 0, solid & WEST != 0) {
        (false, false) if solid & NORTH_WEST != 0 => 4,
        (north, west) => u32::from(north) + 2 * u32::from(west),
    }
}

/// One of `plain` cells, or once in `rarity` one of the details after them.
fn floor_variant(luck: u32, plain: u32, rarity: u32) -> u32 {
    let pick = luck / rarity;
    if luck.is_multiple_of(rarity) {
        plain + pick % DETAILS
    } else {
        pick % plain
    }
}
