//! The stages that turn a floor plan into a place.

mod halls;
mod promise;
mod rooms;
mod words;

use std::collections::VecDeque;

use darkways::{
    dice::{Dice, Seed},
    dungeon::{Grid, Level, Pos, Setting, Size, Tile},
    generate::{GENERATORS, Generator, Pipeline, Recipe},
};

/// A recipe in any setting, with some knobs turned.
fn placed(generator: &'static Generator, seed: u64, knobs: &[(&str, i64)]) -> Recipe {
    let recipe = Recipe::new(generator).with_seed(Seed(seed));
    let recipe = recipe.with_pipeline(Pipeline::default().with_any_setting());
    (knobs.iter()).fold(recipe, |recipe, &(key, value)| {
        recipe.with_knob(key, value).unwrap()
    })
}

fn named(name: &str) -> &'static Generator {
    Generator::named(name).unwrap()
}

fn set_in(setting: Setting, recipe: Recipe) -> Recipe {
    let pipeline = recipe.pipeline.clone().with_setting(setting);
    recipe.with_pipeline(pipeline)
}

fn built(recipe: &Recipe) -> Level {
    recipe
        .build()
        .unwrap_or_else(|error| panic!("{recipe}: {error}"))
}

/// Every generator at odd sizes, with its own knobs rolled and the shared ones often at an end.
fn assorted(seeds: std::ops::Range<u64>) -> impl Iterator<Item = Recipe> {
    let pairs = seeds.flat_map(|seed| GENERATORS.iter().map(move |&generator| (seed, generator)));
    pairs.map(|(seed, generator)| {
        let mut dice = Dice::new(Seed(seed), generator.name);
        let longest = dice.pick(&[20, 50, 100]).unwrap();
        let least = generator.min_size;
        let [width, height] =
            [least.width, least.height].map(|side| dice.between(side, longest.max(side)));
        let mut recipe = placed(generator, seed, &[]).with_rolled_knobs(Seed(seed));
        for knob in &Pipeline::KNOBS[1..] {
            let (least, most) = (*knob.range.start(), *knob.range.end());
            let most = if *knob == Pipeline::FLOORS { 3 } else { most };
            let choices = [least, most, knob.default, dice.between(least, most)];
            recipe = recipe
                .with_knob(knob.key, dice.pick(&choices).unwrap().into())
                .unwrap();
        }
        recipe.with_size(Size::new(width, height)).unwrap()
    })
}

/// The steps to every tile that is walkable and not `shut`, by a textbook search.
fn steps(level: &Level, shut: impl Fn(Pos) -> bool) -> Grid<Option<u32>> {
    let mut steps = Grid::filled(level.size(), None);
    steps[level.start] = Some(0);
    let mut queue = VecDeque::from([(level.start, 0)]);
    while let Some((here, so_far)) = queue.pop_front() {
        for next in here.neighbours() {
            if level.tiles.is_walkable(next) && !shut(next) && steps[next].is_none() {
                steps[next] = Some(so_far + 1);
                queue.push_back((next, so_far + 1));
            }
        }
    }
    steps
}

fn tiles_that(level: &Level, wanted: impl Fn(Tile) -> bool) -> Vec<Pos> {
    (level.size().rect().positions())
        .filter(|&pos| wanted(level.tiles[pos]))
        .collect()
}

/// A plan as someone would type it, with `.` for all floor.
fn typed(rows: &[&str]) -> Level {
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    let at = |pos: Pos| rows[pos.y as usize].as_bytes()[pos.x as usize];
    let mut tiles = Grid::filled(size, Tile::Rock);
    for pos in size.rect().positions() {
        tiles[pos] = Tile::from_letter(at(pos).into()).unwrap_or(Tile::Room);
    }
    let find = |marker| {
        size.rect()
            .positions()
            .find(|&pos| at(pos) == marker)
            .unwrap()
    };
    Level::new(tiles, find(b'@'), find(b'*')).unwrap()
}

const SKETCH: &[&str] = &[
    "###########################",
    "#.....#########.......#####",
    "#..@..+...............#####",
    "#.....#########.......#####",
    "###.###########.......#####",
    "###.##############.########",
    "###.##############.########",
    "#.....########.........####",
    "#.....########.........####",
    "#.....########....*....####",
    "##############.........####",
    "###########################",
];
