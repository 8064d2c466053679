//! Everything that decides a dungeon.

use super::{GENERATORS, Generator, Knob, KnobValues, Pipeline, Preset, RecipeError};
use crate::{
    dice::{Dice, Seed},
    dungeon::Size,
};

/// A generator, a size, a seed and knob values, always in range.
///
/// It prints as its share code and parses from one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    generator: &'static Generator,
    size: Size,
    settings: KnobValues,
    /// The shared knobs, which say what happens after the carving.
    pub pipeline: Pipeline,
    /// The seed.
    pub seed: Seed,
}

impl Default for Recipe {
    fn default() -> Self {
        Self::new(GENERATORS[0])
    }
}

impl Recipe {
    /// The size of a dungeon unless another is asked for.
    pub const DEFAULT_SIZE: Size = Size::new(81, 51);

    /// The generator's default knobs, at the default size, with seed 0.
    pub fn new(generator: &'static Generator) -> Self {
        let settings = KnobValues::defaults(generator.knobs);
        Self {
            generator,
            size: Self::DEFAULT_SIZE,
            settings,
            pipeline: Pipeline::default(),
            seed: Seed(0),
        }
    }

    /// The generator.
    pub fn generator(&self) -> &'static Generator {
        self.generator
    }

    /// The map's size, border included.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The values of the generator's own knobs.
    pub fn settings(&self) -> &KnobValues {
        &self.settings
    }

    /// The same recipe under another seed.
    pub fn with_seed(self, seed: Seed) -> Self {
        Self { seed, ..self }
    }

    /// The same recipe at another size.
    pub fn with_size(self, size: Size) -> Result<Self, RecipeError> {
        let min = self.generator.min_size;
        let fits = |side, least| (least..=Size::MAX_SIDE).contains(&side);
        if fits(size.width, min.width) && fits(size.height, min.height) {
            Ok(Self { size, ..self })
        } else {
            Err(RecipeError::SizeOutOfRange {
                generator: self.generator.name,
                size,
                min,
            })
        }
    }

    /// Each knob with its value: the generator's own, then the shared ones.
    pub fn knobs(&self) -> impl Iterator<Item = (&'static Knob, i32)> {
        self.settings.iter().chain(self.pipeline.iter())
    }

    /// Finds one of its knobs by key, in any letter case.
    pub fn knob(&self, key: &str) -> Result<&'static Knob, RecipeError> {
        Knob::find(self.generator.name, key, self.knobs().map(|(knob, _)| knob))
    }

    /// The value of one of its knobs, or that knob's default if it has no such knob.
    pub fn value(&self, knob: &Knob) -> i32 {
        let found = self.knobs().find(|(known, _)| known.key == knob.key);
        found.map_or(knob.default, |(_, value)| value)
    }

    /// The same recipe with knobs turned to values that are known to be in range.
    pub(crate) fn with_values<'a>(
        mut self,
        values: impl IntoIterator<Item = (&'a Knob, i32)>,
    ) -> Self {
        for (knob, value) in values {
            if self.generator.knobs.contains(knob) {
                self.settings.set(knob, value);
            } else {
                self.pipeline.set(knob, value);
            }
        }
        self
    }

    /// The same recipe with one knob turned, the generator's own or a shared one.
    pub fn with_knob(self, key: &str, value: i64) -> Result<Self, RecipeError> {
        let knob = self.knob(key)?;
        Ok(self.with_values([(knob, knob.check(value)?)]))
    }

    /// The same recipe with other shared knobs or stages.
    pub fn with_pipeline(self, pipeline: Pipeline) -> Self {
        Self { pipeline, ..self }
    }

    /// Another generator's default knobs under the same seed and shared knobs, on a map as near this size as it allows.
    pub fn with_generator(self, generator: &'static Generator) -> Self {
        Self {
            size: self.size.at_least(generator.min_size),
            seed: self.seed,
            pipeline: self.pipeline,
            ..Self::new(generator)
        }
    }

    /// The same recipe with the generator's own knobs at their defaults.
    pub fn with_defaults(self) -> Self {
        Self {
            settings: KnobValues::defaults(self.generator.knobs),
            ..self
        }
    }

    /// The same recipe with the knobs of one of its generator's presets.
    pub fn with_preset(self, preset: &Preset) -> Self {
        self.with_defaults()
            .with_values(preset.values.iter().copied())
    }

    /// The same recipe with its knobs rolled from `roll`.
    pub fn with_rolled_knobs(self, roll: Seed) -> Self {
        let mut recipe = self.with_defaults();
        let mut dice = Dice::new(roll, "knobs");
        for knob in recipe.generator.knobs {
            if let Some(rolls) = &knob.rolls {
                recipe
                    .settings
                    .set(knob, dice.between(*rolls.start(), *rolls.end()));
            }
        }
        if let Some(roll_together) = recipe.generator.roll_together {
            roll_together(&mut recipe.settings, &mut dice);
        }
        recipe
    }
}
