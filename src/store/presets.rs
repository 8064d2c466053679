//! The recipes that the user saved by name.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Document, Kept, Piecemeal, Shelf};
use crate::{
    generate::Recipe,
    rules::{same_name, tidy_name},
};

/// The user's own presets. Names that differ only in letter case or spacing are the same name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presets(BTreeMap<String, Recipe>);

impl Document for Presets {
    const KIND: &'static str = "presets";
    const VERSION: u64 = 1;
}

impl Kept for Presets {
    const SHELF: Shelf = Shelf::Config;
}

impl Piecemeal for Presets {}

impl Presets {
    /// Each name with its recipe, sorted by name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Recipe)> {
        self.0.iter().map(|(name, recipe)| (name.as_str(), recipe))
    }

    /// The recipe saved under `name`.
    pub fn get(&self, name: &str) -> Option<&Recipe> {
        let found = self.iter().find(|(known, _)| same_name(known, name));
        found.map(|(_, recipe)| recipe)
    }

    /// Saves a recipe, in place of any with the same name.
    pub fn insert(&mut self, name: &str, recipe: Recipe) {
        self.remove(name);
        self.0.insert(tidy_name(name), recipe);
    }

    /// Forgets a recipe.
    pub fn remove(&mut self, name: &str) {
        self.0.retain(|known, _| !same_name(known, name));
    }
}
