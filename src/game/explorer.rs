//! Pot and its rivals. Each is an entity made of the rules' own [`Body`], [`Knowledge`], [`Pilot`]
//! and [`Intent`].

use bevy::{
    ecs::component::{Mutable, StorageType},
    prelude::*,
};

use super::camera::middle;
use crate::{
    art::{Face, Glaze, Mood},
    explore::Knowledge,
    rules::{self, Body, Entrant, Intent, Pilot, Rival, Summary},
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
    pub face: Face,
}

/// The player sees through this explorer's eyes.
#[derive(Component)]
pub struct Watched;

pub fn explorer(entrant: Entrant) -> impl Bundle {
    let explorer = Explorer {
        name: entrant.name,
        glaze: glaze_of(entrant.body.seat()),
        face: Face::Pot,
    };
    (
        explorer,
        entrant.body,
        entrant.knowledge,
        entrant.pilot,
        Intent::Rest,
    )
}

pub fn face_of(rival: &Rival) -> Face {
    rival.persona.map_or(Face::Ghost, Face::Rival)
}

/// The face of whoever had a seat in a game.
pub fn face_in(summary: &Summary, seat: usize) -> Face {
    let rival = summary.rival().filter(|_| seat > 0);
    rival.as_ref().map_or(Face::Pot, face_of)
}

pub fn mood_of(seat: usize, leader: Option<usize>) -> Mood {
    match leader {
        None => Mood::Calm,
        Some(leader) if leader == seat => Mood::Winning,
        Some(_) => Mood::Losing,
    }
}

fn glaze_of(seat: usize) -> Glaze {
    Glaze::FOR_SEATS[seat % Glaze::FOR_SEATS.len()]
}

/// Where to draw a body, in tiles, when `overstep` of the next tick has gone by.
pub fn spot_of(body: &Body, overstep: f32) -> Vec2 {
    middle(body.came_from()).lerp(middle(body.pos()), body.progress(overstep))
}
