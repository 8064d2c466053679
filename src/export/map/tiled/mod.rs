//! One of our Tiled maps, perhaps edited, from its layer of tile kinds and its objects.

mod xml;

use std::{
    borrow::Cow,
    collections::{BTreeMap, VecDeque},
};

use base64::{Engine, engine::general_purpose::STANDARD};
use serde::Deserialize;
use serde_json::Value;
pub use xml::root as xml_root;

use super::{Shown, error::Fault, sketch::Sketch, words::Label};
use crate::dungeon::{
    Grid, KeyKind, Pos, Prop, PropKind, Rect, Room, RoomKind, Setting, Size, Tile,
};
use crate::export::tiled::{KINDS_LAYER, room_type};

pub const NAME: &str = "a Tiled map";
/// The top bits of a tile's number say how it is flipped.
const FLIPS: u32 = 0xf << 28;

#[derive(Default, Deserialize)]
#[serde(default)]
struct File {
    width: u32,
    height: u32,
    tilewidth: f32,
    tileheight: f32,
    infinite: bool,
    properties: Vec<Property>,
    tilesets: Vec<Tileset>,
    layers: Vec<Layer>,
}

#[derive(Deserialize)]
struct Property {
    name: String,
    value: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Tileset {
    firstgid: u32,
    /// The file that holds it, if the map does not.
    source: String,
    tiles: Vec<Kind>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Kind {
    id: u32,
    #[serde(rename = "type", alias = "class")]
    name: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Layer {
    name: String,
    data: Data,
    compression: String,
    objects: Vec<Object>,
    /// Those of a group.
    layers: Vec<Layer>,
}

/// A layer's tile numbers, or the same in base64.
#[derive(Default)]
struct Data {
    numbers: Vec<u32>,
    packed: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Object {
    name: String,
    #[serde(rename = "type", alias = "class")]
    kind: String,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    properties: Vec<Property>,
}

// An untagged enum would hold each number in 32 bytes while it chose.
impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

impl<'de> serde::de::Visitor<'de> for Data {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("tile numbers")
    }

    fn visit_str<E>(mut self, text: &str) -> Result<Self, E> {
        self.packed = text.to_owned();
        Ok(self)
    }

    fn visit_seq<A: serde::de::SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(number) = list.next_element()? {
            self.numbers.push(number);
        }
        Ok(self)
    }
}

pub fn json(text: &str) -> Result<Shown, Fault> {
    let file: File = serde_json::from_str(text).map_err(Fault::damaged(NAME))?;
    file.shown()
}

pub fn xml(text: &str) -> Result<Shown, Fault> {
    xml::parse(text).map_err(Fault::damaged(NAME))?.shown()
}

fn property(properties: &[Property], name: &str) -> Option<String> {
    match &properties.iter().find(|it| it.name == name)?.value {
        Value::String(text) => Some(text.clone()),
        other => Some(other.to_string()),
    }
}

impl Layer {
    /// The tile numbers, unless there are not `count` of them.
    fn numbers(&self, count: usize) -> Option<Cow<'_, [u32]>> {
        use miniz_oxide::inflate::{
            decompress_to_vec_with_limit, decompress_to_vec_zlib_with_limit,
        };
        const GZIP_HEADER: usize = 10;
        if self.data.packed.is_empty() {
            return Some(Cow::from(&self.data.numbers)).filter(|numbers| numbers.len() == count);
        }
        let bytes = STANDARD.decode(self.data.packed.trim()).ok()?;
        let bytes = match self.compression.as_str() {
            "" => bytes,
            "zlib" => decompress_to_vec_zlib_with_limit(&bytes, 4 * count).ok()?,
            "gzip" => decompress_to_vec_with_limit(bytes.get(GZIP_HEADER..)?, 4 * count).ok()?,
            _ => return None,
        };
        let numbers = bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes);
        (bytes.len() == 4 * count).then(|| numbers.collect())
    }
}

impl File {
    fn shown(mut self) -> Result<Shown, Fault> {
        let (mut layers, mut waiting) = (Vec::new(), VecDeque::from_iter(self.layers.drain(..)));
        while let Some(mut layer) = waiting.pop_front() {
            waiting.extend(layer.layers.drain(..));
            layers.push(layer);
        }
        let recipe = property(&self.properties, "code").and_then(|code| code.parse().ok());
        let floor = property(&self.properties, "floor").and_then(|floor| floor.parse().ok());
        let is_kinds = |layer: &&Layer| layer.name.eq_ignore_ascii_case(KINDS_LAYER);
        let Some(kinds) = layers.iter().find(is_kinds) else {
            let advice = "export one of its layers as CSV, and give a legend";
            let refusal = Fault::Unread("a Tiled map with no layer of tile kinds", advice);
            let mut shown = Shown::coded(recipe.ok_or(refusal)?, floor);
            let caveat = "cannot see any edits, as it has no layer of tile kinds";
            shown.remarks.push(caveat.into());
            return Ok(shown);
        };
        let mut sketch = Sketch::new(self.tiles(kinds)?).walled()?;
        let objects = Vec::from_iter(layers.iter().flat_map(|layer| &layer.objects));
        self.furnish(&mut sketch, &objects)?;
        self.name_rooms(&mut sketch, &objects)?;
        Ok(Shown {
            recipe,
            floor,
            remarks: vec![format!("read {NAME} from its layer of tile kinds")],
            ..sketch.into()
        })
    }

