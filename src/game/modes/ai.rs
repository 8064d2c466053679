//! Whether the AI drives Pot, and with which brain. Pot's own [`Pilot`] is the only record of who drives.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    dice::Seed,
    explore::BrainKind,
    rules::{Body, Mind, Pilot, Round},
};

/// The brain that gets Pot when it is handed over.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct AiControl {
    pub brain: BrainKind,
}

impl AiControl {
    /// The AI for the player's seat. The round no longer counts as a person's.
    pub(super) fn take_over(self, round: &mut Round, seed: Seed) -> Pilot {
        round.mark_assisted(0);
        Mind::new(self.brain, seed, round.level()).into()
    }
}

#[derive(SystemParam)]
pub struct Driving<'w, 's> {
    pilots: Query<'w, 's, (&'static Body, &'static Pilot)>,
}

impl Driving<'_, '_> {
    /// Whether the AI has the first seat.
    pub fn is_driving(&self) -> bool {
        let mut pilots = self.pilots.iter();
        pilots.any(|(body, pilot)| body.seat() == 0 && pilot.mind().is_some())
    }

    pub fn is_driving_in(world: &mut World) -> bool {
        world
            .run_system_cached(|ai: Driving| ai.is_driving())
            .unwrap_or(false)
    }
}
