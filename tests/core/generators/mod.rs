//! The generators, from share code to finished level.

mod architect;
mod catalogue;
mod codes;
mod distances;
mod knobs;
mod manual;
mod mazes;
mod panel;
mod playback;
mod promise;

use std::collections::VecDeque;

use darkways::{
    dice::Seed,
    dungeon::{Grid, Level, Pos, Size, Tile},
    generate::{Generator, Recipe},
};

/// A recipe from the generator's name and its turned knobs, such as `cave rock=50 passes=2`.
fn recipe(words: &str) -> Recipe {
    let mut words = words.split_whitespace();
    let generator = Generator::named(words.next().unwrap()).unwrap();
    words.fold(Recipe::new(generator), |recipe, word| {
        let (key, value) = word.split_once('=').unwrap();
        recipe.with_knob(key, value.parse().unwrap()).unwrap()
    })
}

/// The recipe on a map as near this size as its generator allows.
fn sized(recipe: &Recipe, width: i32, height: i32) -> Recipe {
    let least = recipe.generator().min_size;
    let size = Size::new(width.max(least.width), height.max(least.height));
    recipe.clone().with_size(size).unwrap()
}

fn seeded(recipe: &Recipe, seed: u64) -> Recipe {
    recipe.clone().with_seed(Seed(seed))
}

/// The recipe with both its seed and its knobs from `seed`.
fn rolled(recipe: &Recipe, seed: u64) -> Recipe {
    seeded(recipe, seed).with_rolled_knobs(Seed(seed))
}

fn built(recipe: &Recipe) -> Level {
    let level = recipe.build();
    level.unwrap_or_else(|error| panic!("{recipe}: {error}"))
}

/// The steps to every tile, by a textbook search that shares nothing with the library's.
fn steps_from(tiles: &Grid<Tile>, origin: Pos) -> Grid<Option<u32>> {
    let mut steps = Grid::filled(tiles.size(), None);
    steps[origin] = Some(0);
    let mut queue = VecDeque::from([(origin, 0)]);
    while let Some((here, so_far)) = queue.pop_front() {
        for next in here.neighbours() {
            if tiles.is_walkable(next) && steps[next].is_none() {
                steps[next] = Some(so_far + 1);
                queue.push_back((next, so_far + 1));
            }
        }
    }
    steps
}
