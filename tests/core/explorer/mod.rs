//! Sight, and the brains that explore by it.

mod believable;
mod command;
mod errands;
mod forks;
mod hesitation;
mod locks;
mod others;
mod sight;
mod thoughts;

use std::sync::Arc;

use darkways::{
    dice::Seed,
    dungeon::{Grid, Level, Pos, Rect, Size, Tile},
    explore::{BrainKind, Sight},
    generate::{GENERATORS, Recipe},
    rules::{Run, solve},
};

/// A level of rock with these blocks dug out of it, each given by two corners.
fn dug(blocks: &[(Tile, [i32; 4])], start: (i32, i32), flame: (i32, i32)) -> Level {
    let far = |at: usize| blocks.iter().map(|(_, c)| c[at].max(c[at + 2])).max();
    let size = Size::new(far(0).unwrap() + 2, far(1).unwrap() + 2);
    let mut tiles = Grid::filled(size, Tile::Rock);
    for &(tile, [x, y, to_x, to_y]) in blocks {
        tiles.fill(Rect::spanning(Pos::new(x, y), Pos::new(to_x, to_y)), tile);
    }
    let (start, flame) = (Pos::new(start.0, start.1), Pos::new(flame.0, flame.1));
    Level::new(tiles, start, flame).unwrap()
}

fn hall(corners: [i32; 4]) -> (Tile, [i32; 4]) {
    (Tile::Corridor, corners)
}

fn room(corners: [i32; 4]) -> (Tile, [i32; 4]) {
    (Tile::Room, corners)
}

/// So many levels of every generator, with rolled knobs.
fn rolled_levels(each: u64) -> impl Iterator<Item = (Recipe, Level)> {
    GENERATORS.iter().flat_map(move |generator| {
        (0..each).map(move |seed| {
            let recipe = Recipe::new(generator).with_seed(Seed(seed));
            let recipe = recipe.with_rolled_knobs(Seed(seed));
            let level = recipe.build().unwrap();
            (recipe, level)
        })
    })
}

fn run(level: &Level, brain: BrainKind, seed: u64) -> Run {
    solve(Arc::new(level.clone()), brain, Seed(seed), Sight::default())
}

/// Every position of the believable brain's run.
fn walk(level: &Level, seed: u64) -> Vec<Pos> {
    let run = run(level, BrainKind::Believable, seed);
    run.trail.positions().collect()
}
