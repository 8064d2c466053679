//! Tiled's XML map.

use std::io::{self, Write};

use quick_xml::escape::escape;

use super::{
    EDITOR_VERSION, OBJECTS_LAYER, OBJECTS_LAYER_ID, Property, VERSION, Value,
    objects::{self, Object},
    properties,
    tiles::{Described, Layer, Tiles, Tileset},
};
use crate::{art::TILE, dungeon::Size, export::Floor};

pub fn write(out: &mut impl Write, floor: &Floor, sheet_name: &str) -> io::Result<()> {
    let (size @ Size { width, height }, tiles) = (floor.level.size(), Tiles::of(&floor.level));
    let (next_layer, next_object) = (tiles.next_layer_id(), objects::next_id(floor));
    writeln!(
        out,
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="{VERSION}" tiledversion="{EDITOR_VERSION}" orientation="orthogonal" renderorder="right-down" infinite="0" width="{width}" height="{height}" tilewidth="{TILE}" tileheight="{TILE}" nextlayerid="{next_layer}" nextobjectid="{next_object}">"#
    )?;
    list(out, &properties(floor))?;
    for set in &tiles.tilesets {
        tileset(out, set, &tiles, sheet_name)?;
    }
    for layer in &tiles.art {
        tile_layer(out, layer, &tiles, size)?;
    }
    writeln!(
        out,
        r#"<objectgroup id="{OBJECTS_LAYER_ID}" name="{OBJECTS_LAYER}">"#
    )?;
    objects::all(floor).try_for_each(|(id, each)| object(out, id, &each))?;
    writeln!(out, "</objectgroup>")?;
    tile_layer(out, &tiles.kinds, &tiles, size)?;
    writeln!(out, "</map>")
}

fn list(out: &mut impl Write, properties: &[Property]) -> io::Result<()> {
    if properties.is_empty() {
        return Ok(());
    }
    write!(out, "<properties>")?;
    for Property { name, value } in properties {
        write!(out, r#"<property name="{name}" "#)?;
        match value {
            Value::String(text) => write!(out, r#"value="{}"/>"#, escape(text)),
            Value::Int(number) => write!(out, r#"type="int" value="{number}"/>"#),
            Value::Float(number) => write!(out, r#"type="float" value="{number}"/>"#),
            Value::Bool(truth) => write!(out, r#"type="bool" value="{truth}"/>"#),
            Value::Color(colour) => write!(out, r#"type="color" value="{colour}"/>"#),
        }?;
    }
    write!(out, "</properties>")
}

fn tileset(out: &mut impl Write, set: &Tileset, tiles: &Tiles, sheet_name: &str) -> io::Result<()> {
    let (
        Tileset {
            name, first_gid, ..
        },
        [width, height],
    ) = (set, tiles.image);
    let (count, columns, source) = (tiles.count(), tiles.columns(), escape(sheet_name));
    writeln!(
        out,
        r#"<tileset firstgid="{first_gid}" name="{name}" tilewidth="{TILE}" tileheight="{TILE}" tilecount="{count}" columns="{columns}">
<image source="{source}" width="{width}" height="{height}"/>"#
    )?;
    for &Described {
        id,
        class,
        is_solid,
    } in &set.tiles
    {
        write!(out, r#"<tile id="{id}" type="{class}">"#)?;
        list(out, &[Property::new("solid", Value::Bool(is_solid))])?;
        if is_solid {
            write!(out, r#"<objectgroup id="1" draworder="topdown">"#)?;
            object(out, 1, &Object::whole_tile())?;
            write!(out, "</objectgroup>")?;
        }
        writeln!(out, "</tile>")?;
    }
    writeln!(out, "</tileset>")
}

fn tile_layer(out: &mut impl Write, layer: &Layer, tiles: &Tiles, size: Size) -> io::Result<()> {
    let (Layer { id, name, .. }, Size { width, height }) = (layer, size);
    let visible = u8::from(layer.is_visible);
    write!(
        out,
        r#"<layer id="{id}" name="{name}" width="{width}" height="{height}" visible="{visible}"><data encoding="csv">"#
    )?;
    tiles.write_gids(out, layer, "\n")?;
    writeln!(out, "\n</data></layer>")
}

fn object(out: &mut impl Write, id: usize, object: &Object) -> io::Result<()> {
    let (name, kind, [x, y]) = (escape(&*object.name), object.kind, object.at);
    write!(
        out,
        r#"<object id="{id}" name="{name}" type="{kind}" x="{x}" y="{y}""#
    )?;
    if let Some([width, height]) = object.size {
        write!(out, r#" width="{width}" height="{height}""#)?;
    }
    write!(out, ">")?;
    list(out, &object.properties)?;
    let point = if object.size.is_none() {
        "<point/>"
    } else {
        ""
    };
    writeln!(out, "{point}</object>")
}
