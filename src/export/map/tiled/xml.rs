//! Tiled's XML, into what its JSON would give.

use std::{error::Error, str::FromStr};

use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};

use super::{File, Kind, Layer, Object, Property, Tileset};

/// The name of the first element.
pub fn root(text: &str) -> Option<String> {
    let mut reader = Reader::from_str(text);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) | Event::Empty(tag) => {
                return Some(tag.local_name().as_ref().to_owned());
            }
            Event::Eof => return None,
            _ => {}
        }
    }
}

fn get<T: FromStr + Default>(tag: &BytesStart, name: &str) -> T {
    let attribute = tag.try_get_attribute(name).ok().flatten();
    let text = attribute.and_then(|it| it.normalized_value(XmlVersion::Implicit1_0).ok());
    text.and_then(|text| text.parse().ok()).unwrap_or_default()
}

/// Tiled 1.9 called it `class`.
fn kind(tag: &BytesStart) -> String {
    get::<String>(tag, "type") + &get::<String>(tag, "class")
}

pub fn parse(text: &str) -> Result<File, Box<dyn Error>> {
    let (mut reader, mut file) = (Reader::from_str(text), File::default());
    // The names of the elements that are open.
    let mut path: Vec<String> = Vec::new();
    loop {
        let event = reader.read_event()?;
        let tag = match &event {
            Event::Start(tag) | Event::Empty(tag) => tag,
            Event::End(_) => {
                path.pop();
                continue;
            }
            Event::Eof => return Ok(file),
            _ => continue,
        };
        let name = tag.local_name().as_ref().to_owned();
        let above = |steps: usize| path.iter().nth_back(steps).map_or("", String::as_str);
        // Tiled writes tile numbers, and text of several lines, between the tags.
        let has_text = matches!(event, Event::Start(_)) && (name == "data" || name == "property");
        let inner = match has_text {
            true => reader.read_text(tag.name())?.into_inner(),
            false => "".into(),
        };
        match (name.as_str(), above(0)) {
            ("map", "") => {
                (file.width, file.height) = (get(tag, "width"), get(tag, "height"));
                (file.tilewidth, file.tileheight) = (get(tag, "tilewidth"), get(tag, "tileheight"));
                file.infinite = get::<u8>(tag, "infinite") == 1;
            }
            ("tileset", _) => file.tilesets.push(Tileset {
                firstgid: get(tag, "firstgid"),
                source: get(tag, "source"),
                tiles: Vec::new(),
            }),
            ("tile", "tileset") => {
                let (id, name) = (get(tag, "id"), kind(tag));
                let tileset = file.tilesets.last_mut().ok_or("no tileset")?;
                tileset.tiles.push(Kind { id, name });
            }
            ("layer" | "objectgroup", "map" | "group") => file.layers.push(Layer {
                name: get(tag, "name"),
                ..Layer::default()
            }),
            ("data", "layer") if !file.infinite => {
                let layer = file.layers.last_mut().ok_or("no layer")?;
                layer.compression = get(tag, "compression");
                if get::<String>(tag, "encoding") == "csv" {
                    let numbers = inner.split(',').map(|number| number.trim().parse());
                    layer.data.numbers = numbers.collect::<Result<_, _>>()?;
                } else {
                    layer.data.packed = inner.into_owned();
                }
            }
            ("object", "objectgroup") if above(1) != "tile" => {
                let layer = file.layers.last_mut().ok_or("no layer")?;
                layer.objects.push(Object {
                    name: get(tag, "name"),
                    kind: kind(tag),
                    x: get(tag, "x"),
                    y: get(tag, "y"),
                    width: get(tag, "width"),
                    height: get(tag, "height"),
                    properties: Vec::new(),
                });
            }
            ("property", "properties") => {
                let value = get::<String>(tag, "value")
                    + &quick_xml::escape::unescape(&inner).unwrap_or_default();
                let object = file.layers.last_mut().and_then(|it| it.objects.last_mut());
                let owner = match above(1) {
                    "map" => Some(&mut file.properties),
                    "object" => object.map(|object| &mut object.properties),
                    _ => None,
                };
                if let Some(properties) = owner {
                    let (name, value) = (get(tag, "name"), value.into());
                    properties.push(Property { name, value });
                }
            }
            _ => {}
        }
        if matches!(event, Event::Start(_)) && !has_text {
            path.push(name);
        }
    }
}
