//! A level as one line of JSON.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::{Floor, text::symbols};
use crate::{
    dice::Seed,
    dungeon::{
        AreaId, AreaKind, Door, Grid, KeyKind, Layout, Level, Pos, Props, Purpose, Rect, Room,
        Setting, Tile,
    },
    generate::Recipe,
};

/// The latest version, which a level with a setting has.
pub const VERSION: u32 = 2;
const BARE_VERSION: u32 = 1;

#[derive(Serialize)]
struct Record<'a, Areas, Links> {
    version: u32,
    code: Option<&'a Recipe>,
    algorithm: Option<&'static str>,
    seed: Option<Seed>,
    width: i32,
    height: i32,
    #[serde(serialize_with = "knobs")]
    knobs: Option<&'a Recipe>,
    #[serde(serialize_with = "rows")]
    rows: &'a Grid<Tile>,
    start: Pos,
    flame: Option<Pos>,
    rooms: &'a [Room],
    #[serde(flatten)]
    place: Option<PlaceRecord<'a>>,
    areas: Areas,
    links: Links,
    #[serde(skip_serializing_if = "Option::is_none")]
    keys: Option<Vec<KeyRecord>>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "props")]
    props: Option<&'a Props>,
}

#[derive(Serialize)]
struct PlaceRecord<'a> {
    setting: Setting,
    title: &'a str,
    story: &'a str,
    floor: u32,
    floors: u32,
}

#[derive(Serialize)]
struct AreaRecord<'a> {
    id: AreaId,
    kind: AreaKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    purpose: Option<Purpose>,
    #[serde(skip_serializing_if = "Option::is_none")]
    role: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'a str>,
    #[serde(serialize_with = "spans")]
    spans: Vec<Rect>,
}

#[derive(Serialize)]
struct LinkRecord<'a> {
    areas: &'a [AreaId],
    tiles: &'a [Pos],
    door: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<usize>,
}

/// A key's id is its lock's place in the level's list.
#[derive(Serialize)]
struct KeyRecord {
    id: usize,
    kind: KeyKind,
    at: Pos,
}

fn areas<'a>(
    level: &Level,
    layout: &'a Layout,
    is_keyed: bool,
) -> impl Iterator<Item = AreaRecord<'a>> + use<'a> {
    let areas = layout.areas.iter().zip(layout.spans(&level.tiles));
    (0..).zip(areas).map(move |(id, (area, spans))| AreaRecord {
        id: AreaId(id),
        kind: area.kind,
        number: area.number.filter(|_| is_keyed),
        purpose: area.purpose,
        role: area.role.as_deref(),
        name: area.name.as_deref(),
        note: area.note.as_deref(),
        spans,
    })
}

fn links<'a>(level: &'a Level, layout: &'a Layout) -> impl Iterator<Item = LinkRecord<'a>> {
    layout.links().map(|link| LinkRecord {
        areas: link.areas,
        tiles: link.tiles,
        door: link.door.key(),
        key: (level.locks.iter()).position(|lock| link.door == Door::Locked(lock.key)),
    })
}

fn keys(level: &Level) -> Vec<KeyRecord> {
    let locks = level.locks.iter().enumerate();
    Vec::from_iter(locks.map(|(id, lock)| KeyRecord {
        id,
        kind: lock.key,
        at: lock.key_at,
    }))
}

fn spans<S: Serializer>(spans: &[Rect], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(spans.iter().map(|span| [span.x, span.y, span.width]))
}

fn props<S: Serializer>(props: &Option<&Props>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(props.iter().flat_map(|props| props.iter()))
}

fn knobs<S: Serializer>(recipe: &Option<&Recipe>, serializer: S) -> Result<S::Ok, S::Error> {
    let values = recipe.iter().flat_map(|recipe| recipe.settings().iter());
    serializer.collect_map(values.map(|(knob, value)| (knob.key, value)))
}

fn rows<S: Serializer>(tiles: &Grid<Tile>, serializer: S) -> Result<S::Ok, S::Error> {
    let text = |row| String::from_utf8(symbols(row).collect()).expect("symbols are ASCII");
    serializer.collect_seq(tiles.rows().map(text))
}

pub fn write(out: &mut impl Write, floor: &Floor) -> io::Result<()> {
    let (level, recipe, is_keyed) = (&*floor.level, floor.recipe, !floor.options.players);
    let layout = level.layout();
    // A map of the user's own may have keys or furniture, and no setting.
    let is_furnished =
        level.place.is_some() || !level.locks.is_empty() || level.props.iter().next().is_some();
    let record = Record {
        version: if is_furnished { VERSION } else { BARE_VERSION },
        code: recipe,
        algorithm: recipe.map(|recipe| recipe.generator().name),
        seed: recipe.map(|recipe| recipe.seed),
        width: level.size().width,
        height: level.size().height,
        knobs: recipe,
        rows: &level.tiles,
        start: level.start,
        flame: floor.goal(),
        rooms: if is_keyed { &level.rooms } else { &[] },
        place: level.place.as_ref().map(|place| PlaceRecord {
            setting: place.setting,
            title: &place.title,
            story: &place.story,
            floor: place.floor,
            floors: place.floors,
        }),
        areas: Stream(|| areas(level, &layout, is_keyed)),
        links: Stream(|| links(level, &layout)),
        keys: is_furnished.then(|| keys(level)),
        props: is_furnished.then_some(&level.props),
    };
    line(out, &record)
}

/// Writes `value` as one line of JSON.
pub fn line(out: &mut (impl Write + ?Sized), value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// A JSON list whose items are made as it is written, so that they are never all in memory.
pub struct Stream<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Stream<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}
