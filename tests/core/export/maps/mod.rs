//! Own maps: what is forgiven, what is refused, and that nothing panics.

mod exports;
mod notations;
mod one_page;
mod pictures;

use std::{fs::File, io, path::Path, sync::Arc};

use darkways::{
    dice::{Dice, Seed},
    dungeon::{Level, Pos, Size},
    explore::{BrainKind, Sight},
    export::{Export, Format, Map, MapError, Options},
    generate::GENERATORS,
    rules::solve,
};

use super::Sample;
use crate::program::Desk;

const CLEAN: &str = "\
#########
#@..#...#
#...+..*#
#...#####
#####";

fn read(contents: impl AsRef<[u8]>, legend: &str) -> Result<Map, MapError> {
    Map::from_bytes(
        Path::new("map"),
        contents.as_ref(),
        &legend.parse().unwrap(),
    )
}

fn open(contents: impl AsRef<[u8]>) -> Result<Level, String> {
    let level = read(contents, "").and_then(|map| map.level(Seed(1)));
    level.map_err(|error| error.to_string())
}

fn remark(contents: impl AsRef<[u8]>) -> Option<String> {
    read(contents, "").unwrap().remark().map(str::to_owned)
}

fn as_text(level: &Level) -> String {
    let mut text = Vec::new();
    let export = Export::new(level, None, Format::Text, Options::default()).unwrap();
    export.write(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn a_map_reads_the_same_however_it_was_typed_or_saved() {
    let clean = open(CLEAN).unwrap();
    assert_eq!(as_text(&clean), format!("{CLEAN}####\n"));
    assert_eq!(clean.shortest, Some(7));
    let rows: Vec<_> = CLEAN.lines().collect();
    for typed in [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        format!("\u{feff}{CLEAN}\n"),
        format!("\n  \n{CLEAN}\n\n\t\n"),
        CLEAN.replace('\n', " \t \n"),
        format!("    {}", CLEAN.replace('\n', "\n    ")),
        CLEAN.replace('.', " "),
        CLEAN.replace('.', "\u{a0}"),
        "@..#...\n...+..*\n...".to_owned(),
        format!("\u{feff}{:#}\r\n", serde_json::json!({ "rows": rows })),
    ] {
        assert_eq!(open(&typed).as_ref(), Ok(&clean), "{typed:?}");
    }
}

#[test]
fn spaces_outside_the_walls_are_not_floor_but_a_gap_in_them_is() {
    let shown = |typed| as_text(&open(typed).unwrap());
    assert_eq!(
        shown("  ###\n###*#\n#@  #\n#####"),
        "#####\n###*#\n#@..#\n#####\n"
    );
    assert_eq!(
        shown("# ##\n#@*#\n####"),
        "######\n##.###\n##@*##\n######\n######\n"
    );
}

#[test]
fn a_missing_marker_is_placed_within_reach_and_a_given_one_stays() {
    for missing in [&['@'][..], &['*'], &['@', '*']] {
        let level = open(CLEAN.replace(missing, ".")).unwrap();
        assert!(
            level.shortest.is_some_and(|steps| steps >= 3),
            "{missing:?}"
        );
        assert!(missing.contains(&'@') || level.start == Pos::new(1, 1));
        assert!(missing.contains(&'*') || level.flame == Pos::new(7, 2));
    }
}

#[test]
fn every_generated_level_comes_back_from_its_own_files() {
    let desk = Desk::new();
    for sample in GENERATORS
        .iter()
        .map(|generator| Sample::of(generator.name))
    {
        let text = sample.text(Format::Text, Options::default());
        assert_eq!(as_text(&open(&text).unwrap()), text);

        let json = sample.text(Format::Json, Options::default());
        desk.write("map.json", &json);
        let map = Map::open(&desk.path("map.json")).unwrap();
        assert_eq!(map.recipe(), Some(&sample.recipe));
        assert_eq!(map.level(Seed(0)).unwrap(), sample.level);

        // Once edited, it is the rows that count, and the share code no longer stands for them.
        desk.write("map.json", json.replacen(r##"["#"##, r#"["."#, 1));
        let map = Map::open(&desk.path("map.json")).unwrap();
        assert_eq!((map.recipe(), map.size()), (None, Size::new(60, 29)));
    }
}

#[test]
fn a_bad_map_is_refused_with_the_place_and_the_cause() {
    let (wide, tall) = ("#".repeat(4098), "#\n".repeat(4098));
    for (typed, cause) in [
        (
            "\n\n  ####\n  #@x#",
            "line 4, column 5: 'x' is not a map character",
        ),
        ("#\t@*", "line 1, column 2: '\\t' is not"),
        (
            "@.*\r\n..@",
            "line 2, column 3: a second start; the first is at line 1, column 1",
        ),
        ("@**", "a second Flame"),
        ("@.\n\n.*", "line 2 is blank"),
        (" \n", "there is no map in it"),
        ("#@#", "no room for both"),
        (&wide, "the limit is 4097x4097"),
        (&tall, "the limit is 4097x4097"),
        (&".".repeat(4096), "the limit is 4097x4097"),
        (r#"{"rows":["@*","?"]}"#, "row 2, column 1"),
        (r#"{"rows":["@*"],"version":3}"#, "newer Darkways"),
        (r#"{"version":3,"layers":[]}"#, "newer Darkways"),
        (r#"{"rows":["@*"],"width":3}"#, "width is given as 3"),
        (
            r#"{"rows":["..#"],"start":[2,0]}"#,
            "start at [2, 0] is not on the floor",
        ),
        (r#"{"rows":["@*"]} {"rows":["@*"]}"#, "one level to a file"),
        (r#"{"tiles":[]}"#, "JSON with no `rows`"),
        (
            "1,1,1,1\n1,0,0,1\n1,0,10,1",
            "line 3: the cell \"10\" is more than one character",
        ),
        ("version 1\n0\ta.map\t8\t8", "a Moving AI scenario"),
        (r#"{"version":1,"rounds":[]}"#, "a replay"),
        ("<html><p>Not found</p></html>", "an XML or HTML file"),
        ("<svg><g></g></svg>", "an SVG picture with no share code"),
        ("P1\n2 2\n0 1\n1 0", "a Netpbm picture"),
    ] {
        let message = open(typed).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
    for (bytes, cause) in [
        (&b"#\xdb#"[..], "not UTF-8"),
        (b"#\0@\0", "not UTF-8"),
        (b"\xff\xd8\xff\xe0", "a JPEG picture"),
        (b"BM\x36\0\0\0\0\0", "a BMP picture"),
        (b"PK\x03\x04", "a spreadsheet"),
    ] {
        assert!(open(bytes).unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn a_file_that_is_missing_or_past_the_limit_is_refused() {
    let desk = Desk::new();
    desk.refuses("solve --map huge.txt", "cannot read huge.txt");
    File::create(desk.path("huge.txt"))
        .unwrap()
        .set_len(100_000_001)
        .unwrap();
    desk.refuses("solve --map huge.txt", "the limit is 100 MB");
}

const JSON: &str = r##"{"version":1,"rows":["#..#,,","...+,:","#..#::"],"start":[1,0],"flame":[5,2],
"rooms":[{"x":1,"y":0,"width":2,"height":3,"kind":"lit"},{"x":0,"y":1,"width":1,"height":1,"kind":"lit"}]}"##;

/// A small file for each reader.
fn samples() -> Vec<Vec<u8>> {
    let maze = notations::maze(2);
    let picture = pictures::Picture::plain(&maze);
    let texts = [
        CLEAN,
        &CLEAN.replace('.', " "),
        JSON,
        JSON,
        one_page::PAGE,
        "3 5\n1,1,1,1,1\n0,0,S,0,1\n1,1,1,E,1",
        "+--+--+\n|S |   \n+  +  +\n|     |\n+--+--+",
        " _____\n|_  | |\n|___  |",
        "╷ ╶─┬─┐\n├─╴ ╵ │\n└───╴ ╵",
        "[['X','X','X'],['A',' ','B']]",
        "height 2\nwidth 3\nmap\n.@.\n...",
    ];
    let mut samples = Vec::from_iter(texts.map(|text| text.as_bytes().to_vec()));
    samples.extend([picture.png(), picture.gif()]);
    let desk = Desk::new();
    for format in ["json", "tmj", "tmx"] {
        let level = "-a bsp --size 21x15 -s 2 --set setting=crypt";
        samples.push(
            desk.printed(&format!("generate {level} --format {format}"))
                .into(),
        );
    }
    samples
}

fn mangled(samples: &[Vec<u8>], dice: &mut Dice) -> Vec<u8> {
    const PIECES: [&str; 29] = [
        "|",
        "-",
        "_",
        "S",
        "99999",
        "#",
        "##",
        ".",
        "..",
        ",",
        ":",
        "+",
        " ",
        "@",
        "*",
        "\n",
        "\r",
        "\u{a0}",
        "\u{3000}",
        "é",
        "0",
        "1",
        "2",
        "3",
        "-1",
        "2147483647",
        "-2147483648",
        "\",\"",
        "",
    ];
    let mut bytes = samples[dice.below(samples.len())].clone();
    for _ in 0..dice.between(1, 4) {
        let from = dice.below(bytes.len());
        let to = (from + dice.below(2)).min(bytes.len());
        bytes.splice(from..to, dice.pick(&PIECES).unwrap().bytes());
    }
    bytes
}

/// `DARKWAYS_FUZZ=1000000` makes it a long run.
#[test]
fn a_mangled_map_is_refused_or_can_be_explored_and_exported() {
    let rounds = std::env::var("DARKWAYS_FUZZ").map_or(1000, |rounds| rounds.parse().unwrap());
    let (samples, mut opened) = (samples(), 0);
    for seed in (0..rounds).map(Seed) {
        let dice = &mut Dice::new(seed, "fuzz");
        let Ok(level) = read(mangled(&samples, dice), "").and_then(|map| map.level(seed)) else {
            continue;
        };
        opened += 1;
        assert_eq!(level.check(), Ok(()), "seed {seed}");
        let shown = as_text(&level);
        assert_eq!(as_text(&open(&shown).unwrap()), shown, "seed {seed}");
        if opened % 16 == 0 {
            let (format, scale) = (dice.pick(&Format::ALL).unwrap(), Some(10));
            let options = Options {
                scale,
                ..Options::default()
            };
            // Only a recipe has a construction to animate.
            match Export::new(&level, None, format, options) {
                Ok(export) => export.write(&mut io::sink()).unwrap(),
                Err(error) => assert_eq!(format.extension(), "gif", "seed {seed}: {error}"),
            }
        }
        // A lock or a secret door may well stand in the way of a level that was mangled.
        if level.place.is_some() {
            continue;
        }
        let level = Arc::new(level);
        for brain in BrainKind::ALL {
            let arrived = solve(level.clone(), brain, seed, Sight::MIN)
                .defeat
                .is_none();
            let expected = arrived == level.shortest.is_some() || brain == BrainKind::WallFollower;
            assert!(expected, "seed {seed}, {brain}:\n{shown}");
        }
    }
    assert!(
        (rounds / 10..rounds * 9 / 10).contains(&opened),
        "{opened} opened"
    );
}
