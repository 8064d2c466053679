//! Share codes: a recipe as one word, such as `dw1_cave_81x51_7_rock50_` and a checksum.
//!
//! Knobs at their defaults are left out, so a default is part of the format and never changes.

use std::{fmt, str::FromStr};

use super::{Generator, Pipeline, Recipe, RecipeError};

/// Version 2 adds the shared knobs. A recipe that leaves them alone is still written as version 1.
const VERSION: u32 = 2;

/// Catches a code that was mistyped or cut short, which would otherwise be another dungeon.
fn checksum(body: &str) -> String {
    format!("{:04x}", crc32fast::hash(body.as_bytes()) & 0xffff)
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let version = if self.pipeline == Pipeline::default() {
            1
        } else {
            VERSION
        };
        let mut body = format!(
            "dw{version}_{}_{}_{}",
            self.generator().name,
            self.size(),
            self.seed
        );
        // A stage of someone's own is named, so that the code is refused where that is missing.
        for stage in self.pipeline.added_stages() {
            body += &format!("_{}1", stage.name);
        }
        for (knob, value) in self.knobs().filter(|(knob, value)| knob.default != *value) {
            body += &format!("_{}{value}", knob.key);
        }
        write!(f, "{body}_{}", checksum(&body))
    }
}

impl FromStr for Recipe {
    type Err = RecipeError;

    fn from_str(code: &str) -> Result<Self, RecipeError> {
        // Chat and mail wrap long words, so white space anywhere is dropped.
        let code = code
            .split_whitespace()
            .collect::<String>()
            .to_ascii_lowercase();
        // So are the quotes and punctuation that get copied along with it.
        let code = code.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        let (prefix, _) = code.split_once('_').ok_or(RecipeError::NotACode)?;
        match prefix.strip_prefix("dw").map(str::parse) {
            Some(Ok(1..=VERSION)) => {}
            Some(Ok(version)) if version > VERSION => {
                return Err(RecipeError::NewerCode { version });
            }
            _ => return Err(RecipeError::NotACode),
        }
        let (body, _) = code
            .rsplit_once('_')
            .filter(|(body, sum)| checksum(body) == *sum)
            .ok_or(RecipeError::DamagedCode)?;
        let [_, generator, size, seed, knobs @ ..] = &body.split('_').collect::<Vec<_>>()[..]
        else {
            return Err(RecipeError::NotACode);
        };
        let recipe = Recipe::new(Generator::named(generator)?)
            .with_size(number(size)?)?
            .with_seed(number(seed)?);
        knobs.iter().try_fold(recipe, |recipe, knob| {
            let key = knob.trim_end_matches(|c: char| c.is_ascii_digit());
            recipe.with_knob(key, number(&knob[key.len()..])?)
        })
    }
}

fn number<T: FromStr>(text: &str) -> Result<T, RecipeError> {
    text.parse().map_err(|_| RecipeError::NotACode)
}

impl serde::Serialize for Recipe {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Recipe {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(serde::de::Error::custom)
    }
}
