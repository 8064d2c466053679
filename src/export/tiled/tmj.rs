//! Tiled's JSON map.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value as Json, json};

use super::{
    EDITOR_VERSION, OBJECTS_LAYER, OBJECTS_LAYER_ID, Property, VERSION, Value,
    objects::{self, Object},
    properties,
    tiles::{Described, Layer, Tiles, Tileset},
};
use crate::{
    art::TILE,
    export::{Floor, json::Stream},
};

pub fn write(out: &mut impl Write, floor: &Floor, sheet_name: &str) -> io::Result<()> {
    let (size, tiles) = (floor.level.size(), Tiles::of(&floor.level));
    let map = json!({
        "type": "map",
        "version": VERSION,
        "tiledversion": EDITOR_VERSION,
        "orientation": "orthogonal",
        "renderorder": "right-down",
        "infinite": false,
        "width": size.width,
        "height": size.height,
        "tilewidth": TILE,
        "tileheight": TILE,
        "nextlayerid": tiles.next_layer_id(),
        "nextobjectid": objects::next_id(floor),
        "properties": properties(floor),
        "tilesets": tiles.tilesets.each_ref().map(|set| tileset(set, &tiles, sheet_name)),
    });
    begin(out, &map, "layers")?;
    let tile_layer = |out: &mut _, before: &str, it: &Layer| {
        let mut fields = layer(it.id, &it.name, "tilelayer");
        fields["visible"] = it.is_visible.into();
        fields["width"] = size.width.into();
        fields["height"] = size.height.into();
        Write::write_all(out, before.as_bytes())?;
        begin(out, &fields, "data")?;
        Write::write_all(out, b"[")?;
        tiles.write_gids(out, it, "")?;
        Write::write_all(out, b"]}")
    };
    for (nth, layer) in tiles.art.iter().enumerate() {
        tile_layer(out, if nth == 0 { "[" } else { "," }, layer)?;
    }
    write!(out, ",")?;
    begin(
        out,
        &layer(OBJECTS_LAYER_ID, OBJECTS_LAYER, "objectgroup"),
        "objects",
    )?;
    serde_json::to_writer(&mut *out, &Stream(|| objects::all(floor).map(record)))?;
    tile_layer(out, "},", &tiles.kinds)?;
    writeln!(out, "]}}")
}

/// Writes an object's `fields`, and the name of one more that is too long to build in memory.
fn begin(out: &mut impl Write, fields: &Json, last: &str) -> io::Result<()> {
    let fields = fields.to_string();
    write!(out, r#"{},"{last}":"#, &fields[..fields.len() - 1])
}

fn tileset(set: &Tileset, tiles: &Tiles, sheet_name: &str) -> Json {
    json!({
        "firstgid": set.first_gid,
        "name": set.name,
        "image": sheet_name,
        "imagewidth": tiles.image[0],
        "imageheight": tiles.image[1],
        "tilewidth": TILE,
        "tileheight": TILE,
        "columns": tiles.columns(),
        "tilecount": tiles.count(),
        "margin": 0,
        "spacing": 0,
        "tiles": Json::from_iter(set.tiles.iter().map(tile)),
    })
}

fn tile(tile: &Described) -> Json {
    let solid = Property::new("solid", Value::Bool(tile.is_solid));
    let mut fields = json!({ "id": tile.id, "type": tile.class, "properties": [solid] });
    if tile.is_solid {
        fields["objectgroup"] = layer(1, "", "objectgroup");
        fields["objectgroup"]["objects"] = json!([record((1, Object::whole_tile()))]);
    }
    fields
}

fn layer(id: usize, name: &str, kind: &str) -> Json {
    let mut fields = json!({
        "type": kind, "id": id, "name": name, "x": 0, "y": 0, "opacity": 1, "visible": true,
    });
    if kind == "objectgroup" {
        fields["draworder"] = "topdown".into();
    }
    fields
}

#[derive(Serialize)]
struct Record {
    id: usize,
    name: std::borrow::Cow<'static, str>,
    r#type: &'static str,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    rotation: u8,
    visible: bool,
    /// Some readers take any object with this field for a point, whatever its value.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    point: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    properties: Vec<Property>,
}

fn record((id, object): (usize, Object)) -> Record {
    let ([x, y], [width, height]) = (object.at, object.size.unwrap_or_default());
    Record {
        id,
        name: object.name,
        r#type: object.kind,
        x,
        y,
        width,
        height,
        rotation: 0,
        visible: true,
        point: object.size.is_none(),
        properties: object.properties,
    }
}
