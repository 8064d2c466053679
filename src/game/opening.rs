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
    dungeon::{Level, Pos},
    explore::{Knowledge, Sight},
    generate::{GENERATORS, Generator, Pipeline, Recipe},
    launch::{Generated, Launch, Mode, Opening},
};

/// The generator that looks best.
const FIRST_GENERATOR: &str = "architect";
const CANDIDATES: usize = 12;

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
    let settings = world.resource::<Settings>();
    world.insert_resource(AiControl {
        brain: launch.brain.unwrap_or_default(),
        persona: settings.character,
        thinks_aloud: settings.think_aloud,
        compares_characters: false,
    });
    start_exploring(world, Arc::new(level), source, FogMode::Fog, launch.ai);
    match launch.mode {
        Some(Mode::Race) => begin_match(world, Plan::Race(default(), default()), seed, launch.ai),
        Some(Mode::Adventure) => take_up_a_run(world, seed, launch.ai),
        Some(Mode::Explore) | None => {}
    }
}

/// The last launch's dungeon, or else the one of a few fresh places that starts with most to look at.
fn usual(remembered: Option<Recipe>) -> Opening {
    let place = Recipe::new(Generator::named(FIRST_GENERATOR).unwrap_or(GENERATORS[0]))
        .with_suggested_knobs()
        .with_pipeline(Pipeline::default().with_any_setting());
    let fresh =
        std::iter::repeat_with(|| Generated::of(place.clone().with_seed(Seed::fresh()))).flatten();
    let built = remembered.and_then(|recipe| Generated::of(recipe).ok());
    let built = built.or_else(|| {
        fresh
            .take(CANDIDATES)
            .max_by_key(|built| first_sight(&built.level))
    });
    Opening::Recipe(built.expect("default knobs always give a level"))
}

/// How much there is to see from the start. A prop counts for several tiles, and a light for more.
fn first_sight(level: &Level) -> usize {
    let mut knowledge = Knowledge::new(level.size());
    knowledge.look(level, level.start, Sight::default());
    let worth = |&pos: &Pos| {
        1 + 3 * usize::from(level.props.at(pos).is_some())
            + 6 * usize::from(level.glow_at(pos).is_some())
    };
    knowledge.revealed().iter().map(worth).sum()
}
