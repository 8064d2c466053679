//! The seed catalogue: a share code means the same dungeon in every release and on every machine.
//!
//! Lines are only ever added to `catalogue.txt`. A change that alters one breaks the codes that
//! people have shared, so it needs a new generator name or a new version of the codes.

use darkways::{
    dungeon::{Level, Rect},
    generate::{GENERATORS, Recipe},
};

use super::{built, rolled, seeded, sized};

const CATALOGUE: &str = include_str!("catalogue.txt");

fn fingerprint(level: &Level) -> String {
    let mut hash = crc32fast::Hasher::new();
    hash.update(&Vec::from_iter(
        level.tiles.cells().iter().map(|&tile| tile as u8),
    ));
    let rooms = level.rooms.iter().flat_map(|room| {
        let Rect {
            x,
            y,
            width,
            height,
        } = room.bounds;
        [x, y, width, height, room.kind as i32]
    });
    let markers = [level.start, level.flame].map(<[i32; 2]>::from);
    for number in markers.into_iter().flatten().chain(rooms) {
        hash.update(&number.to_le_bytes());
    }
    format!("{:08x}", hash.finalize())
}

fn line(recipe: &Recipe) -> String {
    format!("{recipe} {}", fingerprint(&built(recipe)))
}

fn listed() -> impl Iterator<Item = (Recipe, &'static str)> {
    CATALOGUE
        .lines()
        .map(|line| (line.split(' ').next().unwrap().parse().unwrap(), line))
}

#[test]
fn every_code_in_the_catalogue_still_means_the_same_dungeon() {
    for (recipe, listed) in listed() {
        assert_eq!(line(&recipe), listed);
    }
}

/// What a new generator is listed with.
fn spread_of(usual: &Recipe) -> impl Iterator<Item = Recipe> {
    let sizes = [
        (15, 15),
        (200, 15),
        (15, 200),
        (80, 24),
        (258, 130),
        (1025, 1025),
        (4097, 40),
    ];
    let presets = usual.generator().presets.iter();
    let seeds = [0, u64::MAX].map(|seed| seeded(usual, seed));
    (seeds.into_iter())
        .chain(sizes.map(|(width, height)| sized(&seeded(usual, 1), width, height)))
        .chain(presets.map(|preset| seeded(usual, 2).with_preset(preset)))
        .chain((3..7).map(|seed| rolled(&sized(usual, 130, 70), seed)))
}

#[test]
fn every_generator_is_in_the_catalogue() {
    let mut missing = String::new();
    for &generator in GENERATORS {
        if !listed().any(|(recipe, _)| recipe.generator() == generator) {
            missing.extend(spread_of(&Recipe::new(generator)).map(|recipe| line(&recipe) + "\n"));
        }
    }
    assert!(missing.is_empty(), "add to catalogue.txt:\n{missing}");
}
