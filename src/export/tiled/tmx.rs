//! Tiled's XML map.

use std::{
    fmt::Display,
    io::{self, Write},
};

use quick_xml::{
    ElementWriter, Writer,
    events::{BytesDecl, BytesText, Event},
};

use super::*;

pub fn write(out: &mut impl Write, export: &Export, sheet_name: &str) -> io::Result<()> {
    let size = export.level.size();
    let xml = &mut Writer::new_with_indent(&mut *out, ' ', 1);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let map: Attributes = &[
        ("version", &VERSION),
        ("tiledversion", &EDITOR_VERSION),
        ("orientation", &"orthogonal"),
        ("renderorder", &"right-down"),
        ("infinite", &0),
        ("width", &size.width),
        ("height", &size.height),
        ("tilewidth", &TILE),
        ("tileheight", &TILE),
        ("nextlayerid", &NEXT_LAYER_ID),
        ("nextobjectid", &next_object_id(export)),
    ];
    element(xml, "map", map).write_inner_content(|xml| {
        element(xml, "properties", &[]).write_inner_content(|xml| {
            for (name, value) in properties(export) {
                element(xml, "property", &[("name", &name), ("value", &value)]).write_empty()?;
            }
            Ok(())
        })?;
        tileset(xml, sheet_name)?;
        tile_layer(xml, export)?;
        element(
            xml,
            "objectgroup",
            &[("id", &OBJECTS.0), ("name", &OBJECTS.1)],
        )
        .write_inner_content(|xml| objects(export).try_for_each(|each| object(xml, each)))?;
        Ok(())
    })?;
    writeln!(out)
}

type Attributes<'a> = &'a [(&'a str, &'a dyn Display)];

fn element<'a, W>(
    xml: &'a mut Writer<W>,
    name: &'a str,
    attributes: Attributes,
) -> ElementWriter<'a, W> {
    let element = xml.create_element(name);
    attributes.iter().fold(element, |element, (key, value)| {
        element.with_attribute((*key, value.to_string().as_str()))
    })
}

fn tileset(xml: &mut Writer<impl Write>, sheet_name: &str) -> io::Result<()> {
    let tileset: Attributes = &[
        ("firstgid", &FIRST_GID),
        ("name", &TILESET_NAME),
        ("tilewidth", &TILE),
        ("tileheight", &TILE),
        ("tilecount", &TileArt::COUNT),
        ("columns", &SHEET_COLUMNS),
    ];
    let image: Attributes = &[
        ("source", &sheet_name),
        ("width", &SHEET_WIDTH),
        ("height", &SHEET_HEIGHT),
    ];
    element(xml, "tileset", tileset)
        .write_inner_content(|xml| element(xml, "image", image).write_empty().map(drop))?;
    Ok(())
}

fn tile_layer(xml: &mut Writer<impl Write>, export: &Export) -> io::Result<()> {
    let size = export.level.size();
    let layer: Attributes = &[
        ("id", &TILES.0),
        ("name", &TILES.1),
        ("width", &size.width),
        ("height", &size.height),
    ];
    // Formatting each tile's number afresh would take most of the time.
    let spelled: Vec<_> = (0..FIRST_GID + TileArt::COUNT)
        .map(|gid| format!("{gid},"))
        .collect();
    element(xml, "layer", layer).write_inner_content(|xml| {
        element(xml, "data", &[("encoding", &"csv")]).write_inner_content(|xml| {
            for y in 0..size.height {
                let mut row = String::from("\n");
                row.extend(gids(export, y).map(|gid| spelled[gid as usize].as_str()));
                if y == size.height - 1 {
                    row.pop();
                    row.push('\n');
                }
                xml.write_event(Event::Text(BytesText::from_escaped(row)))?;
            }
            Ok(())
        })?;
        Ok(())
    })?;
    Ok(())
}

fn object(xml: &mut Writer<impl Write>, object: Object) -> io::Result<()> {
    let placed: Attributes = &[
        ("id", &object.id),
        ("name", &object.name),
        ("type", &object.kind),
        ("x", &object.at[0]),
        ("y", &object.at[1]),
    ];
    match &object.size {
        Some([width, height]) => {
            let sized = [placed, &[("width", width), ("height", height)]].concat();
            element(xml, "object", &sized).write_empty()?
        }
        None => element(xml, "object", placed)
            .write_inner_content(|xml| element(xml, "point", &[]).write_empty().map(drop))?,
    };
    Ok(())
}
