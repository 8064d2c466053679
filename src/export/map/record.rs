//! A level in our JSON, perhaps edited or written by another program.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{
    Legend, Meaning, Shown,
    error::Fault,
    sketch::Sketch,
    text::{Origin, Rows, check_sides},
    words::Label,
};
use crate::{
    dungeon::{KeyKind, Pos, Prop, Purpose, Rect, Room, Setting, Tile},
    generate::Pipeline,
};

const NAME: &str = "a level in JSON";

/// Only the rows are needed.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Record {
    code: Option<String>,
    width: Option<usize>,
    height: Option<usize>,
    rows: Vec<String>,
    start: Option<Pos>,
    flame: Option<Pos>,
    rooms: Vec<RoomRecord>,
    areas: Vec<Area>,
    links: Vec<Link>,
    keys: Vec<Key>,
    props: Vec<Prop>,
    setting: Option<Setting>,
    floor: Option<u32>,
    title: Text,
    story: Text,
    name: Text,
    #[serde(alias = "notes")]
    note: Text,
}

#[derive(Deserialize)]
struct RoomRecord {
    #[serde(flatten)]
    room: Room,
    #[serde(default)]
    name: Text,
    #[serde(default, alias = "notes")]
    note: Text,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Area {
    spans: Vec<[i32; 3]>,
    number: Option<u32>,
    purpose: Option<Purpose>,
    role: Option<String>,
    name: Text,
    #[serde(alias = "notes")]
    note: Text,
}

#[derive(Deserialize)]
struct Link {
    tiles: Vec<Pos>,
    door: DoorKind,
    key: Option<u32>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum DoorKind {
    None,
    Plain,
    Locked,
    Secret,
}

#[derive(Deserialize)]
struct Key {
    id: u32,
    kind: Option<KeyKind>,
    at: Pos,
}

/// A string or a list of them. Other programs may use the same field for anything else.
#[derive(Default)]
struct Text(Option<String>);

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(match Value::deserialize(deserializer)? {
            Value::String(text) => Some(text),
            Value::Array(lines) => {
                Some(Vec::from_iter(lines.iter().filter_map(Value::as_str)).join(" "))
            }
            _ => None,
        }))
    }
}

/// One floor, or several in order.
pub fn read(text: &str, legend: &Legend) -> Result<Shown, Fault> {
    let mut shown = Shown::default();
    for record in serde_json::Deserializer::from_str(text).into_iter::<Record>() {
        let mut record = record.map_err(Fault::damaged(NAME))?;
        let code = record.code.take().and_then(|code| code.parse().ok());
        let above = shown.floors.len() as u32;
        let next = shown.floor.and_then(|first| first.checked_add(above));
        let follows = next.is_some() && record.floor == next;
        if shown.floors.is_empty() {
            (shown.recipe, shown.floor) = (code, record.floor);
        } else if !follows || shown.floors.len() == *Pipeline::FLOORS.range.end() as usize {
            return Err(Fault::ManyLevels);
        }
        shown.floors.push(record.sketch(legend)?);
    }
    Ok(shown)
}

impl Record {
    fn sketch(self, legend: &Legend) -> Result<Sketch, Fault> {
        let lines = || self.rows.iter().map(String::as_str);
        let mut rows = Rows::new(lines().map(Cow::from).collect(), Origin::ROWS, legend);
        rows.legend.suppose(['+'], Meaning::Door);
        rows.legend.suppose([' '], Meaning::Floor);
        let mut sketch = rows.read()?.walled()?;
        check_sides([self.width, self.height], lines())?;
        sketch.mark(self.start, self.flame)?;
        sketch.set_rooms(self.rooms.iter().map(|record| record.room))?;

        let doors = |kind| self.links.iter().filter(move |link| link.door == kind);
        for link in doors(DoorKind::Secret) {
            sketch.set_doors(&link.tiles, Tile::SecretDoor);
        }
        if self.keys.len() > KeyKind::ALL.len() {
            return Err(Fault::LikeKeys);
        }
        let is_unused = |kind: &KeyKind| self.keys.iter().all(|key| key.kind != Some(*kind));
        let mut unused = KeyKind::ALL.into_iter().filter(is_unused);
        for key in &self.keys {
            let locked = doors(DoorKind::Locked).filter(|link| link.key == Some(key.id));
            let leaves = Vec::from_iter(locked.flat_map(|link| link.tiles.iter().copied()));
            let kind = key.kind.or_else(|| unused.next()).ok_or(Fault::LikeKeys)?;
            sketch.add_lock(kind, key.at, &leaves)?;
        }
        for link in doors(DoorKind::Locked) {
            sketch.set_doors(&link.tiles, Tile::LockedDoor);
        }
        sketch.check_locks()?;
        for prop in self.props {
            sketch.add_prop(prop);
        }

        // A name added to one of `rooms` outranks the one that its area came with.
        for RoomRecord { room, name, note } in self.rooms {
            sketch.add_label(Label {
                name: name.0,
                note: note.0,
                ..Label::of_room(room.bounds)
            });
        }
        for area in self.areas {
            let span = |&[x, y, length]: &[i32; 3]| Rect::new(x, y, length, 1);
            sketch.add_label(Label {
                blocks: area.spans.iter().map(span).collect(),
                number: area.number,
                purpose: area.purpose,
                role: area.role,
                name: area.name.0,
                note: area.note.0,
            });
        }
        sketch.words.setting = self.setting;
        sketch.words.title = self.title.0.or(self.name.0).unwrap_or_default();
        sketch.words.story = self.story.0.or(self.note.0).unwrap_or_default();
        Ok(sketch)
    }
}
