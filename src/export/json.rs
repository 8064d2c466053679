//! A level as one line of JSON.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::{Export, text::symbols};
use crate::{
    dice::Seed,
    dungeon::{Grid, Pos, Room, Tile},
    generate::Recipe,
};

pub const VERSION: u32 = 1;

#[derive(Serialize)]
struct Record<'a> {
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
    flame: Pos,
    rooms: &'a [Room],
}

fn knobs<S: Serializer>(recipe: &Option<&Recipe>, serializer: S) -> Result<S::Ok, S::Error> {
    let values = recipe.iter().flat_map(|recipe| recipe.settings().iter());
    serializer.collect_map(values.map(|(knob, value)| (knob.key, value)))
}

fn rows<S: Serializer>(tiles: &Grid<Tile>, serializer: S) -> Result<S::Ok, S::Error> {
    let text = |row| String::from_utf8(symbols(row).collect()).expect("symbols are ASCII");
    serializer.collect_seq(tiles.rows().map(text))
}

pub fn write(out: &mut impl Write, export: &Export) -> io::Result<()> {
    let Export { level, recipe, .. } = *export;
    let record = Record {
        version: VERSION,
        code: recipe,
        algorithm: recipe.map(|recipe| recipe.generator().name),
        seed: recipe.map(|recipe| recipe.seed),
        width: level.size().width,
        height: level.size().height,
        knobs: recipe,
        rows: &level.tiles,
        start: level.start,
        flame: level.flame,
        rooms: &level.rooms,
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
