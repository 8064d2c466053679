//! Maps for the Tiled editor: what they hold, which its JSON and its XML then each spell.

mod neighbours;
mod objects;
mod tiles;
pub mod tmj;
pub mod tmx;

use serde::Serialize;
pub use tiles::write_sheet;

use super::{Floor, floor::one_line};
use crate::dungeon::RoomKind;

const VERSION: &str = "1.10";
const EDITOR_VERSION: &str = "1.10.2";
const OBJECTS_LAYER: &str = "objects";
const OBJECTS_LAYER_ID: usize = 2;
pub const KINDS_LAYER: &str = "kinds";

/// The type of a room's object.
pub const fn room_type(kind: RoomKind) -> &'static str {
    match kind {
        RoomKind::Dark => "room",
        RoomKind::Lit => "lit-room",
        RoomKind::Cave => "cave",
        RoomKind::Maze => "maze",
    }
}

/// Something that a map, a tile or an object says of itself.
#[derive(Serialize)]
struct Property {
    name: &'static str,
    #[serde(flatten)]
    value: Value,
}

#[derive(Serialize)]
#[serde(tag = "type", content = "value", rename_all = "lowercase")]
enum Value {
    String(String),
    Int(u32),
    Float(f32),
    Bool(bool),
    /// `#aarrggbb`.
    Color(String),
}

impl Property {
    fn new(name: &'static str, value: Value) -> Self {
        Self { name, value }
    }

    fn text(name: &'static str, text: &str) -> Self {
        Self::new(name, Value::String(one_line(text)))
    }
}

/// The map's own properties.
fn properties(floor: &Floor) -> Vec<Property> {
    let mut properties = Vec::new();
    if let Some(recipe) = floor.recipe {
        properties.extend([
            Property::text("code", &recipe.to_string()),
            Property::text("algorithm", recipe.generator().name),
            Property::text("seed", &recipe.seed.to_string()),
        ]);
    }
    if let Some(place) = &floor.level.place {
        properties.extend([
            Property::text("setting", place.setting.key()),
            Property::text("title", &place.title),
            Property::text("story", &place.story),
            Property::new("floor", Value::Int(place.floor)),
        ]);
    }
    properties
}
