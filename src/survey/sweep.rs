//! What one knob does: the figures at stop after stop along it.

use std::ops::RangeInclusive;

use super::Summary;
use crate::{
    dungeon::Metrics,
    generate::{Knob, Recipe, RecipeError},
};

/// A recipe with one knob at each of several values.
///
/// ```
/// use darkways::{dungeon::Metric, generate::Recipe, survey::Sweep};
///
/// let sweep = Sweep::along_slider(&Recipe::default(), "extra", 3)?;
/// assert_eq!(sweep.values, [0, 50, 100]);
/// let loops = |value| sweep.measure(value, 10).summary.spread(Metric::Loops).unwrap().mean;
/// assert!(loops(0) < loops(100));
/// # Ok::<(), darkways::generate::RecipeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sweep {
    recipe: Recipe,
    /// The knob that is turned.
    pub knob: &'static Knob,
    /// Its values, rising.
    pub values: Vec<i32>,
}

/// What was measured at one value of a [`Sweep`].
#[derive(Clone, Debug)]
pub struct Stop {
    /// The knob's value.
    pub value: i32,
    /// The figures of the seeds that gave a dungeon.
    pub summary: Summary,
    /// How many seeds gave none.
    pub barren: u64,
}

impl Sweep {
    /// At most `stops` values, spread over the knob's slider from end to end.
    pub fn along_slider(recipe: &Recipe, key: &str, stops: usize) -> Result<Self, RecipeError> {
        let knob = recipe.knob(key)?;
        Ok(Self {
            recipe: recipe.clone(),
            knob,
            values: Self::spread(recipe.slider(knob), stops),
        })
    }

    /// At most `stops` whole numbers, spread evenly over `range` from end to end.
    pub fn spread(range: RangeInclusive<i32>, stops: usize) -> Vec<i32> {
        let (first, span) = (
            *range.start(),
            i64::from(*range.end()) - i64::from(*range.start()),
        );
        let gaps = span.min(stops.max(2) as i64 - 1);
        let value = |nth| (i64::from(first) + (span * nth + gaps / 2) / gaps.max(1)) as i32;
        (0..=gaps).map(value).collect()
    }

    /// The recipe with the knob at `value`, or as near it as the knob goes.
    pub fn recipe_at(&self, value: i32) -> Recipe {
        let value = value.clamp(*self.knob.range.start(), *self.knob.range.end());
        self.recipe.clone().with_values([(self.knob, value)])
    }

    /// Builds and measures `seeds` levels at one value, from the recipe's seed upward.
    pub fn measure(&self, value: i32, seeds: u64) -> Stop {
        let recipe = self.recipe_at(value);
        let mut stop = Stop {
            value,
            summary: Summary::default(),
            barren: 0,
        };
        for nth in 0..seeds {
            match recipe.clone().with_seed(recipe.seed.plus(nth)).build() {
                Ok(level) => stop.summary.add(&Metrics::of_unedited(&level)),
                Err(_) => stop.barren += 1,
            }
        }
        stop
    }
}
