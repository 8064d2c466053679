//! What a file shows, and whether its share code still stands for that.

use std::{path::Path, sync::Arc};

use super::{Content, Map, error::Fault, sketch::Sketch};
use crate::generate::{Pipeline, Recipe};

/// What a reader finds in a file.
#[derive(Default)]
pub struct Shown {
    /// None if it has only a share code.
    pub floors: Vec<Sketch>,
    /// The recipe that it claims to come from.
    pub recipe: Option<Recipe>,
    /// Which of that recipe's floors comes first, if it says.
    pub floor: Option<u32>,
    /// How the file was taken, unless the floors turn out to be the recipe's.
    pub remarks: Vec<String>,
}

impl From<Sketch> for Shown {
    fn from(sketch: Sketch) -> Self {
        Self {
            floors: vec![sketch],
            ..Self::default()
        }
    }
}

impl Shown {
    pub fn coded(recipe: Recipe, floor: Option<u32>) -> Self {
        Self {
            floors: Vec::new(),
            remarks: vec![format!("rebuilt the level from its share code, {recipe}")],
            recipe: Some(recipe),
            floor,
        }
    }

    pub fn into_map(mut self, path: &Path) -> Result<Map, Fault> {
        let first = self.floor.unwrap_or(1).saturating_sub(1) as usize;
        let content = match self.recipe.clone() {
            Some(recipe) if self.floors.is_empty() => {
                if first >= recipe.pipeline.floor_count() as usize {
                    return Err(Fault::NoSuchFloor(first + 1));
                }
                let end = self.floor.map_or(usize::MAX, |_| first + 1);
                Content::Coded(Box::new(recipe), first..end)
            }
            Some(recipe) if let Some(content) = self.as_built(&recipe, first) => content,
            _ => {
                self.recipe = None;
                self.remarks.extend(self.floors[0].remarks());
                Content::Drawn(self.floors)
            }
        };
        Ok(Map {
            path: path.to_owned(),
            is_rebuilt: matches!(&content, Content::Coded(recipe, _) if recipe.pipeline.has_setting()),
            content: Arc::new(content),
            pipeline: Pipeline::default(),
            recipe: self.recipe,
            remark: (!self.remarks.is_empty()).then(|| self.remarks.join("; ")),
        })
    }

    /// The floors as `recipe` builds them, if those are what the file shows.
    fn as_built(&mut self, recipe: &Recipe, first: usize) -> Option<Content> {
        if self.floors[0].tiles.size() != recipe.level_size() {
            return None;
        }
        let (mut levels, mut is_annotated) = (Vec::new(), false);
        let mut built = recipe.floors().skip(first);
        for sketch in &self.floors {
            let built = built.next()?.ok().filter(|built| sketch.shows(built))?;
            let mut level = built.clone();
            sketch.words.write_on(&mut level);
            is_annotated |= level.place != built.place;
            levels.push(level);
        }
        self.remarks.extend(self.floors[0].words.remark());
        Some(match is_annotated {
            true => Content::Annotated(levels),
            false => Content::Coded(Box::new(recipe.clone()), first..first + levels.len()),
        })
    }
}
