//! Measures how the believable brain moves, as people's recordings were measured.

use darkways::{
    dice::Seed,
    dungeon::Size,
    explore::{BrainKind, Sight},
    generate::{GENERATORS, Generator, Pipeline, Recipe, RecipeError},
    rules::{Crowd, Habits},
    solve,
};
use rayon::prelude::*;

pub fn report(runs: u64) -> Result<(), RecipeError> {
    println!("{runs} runs a line; shares in percent");
    println!("Levels           stops  turns  trodden  over 5  spread  overshoots  slow/quick");
    let mut all = Vec::new();
    for generator in GENERATORS {
        let rolled = |seed| Recipe::new(generator).with_rolled_knobs(seed);
        all.extend(measure(generator.name, runs, rolled));
    }
    print("all of those", &all);
    measure("default knobs", runs, |_| Recipe::default());
    let maze = Recipe::new(Generator::named("backtracker")?);
    for size in [Size::new(15, 15), Size::new(25, 17)] {
        let small = maze.clone().with_size(size)?;
        measure(&format!("maze of {size}"), runs, |_| small.clone());
    }
    let placed = Recipe::default().with_pipeline(Pipeline::default().with_any_setting());
    measure("with a setting", runs, |_| placed.clone());
    Ok(())
}

fn measure(title: &str, runs: u64, recipe: impl Fn(Seed) -> Recipe + Sync) -> Vec<Habits> {
    let walk = |seed| {
        let level = recipe(seed).with_seed(seed).build().ok()?;
        let run = solve(level.into(), BrainKind::Believable, seed, Sight::default());
        Some(Habits::of(&run.trail, &run.times))
    };
    let walks: Vec<_> = (0..runs)
        .into_par_iter()
        .map(Seed)
        .filter_map(walk)
        .collect();
    print(title, &walks);
    walks
}

fn print(title: &str, walks: &[Habits]) {
    let crowd = Crowd::of(walks);
    println!(
        "{title:<15} {:>6.1} {:>6.1} {:>8.1} {:>7.2} {:>7.2} {:>11.2} {:>11.2}",
        crowd.stops,
        crowd.stops_at_turns,
        crowd.stops_on_trodden,
        crowd.long_stops,
        crowd.turning_back_spread,
        crowd.overshoots,
        crowd.slow_over_quick,
    );
}
