//! Universal VTT: an image with its walls, doors and lights. Positions are in tiles.

use std::io::{self, Write};

use base64::{engine::general_purpose::STANDARD, write::EncoderWriter};
use serde::Serialize;

use super::{Export, image, json::Stream, outline};
use crate::dungeon::{Grid, Pos, RoomKind, Tile};

// Colours have their alpha first.
const FLAME_COLOUR: &str = "ffffa040";
const LAMP_COLOUR: &str = "ffffe6b8";
const FLAME_RANGE: f32 = 6.0;

#[derive(Clone, Copy, Serialize)]
struct Point<T> {
    x: T,
    y: T,
}

impl From<Pos> for Point<i32> {
    fn from(Pos { x, y }: Pos) -> Self {
        Self { x, y }
    }
}

fn point(pos: Pos, across: f32, down: f32) -> Point<f32> {
    Point {
        x: pos.x as f32 + across,
        y: pos.y as f32 + down,
    }
}

#[derive(Serialize)]
struct Portal {
    position: Point<f32>,
    bounds: [Point<f32>; 2],
    rotation: f32,
    /// Importers take an open portal for a window.
    closed: bool,
    freestanding: bool,
}

#[derive(Serialize)]
struct Light {
    position: Point<f32>,
    range: f32,
    intensity: f32,
    color: &'static str,
    shadows: bool,
}

pub fn write(out: &mut impl Write, export: &Export) -> io::Result<()> {
    let tiles = &export.level.tiles;
    let size = tiles.size();
    write!(out, r#"{{"format":0.3"#)?;
    field(out, "darkways_code", export.recipe)?;
    let resolution = serde_json::json!({
        "map_origin": Point::from(Pos::default()),
        "map_size": Point::from(Pos::new(size.width, size.height)),
        "pixels_per_grid": export.scale,
    });
    field(out, "resolution", resolution)?;
    field(out, "line_of_sight", Stream(|| walls(tiles)))?;
    field(out, "objects_line_of_sight", [(); 0])?;
    field(out, "portals", Stream(|| portals(tiles)))?;
    field(out, "lights", Stream(|| lights(export)))?;
    let environment = serde_json::json!({ "baked_lighting": false, "ambient_light": "ffffffff" });
    field(out, "environment", environment)?;
    // The image is encoded as it is drawn, which no serializer allows for.
    write!(out, r#","image":""#)?;
    let mut base64 = EncoderWriter::new(out, &STANDARD);
    image::write(&mut base64, export)?;
    writeln!(base64.finish()?, "\"}}")
}

fn field(out: &mut impl Write, name: &str, value: impl Serialize) -> io::Result<()> {
    write!(out, r#","{name}":"#)?;
    Ok(serde_json::to_writer(out, &value)?)
}

fn walls(tiles: &Grid<Tile>) -> impl Iterator<Item = Vec<Point<i32>>> {
    outline::walls(tiles).map(|corners| {
        let closed = corners.iter().chain(corners.first());
        closed.map(|&corner| corner.into()).collect()
    })
}

fn portals(tiles: &Grid<Tile>) -> impl Iterator<Item = Portal> {
    let positions = tiles.size().rect().positions();
    positions
        .filter(|&pos| tiles[pos] == Tile::Door)
        .map(|pos| {
            let (bounds, rotation) = if outline::door_lies_along_x(tiles, pos) {
                ([point(pos, 0.0, 0.5), point(pos, 1.0, 0.5)], 0.0)
            } else {
                let quarter_turn = std::f32::consts::FRAC_PI_2;
                ([point(pos, 0.5, 0.0), point(pos, 0.5, 1.0)], quarter_turn)
            };
            Portal {
                position: point(pos, 0.5, 0.5),
                bounds,
                rotation,
                closed: true,
                freestanding: false,
            }
        })
}

/// The Flame, and a lamp that reaches the corners of each lit room.
fn lights(export: &Export) -> impl Iterator<Item = Light> {
    let light = |position, range, color| Light {
        position,
        range,
        intensity: 1.0,
        color,
        shadows: true,
    };
    let rooms = export.level.rooms.iter();
    let lit = rooms.filter(|room| room.kind == RoomKind::Lit);
    let lamps = lit.map(move |room| {
        let [across, down] = [room.bounds.width, room.bounds.height].map(|side| side as f32 / 2.0);
        let middle = point(room.bounds.corner(), across, down);
        light(middle, across.hypot(down).ceil(), LAMP_COLOUR)
    });
    let flame = export.flame().into_iter();
    let flame = flame.map(move |pos| light(point(pos, 0.5, 0.5), FLAME_RANGE, FLAME_COLOUR));
    flame.chain(lamps)
}
