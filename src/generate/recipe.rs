//! Everything that decides a dungeon.

use super::{GENERATORS, Generator, KnobValues, Preset, RecipeError};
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

    /// The knobs' values.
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

    /// The same recipe with one knob turned.
    pub fn with_knob(mut self, key: &str, value: i64) -> Result<Self, RecipeError> {
        let knob = self.generator.knob(key)?;
        let allowed = i32::try_from(value)
            .ok()
            .filter(|value| knob.range.contains(value));
        let (min, max) = knob.range.clone().into_inner();
        let refusal = RecipeError::KnobOutOfRange {
            key: knob.key,
            value,
            min,
            max,
        };
        self.settings.set(knob, allowed.ok_or(refusal)?);
        Ok(self)
    }

    /// Another generator's default knobs under the same seed, on a map as near this size as it allows.
    pub fn with_generator(self, generator: &'static Generator) -> Self {
        let min = generator.min_size;
        let size = Size::new(
            self.size.width.max(min.width),
            self.size.height.max(min.height),
        );
        Self {
            size,
            seed: self.seed,
            ..Self::new(generator)
        }
    }

    /// The same recipe with every knob at its default.
    pub fn with_defaults(self) -> Self {
        Self {
            settings: KnobValues::defaults(self.generator.knobs),
            ..self
        }
    }

    /// The same recipe with the knobs of one of its generator's presets.
    pub fn with_preset(self, preset: &Preset) -> Self {
        let mut recipe = self.with_defaults();
        for &(knob, value) in preset.values {
            recipe.settings.set(knob, value);
        }
        recipe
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
