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
