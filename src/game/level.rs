//! The dungeon on screen, and how much of it is shown.

use std::{fmt, sync::Arc};

use bevy::prelude::*;

use super::{
    camera::{Aim, CameraRig},
    explorer::{Explorer, Watched, explorer},
    states::Phase,
};
use crate::{
    art::Theme,
    dice::Seed,
    dungeon::Level,
    generate::Recipe,
    rules::{Lineup, Round},
};

/// The level on screen. It is set anew whenever a round starts.
#[derive(Resource, Clone)]
pub struct CurrentLevel {
    pub level: Arc<Level>,
    pub source: Source,
    pub theme: Theme,
}

/// Where a level came from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Recipe(Recipe),
    /// A file or a mode, with its name and the seed for its explorers.
    Named(String, Seed),
}

impl Source {
    pub fn recipe(&self) -> Option<&Recipe> {
        match self {
            Self::Recipe(recipe) => Some(recipe),
            Self::Named(..) => None,
        }
    }

    pub fn seed(&self) -> Seed {
        match self {
            Self::Recipe(recipe) => recipe.seed,
            Self::Named(_, seed) => *seed,
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Recipe(recipe) => recipe.fmt(f),
            Self::Named(name, _) => name.fmt(f),
        }
    }
}

/// The round being played.
#[derive(Resource, Deref, DerefMut)]
pub struct CurrentRound(pub Round);

/// How much of the dungeon the player is shown.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FogMode {
    /// Pot's surroundings, under fog.
    #[default]
    Fog,
    /// Everything that has been seen, still under fog.
    Seen,
    /// The whole map, lit.
    Lifted,
}

impl FogMode {
    /// What the map key does, where `open` is as much as the mode allows.
    pub fn toggle(&mut self, open: Self) {
        *self = if *self == Self::Fog { open } else { Self::Fog };
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FogMode>()
        .init_resource::<CameraRig>()
        .add_systems(
            Update,
            aim_camera
                .run_if(resource_changed::<FogMode>)
                .in_set(Phase::Draw),
        );
}

pub fn aim_camera(fog_mode: Res<FogMode>, mut rig: ResMut<CameraRig>) {
    rig.aim = if *fog_mode == FogMode::Fog {
        Aim::Follow
    } else {
        Aim::Fit
    };
}

/// Puts a round on screen in place of the one that was there, seen through its first `watched` seats.
pub fn begin(world: &mut World, source: Source, lineup: Lineup, watched: usize, fog_mode: FogMode) {
    let old: Vec<_> = world
        .query_filtered::<Entity, With<Explorer>>()
        .iter(world)
        .collect();
    for explorer in old {
        world.despawn(explorer);
    }
    for (seat, entrant) in lineup.entrants.into_iter().enumerate() {
        let mut entity = world.spawn(explorer(seat, entrant));
        if seat < watched {
            entity.insert(Watched);
        }
    }
    world.insert_resource(CurrentLevel {
        level: lineup.round.level().clone(),
        source,
        theme: Theme::numbered(lineup.palette),
    });
    world.insert_resource(CurrentRound(lineup.round));
    world.insert_resource(fog_mode);

    world.resource_mut::<CameraRig>().cut();
}
