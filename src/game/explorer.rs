//! Pot and its rivals. Each is an entity that owns its body, its knowledge and whatever drives it.

use bevy::prelude::*;

use super::lens::middle;
use crate::{
    art::Glaze,
    explore::Knowledge,
    rules::{self, Body, Entrant, Intent, Pilot},
};

#[derive(Component, Clone, Debug)]
pub struct Explorer {
    pub seat: usize,
    pub name: rules::Name,
    pub glaze: Glaze,
}

#[derive(Component, Deref, DerefMut)]
pub struct Walker(pub Body);

#[derive(Component, Deref, DerefMut)]
pub struct Fog(pub Knowledge);

/// What the explorer means to do on this tick.
#[derive(Component, Default)]
pub struct Wish(pub Intent);

#[derive(Component, Deref, DerefMut)]
pub struct Driver(pub Pilot);

/// The player sees through this explorer's eyes.
#[derive(Component)]
pub struct Watched;

impl Driver {
    pub fn is_player(&self) -> bool {
        matches!(self.0, Pilot::Player)
    }
}

pub fn explorer(
    seat: usize,
    Entrant {
        name,
        body,
        knowledge,
        pilot,
    }: Entrant,
) -> impl Bundle {
    (
        Explorer {
            seat,
            name,
            glaze: glaze_of(seat),
        },
        Walker(body),
        Fog(knowledge),
        Wish::default(),
        Driver(pilot),
    )
}

pub fn glaze_of(seat: usize) -> Glaze {
    Glaze::ALL[seat % Glaze::ALL.len()]
}

/// Where to draw a body, in tiles, when `overstep` of the next tick has gone by.
pub fn spot_of(body: &Body, overstep: f32) -> Vec2 {
    middle(body.came_from()).lerp(middle(body.pos()), body.progress(overstep))
}
