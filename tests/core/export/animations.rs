//! GIFs, played back by the `gif` crate's decoder.

use std::sync::Arc;

use darkways::{
    Ticks,
    dice::Seed,
    dungeon::{Pos, Size},
    explore::{BrainKind, Sight},
    export::{Export, Format, Options, Runner},
    solve,
};

use super::{Image, Sample, drawn, for_players};
use crate::program::Desk;

const SCALE: i32 = 8;

/// The first frame, the last, and the time in all in hundredths of a second.
fn play(file: &[u8]) -> (Image, Image, u32) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file).unwrap();
    let (width, height) = (i32::from(decoder.width()), i32::from(decoder.height()));
    let (mut pixels, mut first, mut time) = (vec![[0; 3]; (width * height) as usize], None, 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let block = Size::new(frame.width.into(), frame.height.into()).rect();
        let places = block
            .moved(Pos::new(frame.left.into(), frame.top.into()))
            .positions();
        for (at, &[red, green, blue, alpha]) in places.zip(frame.buffer.as_chunks().0) {
            if alpha > 0 {
                pixels[(at.y * width + at.x) as usize] = [red, green, blue];
            }
        }
        first.get_or_insert_with(|| pixels.clone());
        time += u32::from(frame.delay);
    }
    let image = |pixels| Image {
        width,
        height,
        pixels,
    };
    (image(first.unwrap()), image(pixels), time)
}

fn small() -> Options {
    Options {
        scale: Some(SCALE as u32),
        ..Options::default()
    }
}

fn brightness(image: &Image, tile: Pos) -> u32 {
    let pixels = Size::new(SCALE, SCALE)
        .rect()
        .moved(Pos::new(tile.x * SCALE, tile.y * SCALE));
    pixels
        .positions()
        .flat_map(|at| image.at(at.x, at.y))
        .map(u32::from)
        .sum()
}

#[test]
fn a_construction_ends_in_the_picture_of_the_level() {
    let sample = Sample::of("buck");
    let (first, last, _) = play(&sample.bytes(Format::Gif, small()));
    let still = Image::decode(&sample.bytes(
        Format::Png,
        Options {
            scale: small().scale,
            ..for_players()
        },
    ));
    let gap = |frame: &Image| {
        let parts = still
            .pixels
            .as_flattened()
            .iter()
            .zip(frame.pixels.as_flattened());
        parts
            .map(|(a, b)| usize::from(a.abs_diff(*b)))
            .sum::<usize>()
            / (3 * still.pixels.len())
    };
    assert!(
        gap(&last) < 4 && gap(&first) > 20,
        "{} {}",
        gap(&last),
        gap(&first)
    );
}

#[test]
fn a_run_lights_up_its_way_and_several_share_one_film() {
    let level = Arc::new(Sample::of("backtracker").level);
    let runners = BrainKind::ALL.map(|brain| {
        let run = solve(level.clone(), brain, Seed(1), Sight::default());
        Runner::new(brain.title(), &run, Sight::default())
    });
    let [alone, together] = [&runners[..1], &runners].map(|runners| {
        let mut file = Vec::new();
        let export = Export::of_runs(&level, None, runners, Format::Gif, small());
        export.unwrap().write(&mut file).unwrap();
        play(&file)
    });
    assert!(brightness(&alone.1, level.flame) > 3 * brightness(&alone.0, level.flame));
    let trodden = together.0.tiles_unlike(&together.1, SCALE);
    let mut walked = runners.iter().flat_map(|runner| &runner.path);
    assert!(walked.all(|pos| trodden.contains(pos)));
}

#[test]
fn a_long_run_is_sped_up_to_fit() {
    let level = drawn(&["#####", "#...#", "#####"], Pos::new(3, 1));
    let path = Vec::from_iter((0..100_000).map(|step| Pos::new(1 + step % 2, 1)));
    let times = vec![Ticks::STEP; path.len() - 1];
    let runner = [Runner {
        name: "Pacer".into(),
        path,
        times,
        sight: Sight::default(),
    }];
    let mut file = Vec::new();
    let export = Export::of_runs(&level, None, &runner, Format::Gif, small());
    export.unwrap().write(&mut file).unwrap();
    assert!((1_500..=2_400).contains(&play(&file).2));
}

#[test]
fn a_map_of_ones_own_has_no_construction() {
    let desk = Desk::new();
    desk.write("map.txt", "#####\n#@.*#\n#####\n");
    desk.refuses("generate --map map.txt -o map.gif", "no construction");
}

#[test]
fn solve_saves_each_floor_and_still_reports() {
    let (desk, level) = (Desk::new(), "-s 3 --size 21x15 --set setting=mine floors=2");
    let report = desk.printed(&format!("solve {level}"));
    for file in ["run.gif --compare", "route.svg"] {
        assert_eq!(desk.printed(&format!("solve {level} -o {file}")), report);
    }
    let files = [
        "route-floor1.svg",
        "route-floor2.svg",
        "run-floor1.gif",
        "run-floor2.gif",
    ];
    assert_eq!(desk.files(), files);
    assert!(
        String::from_utf8(desk.read(files[1]))
            .unwrap()
            .contains(">Route<")
    );
    desk.refuses("solve -o run.txt", "a run is saved as");
    desk.refuses("solve --compare -o run.png", "--compare does not apply");
}
