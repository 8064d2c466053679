//! What the window opens on.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    level::{FogMode, Source},
    modes::{AiControl, Plan, begin_match, start_exploring, take_up_a_run},
    settings::Settings,
    workshop::{RecipeEditor, map_source},
};
use crate::{
    dice::Seed,
    generate::Recipe,
    launch::{Generated, Launch, Mode, Opening},
};

/// Starts what the command line asked for.
pub(super) fn open(world: &mut World, launch: Launch) {
    let remembered = world.resource::<Settings>().last_recipe.clone();
    let (asked, map) = match launch.level {
        Some(Opening::Recipe(generated)) => (Some(generated), None),
        Some(Opening::Map { path, level, seed }) => (None, Some((level, map_source(&path, seed)))),
        None => (None, None),
    };
    let seed = launch.seed;
    let fresh = std::iter::repeat_with(|| Recipe::default().with_seed(Seed::fresh()));
    let Generated {
        recipe,
        level,
        took,
    } = asked
        .or_else(|| {
            remembered
                .into_iter()
                .chain(fresh)
                .find_map(|recipe| Generated::of(recipe).ok())
        })
        .expect("default knobs always give a level");
    world.insert_resource(RecipeEditor::new(recipe.clone(), took));
    world.resource_mut::<Settings>().last_recipe = Some(recipe.clone());
    world.resource_mut::<AiControl>().brain = launch.brain.unwrap_or_default();
    let (level, source) = map.unwrap_or((level, Source::Recipe(recipe)));
    start_exploring(world, Arc::new(level), source, FogMode::Fog, launch.ai);
    match launch.mode {
        Some(Mode::Race) => begin_match(world, Plan::Race(default(), default()), seed, launch.ai),
        Some(Mode::Adventure) => take_up_a_run(world, seed, launch.ai),
        Some(Mode::Explore) | None => {}
    }
}
