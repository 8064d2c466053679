//! Tiled maps, read by the `tiled` crate and drawn by Tiled itself.

use std::{collections::BTreeSet, process::Command};

use darkways::{
    dungeon::{Level, Pos, Tile},
    export::{Format, Options, players_version},
    file::Existing,
};
use serde_json::Value;
use tiled::{LayerTile, Loader, Map, ObjectShape, PropertyValue};

use super::{Image, Sample, for_players, written};
use crate::program::Desk;

fn save(sample: &Sample, desk: &Desk, name: &str, format: Format) {
    let export = sample.export(format, Options::default());
    export.save(&desk.path(name), Existing::Replace).unwrap();
}

fn load(desk: &Desk, name: &str) -> Map {
    Loader::new().load_tmx_map(desk.path(name)).unwrap()
}

fn layer<'a>(map: &'a Map, name: &str) -> tiled::Layer<'a> {
    map.layers().find(|layer| layer.name == name).unwrap()
}

/// A layer's tiles, in reading order.
fn tiles<'a>(map: &'a Map, name: &str) -> Vec<LayerTile<'a>> {
    let layer = layer(map, name).as_tile_layer().unwrap();
    let places = (0..map.height).flat_map(|y| (0..map.width).map(move |x| (x as i32, y as i32)));
    places.map(|(x, y)| layer.get_tile(x, y).unwrap()).collect()
}

fn of_type<'a>(map: &'a Map, kind: &str) -> Vec<tiled::Object<'a>> {
    let objects = layer(map, "objects").as_object_layer().unwrap().objects();
    objects.filter(|object| object.user_type == kind).collect()
}

fn tile_of(object: &tiled::Object) -> Pos {
    Pos::new(object.x as i32 / 16, object.y as i32 / 16)
}

/// Each object's name, type and box.
fn objects(map: &Map) -> Vec<(String, String, [f32; 4])> {
    let layer = layer(map, "objects").as_object_layer().unwrap();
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
    for (kind, tile) in tiles(map, "kinds").iter().zip(level.tiles.cells()) {
        assert_eq!(kind.get_tile().unwrap().user_type, tile.name());
    }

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
        objects
            .iter()
            .take(2 + level.rooms.len())
            .map(|object| object.2)
            .eq(boxes),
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
    let (sample, desk) = (Sample::place(), Desk::new());
    save(&sample, &desk, "map.tmx", Format::Tmx);
    save(&sample, &desk, "map.tmj", Format::Tmj);
    let xml = load(&desk, "map.tmx");
    let map: Value = serde_json::from_slice(&desk.read("map.tmj")).unwrap();
    let layers = map["layers"].as_array().unwrap();
    let named = |name: &str| layers.iter().find(|layer| layer["name"] == name).unwrap();
    for name in ["dungeon", "kinds"] {
        for (gid, tile) in named(name)["data"]
            .as_array()
            .unwrap()
            .iter()
            .zip(tiles(&xml, name))
        {
            let set = &map["tilesets"][tile.tileset_index()];
            assert_eq!(
                *gid,
                set["firstgid"].as_u64().unwrap() + u64::from(tile.id())
            );
            let mut described = set["tiles"].as_array().unwrap().iter();
            let described = described.find(|it| it["id"] == tile.id()).unwrap();
            let collides = tile.get_tile().unwrap().collision.is_some();
            assert_eq!(described["properties"][0]["value"], collides);
            assert_eq!(
                described["objectgroup"]["objects"][0]["width"] == 16,
                collides
            );
        }
    }
    assert_eq!(map["tilesets"][0]["image"], "map.tiles.png");
    let describe = |object: &Value| {
        let [name, kind] = ["name", "type"].map(|key| object[key].as_str().unwrap().to_owned());
        let place = ["x", "y", "width", "height"].map(|key| object[key].as_f64().unwrap() as f32);
        (name, kind, place)
    };
    let listed = named("objects")["objects"].as_array().unwrap();
    assert_eq!(Vec::from_iter(listed.iter().map(describe)), objects(&xml));
    assert_eq!(map["nextobjectid"], listed.len() + 1);
}

