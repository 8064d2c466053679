//! What the window opens on.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    level::FogMode,
    modes::{AiControl, Plan, begin_match, start_exploring, take_up_a_run},
    settings::Settings,
    source::{OwnMap, Source},
    workshop::RecipeEditor,
};
use crate::{
    dice::Seed,
    generate::{GENERATORS, Generator, Pipeline, Recipe},
    launch::{Generated, Launch, Mode, Opening},
};

/// The generator that looks best.
const FIRST_GENERATOR: &str = "architect";

/// Starts what the command line asked for.
pub(super) fn open(world: &mut World, launch: Launch) {
    let seed = launch.seed;
    let remembered = world.resource::<Settings>().last_recipe.clone();
    let (source, level, took) = match launch.level.unwrap_or_else(|| usual(remembered)) {
        Opening::Recipe(Generated {
            recipe,
            level,
            took,
        }) => {
            world.resource_mut::<Settings>().last_recipe = Some(recipe.clone());
            (Source::Recipe(recipe), level, took)
        }
        Opening::Map {
            path,
            map,
            level,
            seed,
        } => (
            Source::Map(OwnMap::new(&path, *map, seed)),
            level,
            default(),
        ),
    };
    if let Source::Map(own) = &source {
        own.remark_to(&mut world.resource_mut());
    }
    world.insert_resource(RecipeEditor::new(source.clone(), &level, took));
    world.resource_mut::<AiControl>().brain = launch.brain.unwrap_or_default();
    start_exploring(world, Arc::new(level), source, FogMode::Fog, launch.ai);
    match launch.mode {
        Some(Mode::Race) => begin_match(world, Plan::Race(default(), default()), seed, launch.ai),
        Some(Mode::Adventure) => take_up_a_run(world, seed, launch.ai),
        Some(Mode::Explore) | None => {}
    }
}

/// The last launch's dungeon, or else a fresh place.
fn usual(remembered: Option<Recipe>) -> Opening {
    let place = Recipe::new(Generator::named(FIRST_GENERATOR).unwrap_or(GENERATORS[0]))
        .with_suggested_knobs()
        .with_pipeline(Pipeline::default().with_any_setting());
    let fresh = std::iter::repeat_with(|| place.clone().with_seed(Seed::fresh()));
    let built = remembered
        .into_iter()
        .chain(fresh)
        .find_map(|recipe| Generated::of(recipe).ok());
    Opening::Recipe(built.expect("default knobs always give a level"))
}
