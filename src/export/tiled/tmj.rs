//! Tiled's JSON map.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use super::*;
use crate::export::json::{Stream, line};

/// Small fields, and one list that is too long to build in memory.
#[derive(Serialize)]
struct With<List> {
    #[serde(flatten)]
    fields: Value,
    #[serde(flatten)]
    list: Named<List>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Named<List> {
    Layers(List),
    Data(List),
    Objects(List),
}

pub fn write(out: &mut impl Write, export: &Export, sheet_name: &str) -> io::Result<()> {
    let size = export.level.size();
    let tiles = With {
        fields: layer(
            TILES,
            "tilelayer",
            json!({ "width": size.width, "height": size.height }),
        ),
        list: Named::Data(Stream(|| (0..size.height).flat_map(|y| gids(export, y)))),
    };
    let markers = With {
        fields: layer(OBJECTS, "objectgroup", json!({ "draworder": "topdown" })),
        list: Named::Objects(Stream(|| objects(export).map(object))),
    };
    let property = |(name, value)| json!({ "name": name, "type": "string", "value": value });
    let fields = json!({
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
        "nextlayerid": NEXT_LAYER_ID,
        "nextobjectid": next_object_id(export),
        "properties": properties(export).map(property).collect::<Value>(),
        "tilesets": [tileset(sheet_name)],
    });
    let list = Named::Layers((tiles, markers));
    line(out, &With { fields, list })
}

fn tileset(sheet_name: &str) -> Value {
    json!({
        "firstgid": FIRST_GID,
        "name": TILESET_NAME,
        "image": sheet_name,
        "imagewidth": SHEET_WIDTH,
        "imageheight": SHEET_HEIGHT,
        "tilewidth": TILE,
        "tileheight": TILE,
        "columns": SHEET_COLUMNS,
        "tilecount": TileArt::COUNT,
        "margin": 0,
        "spacing": 0,
    })
}

fn layer((id, name): Layer, kind: &str, mut fields: Value) -> Value {
    fields["type"] = kind.into();
    fields["id"] = id.into();
    fields["name"] = name.into();
    fields["x"] = 0.into();
    fields["y"] = 0.into();
    fields["opacity"] = 1.into();
    fields["visible"] = true.into();
    fields
}

fn object(object: Object) -> Value {
    let [width, height] = object.size.unwrap_or_default();
    let mut fields = json!({
        "id": object.id,
        "name": object.name,
        "type": object.kind,
        "x": object.at[0],
        "y": object.at[1],
        "width": width,
        "height": height,
        "rotation": 0,
        "visible": true,
    });
    // Some readers take any object with this field for a point, whatever its value.
    if object.size.is_none() {
        fields["point"] = true.into();
    }
    fields
}
