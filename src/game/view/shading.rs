//! What is the same all over the picture: how open the map is, the time, and the dark closing in.

use bevy::prelude::*;

use super::{
    material::{Layer, PatchTextures, Shading},
    patch::Detail,
    terrain::Terrain,
};
use crate::{
    art::{Cell, TILE, light::AMBIENT},
    game::{
        camera::{CameraRig, corner, extent},
        explorer::{Watched, spot_of},
        level::{CurrentLevel, CurrentRound, FogMode},
        modes::Celebration,
        settings::Settings,
        tick::Clock,
        workshop::{Construction, Measurements},
    },
    rules::{Body, Ending},
};

/// How quickly light and fog give way to each other, per second.
const FADE: f32 = 14.0;
const CLOSING_SECONDS: f32 = 1.8;
/// The radius that the dark closes in from, and the one that it stops at, in tiles.
const CLOSING: (f32, f32) = (22.0, 1.1);
/// A map with no setting is in full daylight, so the Flame adds only this share of its light.
const LAMPS_BY_DAY: f32 = 0.5;

/// How much of the dungeon shows, as it changes from frame to frame.
#[derive(Resource, Default)]
pub struct Daylight {
    /// 0 under fog, 1 with the map open.
    pub share: f32,
    /// How much of the way to what it should be anything that fades goes in this frame.
    pub fade: f32,
    /// How far the dark has closed in since Pot's light went out, from 0 to 1.
    closed: f32,
    pot: Vec2,
}

impl Daylight {
    /// The distance from Pot beyond which all is black.
    fn last_light(&self) -> f32 {
        match self.closed {
            0.0 => 1e9,
            closed => CLOSING.1.lerp(CLOSING.0, (1.0 - closed).powi(2)),
        }
    }

    /// How much the dark leaves of what is at a point.
    pub fn left_at(&self, at: Vec2) -> f32 {
        (2.0 - 2.0 * at.distance(self.pot) / self.last_light()).clamp(0.0, 1.0)
    }
}

pub fn ease(
    mut daylight: ResMut<Daylight>,
    (current, round, fog_mode): (Res<CurrentLevel>, Res<CurrentRound>, Res<FogMode>),
    (time, clock): (Res<Time<Real>>, Res<Clock>),
    watched: Query<&Body, With<Watched>>,
) {
    daylight.fade = match current.is_changed() {
        true => 1.0,
        false => 1.0 - (-FADE * time.delta_secs()).exp(),
    };
    let day = f32::from(*fog_mode == FogMode::Lifted);
    let share = daylight.share.lerp(day, daylight.fade);
    daylight.share = if (share - day).abs() < 0.01 {
        day
    } else {
        share
    };
    let is_out = round.ending() == Some(Ending::LightOut) && *fog_mode == FogMode::Fog;
    daylight.closed = match is_out {
        true => (daylight.closed + time.delta_secs() / CLOSING_SECONDS).min(1.0),
        false => 0.0,
    };
    if let Some(pot) = watched.iter().next() {
        daylight.pot = spot_of(pot, clock.overstep());
    }
}

/// How far a flame is from its usual brightness, within about a twentieth.
pub fn flicker(seconds: f32) -> f32 {
    (seconds * 7.3).sin() * 0.02 + (seconds * 12.9).sin() * 0.015 + (seconds * 2.1).sin() * 0.025
}

/// The time for everything that moves by itself. With reduced motion it stands still.
pub fn animation_time(time: &Time<Real>, settings: &Settings) -> std::time::Duration {
    time.elapsed_wrapped() * u32::from(!settings.reduced_motion)
}

pub fn set(
    mut textures: PatchTextures,
    (terrain, daylight, rig): (Terrain, Res<Daylight>, Res<CameraRig>),
    (time, settings): (Res<Time<Real>>, Res<Settings>),
    (measured, fog_mode): (Res<Measurements>, Res<FogMode>),
    (construction, celebration): (Option<Res<Construction>>, Option<Res<Celebration>>),
) {
    let patch = *textures.patch;
    let [texture, light] = [Layer::Fog, Layer::Light].map(|it| extent(textures.size(it).rect()));
    let texel = rig.scale() * patch.stride as f32;
    let elapsed = animation_time(&time, &settings);
    let moving = Cell {
        first: 0,
        frames: Cell::FRAMES,
    };
    let (ambient, lamps) = match (patch.has_lamps(), terrain.level().place.is_some()) {
        (true, true) => (Vec3::from(AMBIENT), 1.0),
        (true, false) => (Vec3::ONE, 1.0.lerp(LAMPS_BY_DAY, daylight.share)),
        (false, _) => (Vec3::ONE, 0.0),
    };
    let sharpness = match patch.detail {
        Detail::Near => texel / TILE as f32,
        Detail::Far => texel,
    };
    textures.set_shading(Shading {
        ambient,
        lamps,
        origin: rig.to_pixels(corner(patch.tiles.corner())),
        uv_per_pixel: (texture * texel).recip(),
        last_uv: (extent(patch.texels().rect()) - 0.5) / texture,
        light_per_uv: texture * patch.grain as f32 / light,
        map_origin: rig.origin(),
        pot: rig.to_pixels(daylight.pot),
        tiles_per_pixel: rig.scale().recip(),
        last_light: daylight.last_light(),
        sharpness: sharpness.max(1.0),
        daylight: daylight.share,
        flicker: match construction {
            Some(_) => 0.0,
            None => 0.97 + flicker(elapsed.as_secs_f32()) * 0.7,
        },
        wave: celebration.map_or(0.0, |celebration| celebration.wave()),
        crest: f32::from(!settings.reduced_motion),
        tinted: f32::from(measured.tints_under(*fog_mode).is_some() && construction.is_none()),
        seconds: elapsed.as_secs_f32(),
        frame: moving.frame_at(elapsed),
    });
}