/// The walker knows nothing of Darkways: it is stopped by collision shapes, and by nothing else.
#[test]
fn a_walker_who_minds_only_collision_shapes_reaches_the_flame_and_all_the_floor() {
    for sample in [Sample::place(), Sample::of("nethack"), Sample::of("cave")] {
        let desk = Desk::new();
        save(&sample, &desk, "map.tmx", Format::Tmx);
        let map = load(&desk, "map.tmx");
        for name in ["dungeon", "kinds"] {
            let tiles = tiles(&map, name);
            let collides = |pos: Pos| {
                let tile = tiles[(pos.y * map.width as i32 + pos.x) as usize]
                    .get_tile()
                    .unwrap();
                let shapes = tile.collision.iter().flat_map(|group| group.object_data());
                let whole = ObjectShape::Rect {
                    width: 16.0,
                    height: 16.0,
                };
                let collides = shapes.into_iter().any(|it| it.shape == whole);
                assert_eq!(tile.properties["solid"], PropertyValue::BoolValue(collides));
                collides
            };
            let start = tile_of(&of_type(&map, "start")[0]);
            let (mut reached, mut waiting) = (BTreeSet::from([start]), vec![start]);
            while let Some(pos) = waiting.pop() {
                let open = pos.neighbours().into_iter().filter(|&near| !collides(near));
                waiting.extend(open.filter(|&near| reached.insert(near)));
            }
            assert!(reached.contains(&tile_of(&of_type(&map, "flame")[0])));
            let floor = sample.level.size().rect().positions();
            assert_eq!(
                reached,
                floor
                    .filter(|&pos| sample.level.tiles.is_walkable(pos))
                    .collect()
            );
        }
        let corner = tiles(&map, "dungeon")[0].get_tile().unwrap();
        assert_eq!(corner.user_type, "wall");
    }
}

#[test]
fn things_are_typed_points_and_rooms_are_triggers_that_know_their_neighbours() {
    let (sample, desk) = (Sample::place(), Desk::new());
    save(&sample, &desk, "map.tmx", Format::Tmx);
    let (map, level) = (load(&desk, "map.tmx"), &sample.level);
    let text = |object: &tiled::Object, name: &str| match object.properties.get(name) {
        Some(PropertyValue::StringValue(text)) => text.clone(),
        _ => String::new(),
    };
    let doors = of_type(&map, "door");
    assert_eq!(
        doors.len(),
        level
            .tiles
            .cells()
            .iter()
            .filter(|tile| tile.is_door())
            .count()
    );
    for door in &doors {
        let key = level
            .lock_at(tile_of(door))
            .map_or("", |lock| lock.key.key());
        assert_eq!(text(door, "key"), key);
        assert_eq!(
            door.name == "secret",
            level.tiles[tile_of(door)] == Tile::SecretDoor
        );
    }
    assert_eq!(tile_of(&of_type(&map, "key")[0]), level.locks[0].key_at);
    assert_eq!(of_type(&map, "prop").len(), level.props.iter().count());
    std::assert_matches!(
        of_type(&map, "light")[0].properties["colour"],
        PropertyValue::ColorValue(_)
    );

    let rooms = Vec::from_iter(
        ["room", "cave"]
            .into_iter()
            .flat_map(|kind| of_type(&map, kind)),
    );
    assert_eq!(rooms.len(), level.layout().rooms().len());
    for room in &rooms {
        assert_eq!(text(room, "godot_node_type"), "area");
        assert_eq!(
            room.properties["unity:IsTrigger"],
            PropertyValue::BoolValue(true)
        );
        assert!(!text(room, "role").is_empty() && !text(room, "title").is_empty());
        for number in text(room, "neighbours").split(',') {
            let other = rooms
                .iter()
                .find(|it| it.name == format!("room {number}"))
                .unwrap();
            assert!(
                text(other, "neighbours")
                    .split(',')
                    .any(|back| room.name[5..] == *back)
            );
        }
    }
}

#[test]
fn a_place_is_read_back_with_its_code_or_else_with_its_locks_and_names() {
    let (sample, desk) = (Sample::place(), Desk::new());
    for (name, format) in [("map.tmx", Format::Tmx), ("map.tmj", Format::Tmj)] {
        let read = || {
            desk.objects(&format!("generate --map {name} -f json"))
                .remove(0)
        };
        save(&sample, &desk, name, format);
        let built = read();
        assert_eq!(built["code"], sample.recipe.to_string());
        desk.write(name, written(&sample.level, format, Options::default()));
        let own = read();
        assert!(own["code"].is_null());
        for field in ["rows", "keys", "props", "title"] {
            assert_eq!(own[field], built[field], "{field}");
        }
        assert!(
            own["areas"]
                .to_string()
                .contains(built["areas"][0]["name"].as_str().unwrap())
        );
    }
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
        // A players' image has no numbers, and no rubble either.
        let sample = Sample {
            level: Level {
                rooms: sample.level.rooms.clone(),
                flame: sample.level.flame,
                ..players_version(&sample.level)
            },
            ..sample
        };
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
