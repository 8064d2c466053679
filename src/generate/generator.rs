//! What every generator declares about itself.

use super::{GENERATORS, Knob, KnobValues, Pipeline, RecipeError, canvas::Canvas, error::nearest};
use crate::{
    dice::Dice,
    dungeon::{Setting, Size},
};

/// One way of carving a dungeon.
#[derive(Debug)]
pub struct Generator {
    /// The permanent name, as `--algorithm` takes it.
    pub name: &'static str,
    /// The name in the picker.
    pub title: &'static str,
    /// A sentence on how it works.
    pub about: &'static str,
    /// The smallest map it can carve.
    pub min_size: Size,
    /// The map size of the game it comes from, if it comes from one.
    pub original_size: Option<Size>,
    /// Its settings.
    pub knobs: &'static [Knob],
    /// A few settings worth trying.
    pub presets: &'static [Preset],
    /// Carves the whole canvas, leaving the border solid.
    pub carve: fn(&mut Canvas, &KnobValues, &mut Dice),
    /// Rerolls the knobs that depend on each other, after each has been rolled alone.
    pub roll_together: Option<fn(&mut KnobValues, &mut Dice)>,
    /// The switch that joins cut-off pockets, if without it they are filled in.
    pub pocket_switch: Option<&'static Knob>,
}

/// A named set of knob values.
#[derive(Debug)]
pub struct Preset {
    /// The name in the panel and for `--preset`.
    pub name: &'static str,
    /// The knobs that differ from their defaults.
    pub values: &'static [(&'static Knob, i32)],
    /// What the window turns besides, so that the preset lives up to its name: a setting, say.
    pub in_window: &'static [(&'static Knob, i32)],
}

impl Preset {
    /// The entry of [`in_window`](Self::in_window) for one setting.
    pub const fn setting(setting: Setting) -> (&'static Knob, i32) {
        (&Pipeline::SETTING, Pipeline::value_of(setting))
    }
}

impl Generator {
    /// The smallest map of most generators.
    pub const SMALLEST: Size = Size::new(15, 15);

    /// A generator with no presets, that carves maps of any size from the [smallest](Self::SMALLEST).
    pub const fn new(
        name: &'static str,
        about: &'static str,
        knobs: &'static [Knob],
        carve: fn(&mut Canvas, &KnobValues, &mut Dice),
    ) -> Self {
        Self {
            name,
            title: name,
            about,
            min_size: Self::SMALLEST,
            original_size: None,
            knobs,
            presets: &[],
            carve,
            roll_together: None,
            pocket_switch: None,
        }
    }

    /// Finds a generator by name, in any letter case.
    pub fn named(name: &str) -> Result<&'static Self, RecipeError> {
        let name = name.trim();
        let found = GENERATORS
            .iter()
            .find(|known| known.name.eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| RecipeError::UnknownGenerator {
            name: name.to_owned(),
            hint: nearest(name, GENERATORS.iter().map(|known| known.name)),
        })
    }

    /// Finds one of its knobs, or of the shared ones, by key, in any letter case.
    pub fn knob(&self, key: &str) -> Result<&'static Knob, RecipeError> {
        Knob::find(self.name, key, self.knobs.iter().chain(Pipeline::KNOBS))
    }
}

impl PartialEq for Generator {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Generator {}
