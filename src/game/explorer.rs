//! Pot and its rivals. Each is an entity made of the rules' own [`Body`], [`Knowledge`], [`Pilot`]
//! and [`Intent`].

use bevy::{
    ecs::component::{Mutable, StorageType},
    prelude::*,
};

use super::camera::middle;
use crate::{
    art::Glaze,
    explore::Knowledge,
    rules::{self, Body, Entrant, Intent, Pilot},
};

macro_rules! components {
    ($($part:ty),*) => {$(
        impl Component for $part {
            const STORAGE_TYPE: StorageType = StorageType::Table;
            type Mutability = Mutable;
        }
    )*};
}

components!(Body, Knowledge, Pilot, Intent);

#[derive(Component, Clone, Debug)]
pub struct Explorer {
    pub name: rules::Name,
    pub glaze: Glaze,
}

/// The player sees through this explorer's eyes.
#[derive(Component)]
pub struct Watched;

pub fn explorer(entrant: Entrant) -> impl Bundle {
    let explorer = Explorer {
        name: entrant.name,
        glaze: glaze_of(entrant.body.seat()),
    };
    (
        explorer,
        entrant.body,
        entrant.knowledge,
        entrant.pilot,
        Intent::Rest,
    )
}

pub fn glaze_of(seat: usize) -> Glaze {
    Glaze::FOR_SEATS[seat % Glaze::FOR_SEATS.len()]
}

/// Where to draw a body, in tiles, when `overstep` of the next tick has gone by.
pub fn spot_of(body: &Body, overstep: f32) -> Vec2 {
    middle(body.came_from()).lerp(middle(body.pos()), body.progress(overstep))
}
