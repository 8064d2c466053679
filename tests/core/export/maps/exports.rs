//! Our own files, as they were written and after an edit, and the shared knobs on a map.

use darkways::{
    dice::Seed,
    dungeon::{Level, Pos, Setting, Tile},
    export::{Format, Map},
    generate::Recipe,
};
use serde_json::{Value, json};

use super::{open, read};
use crate::program::Desk;

const BARE: &str = "-a bsp --size 45x27 -s 4";
const PLACE: &str = "-a bsp --size 45x27 -s 4 --set setting=crypt locks=2 secrets=100 water=80";

/// The JSON of a level's floors, and the recipe in it.
fn written(level: &str) -> (Vec<Value>, Recipe) {
    let floors = Desk::new().objects(&format!("generate {level} --format json"));
    let recipe = floors[0]["code"].as_str().unwrap().parse().unwrap();
    (floors, recipe)
}

fn floors(map: &Map) -> Vec<Level> {
    map.floors(Seed(1)).collect::<Result<_, _>>().unwrap()
}

fn set_tile(floor: &mut Value, pos: Pos, symbol: &str) {
    let (row, x) = (&mut floor["rows"][pos.y as usize], pos.x as usize);
    let text = row.as_str().unwrap();
    *row = json!(format!("{}{symbol}{}", &text[..x], &text[x + 1..]));
}

/// Rock with nothing but rock beside it.
fn deep_rock(level: &Level) -> Pos {
    let is_deep = |pos: &Pos| {
        pos.neighbours()
            .iter()
            .all(|&near| level.tiles[near].is_wall())
    };
    let mut inside = level.size().rect().grown(-1).positions();
    inside
        .find(|pos| level.tiles[*pos].is_wall() && is_deep(pos))
        .unwrap()
}

fn words(level: &Level) -> Vec<String> {
    let place = level.place.as_ref().unwrap();
    let rooms = place
        .layout
        .rooms()
        .into_iter()
        .filter(|(_, room)| room.name.is_some());
    let mut words = Vec::from_iter(
        rooms.map(|(_, room)| format!("{:?}", (room.number, &room.role, &room.name, &room.note))),
    );
    words.sort();
    words.extend([place.title.clone(), place.story.clone()]);
    words
}

/// Checks that all but one tile of `built` is in `edited`.
fn is_kept(edited: &Map, built: &Level, dug: Pos) {
    let (level, mut tiles) = (edited.level(Seed(1)).unwrap(), built.tiles.clone());
    tiles[dug] = Tile::Room;
    assert!(!built.locks.is_empty() && tiles.cells().contains(&Tile::SecretDoor));
    assert_eq!((edited.recipe(), &level.tiles), (None, &tiles));
    assert_eq!(
        (&level.locks.len(), &level.props),
        (&built.locks.len(), &built.props)
    );
    for (lock, wanted) in level.locks.iter().zip(&built.locks) {
        assert_eq!(
            (lock.key, lock.key_at, lock.door.len()),
            (wanted.key, wanted.key_at, wanted.door.len())
        );
    }
    assert_eq!(
        (words(&level), level.shortest),
        (words(built), built.shortest)
    );
}

#[test]
fn every_export_for_a_game_master_opens_as_its_level_and_none_for_players_does() {
    for level in [BARE, &format!("{PLACE} floors=2")] {
        let (desk, (_, recipe)) = (Desk::new(), written(level));
        let last = recipe.floors().last().unwrap().unwrap();
        let floor = recipe.pipeline.floor_count();
        for format in Format::ALL
            .into_iter()
            .filter(|&format| format != Format::Text)
        {
            let file = format!("level.{}", format.extension());
            let small = if format.has_image() { " --scale 4" } else { "" };
            desk.printed(&format!(
                "generate {level} --floor {floor} -o {file}{small}"
            ));
            let map = Map::open(&desk.path(&file)).unwrap_or_else(|error| panic!("{error}"));
            assert_eq!(
                (map.recipe(), floors(&map).last()),
                (Some(&recipe), Some(&last)),
                "{file}"
            );
        }
        for style in ["art", "print"] {
            desk.printed(&format!(
                "generate {level} --floor 1 --players --style {style} -o players.png"
            ));
            desk.refuses("solve --map players.png", "no share code");
        }
    }
}

