//! The levels that a command works on, one for each seed.

use super::{Outcome, output};
use crate::{
    dice::Seed,
    dungeon::{Level, Size},
    export::Map,
    generate::{Knob, Recipe},
};

/// A level for every seed.
pub struct Source {
    kind: Kind,
    first_seed: Seed,
    seed_is_fresh: bool,
}

/// Where the levels come from.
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
    /// Starts from `seed`, or else from a fresh one.
    pub fn new(kind: Kind, seed: Option<Seed>) -> Self {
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
            Kind::Fixed(recipe) | Kind::Rolled(recipe, _) => recipe.size(),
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

    /// The level for one seed.
    pub fn build(&self, seed: Seed) -> Outcome<Built> {
        let recipe = match &self.kind {
            Kind::Map(map) => {
                let (level, recipe) = (map.level(seed)?, map.recipe().cloned());
                return Ok(Built { level, recipe });
            }
            Kind::Fixed(recipe) => recipe.clone(),
            Kind::Rolled(recipe, turns) => turns.iter().try_fold(
                recipe.clone().with_rolled_knobs(seed),
                |recipe, &(knob, value)| recipe.with_knob(knob.key, value),
            )?,
        };
        let recipe = recipe.with_seed(seed);
        let level = recipe
            .build()
            .map_err(|error| format!("seed {seed}: {error}"))?;
        Ok(Built {
            level,
            recipe: Some(recipe),
        })
    }

    /// Tells the user the seed if they did not choose it. For after output that does not show it.
    pub fn mention_fresh_seed(&self) {
        if self.seed_is_fresh {
            let seed = self.first_seed;
            output::note(format_args!("--seed {seed} gives this again"));
        }
    }
}
