//! The seed catalogue: a share code means the same dungeon in every release and on every machine.
//!
//! Lines are only ever added to `catalogue.txt`. A change that alters one breaks the codes that
//! people have shared, so it needs a new generator name or a new version of the codes.

use darkways::generate::{GENERATORS, Recipe};

use super::{rolled, seeded, sized};

const CATALOGUE: &str = include_str!("catalogue.txt");

fn line(recipe: &Recipe) -> String {
    let floors = recipe.floors().map(|floor| floor.unwrap().fingerprint());
    format!("{recipe} {}", Vec::from_iter(floors).join(" "))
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

/// What every generator is listed with as a place. The settings take turns.
fn places_of(usual: &Recipe, first: i64) -> impl Iterator<Item = Recipe> {
    let turns: [&[(&str, i64)]; 3] = [
        &[],
        &[("halls", 2), ("floors", 3), ("locks", 4)],
        &[
            ("water", 100),
            ("props", 100),
            ("secrets", 100),
            ("doors", 100),
        ],
    ];
    (first..).zip(turns).map(|(nth, turns)| {
        let recipe = sized(&seeded(usual, nth as u64), 81 + 30 * (nth % 3) as i32, 51);
        let turns = turns.iter().copied().chain([("setting", 1 + nth % 7)]);
        turns.fold(recipe, |recipe, (key, value)| {
            recipe.with_knob(key, value).unwrap()
        })
    })
}

#[test]
fn every_generator_is_in_the_catalogue_as_a_place() {
    let mut missing = String::new();
    for (first, &generator) in (0..).step_by(3).zip(GENERATORS) {
        if !listed()
            .any(|(recipe, _)| recipe.generator() == generator && recipe.pipeline.has_setting())
        {
            missing.extend(
                places_of(&Recipe::new(generator), first).map(|recipe| line(&recipe) + "\n"),
            );
        }
    }
    assert!(missing.is_empty(), "add to catalogue.txt:\n{missing}");
}