#[test]
fn the_floors_of_a_dungeon_come_back_together_even_when_one_is_edited() {
    let (mut lines, recipe) = written(&format!("{PLACE} floors=3"));
    let built: Vec<_> = recipe.floors().map(Result::unwrap).collect();
    let file = |lines: &[Value]| String::from_iter(lines.iter().map(|line| format!("{line}\n")));
    let map = read(file(&lines), "").unwrap();
    assert_eq!((map.recipe(), &floors(&map)), (Some(&recipe), &built));

    set_tile(&mut lines[1], deep_rock(&built[1]), ".");
    let map = read(file(&lines), "").unwrap();
    let stairs = |level: &Level| (level.start, level.flame, level.has_floor_below());
    assert_eq!(map.recipe(), None);
    assert!(floors(&map).iter().map(stairs).eq(built.iter().map(stairs)));

    lines.swap(0, 1);
    assert!(
        open(file(&lines))
            .unwrap_err()
            .contains("the floors of one in order")
    );
}

#[test]
fn an_edited_place_keeps_its_locks_secrets_props_and_words() {
    let (mut lines, recipe) = written(PLACE);
    let built = recipe.build().unwrap();
    set_tile(&mut lines[0], deep_rock(&built), ".");
    is_kept(
        &read(lines[0].to_string(), "").unwrap(),
        &built,
        deep_rock(&built),
    );
    lines[0]["keys"] = json!([]);
    assert!(
        open(lines[0].to_string())
            .unwrap_err()
            .contains("has no key")
    );
}

#[test]
fn an_edited_tiled_map_is_read_from_its_layer_of_kinds() {
    let (desk, built) = (Desk::new(), written(PLACE).1.build().unwrap());
    let dug = deep_rock(&built);
    let index = built.tiles.index_of(dug);
    let rise = u64::from(Tile::Room as u8 - built.tiles[dug] as u8);

    let mut tmj = desk
        .objects(&format!("generate {PLACE} --format tmj"))
        .remove(0);
    let mut layers = tmj["layers"].as_array_mut().unwrap().iter_mut();
    let number = &mut layers.find(|layer| layer["name"] == "kinds").unwrap()["data"][index];
    *number = json!(number.as_u64().unwrap() + rise);
    is_kept(&read(format!("{tmj:#}"), "").unwrap(), &built, dug);

    let tmx = desk.printed(&format!("generate {PLACE} --format tmx"));
    let from = tmx.rfind("\"csv\">").unwrap() + "\"csv\">".len();
    let to = tmx.rfind("</data>").unwrap();
    let mut numbers = Vec::from_iter(
        tmx[from..to]
            .split(',')
            .map(|number| number.trim().parse::<u32>().unwrap()),
    );
    numbers[index] += rise as u32;
    let bytes = Vec::from_iter(numbers.into_iter().flat_map(u32::to_le_bytes));
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 1);
    let packed = base64::Engine::encode(&base64::engine::general_purpose::STANDARD, packed);
    let before = tmx[..from].strip_suffix("\"csv\">").unwrap();
    let tmx = format!(
        "{before}\"base64\" compression=\"zlib\">\n{packed}\n{}",
        &tmx[to..]
    );
    is_kept(&read(tmx, "").unwrap(), &built, dug);
}

#[test]
fn names_and_notes_that_someone_added_are_kept_with_the_share_code() {
    for (level, list) in [(BARE, "rooms"), (BARE, "areas"), (PLACE, "areas")] {
        let (mut lines, recipe) = written(level);
        lines[0]["title"] = json!("My Keep");
        lines[0][list][1]["name"] = json!("Pantry");
        lines[0][list][1]["note"] = json!("Rats.");
        let desk = Desk::new();
        desk.write("mine.json", lines[0].to_string());
        let again = desk
            .objects("generate --map mine.json --format json")
            .remove(0);
        let areas = again["areas"].as_array().unwrap();
        let named = areas
            .iter()
            .filter(|area| area["name"] == "Pantry" && area["note"] == "Rats.");
        assert_eq!(
            (named.count(), &again["title"]),
            (1, &json!("My Keep")),
            "{list}"
        );
        assert_eq!(
            (&again["code"], &again["rows"]),
            (&json!(recipe), &lines[0]["rows"])
        );
    }
}

