//! Whether the AI drives Pot, and with which brain. Pot's own [`Pilot`] is the only record of who drives.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    dice::Seed,
    dungeon::Level,
    explore::{BrainKind, Persona, Sight},
    rules::{Body, Mind, Pilot, Round, Run, solve},
};

/// The AI that gets Pot when it is handed over.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct AiControl {
    pub brain: BrainKind,
    /// Who the believable brain is. With none, each seed is a different person.
    pub persona: Option<Persona>,
    pub thinks_aloud: bool,
    /// Whether Compare sends the named characters, and not the brains.
    pub compares_characters: bool,
}

impl Default for AiControl {
    fn default() -> Self {
        Self {
            brain: default(),
            persona: None,
            thinks_aloud: true,
            compares_characters: false,
        }
    }
}

impl AiControl {
    /// The AI for the player's seat. The round no longer counts as a person's.
    pub(super) fn take_over(self, round: &mut Round, seed: Seed) -> Pilot {
        round.mark_assisted(0);
        self.pilot(seed, round.level())
    }

    pub(super) fn pilot(self, seed: Seed, level: &Level) -> Pilot {
        self.mind(seed, level).into()
    }

    fn mind(self, seed: Seed, level: &Level) -> Mind {
        let mind = Mind::new(self.brain, seed, level);
        match self.persona {
            Some(persona) => mind.with_character(persona.character()),
            None => mind,
        }
    }

    /// Its whole run through a level, off screen.
    pub fn solve(self, level: Arc<Level>, seed: Seed, sight: Sight) -> Run {
        let brain = self.mind(seed, &level).brain().clone();
        solve(level, brain, seed, sight)
    }

    /// What to call it on screen, without any gloss in brackets.
    pub fn title(self) -> &'static str {
        let persona = self.persona.filter(|_| self.brain == BrainKind::Believable);
        let title = persona.map_or(self.brain.title(), Persona::title);
        title.split_once(" (").map_or(title, |(name, _)| name)
    }

    /// Those whom Compare sends.
    pub fn field(self) -> Vec<Self> {
        match self.compares_characters {
            true => Persona::ALL
                .map(|persona| Self {
                    brain: BrainKind::Believable,
                    persona: Some(persona),
                    ..self
                })
                .into(),
            false => BrainKind::ALL.map(|brain| Self { brain, ..self }).into(),
        }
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
