//! The JSON of a One Page Dungeon.

use darkways::dungeon::{Pos, PropKind, Setting, Tile};

use super::{as_text, open, remark};

pub const PAGE: &str = r#"{"version":"1.2.4","title":"Sunken Tomb of Ash","story":"Nobody\u001b comes.",
"rects":[{"x":0,"y":0,"w":1,"h":1},{"x":-5,"y":-2,"w":5,"h":5},{"x":-6,"y":0,"w":1,"h":1},
{"x":-11,"y":-2,"w":5,"h":5,"rotunda":true,"ending":true},{"x":-3,"y":3,"w":1,"h":1},{"x":-4,"y":4,"w":3,"h":2}],
"doors":[{"x":0,"y":0,"type":3},{"x":-6,"y":0,"type":4},{"x":-3,"y":3,"type":6}],
"notes":[{"text":"A cold hall.","ref":"1","pos":{"x":-2.5,"y":0.5}},{"text":"A chest.","ref":"2","pos":{"x":-2.5,"y":5}}],
"columns":[{"x":-4,"y":-1},{"x":-1,"y":-1},{"x":-4,"y":2},{"x":-1,"y":2}],
"water":[{"x":-5,"y":0},{"x":-4,"y":0},{"x":40,"y":0}]}"#;

#[test]
fn a_one_page_dungeon_keeps_its_doors_water_columns_and_words() {
    let level = open(PAGE).unwrap();
    let wanted = "\
##############
##...##&...&##
#.....#.....##
#..*..+.....@#
#.....#.....##
##...##&...&##
#########+####
########...###
########...###
##############
";
    assert_eq!(
        (as_text(&level).as_str(), level.shortest),
        (wanted, Some(9))
    );
    assert_eq!(level.tiles[Pos::new(9, 6)], Tile::SecretDoor);
    let count = |kind| level.props.iter().filter(|prop| prop.kind == kind).count();
    assert_eq!([PropKind::Pillar, PropKind::Shallows].map(count), [4, 2]);

    let place = level.place.as_ref().unwrap();
    assert_eq!(
        (place.setting, &*place.title),
        (Setting::Crypt, "Sunken Tomb of Ash")
    );
    assert_eq!(place.story, "Nobody comes.");
    let note = |x, y| {
        place
            .layout
            .area_at(Pos::new(x, y))
            .unwrap()
            .note
            .as_deref()
    };
    assert_eq!(
        [note(9, 3), note(9, 7), note(3, 3)],
        [Some("A cold hall."), Some("A chest."), None]
    );
    assert!(remark(PAGE).unwrap().contains("its entrance as the start"));
}

#[test]
fn one_that_is_too_large_is_refused_before_it_is_carved() {
    let page = r#"{"rects":[{"x":-30000,"y":0,"w":60000,"h":60000}]}"#;
    assert!(open(page).unwrap_err().contains("the limit is 4097x4097"));
}
