//! What a dungeon is made from: a recipe, the player's own map, or a match.

use std::{fmt, path::Path, sync::Arc};

use super::notice::{Notices, sentence};
use crate::{
    dice::Seed,
    dungeon::{Level, Size},
    export::Map,
    generate::{Knob, Pipeline, Recipe},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Recipe(Recipe),
    Map(OwnMap),
    /// A match, with its name and the seed for its explorers.
    Match(&'static str, Seed),
}

/// A map from a file, with the shared knobs that make a place of it.
#[derive(Clone, Debug)]
pub struct OwnMap {
    /// Each opening of a file has its own, by which its copies know each other.
    name: Arc<str>,
    pub map: Map,
    seed: Seed,
}

impl PartialEq for OwnMap {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.name, &other.name)
            && (self.map.pipeline(), self.seed) == (other.map.pipeline(), other.seed)
    }
}

impl OwnMap {
    pub fn new(path: &Path, map: Map, seed: Seed) -> Self {
        Self {
            name: path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            seed: map.recipe().map_or(seed, |recipe| recipe.seed),
            map,
        }
    }

    /// Says how the file was read, unless it is in our own notation.
    pub fn remark_to(&self, notices: &mut Notices) {
        if let Some(remark) = self.map.remark() {
            notices.tell(sentence(remark));
        }
    }
}

fn text(trouble: impl fmt::Display) -> String {
    trouble.to_string()
}

impl Source {
    /// The recipe whose share code builds this very dungeon.
    pub fn recipe(&self) -> Option<&Recipe> {
        match self {
            Self::Recipe(recipe) => Some(recipe),
            Self::Map(own) => own.map.recipe(),
            Self::Match(..) => None,
        }
    }

    pub fn seed(&self) -> Seed {
        match self {
            Self::Recipe(Recipe { seed, .. })
            | Self::Map(OwnMap { seed, .. })
            | Self::Match(_, seed) => *seed,
        }
    }

    /// The size of its floors. A match has none of its own.
    pub fn size(&self) -> Size {
        match self {
            Self::Recipe(recipe) => recipe.size(),
            Self::Map(own) => own.map.size(),
            Self::Match(..) => Recipe::DEFAULT_SIZE,
        }
    }

    /// A map that a share code made has another seed only as a recipe.
    pub fn with_seed(self, seed: Seed) -> Self {
        match (
            self.recipe().filter(|recipe| recipe.seed != seed),
            self.clone(),
        ) {
            (Some(recipe), _) => Self::Recipe(recipe.clone().with_seed(seed)),
            (None, Self::Map(own)) => Self::Map(OwnMap { seed, ..own }),
            (None, _) => self,
        }
    }

    /// Each knob that can be turned, with its value.
    pub fn knobs(&self) -> Vec<(&'static Knob, i32)> {
        match self {
            Self::Recipe(recipe) => recipe.knobs().collect(),
            Self::Map(own) => own.map.pipeline().iter().collect(),
            Self::Match(..) => Vec::new(),
        }
    }

    pub fn pipeline(&self) -> Option<&Pipeline> {
        match self {
            Self::Recipe(recipe) => Some(&recipe.pipeline),
            Self::Map(own) => Some(own.map.pipeline()),
            Self::Match(..) => None,
        }
    }

    /// Turns a knob, if it is there and takes that value.
    pub fn turn(&mut self, knob: &Knob, value: i32) {
        match self {
            Self::Recipe(recipe) => {
                if let Ok(turned) = recipe.clone().with_knob(knob.key, value.into()) {
                    *recipe = turned;
                }
            }
            Self::Map(own) => {
                if let Ok(turned) = own.map.pipeline().clone().with_knob(knob.key, value.into()) {
                    own.map = own.map.clone().with_pipeline(turned);
                }
            }
            Self::Match(..) => {}
        }
    }

    /// Every floor from the top, built as it is asked for. A match deals its own.
    pub fn floors(&self) -> Box<dyn Iterator<Item = Result<Level, String>> + '_> {
        match self {
            Self::Recipe(recipe) => Box::new(recipe.floors().map(|floor| floor.map_err(text))),
            Self::Map(own) => Box::new(own.map.floors(own.seed).map(|floor| floor.map_err(text))),
            Self::Match(..) => Box::new(std::iter::empty()),
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Recipe(recipe) => recipe.fmt(f),
            Self::Map(own) => own.name.fmt(f),
            Self::Match(name, _) => name.fmt(f),
        }
    }
}
