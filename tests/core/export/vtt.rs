//! Universal VTT, read as a tabletop would read it.

use std::collections::BTreeSet;

use base64::{Engine, engine::general_purpose::STANDARD};
use darkways::{
    dungeon::{Dir, Pos, Rect, RoomKind, Tile},
    export::{Format, Options, Style},
    generate::GENERATORS,
};
use serde_json::{Value, json};

use super::{Image, Sample, drawn, printed_at, written};
use crate::program::Desk;

const SCALE: i32 = 12;

fn scene(sample: &Sample) -> Value {
    let options = printed_at(SCALE as u32);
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
                    && Rect::around(tile, 1)
                        .positions()
                        .all(|pos| matches!(level.tiles[pos], Tile::Corridor | Tile::Rock))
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

fn scene_of(rows: &[&str], style: Style) -> Value {
    let options = Options {
        style,
        ..printed_at(16)
    };
    serde_json::from_slice(&written(
        &drawn(rows, Pos::new(2, 1)),
        Format::Uvtt,
        options,
    ))
    .unwrap()
}

#[test]
fn every_leaf_of_a_wide_door_lies_in_one_line() {
    let rows = [
        "#######", "#..#..#", "#..+..#", "#..+..#", "#..+..#", "#..#..#", "#######",
    ];
    let scene = scene_of(&rows, Style::Art);
    let ends = |portal: &Value| [0, 1].map(|end| halves(&portal["bounds"][end]));
    let leaves = Vec::from_iter(scene["portals"].as_array().unwrap().iter().map(ends));
    assert_eq!(
        leaves,
        [4, 6, 8].map(|y| [Pos::new(7, y), Pos::new(7, y + 2)])
    );
}

#[test]
fn a_secret_door_is_wall_in_the_image_and_to_the_eye() {
    for style in [Style::Art, Style::Print] {
        let [secret, wall] = ["#..S..#", "#..#..#"]
            .map(|row| scene_of(&["#######", "#..#..#", row, "#..#..#", "#######"], style));
        assert_eq!(secret["image"], wall["image"]);
        assert_eq!(secret["portals"], json!([]));
        let face =
            |x: i32, [from, to]: [i32; 2]| json!([{ "x": x, "y": from }, { "x": x, "y": to }]);
        let walls = secret["line_of_sight"].as_array().unwrap();
        assert_eq!(walls[1..], [face(4, [2, 3]), face(3, [3, 2])]);
    }
}

#[test]
fn a_pillar_blocks_sight_and_water_and_tables_do_not() {
    let scene = scene_of(
        &[
            "#######", "#.....#", "#.~&^.#", "#.....#", "#..I..#", "#.....#", "#######",
        ],
        Style::Print,
    );
    let corners = [
        (3.25, 4.25),
        (3.75, 4.25),
        (3.75, 4.75),
        (3.25, 4.75),
        (3.25, 4.25),
    ];
    let walls = scene["line_of_sight"].as_array().unwrap();
    assert_eq!(
        walls[1..],
        [json!(corners.map(|(x, y)| json!({ "x": x, "y": y })))]
    );
}

#[test]
fn each_light_has_its_colour_and_stands_clear_of_the_rock() {
    let sample = Sample::place();
    let scene = scene(&sample);
    let lights = scene["lights"].as_array().unwrap();
    let glows = Vec::from_iter(
        sample
            .level
            .props
            .iter()
            .filter_map(|prop| prop.kind.glow()),
    );
    assert!(!glows.is_empty());
    assert_eq!(lights.len(), 1 + glows.len());
    for (light, glow) in lights[1..].iter().zip(glows) {
        let [red, green, blue] = glow.colour;
        assert_eq!(light["color"], format!("ff{red:02x}{green:02x}{blue:02x}"));
        let at = halves(&light["position"]);
        assert!(
            !sample.level.tiles[Pos::new(at.x / 2, at.y / 2)].is_wall(),
            "{light}"
        );
    }
}

#[test]
fn the_command_suits_foundry_or_says_that_it_does_not() {
    let desk = Desk::new();
    desk.write("map.txt", "#####\n#@.*#\n#####\n");
    let said = |more: &str| {
        let output = desk.run(&format!("generate --map map.txt -o map.uvtt{more}"));
        String::from_utf8(output.stderr).unwrap()
    };
    assert_eq!(
        said(""),
        "darkways: wrote map.uvtt, 500x300 pixels, 4 walls\n"
    );
    assert!(said(" --scale 70").contains("set the scene's grid size to 70"));
    assert!(said(" --scale 16").contains("Foundry refuses a grid of under 20 pixels"));
}
