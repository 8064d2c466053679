//! PDF and Markdown.

use darkways::{
    dungeon::{Level, Pos},
    export::{Export, Format, Options, Paper},
};
use miniz_oxide::inflate::decompress_to_vec_zlib;

use super::{Sample, drawn, images::elements, written};
use crate::program::Desk;

/// Each page's width and height, in whole points.
fn page_sizes(pdf: &[u8]) -> Vec<[u32; 2]> {
    let text = String::from_utf8_lossy(pdf);
    let boxes = text.split("/MediaBox").skip(1).map(|rest| {
        let numbers = rest[..rest.find(']').unwrap()].split_whitespace();
        let numbers = Vec::from_iter(numbers.filter_map(|number| number.parse::<f32>().ok()));
        numbers
            .last_chunk::<2>()
            .unwrap()
            .map(|side| side.round() as u32)
    });
    boxes.collect()
}

/// The drawing commands of the whole file.
fn commands(pdf: &[u8]) -> String {
    let starts = (0..pdf.len()).filter(|&at| pdf[at..].starts_with(b"stream\n"));
    let streams = starts.filter_map(|at| decompress_to_vec_zlib(&pdf[at + 7..]).ok());
    streams
        .filter_map(|bytes| String::from_utf8(bytes).ok())
        .collect()
}

fn with_words(words: &str) -> Level {
    let mut level = Sample::place().level;
    let place = level.place.as_mut().unwrap();
    (place.title, place.story) = (words.to_owned(), words.to_owned());
    for area in &mut place.layout.areas {
        (area.name, area.note) = (Some(words.to_owned().into()), Some(words.into()));
    }
    level
}

#[test]
fn each_floor_has_a_page_of_the_paper_that_was_asked_for() {
    let desk = Desk::new();
    for (paper, size) in [("a4", [595, 842]), ("letter", [612, 792])] {
        desk.printed(&format!(
            "generate -s 7 --set setting=crypt halls=2 floors=3 --paper {paper} -o map.pdf"
        ));
        assert_eq!(page_sizes(&desk.read("map.pdf")), [size; 3]);
    }
    desk.refuses("generate --paper a4 -o map.png", "--paper does not apply");
}

#[test]
fn a_long_key_runs_on() {
    let level = with_words(&"Many words make a long note. ".repeat(20));
    assert!(page_sizes(&written(&level, Format::Pdf, Options::default())).len() > 1);
}

#[test]
fn a_battle_map_is_an_inch_a_square_and_leaves_out_bare_rock() {
    // An L across two sheets each way, of which the lower left is empty.
    let mut rows = vec!["############", "#..........#"];
    rows.extend(["##########.#"; 12]);
    rows.push("############");
    let level = drawn(&rows, Pos::new(10, 13));
    for paper in [Paper::A4, Paper::Letter] {
        let pdf = written(
            &level,
            Format::Pdf,
            Options {
                battlemap: true,
                paper,
                ..Options::default()
            },
        );
        assert_eq!(page_sizes(&pdf).len(), 1 + 3);
        assert!(commands(&pdf).contains("72 0 0 -72 "));
    }
}

#[test]
fn too_many_pages_are_refused() {
    let desk = Desk::new();
    desk.refuses(
        "generate --size 301x301 --battlemap -o map.pdf",
        "more than 300 pages",
    );
    desk.refuses(
        "generate --size 4097x4097 -o map.pdf",
        "up to 1025 tiles a side",
    );
    assert!(desk.files().is_empty());
}

#[test]
fn the_markdown_key_has_every_room_with_its_note() {
    let sample = Sample::place();
    let key = sample.text(Format::Markdown, Options::default());
    let place = sample.level.place.as_ref().unwrap();
    assert!(key.starts_with(&format!("# {}\n", place.title)));
    for (_, room) in place.layout.rooms() {
        let (number, name) = (room.number.unwrap(), room.name.as_ref().unwrap());
        let line = format!(
            "\n{number}. **{name}.** {}",
            room.note.as_deref().unwrap_or("*(")
        );
        assert!(key.replace('\\', "").contains(&line), "{line}");
    }
    assert!(key.contains("; a secret door") && key.contains("; the Flame"));
}

#[test]
fn anyones_words_stay_words() {
    let level = with_words("</text><b>\"&\u{1b}[0m\n# *x* [a](http://b.c) `) Tj 墓");
    let text = |format| String::from_utf8(written(&level, format, Options::default())).unwrap();
    for format in [Format::Svg, Format::Tmx] {
        assert!(elements(&text(format), "b").is_empty() && !text(format).contains('\u{1b}'));
        assert!(text(format).contains("&lt;/text&gt;&lt;b&gt;") && text(format).contains('墓'));
    }
    let safe = r#"# &lt;/text&gt;&lt;b&gt;"&amp; \[0m \# \*x\* \[a\]\(http\:\/\/b\.c\) \`\) Tj 墓"#;
    assert_eq!(
        text(Format::Markdown).lines().next(),
        Some(&*safe.replacen("&lt;/", r"&lt;\/", 1))
    );
    let export = Export::new(&level, None, Format::Pdf, Options::default());
    assert!(export.unwrap().report().warnings[0].contains("the font has no '墓'"));
    let pdf = written(&level, Format::Pdf, Options::default());
    assert!(!page_sizes(&pdf).is_empty() && !commands(&pdf).contains("`) Tj"));
}
