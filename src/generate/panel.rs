//! Knobs as a panel shows them. Share codes and the command line keep to the plain defaults.

use std::ops::RangeInclusive;

use super::{Knob, Pipeline, Preset, Recipe};
use crate::dice::Seed;

impl Recipe {
    /// The values that a knob's slider spans: those that make a difference, and a dungeon. Any
    /// value in the knob's whole range may still be typed, so the present one may lie outside.
    pub fn slider(&self, knob: &Knob) -> RangeInclusive<i32> {
        (knob.slider).map_or(knob.range.clone(), |slider| slider(self.settings()))
    }

    /// The knob that, as it stands, leaves `knob` with nothing to do.
    pub fn switched_off_by(&self, knob: &Knob) -> Option<&'static Knob> {
        if self.pipeline.ignores(knob) {
            return Some(&Pipeline::SETTING);
        }
        let (other, values) = knob.need.as_ref()?;
        (!values.contains(&self.value(other))).then_some(other)
    }

    /// The same recipe with the generator's own knobs where they look best.
    /// [`with_defaults`](Self::with_defaults) gives the original.
    pub fn with_suggested_knobs(self) -> Self {
        let knobs = self.generator().knobs.iter();
        let suggested = knobs.filter_map(|knob| Some((knob, knob.suggested?)));
        self.with_defaults().with_values(suggested)
    }

    /// The same recipe with a preset as the window has it: on top of the suggested knobs, and with
    /// its own setting and other shared knobs. The number of floors stays.
    pub fn with_window_preset(self, preset: &Preset) -> Self {
        let shared = Pipeline::KNOBS
            .iter()
            .filter(|&knob| *knob != Pipeline::FLOORS);
        self.with_suggested_knobs()
            .with_values(shared.map(|knob| (knob, knob.default)))
            .with_values(preset.values.iter().chain(preset.in_window).copied())
    }

    /// The same recipe with its knobs rolled as the window rolls them: on no seed, and at no size,
    /// is most of the floor filled in.
    pub fn with_window_roll(self, roll: Seed) -> Self {
        self.with_rolled_knobs(roll).opened_up()
    }
}
