//! PNG and SVG.

use std::collections::BTreeSet;

use darkways::{
    dungeon::{Pos, Size},
    export::{Format, Options, Style},
};
use quick_xml::{Reader, events::Event};

use super::{Image, Sample, for_players};
use crate::program::Desk;

#[test]
fn the_players_image_lacks_the_flame_and_the_room_numbers_and_nothing_else() {
    let sample = Sample::of("bsp");
    let level = &sample.level;
    for style in [Style::Art, Style::Print] {
        let [masters, players] = [false, true].map(|players| {
            let scale = Some(16);
            Image::decode(&sample.bytes(
                Format::Png,
                Options {
                    style,
                    players,
                    scale,
                },
            ))
        });
        let mut hidden = masters.tiles_unlike(&players, 16);
        hidden.retain(|pos| pos.y < level.size().height - 1);
        assert!(hidden.remove(&level.flame), "{style:?}");
        for room in &level.rooms {
            let before = hidden.len();
            hidden.retain(|&pos| !room.bounds.grown(1).contains(pos));
            assert!(hidden.len() < before, "{style:?}: {room:?} has no number");
        }
        assert_eq!(hidden, BTreeSet::new(), "{style:?}");
    }
}

#[test]
fn where_the_flame_is_changes_nothing_in_a_players_version() {
    let (sample, mut moved) = (Sample::of("nethack"), Sample::of("nethack"));
    moved.level.flame = moved.level.start;
    let options = Options {
        scale: Some(12),
        ..for_players()
    };
    for format in Format::ALL {
        let same = sample.bytes(format, options) == moved.bytes(format, options);
        assert_eq!(same, format.has_players_version(), "{format:?}");
    }
}

#[test]
fn a_shrunken_image_keeps_close_to_the_true_colours() {
    let sample = Sample::of("blend");
    let [whole, halved] = [16, 8].map(|scale| {
        let options = Options {
            scale: Some(scale),
            players: true,
            ..Options::default()
        };
        Image::decode(&sample.bytes(Format::Png, options)).pixels
    });
    let width = sample.level.size().width as usize * 16;
    let mean = |index: usize| {
        let (pixel, part) = (index / 3, index % 3);
        let corner = pixel / (width / 2) * 2 * width + pixel % (width / 2) * 2;
        let block = [0, 1, width, width + 1].map(|offset| whole[corner + offset][part]);
        block.into_iter().map(usize::from).sum::<usize>() / 4
    };
    let parts = halved.as_flattened();
    let error: usize = (parts.iter().enumerate())
        .map(|(index, &part)| mean(index).abs_diff(part.into()))
        .sum();
    assert!(error < 2 * parts.len(), "{error} over {}", parts.len());
}

/// The attributes of each element, once the whole drawing has been read as XML.
fn elements(svg: &str, name: &str) -> Vec<Vec<(String, String)>> {
    let (mut reader, mut found) = (Reader::from_str(svg), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Eof => return found,
            Event::Start(tag) | Event::Empty(tag) if tag.name().as_ref() == name => {
                let attributes = tag.attributes().map(Result::unwrap);
                let pairs = attributes.map(|it| (it.key.as_ref().to_owned(), it.value.to_string()));
                found.push(pairs.collect());
            }
            _ => {}
        }
    }
}

#[test]
fn the_svg_outline_is_merged_and_encloses_exactly_the_floor() {
    let sample = Sample::of("blend");
    let svg = sample.text(Format::Svg, Options::default());
    let walls = elements(&svg, "path").remove(0);
    assert_eq!(walls[0].1, "walls");

    // Crossing an upright wall goes into the floor or out of it.
    let mut uprights = BTreeSet::new();
    for outline in walls[1]
        .1
        .split_terminator('z')
        .map(str::trim)
        .filter(|path| !path.is_empty())
    {
        let strokes: String = outline.matches(['h', 'v']).collect();
        assert!(
            !strokes.contains("hh") && !strokes.contains("vv"),
            "{outline}"
        );
        let numbers = outline[1..].split([' ', 'h', 'v']);
        let numbers: Vec<i32> = numbers.map(|number| number.parse().unwrap()).collect();
        let (mut x, mut y) = (numbers[0], numbers[1]);
        for stroke in numbers[2..].chunks(2) {
            let to = stroke.get(1).map_or(numbers[1], |down| y + down);
            x += stroke[0];
            uprights.extend((y.min(to)..y.max(to)).map(|y| Pos::new(x, y)));
            y = to;
        }
    }
    let mut inside = false;
    for pos in sample.level.size().rect().positions() {
        inside ^= uprights.contains(&pos);
        assert_eq!(inside, sample.level.tiles.is_walkable(pos), "{pos:?}");
    }

    let players = sample.text(Format::Svg, for_players());
    let hidden = elements(&svg, "text").len() - elements(&players, "text").len();
    assert_eq!(
        hidden,
        sample.level.rooms.len() + 1,
        "the numbers, and the Flame in the key"
    );
}

#[test]
fn too_large_an_image_is_refused_with_the_scale_that_fits() {
    let desk = Desk::new();
    for file in ["map.png", "map.uvtt"] {
        let line = format!("generate --size 4097x4097 --scale 16 -o {file}");
        desk.refuses(&line, "a scale of 3 would fit");
    }
    assert!(desk.files().is_empty());

    let size = Size::new(Size::MAX_SIDE, 15);
    let at = |scale| {
        Options {
            scale,
            ..Options::default()
        }
        .scale_for(Format::Png, size)
        .ok()
    };
    assert_eq!([None, Some(3), Some(4)].map(at), [Some(2), Some(3), None]);
}
