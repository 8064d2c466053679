//! What follows finding the Flame: a wave of light along the corridors.

use std::sync::Arc;

use bevy::prelude::*;

use super::ai::Driving;
use crate::{
    dungeon::{Distances, Grid, Level},
    game::{
        camera::{Aim, CameraRig},
        job::Job,
        level::FogMode,
        settings::Settings,
        states::{Dialog, Phase},
        tick::Clock,
    },
};

const SECONDS: f32 = 5.0;
/// The share of the celebration in which the wave reaches the farthest tile.
const WAVE_SHARE: f32 = 0.55;
/// However big the map, the wave spends this share of its time within this many steps of the Flame.
const NEAR_THE_FLAME: (f32, f32) = (0.25, 14.0);

#[derive(Resource)]
pub struct Celebration {
    /// From 0 to 1.
    pub progress: f32,
    /// For each tile, when the wave gets there, from 1 to 255.
    pub arrivals: Option<Grid<u8>>,
    measuring: Job<Grid<u8>>,
    pub fog_before: FogMode,
}

impl Celebration {
    pub fn new(level: Arc<Level>, fog_before: FogMode) -> Self {
        let mut measuring = Job::default();
        measuring
            .over(level.size())
            .request(move || arrivals(&level));
        Self {
            progress: 0.0,
            arrivals: None,
            measuring,
            fog_before,
        }
    }

    pub fn is_over(&self) -> bool {
        self.progress >= 1.0
    }

    /// How far the wave has spread; at 1 it has reached everything.
    pub fn wave(&self) -> f32 {
        self.progress / WAVE_SHARE
    }
}

pub(super) fn plugin(app: &mut App) {
    let celebrating = resource_exists::<Celebration>.and_then(in_state(Dialog::Closed));
    app.add_systems(Update, carry_on.run_if(celebrating).in_set(Phase::Respond));
}

fn carry_on(
    mut celebration: ResMut<Celebration>,
    time: Res<Time<Real>>,
    (ai, clock, settings): (Driving, Res<Clock>, Res<Settings>),
    mut rig: ResMut<CameraRig>,
) {
    if let Some(arrivals) = celebration.measuring.poll() {
        celebration.arrivals = Some(arrivals);
        rig.aim = Aim::Fit;
    }
    if celebration.arrivals.is_none() || celebration.is_over() || (ai.is_driving() && clock.paused)
    {
        return;
    }
    // A fast AI has short celebrations, unless light and dark in quick turn would trouble the player.
    let hurry = if ai.is_driving() && !settings.reduced_motion {
        clock.speed.max(1.0).cbrt()
    } else {
        1.0
    };
    celebration.progress += time.delta_secs() * hurry / SECONDS;
}

fn arrivals(level: &Level) -> Grid<u8> {
    let distances = Distances::measure(&level.tiles, level.flame);
    let farthest = distances.farthest().max(1) as f32;
    let (share, steps) = NEAR_THE_FLAME;
    let curve = (share.ln() / (steps / farthest).min(share).ln()).min(1.0);
    let by_steps: Vec<u8> = (0..=distances.farthest())
        .map(|steps| 1 + (200.0 * (steps as f32 / farthest).powf(curve)) as u8)
        .collect();
    let mut arrivals = Grid::filled(level.size(), u8::MAX);
    for pos in level.size().rect().positions() {
        if let Some(steps) = distances.to(pos) {
            arrivals[pos] = by_steps[steps as usize];
        }
    }
    light_the_walls(&arrivals)
}

/// Gives every tile the earliest arrival among its neighbours, so that walls light with their floors.
fn light_the_walls(floors: &Grid<u8>) -> Grid<u8> {
    let (cells, width) = (floors.cells(), floors.size().width as usize);
    let mut lit = floors.clone();
    // The border is never floor, so it does no harm that rows run into each other.
    for shift in [1, width - 1, width, width + 1] {
        let earlier = |(lit, floor): (&mut u8, &u8)| *lit = (*lit).min(*floor);
        lit.cells_mut()
            .iter_mut()
            .zip(&cells[shift..])
            .for_each(earlier);
        lit.cells_mut()[shift..]
            .iter_mut()
            .zip(cells)
            .for_each(earlier);
    }
    lit
}