#[test]
fn a_room_that_was_filled_in_loses_its_number() {
    let (mut lines, recipe) = written(BARE);
    let mut built = recipe.build().unwrap();
    let is_empty = |at: &usize| {
        ![built.start, built.flame]
            .iter()
            .any(|&pos| built.rooms[*at].bounds.contains(pos))
    };
    let filled = (0..).find(is_empty).unwrap();
    for pos in built.rooms.remove(filled).bounds.positions() {
        set_tile(&mut lines[0], pos, "#");
    }
    assert_eq!(open(lines[0].to_string()).unwrap().rooms, built.rooms);
}

#[test]
fn the_shared_knobs_make_a_place_of_a_map_in_every_command() {
    let desk = Desk::new();
    let sketch = desk.printed(&format!("generate {BARE}"));
    desk.write("sketch.txt", sketch.replace('#', "X").replace('@', "Q"));
    let map = "--map sketch.txt --legend start=Q -s 1 --set setting=mine halls=2 floors=2";
    let placed = desk.printed(&format!("generate {map} --format json"));
    let levels = floors(&read(&placed, "").unwrap());
    assert_eq!((levels.len(), levels[1].start), (2, levels[0].flame));
    assert_eq!(levels[0].setting(), Some(Setting::Mine));
    assert!(levels[0].size().width > 45 && levels[0].props.iter().count() > 0);
    assert!(
        desk.printed(&format!("solve {map}"))
            .contains("found the Flame")
    );
    for command in ["stats", "search --where shortest>0"] {
        assert!(!desk.printed(&format!("{command} {map}")).is_empty());
    }
    desk.refuses(
        "solve --map sketch.txt --set rock=50",
        "a map has no knob called 'rock'",
    );
    desk.refuses("solve --map sketch.txt", "--legend 'wall=X");

    let remarks = desk
        .run("solve --map sketch.txt --legend start=Q --set water=9")
        .stderr;
    let remarks = String::from_utf8(remarks).unwrap();
    assert!(
        remarks.contains("read X as wall, Q as the start"),
        "{remarks}"
    );
    assert!(
        remarks.contains("water: no effect without a setting"),
        "{remarks}"
    );
}

#[test]
fn a_place_from_a_share_code_is_rebuilt_under_other_knobs_and_a_bare_plan_stays() {
    let desk = Desk::new();
    let again = |level: &str| {
        desk.printed(&format!("generate {level} -o level.json"));
        desk.objects("generate --map level.json -s 1 --set setting=keep --format json")
            .remove(0)
    };
    assert_eq!(again(PLACE), written(&format!("{PLACE} setting=keep")).0[0]);
    let (placed, bare) = (again(BARE), written(BARE).0);
    assert_eq!(
        (&placed["code"], &placed["start"]),
        (&Value::Null, &bare[0]["start"])
    );
}

#[test]
fn edited_floors_keep_the_numbers_that_their_notes_cite() {
    let (mut lines, recipe) = written(&format!("{PLACE} floors=2"));
    lines.iter_mut().for_each(|line| line["code"] = Value::Null);
    let file = String::from_iter(lines.iter().map(Value::to_string));
    let built = recipe.floors().map(|floor| words(&floor.unwrap()));
    assert!(floors(&read(file, "").unwrap()).iter().map(words).eq(built));

    let areas = lines[0]["areas"].as_array_mut().unwrap();
    areas.iter_mut().find(|it| it["number"] == 2).unwrap()["number"] = json!(99);
    let desk = Desk::new();
    desk.write("gap.json", lines[0].to_string());
    let key = desk.printed("generate --map gap.json -f md");
    for start in ["\n1. ", "\n3) ", "\n4) ", "\n99. "] {
        assert!(key.contains(start), "{key}");
    }
}
