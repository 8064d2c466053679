//! The first cell of each part of a setting's sheet. `assets/README.md` says what they hold.

use crate::{
    art::{
        Cell,
        autotile::SHADOWS,
        door::{self, Leaf},
        props,
        shape::Shapes,
    },
    dungeon::Place,
};

/// The cells in one row of a place's atlas.
const COLUMNS: u32 = 32;
/// A texture is this many cells each way, and repeats.
pub const WEAVE: u32 = 4;
pub const TEXTURE: u32 = WEAVE * WEAVE;
pub const SIDE_MASKS: u32 = 16;
pub const MASKS: u32 = 256;
pub const BLOBS: u32 = Shapes::BLOB.count();
pub const DISTRICTS: u32 = Place::DISTRICTS as u32;
pub const MATERIALS: u32 = 5;
pub const DETAILS: u32 = 8;
/// Shores and cliffs are of paving, or of each district's earth.
const BRINKS: u32 = 1 + DISTRICTS;

pub const FLOORS: u32 = 0;
pub const FRINGES: u32 = FLOORS + DISTRICTS * MATERIALS * TEXTURE;
pub const DAMP: u32 = FRINGES + DISTRICTS * SIDE_MASKS;
pub const DEEPS: u32 = DAMP + 2 * SIDE_MASKS;
pub const LITTER: u32 = DEEPS + 2 * SIDE_MASKS;
pub const DEEP_ROCK: u32 = LITTER + 2 * DETAILS;
pub const RUBBLE: u32 = DEEP_ROCK + TEXTURE;
pub const FACES: u32 = RUBBLE + TEXTURE;
pub const CRAGS: u32 = FACES + TEXTURE;
pub const CRAG_SHADOWS: u32 = CRAGS + 2 * MASKS;
pub const LIQUID: u32 = CRAG_SHADOWS + MASKS;
pub const VOID: u32 = LIQUID + TEXTURE * Cell::FRAMES as u32;
pub const CAPS: u32 = VOID + TEXTURE;
pub const CRAG_DETAILS: u32 = CAPS + 2 * Shapes::WALL.count();
pub const WALL_SHADOWS: u32 = CRAG_DETAILS + DETAILS;
pub const BORDERS: u32 = WALL_SHADOWS + SHADOWS;
pub const SHOALS: u32 = BORDERS + BLOBS;
pub const SHORES: u32 = SHOALS + BLOBS;
pub const CLIFFS: u32 = SHORES + BRINKS * BLOBS;
pub const DECKS: u32 = CLIFFS + BRINKS * BLOBS;
pub const DOORS: u32 = DECKS + 2 * BLOBS;
pub const PLATES: u32 = DOORS + 4 * Leaf::FORMS;
pub const TELLS: u32 = PLATES + door::PLATES;
pub const STAIRS: u32 = TELLS + 2;
pub const TABLEWARE: u32 = STAIRS + 2;
pub const OWN_PROPS: u32 = TABLEWARE + DETAILS;
/// Where `props.png` begins.
pub const SHARED_PROPS: u32 = (OWN_PROPS + props::OWN_CELLS).next_multiple_of(COLUMNS);
