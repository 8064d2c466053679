//! Tiled maps, read by the `tiled` crate and drawn by Tiled itself.

use std::{collections::BTreeSet, process::Command};

use darkways::{
    art::{DoorState, tile_art},
    export::{Format, Options},
    file::Existing,
};
use serde_json::{Value, json};
use tiled::{Loader, Map, ObjectShape, PropertyValue};

use super::{Image, Sample, for_players};
use crate::program::Desk;

fn save(sample: &Sample, desk: &Desk, name: &str, format: Format) {
    let export = sample.export(format, Options::default());
    export.save(&desk.path(name), Existing::Replace).unwrap();
}

fn load(desk: &Desk, name: &str) -> Map {
    Loader::new().load_tmx_map(desk.path(name)).unwrap()
}

/// Each tile's cell in the sheet, in reading order.
fn cells(map: &Map) -> Vec<u32> {
    let layer = map.get_layer(0).unwrap().as_tile_layer().unwrap();
    let places = (0..map.height).flat_map(|y| (0..map.width).map(move |x| (x as i32, y as i32)));
    places
        .map(|(x, y)| layer.get_tile(x, y).unwrap().id())
        .collect()
}

/// Each object's name, type and box.
fn objects(map: &Map) -> Vec<(String, String, [f32; 4])> {
    let layer = map.get_layer(1).unwrap().as_object_layer().unwrap();
    let describe = |object: tiled::Object| {
        let [width, height] = match object.shape {
            ObjectShape::Rect { width, height } => [width, height],
            ObjectShape::Point(..) => [0.0; 2],
            _ => panic!("{object:?}"),
        };
        (
            object.name.clone(),
            object.user_type.clone(),
            [object.x, object.y, width, height],
        )
    };
    layer.objects().map(describe).collect()
}

fn assert_holds(map: &Map, Sample { recipe, level }: &Sample) {
    assert_eq!((map.width, map.height, map.tile_width), (58, 27, 16));
    assert_eq!(
        map.properties["code"],
        PropertyValue::StringValue(recipe.to_string())
    );
    let art = |pos| tile_art(&level.tiles, pos, DoorState::Shut).0;
    assert_eq!(
        cells(map),
        Vec::from_iter(level.size().rect().positions().map(art))
    );

    let sheet = map.tilesets()[0].image.as_ref().unwrap();
    let image = Image::decode(&std::fs::read(&sheet.source).unwrap());
    assert_eq!((image.width, image.height), (sheet.width, sheet.height));

    let markers = [level.start, level.flame].map(|pos| [pos.x * 16 + 8, pos.y * 16 + 8, 0, 0]);
    let rooms = level.rooms.iter().map(|room| room.bounds);
    let rooms = rooms.map(|room| [room.x, room.y, room.width, room.height].map(|n| n * 16));
    let boxes = markers
        .into_iter()
        .chain(rooms)
        .map(|pixels| pixels.map(|n| n as f32));
    let objects = objects(map);
    assert!(
        objects.iter().map(|object| object.2).eq(boxes),
        "{objects:?}"
    );
    assert_eq!(
        [0, 1, 2].map(|nth| &objects[nth].0),
        ["start", "flame", "room 1"]
    );
}

#[test]
fn the_tiled_crate_reads_the_xml_map_whatever_its_name() {
    let (sample, desk) = (Sample::of("nethack"), Desk::new());
    for name in ["map.tmx", "Pot & Flame's rôle.tmx"] {
        save(&sample, &desk, name, Format::Tmx);
        assert_holds(&load(&desk, name), &sample);
    }
}

/// The crate reads no JSON, so the JSON map is held against its reading of the XML one.
#[test]
fn the_json_map_says_what_the_xml_map_does() {
    let (sample, desk) = (Sample::of("blend"), Desk::new());
    save(&sample, &desk, "map.tmx", Format::Tmx);
    save(&sample, &desk, "map.tmj", Format::Tmj);
    let xml = load(&desk, "map.tmx");
    let map: Value = serde_json::from_slice(&desk.read("map.tmj")).unwrap();
    let gids: Vec<_> = cells(&xml).iter().map(|cell| cell + 1).collect();
    assert_eq!(map["layers"][0]["data"], json!(gids));
    assert_eq!(map["tilesets"][0]["image"], "map.tiles.png");
    let describe = |object: &Value| {
        let [name, kind] = ["name", "type"].map(|key| object[key].as_str().unwrap().to_owned());
        let place = ["x", "y", "width", "height"].map(|key| object[key].as_f64().unwrap() as f32);
        (name, kind, place)
    };
    let listed = map["layers"][1]["objects"].as_array().unwrap();
    assert_eq!(Vec::from_iter(listed.iter().map(describe)), objects(&xml));
    assert_eq!(map["nextobjectid"], listed.len() + 1);
}

fn run_tiled(desk: &Desk, program: &str, arguments: &[&str]) {
    let output = Command::new(program)
        .args(arguments)
        .current_dir(desk.path(""))
        .env("QT_QPA_PLATFORM", "offscreen")
        .envs(["HOME", "XDG_RUNTIME_DIR"].map(|name| (name, desk.path(""))))
        .output()
        .unwrap_or_else(|error| panic!("{program}, from the `tiled` package: {error}"));
    assert!(output.status.success(), "{output:?}");
}

#[test]
#[ignore = "needs the Tiled editor, which scripts/test installs"]
fn tiled_itself_draws_both_maps_exactly_as_the_game_does() {
    for sample in ["blend", "nethack"].map(Sample::of) {
        let desk = Desk::new();
        let ours = Image::decode(&sample.bytes(Format::Png, for_players()));
        for (name, format) in [("map.tmj", Format::Tmj), ("map.tmx", Format::Tmx)] {
            save(&sample, &desk, name, format);
            let drawn = format!("{name}.png");
            run_tiled(
                &desk,
                "tmxrasterizer",
                &["--hide-layer", "objects", name, &drawn],
            );
            let unlike = Image::decode(&desk.read(&drawn)).tiles_unlike(&ours, 16);
            assert_eq!(
                unlike,
                BTreeSet::from([sample.level.start]),
                "{name}: all but Pot"
            );
        }
        run_tiled(
            &desk,
            "tiled",
            &["--export-map", "tmx", "map.tmj", "converted.tmx"],
        );
        assert_holds(&load(&desk, "converted.tmx"), &sample);
    }
}
