//! Pans and zooms the engine's camera.

use bevy::{
    camera::ScalingMode,
    prelude::*,
    render::view::{DebandDither, Tonemapping},
};

use super::patch::Patch;
use crate::{
    explore::Knowledge,
    game::{
        camera::{CameraRig, Subject, to_world},
        explorer::{Watched, spot_of},
        level::{CurrentLevel, FogMode},
        modes::Celebration,
        settings::Settings,
        tick::Clock,
    },
    rules::Body,
};

/// How quickly the view closes on its aim, per second.
const GLIDE: f32 = 11.0;
const CELEBRATION_GLIDE: f32 = 1.8;

pub fn spawn(mut commands: Commands) {
    let camera = Camera {
        clear_color: Color::BLACK.into(),
        ..default()
    };
    commands.spawn((
        Camera2d,
        camera,
        Msaa::Off,
        DebandDither::Disabled,
        Tonemapping::None,
    ));
}

pub fn follow(
    (mut rig, mut patch): (ResMut<CameraRig>, ResMut<Patch>),
    (current, fog_mode, celebration): (Res<CurrentLevel>, Res<FogMode>, Option<Res<Celebration>>),
    (time, clock, settings): (Res<Time<Real>>, Res<Clock>, Res<Settings>),
    watched: Query<(&Body, &Knowledge), With<Watched>>,
    window: Single<&Window>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
) {
    let Some((pot, _)) = watched.iter().min_by_key(|(body, _)| body.seat()) else {
        return;
    };
    let map = current.level.size().rect();
    let seen = watched
        .iter()
        .map(|(.., fog)| fog.seen_bounds())
        .reduce(|a, b| a.union(b));
    let whole = seen
        .filter(|_| *fog_mode == FogMode::Seen && celebration.is_none())
        .map_or(map, |seen| seen.grown(4).overlap(map));
    let glide = if celebration.is_some() {
        CELEBRATION_GLIDE
    } else {
        GLIDE
    };
    let share = if settings.reduced_motion {
        1.0
    } else {
        1.0 - (-glide * time.delta_secs()).exp()
    };
    rig.approach(
        &Subject {
            pot: spot_of(pot, clock.overstep()),
            map,
            whole,
        },
        share,
    );
    let moved = patch.moved_to(&rig, map.size());
    patch.set_if_neq(moved);

    let (mut transform, mut projection) = camera.into_inner();
    let tiles = window.physical_size().as_vec2().max(Vec2::ONE) / rig.scale();
    transform.translation = to_world(rig.to_tiles(Vec2::ZERO), 0.0);
    *projection = Projection::Orthographic(OrthographicProjection {
        viewport_origin: Vec2::Y,
        scaling_mode: ScalingMode::Fixed {
            width: tiles.x,
            height: tiles.y,
        },
        ..OrthographicProjection::default_2d()
    });
}
