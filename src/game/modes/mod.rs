//! The ways to play.

mod bout;
mod celebration;
mod explore;
mod handover;
mod piloting;

use std::sync::Arc;

use bevy::prelude::*;
pub use bout::{Beat, Bout, Judgement, Kind, Plan, Recordings};
pub use celebration::Celebration;
pub use explore::explore;
pub use handover::Outing;

use super::{
    settings::Settings,
    stage::{Source, Veil},
    workshop::{Draft, map_source},
};
use crate::{
    dice::Seed,
    generate::Recipe,
    launch::{Generated, Launch, Mode, Opening},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        bout::plugin,
        celebration::plugin,
        explore::plugin,
        handover::plugin,
        piloting::plugin,
    ));
}

/// Starts what the command line asked for.
pub(super) fn open(world: &mut World, launch: Launch) {
    let remembered = world.resource::<Settings>().last_recipe.clone();
    let (asked, map) = match launch.level {
        Some(Opening::Recipe(generated)) => (Some(generated), None),
        Some(Opening::Map { path, level, seed }) => (None, Some((level, map_source(&path, seed)))),
        None => (None, None),
    };
    let seed = asked.as_ref().map(|asked| asked.recipe.seed);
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
    world.insert_resource(Draft::new(recipe.clone(), took));
    world.resource_mut::<Settings>().last_recipe = Some(recipe.clone());
    world.insert_resource(Outing {
        ai: launch.ai,
        brain: launch.brain.unwrap_or_default(),
        comparing: false,
    });
    let (level, source) = map.unwrap_or((level, Source::Recipe(recipe)));
    explore(world, Arc::new(level), source, Veil::Fog);
    match launch.mode {
        Some(Mode::Race) => bout::begin(world, Plan::Race(default(), default()), seed, launch.ai),
        Some(Mode::Adventure) => bout::begin(world, Plan::Resume, seed, launch.ai),
        Some(Mode::Explore) | None => {}
    }
}