    fn tiles(&self, layer: &Layer) -> Result<Grid<Tile>, Fault> {
        if self.infinite {
            let advice = "turn off Infinite in its properties";
            return Err(Fault::Unread("an infinite Tiled map", advice));
        } else if self.width.max(self.height) > Size::MAX_SIDE as u32 {
            return Err(Fault::TooLarge);
        } else if self.width.min(self.height) == 0 {
            return Err(Fault::Empty);
        }
        let size = Size::new(self.width as i32, self.height as i32);
        let Some(numbers) = layer.numbers(size.area()) else {
            let cause = format!("its layer of tile kinds is not {size} tiles in CSV, zlib or gzip");
            return Err(Fault::Damaged(NAME, cause));
        };
        let mut kinds = BTreeMap::from([(0, Tile::Rock)]);
        for tileset in &self.tilesets {
            kinds.extend(tileset.tiles.iter().filter_map(|kind| {
                let tile = Tile::ALL.into_iter().find(|it| it.name() == kind.name)?;
                Some((tileset.firstgid.checked_add(kind.id)?, tile))
            }));
        }
        let mut tiles = Grid::filled(size, Tile::Rock);
        for (pos, number) in size.rect().positions().zip(numbers.iter()) {
            let number = number & !FLIPS;
            tiles[pos] = *(kinds.get(&number)).ok_or_else(|| self.no_kind(number, pos))?;
        }
        Ok(tiles)
    }

    fn no_kind(&self, number: u32, Pos { x, y }: Pos) -> Fault {
        let cause = format!("the tile at [{x}, {y}] in its layer of tile kinds has no kind");
        match self.tilesets.iter().rfind(|set| set.firstgid <= number) {
            Some(set) if !set.source.is_empty() => Fault::TilesetApart(set.source.clone()),
            _ => Fault::Damaged(NAME, cause),
        }
    }

    fn furnish(&self, sketch: &mut Sketch, objects: &[&Object]) -> Result<(), Fault> {
        let tile = |object: &Object| {
            let tiles = [object.x / self.tilewidth, object.y / self.tileheight];
            Pos::from(tiles.map(|tiles| tiles.floor() as i32))
        };
        let all = |kind: &'static str| objects.iter().copied().filter(move |it| it.kind == kind);
        let only = |kind, what| match all(kind).nth(1) {
            Some(_) => Err(Fault::TwoPlaces(what)),
            None => Ok(all(kind).next().map(tile)),
        };
        sketch.mark(only("start", "start")?, only("flame", "Flame")?)?;
        if all("key").count() > KeyKind::ALL.len() {
            return Err(Fault::LikeKeys);
        }
        for key in all("key") {
            let fits =
                |door: &&Object| property(&door.properties, "key").as_ref() == Some(&key.name);
            let leaves = all("door").filter(fits).map(tile);
            let tile_at = |pos| sketch.locate(pos).map(|pos| sketch.tiles[pos]);
            let leaves = Vec::from_iter(leaves.filter(|&at| tile_at(at) == Some(Tile::LockedDoor)));
            if let Some(kind) = KeyKind::from_key(&key.name) {
                sketch.add_lock(kind, tile(key), &leaves)?;
            }
        }
        sketch.check_locks()?;
        for prop in all("prop") {
            if let Some(kind) = PropKind::from_key(&prop.name) {
                let at = tile(prop);
                sketch.add_prop(Prop { kind, at });
            }
        }
        Ok(())
    }

    fn name_rooms(&self, sketch: &mut Sketch, objects: &[&Object]) -> Result<(), Fault> {
        let text = |name| property(&self.properties, name).unwrap_or_default();
        sketch.words.setting = Setting::from_key(&text("setting"));
        (sketch.words.title, sketch.words.story) = (text("title"), text("story"));
        let block = |object: &Object| {
            let [x, width] =
                [object.x, object.width].map(|pixels| (pixels / self.tilewidth).round() as i32);
            let [y, height] =
                [object.y, object.height].map(|pixels| (pixels / self.tileheight).round() as i32);
            Rect::new(x, y, width, height)
        };
        let kinds = [
            RoomKind::Dark,
            RoomKind::Lit,
            RoomKind::Cave,
            RoomKind::Maze,
        ];
        let rooms = objects.iter().filter_map(|&object| {
            let kind = kinds.into_iter().find(|&it| room_type(it) == object.kind)?;
            let bounds = Some(block(object)).filter(|&it| sketch.inside(it).is_some())?;
            Some((object, Room { bounds, kind }))
        });
        let rooms = Vec::from_iter(rooms);
        // A place lists its areas instead, which follow from the tiles.
        if sketch.words.setting.is_none() {
            sketch.set_rooms(rooms.iter().map(|&(_, room)| room))?;
        }
        for (object, room) in rooms {
            let number = object.name.strip_prefix("room ").unwrap_or_default();
            let own_name = number.parse::<u32>().is_err().then(|| object.name.clone());
            sketch.add_label(Label {
                name: own_name.or_else(|| property(&object.properties, "title")),
                number: property(&object.properties, "number").and_then(|it| it.parse().ok()),
                role: property(&object.properties, "role"),
                note: property(&object.properties, "note"),
                ..Label::of_room(room.bounds)
            });
        }
        Ok(())
    }
}
