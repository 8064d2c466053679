//! A dungeon of several floors, from the command line.

use crate::program::Desk;

const THREE: &str = "generate -s 7 --size 31x21 --set setting=keep floors=3";

#[test]
fn json_has_a_line_for_each_floor_and_text_a_block() {
    let desk = Desk::new();
    let floors = desk.objects(&format!("{THREE} -n 2 -f json"));
    assert!(floors.iter().map(|it| &it["floor"]).eq(&[1, 2, 3, 1, 2, 3]));
    assert_eq!(floors[0]["flame"], floors[1]["start"]);
    assert_eq!(
        desk.objects(&format!("{THREE} -f json --floor 2")),
        floors[1..2]
    );
    assert_eq!(
        desk.printed(&format!("{THREE} -n 2")).split("\n\n").count(),
        6
    );
    for floor in [0, 4] {
        desk.refuses(&format!("{THREE} --floor {floor}"), "the last is 3");
    }
}

#[test]
fn a_format_of_one_floor_gets_a_file_for_each() {
    let desk = Desk::new();
    for name in ["a.tmx", "b.pdf", "c.md", "d.svg --floor 3"] {
        desk.printed(&format!("{THREE} -o {name}"));
    }
    let files = [
        "a-floor1.tmx",
        "a-floor2.tmx",
        "a-floor3.tmx",
        "a.tiles.png",
        "b.pdf",
        "c.md",
        "d.svg",
    ];
    assert_eq!(desk.files(), files);
    assert!(
        String::from_utf8(desk.read("d.svg"))
            .unwrap()
            .contains(" floor 3</title>")
    );
    desk.refuses(&format!("{THREE} -f svg"), "holds one floor");
}

#[test]
fn no_floor_is_written_unless_all_can_be() {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("map-floor3.svg")).unwrap();
    desk.refuses(&format!("{THREE} -o map.svg"), "map-floor3.svg");
    assert_eq!(desk.files(), ["map-floor3.svg"]);
}

#[test]
fn a_file_of_a_lower_floor_is_known_by_that_floors_number() {
    let desk = Desk::new();
    desk.printed(&format!("{THREE} --floor 2 -o two.svg"));
    let wanted = desk.printed(&format!("{THREE} --floor 2"));
    assert_eq!(desk.printed("generate --map two.svg --floor 2"), wanted);
    desk.refuses("generate --map two.svg --floor 1", "the first is 2");
}

#[test]
fn a_floor_of_another_setting_gets_a_tileset_image_of_its_own() {
    let desk = Desk::new();
    let mut floors = desk.objects(&format!("{THREE} -f json"));
    floors[1]["setting"] = "mine".into();
    desk.write(
        "m.json",
        String::from_iter(floors.iter().map(ToString::to_string)),
    );
    desk.printed("generate --map m.json -o m.tmx");
    desk.printed("generate --map m.json --floor 2 -o alone.tmx");
    assert!(desk.read("m-floor2.tiles.png") == desk.read("alone.tiles.png"));
    assert!(desk.read("m.tiles.png") != desk.read("alone.tiles.png"));
    for (map, sheet) in [("m-floor2.tmx", "m-floor2"), ("m-floor3.tmx", "m")] {
        let map = String::from_utf8(desk.read(map)).unwrap();
        assert!(map.contains(&format!(r#"source="{sheet}.tiles.png""#)));
    }
}

#[test]
fn a_route_takes_the_styles_that_a_map_does() {
    let desk = Desk::new();
    for command in ["generate", "solve"] {
        let line = format!("{command} --size 21x15 -s 1 -o a.svg --style");
        desk.printed(&format!("{line} print"));
        desk.refuses(&format!("{line} art"), "does not apply to .svg");
    }
}
