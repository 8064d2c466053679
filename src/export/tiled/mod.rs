//! Maps for the Tiled editor: what they hold, which its JSON and its XML then each spell.

pub mod tmj;
pub mod tmx;

use super::{Export, draw::art};
use crate::{
    art::{SHEET_COLUMNS, TILE, TileArt},
    dungeon::{Pos, RoomKind},
};

const VERSION: &str = "1.10";
const EDITOR_VERSION: &str = "1.10.2";
const TILESET_NAME: &str = "darkways";
const SHEET_WIDTH: u32 = SHEET_COLUMNS * TILE;
const SHEET_HEIGHT: u32 = TileArt::COUNT.div_ceil(SHEET_COLUMNS) * TILE;
/// The number of the sheet's first cell; 0 would mean no tile.
const FIRST_GID: u32 = 1;

/// A layer's id and name.
type Layer = (u32, &'static str);
const TILES: Layer = (1, "dungeon");
const OBJECTS: Layer = (2, "objects");
const NEXT_LAYER_ID: u32 = 3;

/// A marker or a room, in pixels.
struct Object {
    id: usize,
    name: String,
    kind: &'static str,
    at: [i32; 2],
    /// A marker is a point, and has none.
    size: Option<[i32; 2]>,
}

fn objects(export: &Export) -> impl Iterator<Item = Object> {
    let side = TILE as i32;
    let markers = [
        ("start", Some(export.level.start)),
        ("flame", export.flame()),
    ];
    let markers = markers.into_iter().filter_map(move |(kind, pos)| {
        let at = <[i32; 2]>::from(pos?).map(|tiles| tiles * side + side / 2);
        Some((kind.to_owned(), kind, at, None))
    });
    let rooms = (1..).zip(export.rooms()).map(move |(number, room)| {
        let kind = match room.kind {
            RoomKind::Dark => "room",
            RoomKind::Lit => "lit-room",
            RoomKind::Cave => "cave",
            RoomKind::Maze => "maze",
        };
        let block = room.bounds;
        let at = [block.x * side, block.y * side];
        let size = [block.width * side, block.height * side];
        (format!("room {number}"), kind, at, Some(size))
    });
    let object = |(id, (name, kind, at, size))| Object {
        id,
        name,
        kind,
        at,
        size,
    };
    (1..).zip(markers.chain(rooms)).map(object)
}

fn next_object_id(export: &Export) -> usize {
    objects(export).count() + 1
}

/// The map's own properties, all strings.
fn properties(export: &Export) -> impl Iterator<Item = (&'static str, String)> {
    export.recipe.into_iter().flat_map(|recipe| {
        [
            ("code", recipe.to_string()),
            ("algorithm", recipe.generator().name.to_owned()),
            ("seed", recipe.seed.to_string()),
        ]
    })
}

/// The tile numbers of one row.
fn gids(export: &Export, y: i32) -> impl Iterator<Item = u32> {
    let columns = 0..export.level.size().width;
    columns.map(move |x| FIRST_GID + art::cells(export.level, Pos::new(x, y))[0].unwrap_or(0))
}
