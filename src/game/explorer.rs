//! Pot and its rivals. Each is an entity that owns its body, its knowledge and whatever drives it.

use bevy::prelude::*;

use super::lens::middle;
use crate::{
    art::Glaze,
    explore::Knowledge,
    rules::{Body, Intent, Mind, Round},
};

#[derive(Component, Clone, Copy, Debug)]
pub struct Explorer {
    pub seat: usize,
    pub glaze: Glaze,
}

#[derive(Component, Deref, DerefMut)]
pub struct Walker(pub Body);

#[derive(Component, Deref, DerefMut)]
pub struct Fog(pub Knowledge);

/// What the explorer means to do on this tick.
#[derive(Component, Default)]
pub struct Wish(pub Intent);

#[derive(Component)]
pub enum Driver {
    Player,
    Ai(Box<Mind>),
}

/// The player sees through this explorer's eyes.
#[derive(Component)]
pub struct Watched;

impl Driver {
    pub fn mind(&self) -> Option<&Mind> {
        match self {
            Self::Ai(mind) => Some(mind),
            _ => None,
        }
    }
}

/// Where to draw a body, in tiles, when `overstep` of the next tick has gone by.
pub fn spot_of(body: &Body, overstep: f32) -> Vec2 {
    middle(body.came_from()).lerp(middle(body.pos()), body.progress(overstep))
}

/// An explorer about to start a round.
pub struct Entrant {
    pub body: Body,
    pub driver: Driver,
    pub glaze: Glaze,
    pub watched: bool,
}

impl Entrant {
    pub(super) fn spawn(self, world: &mut World, seat: usize, round: &Round) {
        let mut knowledge = Knowledge::new(round.level().size());
        round.look(&self.body, &mut knowledge);
        let explorer = Explorer {
            seat,
            glaze: self.glaze,
        };
        let mut entity = world.spawn((
            explorer,
            Walker(self.body),
            Fog(knowledge),
            Wish::default(),
            self.driver,
        ));
        if self.watched {
            entity.insert(Watched);
        }
    }
}
