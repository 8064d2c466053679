//! PNG and SVG.

use std::collections::BTreeSet;

use darkways::{
    dungeon::{Pos, PropKind, Size},
    export::{Format, Options, Style, shortest_way},
};
use quick_xml::{Reader, events::Event};

use super::{Image, Sample, drawn, printed_at, written};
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
                    ..Options::default()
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
pub fn elements(svg: &str, name: &str) -> Vec<Vec<(String, String)>> {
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
fn the_svg_has_each_wall_as_one_outline_just_outside_the_floor() {
    let level = drawn(&["######", "#....#", "#.####", "######"], Pos::new(4, 1));
    let svg = String::from_utf8(written(&level, Format::Svg, Options::default())).unwrap();
    assert_eq!(
        elements(&svg, "path")[0][0].1.trim(),
        "m91 91h418v118h-300v100h-118z"
    );
    assert!(svg.contains("@media print") && !svg.contains("pattern"));
}

#[test]
fn the_svg_names_each_symbol_that_it_uses_and_no_other() {
    let sample = Sample::place();
    let svg = sample.text(Format::Svg, Options::default());
    let props = BTreeSet::from_iter(sample.level.props.iter().map(|prop| prop.kind));
    for kind in PropKind::ALL {
        let is_named = svg.to_lowercase().contains(&format!(">{}<", kind.noun()));
        assert_eq!(is_named, props.contains(&kind), "{kind:?}");
    }
    for name in [
        "Secret door",
        "Way in",
        "Flame",
        "Green mire",
        "1 square = 5 ft",
    ] {
        assert!(svg.contains(&format!(">{name}<")), "{name}");
    }
    let ids = BTreeSet::from_iter(
        ["g", "path"]
            .iter()
            .flat_map(|name| elements(&svg, name))
            .flatten(),
    );
    for attributes in elements(&svg, "use") {
        assert!(ids.contains(&("id".to_owned(), attributes[0].1[1..].to_owned())));
    }
}

#[test]
fn the_grid_can_be_turned_off_and_the_png_prints_at_an_inch_a_square() {
    let level = drawn(&["######", "#....#", "#....#", "######"], Pos::new(4, 1));
    for grid in [true, false] {
        let file = written(
            &level,
            Format::Png,
            Options {
                grid,
                ..printed_at(50)
            },
        );
        assert_eq!(Image::decode(&file).at(150, 125)[0] < 255, grid);
        let reader = png::Decoder::new(std::io::Cursor::new(file))
            .read_info()
            .unwrap();
        assert_eq!(
            reader.info().pixel_dims.unwrap().xppu,
            1969,
            "50 pixels an inch"
        );
    }
}

#[test]
fn a_round_room_is_round() {
    let rows = [
        "###########",
        "###.....###",
        "##.......##",
        "#.........#",
        "#.........#",
        "#.........#",
        "#.........#",
        "#.........#",
        "##.......##",
        "###.....###",
        "###########",
    ];
    let options = Options {
        grid: false,
        players: true,
        ..printed_at(40)
    };
    let image = Image::decode(&written(
        &drawn(&rows, Pos::new(5, 5)),
        Format::Png,
        options,
    ));
    // The start's symbol is in the top half.
    let reaches = (0..=18).map(|step| {
        let (sin, cos) = (10.0 * f64::from(step)).to_radians().sin_cos();
        let shade =
            |reach: f64| image.at((220.0 + cos * reach) as i32, (220.0 + sin * reach) as i32)[0];
        (0..220).find(|&reach| shade(reach.into()) < 60).unwrap()
    });
    let reaches = BTreeSet::from_iter(reaches);
    assert!(
        reaches.last().unwrap() - reaches.first().unwrap() <= 2,
        "{reaches:?}"
    );
}

#[test]
fn a_caves_rough_edge_leaves_the_middle_of_every_tile_on_its_own_side() {
    let sample = Sample::of("cave");
    let (level, options) = (
        &sample.level,
        Options {
            grid: false,
            ..printed_at(20)
        },
    );
    let svg = sample.text(Format::Svg, options);
    assert!(
        elements(&svg, "path")[0][1].1.matches('l').count() > 100,
        "it is not rough"
    );
    let image = Image::decode(&sample.bytes(
        Format::Png,
        Options {
            players: true,
            ..options
        },
    ));
    let floor = level.size().rect().positions();
    for pos in floor.filter(|&pos| level.tiles.is_walkable(pos) && pos != level.start) {
        assert!(
            image.at(pos.x * 20 + 10, pos.y * 20 + 10)[0] > 90,
            "{pos:?}"
        );
    }
}

#[test]
fn the_solution_fetches_each_key_before_its_lock_and_is_drawn_where_it_goes() {
    let sample = Sample::place();
    let (level, way) = (&sample.level, shortest_way(&sample.level));
    assert_eq!([way[0], way[way.len() - 1]], [level.start, level.flame]);
    for (nth, &pos) in way.iter().enumerate().skip(1) {
        assert!(level.tiles[pos].disguised().is_walkable() && pos.manhattan(way[nth - 1]) == 1);
        assert!(
            level
                .lock_at(pos)
                .is_none_or(|lock| way[..nth].contains(&lock.key_at))
        );
    }
    let bare = Sample::of("backtracker");
    let way = BTreeSet::from_iter(shortest_way(&bare.level));
    assert_eq!(Some(way.len() as u32 - 1), bare.level.shortest);
    for style in [Style::Art, Style::Print] {
        let [plain, solved] = [false, true].map(|solution| {
            Image::decode(&bare.bytes(
                Format::Png,
                Options {
                    style,
                    solution,
                    ..printed_at(8)
                },
            ))
        });
        let drawn = plain.tiles_unlike(&solved, 8);
        assert!(
            drawn.is_subset(&way) && drawn.len() + 2 >= way.len(),
            "{style:?}"
        );
    }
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

#[test]
fn a_solution_that_does_not_exist_is_remarked_on() {
    let desk = Desk::new();
    desk.write("map.txt", "#######\n#@.#.*#\n#######\n");
    let output = desk.run("generate --map map.txt --solution -o map.svg");
    assert!(
        output.status.success()
            && String::from_utf8_lossy(&output.stderr).contains("no way is drawn")
    );
}
