//! The stages that turn a floor plan into a place.

pub(super) mod areas;
mod courts;
pub(super) mod doors;
pub(super) mod markers;
pub(super) mod promise;
pub(super) mod widen;

use super::{KnobValues, Site, Stage};
use crate::dice::Dice;

const fn stage(name: &'static str, run: fn(&mut Site, &KnobValues, &mut Dice)) -> Stage {
    Stage {
        name,
        knobs: &[],
        run,
    }
}

/// What a setting brings, in order. They read the shared knobs.
pub(super) static STAGES: &[Stage] = &[stage("doors", doors::hang), stage("areas", areas::find)];
