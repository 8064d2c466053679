//! The levels that a command works on, one for each seed.

use super::{Outcome, output};
use crate::{
    dice::Seed,
    dungeon::{Level, Size},
    export::Map,
    generate::{Knob, Recipe, Storey},
};

/// A level for every seed.
pub struct Source {
    kind: Kind,
    first_seed: Seed,
    seed_is_fresh: bool,
}

/// Where the levels come from.
#[derive(Clone)]
pub enum Kind {
    Fixed(Recipe),
    /// The knobs are rolled from each seed, and then these are turned.
    Rolled(Recipe, Vec<(&'static Knob, i64)>),
    Map(Map),
}

/// One level of a [`Source`].
pub struct Built {
    pub level: Level,
    /// None for a map that no share code stands for.
    pub recipe: Option<Recipe>,
}

impl Source {
    /// Starts from `seed`, or else from a fresh one. It tells the user how a map was read.
    pub fn new(kind: Kind, seed: Option<Seed>) -> Self {
        if let Kind::Map(map) = &kind
            && let Some(remark) = map.remark()
        {
            output::note(remark);
        }
        Self {
            kind,
            first_seed: seed.unwrap_or_else(Seed::fresh),
            seed_is_fresh: seed.is_none(),
        }
    }

    /// The seed that was given, or the fresh one.
    pub fn first_seed(&self) -> Seed {
        self.first_seed
    }

    /// The size of every level.
    pub fn size(&self) -> Size {
        match &self.kind {
            Kind::Fixed(recipe) | Kind::Rolled(recipe, _) => recipe.level_size(),
            Kind::Map(map) => map.size(),
        }
    }

    /// The map, if the levels come from a file.
    pub fn map(&self) -> Option<&Map> {
        match &self.kind {
            Kind::Map(map) => Some(map),
            _ => None,
        }
    }

    /// The recipe before any roll of its knobs, unless the levels come from a file.
    pub fn recipe(&self) -> Option<&Recipe> {
        match &self.kind {
            Kind::Fixed(recipe) | Kind::Rolled(recipe, _) => Some(recipe),
            Kind::Map(_) => None,
        }
    }

    /// The same seeds with one more knob turned.
    pub fn turned(&self, knob: &'static Knob, value: i32) -> Outcome<Self> {
        let (key, value) = (knob.key, value.into());
        let kind = match self.kind.clone() {
            Kind::Fixed(recipe) => Kind::Fixed(recipe.with_knob(key, value)?),
            Kind::Rolled(recipe, mut turns) => {
                turns.push((knob, value));
                Kind::Rolled(recipe.with_knob(key, value)?, turns)
            }
            Kind::Map(map) => {
                let pipeline = map.pipeline().clone().with_knob(key, value)?;
                Kind::Map(map.with_pipeline(pipeline))
            }
        };
        Ok(Self { kind, ..*self })
    }

    /// How many floors every level has.
    pub fn floor_count(&self) -> u32 {
        match &self.kind {
            Kind::Fixed(recipe) | Kind::Rolled(recipe, _) => recipe.pipeline.floor_count(),
            Kind::Map(map) => map.floor_count(),
        }
    }

    /// The number of the top floor.
    pub fn first_floor(&self) -> u32 {
        self.map().map_or(1, Map::first_floor)
    }

    /// The level for one seed, or its top floor.
    pub fn build(&self, seed: Seed) -> Outcome<Built> {
        self.floors(seed).next().ok_or("the level has no floors")?
    }

    /// Every floor for one seed, from the top, built as it is asked for.
    pub fn floors(&self, seed: Seed) -> Box<dyn Iterator<Item = Outcome<Built>> + '_> {
        let recipe = match &self.kind {
            Kind::Map(map) => {
                return Box::new(map.floors(seed).map(|level| {
                    let (level, recipe) = (level?, map.recipe().cloned());
                    Ok(Built { level, recipe })
                }));
            }
            Kind::Fixed(recipe) => Ok(recipe.clone()),
            Kind::Rolled(recipe, turns) => turns.iter().try_fold(
                recipe.clone().with_rolled_knobs(seed),
                |recipe, &(knob, value)| recipe.with_knob(knob.key, value),
            ),
        };
        let recipe = match recipe {
            Ok(recipe) => recipe.with_seed(seed),
            Err(error) => return Box::new(std::iter::once(Err(error.into()))),
        };
        let builder = recipe.clone();
        let floors = Storey::descend(move |storey| builder.build_floor(storey));
        Box::new(floors.map(move |level| {
            let level = level.map_err(|error| format!("seed {seed}: {error}"))?;
            let recipe = Some(recipe.clone());
            Ok(Built { level, recipe })
        }))
    }

    /// Tells the user the seed if they did not choose it. For after output that does not show it.
    pub fn mention_fresh_seed(&self) {
        if self.seed_is_fresh && self.map().is_none_or(Map::needs_a_seed) {
            let seed = self.first_seed;
            output::note(format_args!("--seed {seed} gives this again"));
        }
    }
}
