//! Universal VTT: an image with its walls, doors and lights. Positions are in tiles.
//!
//! A tabletop shows the image and the doors to the players, so a secret door is wall in both.

use std::io::{self, Write};

use base64::{engine::general_purpose::STANDARD, write::EncoderWriter};
use serde::Serialize;

use super::{Export, Floor, MAX_IMAGE_SIDE, image, json::Stream, lights, options::FOUNDRY_SCALE};
use crate::dungeon::{Dir, Grid, Pos, Tile, outline};

/// A pillar's wall stands this far inside its tile, so that the players see its rim.
const PILLAR_INSET: f32 = 0.25;
/// Foundry refuses a smaller grid, and before its version 12 one below the second figure.
const LEAST_SCALES: [u32; 2] = [20, 50];
const MOST_WALLS_IN_COZY: usize = 5_000;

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
#[serde(untagged)]
enum Wall {
    OnGrid(Vec<Point<i32>>),
    Inset(Vec<Point<f32>>),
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
    color: String,
    shadows: bool,
}

pub fn write(out: &mut impl Write, floor: &Floor) -> io::Result<()> {
    let tiles = &floor.level.tiles;
    let size = tiles.size();
    write!(out, r#"{{"format":0.3"#)?;
    field(out, "darkways_code", floor.recipe)?;
    if let Some(number) = floor.number() {
        field(out, "darkways_floor", number)?;
    }
    let resolution = serde_json::json!({
        "map_origin": Point::from(Pos::default()),
        "map_size": Point::from(Pos::new(size.width, size.height)),
        "pixels_per_grid": floor.scale,
    });
    field(out, "resolution", resolution)?;
    field(out, "line_of_sight", Stream(|| walls(tiles)))?;
    field(out, "objects_line_of_sight", [(); 0])?;
    field(out, "portals", Stream(|| portals(tiles)))?;
    field(out, "lights", Stream(|| lights::of(floor).map(light)))?;
    let environment = serde_json::json!({ "baked_lighting": false, "ambient_light": "ffffffff" });
    field(out, "environment", environment)?;
    // The image is encoded as it is drawn, which no serializer allows for.
    write!(out, r#","image":""#)?;
    let mut base64 = EncoderWriter::new(out, &STANDARD);
    image::write(&mut base64, &floor.with_secret_doors_walled())?;
    writeln!(base64.finish()?, "\"}}")
}

fn field(out: &mut impl Write, name: &str, value: impl Serialize) -> io::Result<()> {
    write!(out, r#","{name}":"#)?;
    Ok(serde_json::to_writer(out, &value)?)
}

fn tiles_of(tiles: &Grid<Tile>, is_wanted: fn(Tile) -> bool) -> impl Iterator<Item = Pos> {
    let cells = tiles.cells().iter().enumerate();
    cells
        .filter(move |(_, tile)| is_wanted(**tile))
        .map(|(index, _)| tiles.pos_of(index))
}

/// The rock's outline; each face of a secret door, which the game master can turn into one; and
/// whatever furniture blocks sight.
fn walls(tiles: &Grid<Tile>) -> impl Iterator<Item = Wall> {
    let rock = outline::walls(tiles).map(|corners| {
        let closed = corners.iter().chain(corners.first());
        Wall::OnGrid(closed.map(|&corner| corner.into()).collect())
    });
    let faces = tiles_of(tiles, |tile| tile == Tile::SecretDoor).flat_map(move |pos| {
        let corners =
            [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)].map(|(x, y)| pos.offset(x, y).into());
        let is_face = move |&side: &Dir| !tiles.at(pos.step(side)).disguised().is_wall();
        let faces = Dir::ALL.into_iter().filter(is_face);
        faces.map(move |side| Wall::OnGrid(corners[side as usize..][..2].to_vec()))
    });
    let has_pillars = tiles.cells().contains(&Tile::TallProp);
    let pillars =
        has_pillars.then(|| outline::loops(tiles.size(), |pos| tiles.at(pos) == Tile::TallProp));
    rock.chain(faces)
        .chain(pillars.into_iter().flatten().map(inset))
}

fn inset(corners: Vec<Pos>) -> Wall {
    let count = corners.len();
    let corner = |nth: usize| {
        let [before, here, after] = [count - 1, 0, 1].map(|on| corners[(nth + on) % count]);
        let [across, down] = [after.x - before.x, after.y - before.y].map(|it| it.signum() as f32);
        point(here, -down * PILLAR_INSET, across * PILLAR_INSET)
    };
    Wall::Inset((0..=count).map(corner).collect())
}

fn portals(tiles: &Grid<Tile>) -> impl Iterator<Item = Portal> {
    tiles_of(tiles, |tile| tile.disguised().is_door()).map(|pos| {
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

fn light(light: lights::Light) -> Light {
    Light {
        position: Point {
            x: light.at[0],
            y: light.at[1],
        },
        range: light.range,
        intensity: 1.0,
        color: light.hex(),
        shadows: true,
    }
}

/// The most straight pieces of wall on any floor.
pub fn most_walls(export: &Export) -> usize {
    let pieces = |wall| match wall {
        Wall::OnGrid(points) => points.len() - 1,
        Wall::Inset(points) => points.len() - 1,
    };
    let counts = export
        .each_floor()
        .map(|floor| walls(&floor.level.tiles).map(pieces).sum());
    counts.max().unwrap_or(0)
}

pub fn warnings(export: &Export, walls: usize) -> Vec<String> {
    let (scale, (width, height)) = (export.scale, export.pixels());
    let fits = MAX_IMAGE_SIDE * scale / width.max(height);
    let [least, least_of_old] = LEAST_SCALES;
    let mut warnings = Vec::new();
    if scale < least {
        let remedy = match fits >= least {
            true => format!("a scale of {least} would fit"),
            false => "this map is too large for it".to_owned(),
        };
        warnings.push(format!(
            "Foundry refuses a grid of under {least} pixels, and this is {scale}; {remedy}"
        ));
    } else if scale != FOUNDRY_SCALE {
        warnings.push(format!(
            "in Foundry, set the scene's grid size to {scale}; it assumes {FOUNDRY_SCALE}"
        ));
        if scale < least_of_old {
            warnings.push(format!(
                "before its version 12, Foundry refuses a grid of under {least_of_old} pixels"
            ));
        }
    }
    if walls > MOST_WALLS_IN_COZY {
        warnings.push(format!(
            "CozyVTT is reported to refuse more than {MOST_WALLS_IN_COZY} walls"
        ));
    }
    warnings
}
