//! The dungeon on screen, and how much of it is shown.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    camera::{Aim, CameraRig},
    explorer::{Explorer, Watched, explorer},
    source::Source,
    states::Phase,
};
use crate::{
    art::Theme,
    dungeon::{Layout, Level},
    rules::{Lineup, Round},
};

/// The level on screen. It is set anew whenever a round starts.
#[derive(Resource, Clone)]
pub struct CurrentLevel {
    pub level: Arc<Level>,
    pub source: Source,
    pub theme: Theme,
}

impl CurrentLevel {
    /// Whether the level has given up its rooms to make room for a large build. It can only be drawn.
    pub fn is_stripped(&self) -> bool {
        (self.level.place.as_ref()).is_some_and(|place| place.layout == Layout::empty())
    }

    /// The level with all its rooms. A stripped one is built again, which is slow.
    pub fn whole(&self) -> Result<Arc<Level>, String> {
        let Some(place) = self.level.place.as_ref().filter(|_| self.is_stripped()) else {
            return Ok(self.level.clone());
        };
        let floor = self.source.floors().nth(place.floor as usize - 1);
        floor.ok_or("it has no floor")?.map(Arc::new)
    }

    /// What to say after the length of the shortest way, which is measured with locks open.
    pub fn shortest_caveat(&self) -> &'static str {
        if self.level.locks.is_empty() {
            ""
        } else {
            " (without fetching keys)"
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
        let mut entity = world.spawn(explorer(entrant));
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
