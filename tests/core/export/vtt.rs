//! Universal VTT, read as a tabletop would read it.

use std::collections::BTreeSet;

use base64::{Engine, engine::general_purpose::STANDARD};
use darkways::{
    dungeon::{Dir, Pos, Rect, RoomKind, Tile},
    export::{Format, Options, Style},
    generate::GENERATORS,
};
use serde_json::{Value, json};

use super::{Image, Sample};

const SCALE: i32 = 12;

fn scene(sample: &Sample) -> Value {
    let options = Options {
        style: Style::Print,
        players: false,
        scale: Some(SCALE as u32),
    };
    serde_json::from_slice(&sample.bytes(Format::Uvtt, options)).unwrap()
}

/// A point in half tiles, so that the middles of tiles and of their edges are whole numbers.
fn halves(point: &Value) -> Pos {
    ["x", "y"]
        .map(|axis| (point[axis].as_f64().unwrap() * 2.0) as i32)
        .into()
}

fn middle(tile: Pos) -> Pos {
    Pos::new(2 * tile.x + 1, 2 * tile.y + 1)
}

/// Every half-tile point on a wall. Each wall must be a closed loop that turns at every point.
fn walls(scene: &Value) -> BTreeSet<Pos> {
    let mut points = BTreeSet::new();
    for wall in scene["line_of_sight"].as_array().unwrap() {
        let corners: Vec<_> = wall.as_array().unwrap().iter().map(halves).collect();
        assert_eq!(corners.first(), corners.last());
        let turns = |three: &[Pos]| three[0].x != three[2].x && three[0].y != three[2].y;
        assert!(corners.windows(3).all(turns), "{corners:?}");
        for ends in corners.windows(2) {
            points.extend(Rect::spanning(ends[0], ends[1]).positions());
        }
    }
    points
}

#[test]
fn the_grid_can_be_rebuilt_from_the_walls_which_lie_on_the_images_ink() {
    for sample in GENERATORS
        .iter()
        .map(|generator| Sample::of(generator.name))
    {
        let (scene, level, recipe) = (scene(&sample), &sample.level, &sample.recipe);
        let walls = walls(&scene);
        let image = Image::decode(&STANDARD.decode(scene["image"].as_str().unwrap()).unwrap());
        assert_eq!((image.width, image.height), (58 * SCALE, 27 * SCALE));
        assert_eq!(scene["resolution"]["map_size"], json!({ "x": 58, "y": 27 }));
        assert_eq!(scene["resolution"]["pixels_per_grid"], SCALE);

        let (mut floor, mut to_visit) = (BTreeSet::from([level.start]), vec![level.start]);
        while let Some(tile) = to_visit.pop() {
            assert!(level.tiles.is_walkable(tile), "{recipe}: a gap at {tile:?}");
            for dir in Dir::ALL {
                let edge = middle(tile).step(dir);
                if !walls.contains(&edge) {
                    to_visit.extend(floor.insert(tile.step(dir)).then_some(tile.step(dir)));
                } else if level.tiles[tile] == Tile::Corridor
                    && tile != level.flame
                    && tile != level.start
                {
                    let (dx, dy) = dir.delta();
                    let beyond = [
                        edge.x * SCALE / 2 + dx.min(0),
                        edge.y * SCALE / 2 + dy.min(0),
                    ];
                    let shades = [0, 1]
                        .map(|back| image.at(beyond[0] - dx * back, beyond[1] - dy * back)[0]);
                    assert!(
                        shades[0] == 0 && shades[1] > 100,
                        "{recipe}: {tile:?} {shades:?}"
                    );
                }
            }
        }
        let walkable = level.tiles.cells().iter().filter(|tile| tile.is_walkable());
        assert_eq!(floor.len(), walkable.count(), "{recipe}");
    }
}

#[test]
fn each_door_spans_its_doorway_and_each_lit_room_has_a_lamp() {
    let sample = Sample::of("rogue");
    let (scene, level) = (scene(&sample), &sample.level);
    let walls = walls(&scene);
    let mut doors = Vec::new();
    for portal in scene["portals"].as_array().unwrap() {
        let [from, to] = [0, 1].map(|end| halves(&portal["bounds"][end]));
        assert!(walls.contains(&from) && walls.contains(&to), "{portal}");
        assert_eq!(portal["rotation"] == 0.0, from.y == to.y, "{portal}");
        assert_eq!(portal["closed"], true);
        doors.push(halves(&portal["position"]));
    }
    let tiles = level.size().rect().positions();
    let expected: Vec<_> = tiles
        .filter(|&pos| level.tiles[pos] == Tile::Door)
        .map(middle)
        .collect();
    assert!(!doors.is_empty());
    assert_eq!(doors, expected);

    let lights = scene["lights"].as_array().unwrap();
    let lit = level
        .rooms
        .iter()
        .filter(|room| room.kind == RoomKind::Lit)
        .count();
    assert!(lit > 0);
    assert_eq!(
        (halves(&lights[0]["position"]), lights.len()),
        (middle(level.flame), 1 + lit)
    );
}
