//! A level in our JSON, perhaps edited or written by another program.

use serde::Deserialize;

use super::{Sketch, error::Fault, rows};
use crate::{
    dungeon::{Grid, Pos, Rect, Room, RoomKind, Tile},
    export::json::VERSION,
    generate::Recipe,
};

/// Read first, since a later version may have other fields.
#[derive(Deserialize)]
struct Header {
    version: Option<u32>,
}

/// Only the rows are needed.
#[derive(Deserialize)]
struct Record {
    code: Option<String>,
    width: Option<usize>,
    height: Option<usize>,
    rows: Vec<String>,
    start: Option<Pos>,
    flame: Option<Pos>,
    #[serde(default)]
    rooms: Vec<Room>,
}

/// The map, and the recipe that it claims to come from.
pub fn read(text: &str) -> Result<(Sketch, Option<Recipe>), Fault> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let header = Header::deserialize(&mut reader)?;
    reader.end().map_err(|_| Fault::ManyLevels)?;
    if let Some(version) = header.version.filter(|&version| version > VERSION) {
        return Err(Fault::Newer(version));
    }
    let record: Record = serde_json::from_str(text)?;
    let mut sketch = rows::read(record.rows.iter().map(String::as_str), "row")?;
    let widest = record.rows.iter().map(|row| row.chars().count()).max();
    check_side("width", record.width, widest.unwrap_or(0))?;
    check_side("height", record.height, record.rows.len())?;
    sketch.start = marker(&sketch, "start", sketch.start, record.start)?;
    sketch.flame = marker(&sketch, "Flame", sketch.flame, record.flame)?;
    if sketch.start.is_some() && sketch.start == sketch.flame {
        return Err(Fault::SameTile);
    }
    for (index, room) in record.rooms.into_iter().enumerate() {
        let bounds = inside(&sketch, room.bounds).ok_or(Fault::RoomOutside(index + 1))?;
        sketch.rooms.push(Room { bounds, ..room });
    }
    light(&mut sketch.tiles, &sketch.rooms)?;
    Ok((sketch, record.code.and_then(|code| code.parse().ok())))
}

fn check_side(side: &'static str, given: Option<usize>, found: usize) -> Result<(), Fault> {
    match given {
        Some(given) if given != found => Err(Fault::WrongSide(side, given, found)),
        _ => Ok(()),
    }
}

fn marker(
    sketch: &Sketch,
    name: &'static str,
    drawn: Option<Pos>,
    given: Option<Pos>,
) -> Result<Option<Pos>, Fault> {
    let Some(given) = given else {
        return Ok(drawn);
    };
    let pos = inside(sketch, Rect::new(given.x, given.y, 1, 1))
        .map(Rect::corner)
        .filter(|&pos| sketch.tiles.is_walkable(pos))
        .ok_or(Fault::OffFloor(name, given.x, given.y))?;
    if drawn.is_some_and(|drawn| drawn != pos) {
        return Err(Fault::TwoPlaces(name));
    }
    Ok(Some(pos))
}

/// Where a block in the file's coordinates lies on the sketch, if all of it does.
fn inside(sketch: &Sketch, block: Rect) -> Option<Rect> {
    let fit = |from: i32, trimmed: i32, length: i32, side: i32| {
        let from = from.checked_sub(trimmed)?;
        (from >= 0 && length > 0 && length <= side - from).then_some(from)
    };
    let size = sketch.tiles.size();
    Some(Rect {
        x: fit(block.x, sketch.trimmed.x, block.width, size.width)?,
        y: fit(block.y, sketch.trimmed.y, block.height, size.height)?,
        ..block
    })
}

/// The rows show lit floor as plain floor; the list of rooms says which it is.
fn light(tiles: &mut Grid<Tile>, rooms: &[Room]) -> Result<(), Fault> {
    let mut unlit = tiles.size().area();
    for room in rooms.iter().filter(|room| room.kind == RoomKind::Lit) {
        let area = room.bounds.size().area();
        unlit = unlit.checked_sub(area).ok_or(Fault::LitRoomsOverlap)?;
        for pos in room.bounds.positions() {
            if tiles[pos] == Tile::Room {
                tiles[pos] = Tile::LitRoom;
            }
        }
    }
    Ok(())
}
