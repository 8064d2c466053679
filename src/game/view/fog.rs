//! Fog of war: what has been seen, what the torches light, and the celebration's wave.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    material::{Layer, Lighting, PatchTextures},
    patch::Detail,
};
use crate::{
    art::TILE,
    dungeon::{Pos, Rect as Tiles, Tile},
    explore::Knowledge,
    game::{
        camera::{CameraRig, corner, extent, middle},
        explorer::{Watched, spot_of},
        level::{CurrentLevel, CurrentRound, FogMode},
        modes::Celebration,
        settings::Settings,
        tick::{Clock, TickEvents},
        workshop::{Construction, Measurements},
    },
    rules::{Body, Goal},
};

/// How quickly light and fog give way to each other, per second.
const FADE: f32 = 14.0;
const LIT_ROOM_GLOW: f32 = 0.62;
/// The glow at the very edge of sight, which still tells it from what is only remembered.
const FAINTEST_GLOW: f32 = 0.1;
/// Remembered tiles are too dim to make out from afar without a little light.
const FAR_GLOW: u8 = 70;
const FLAME_REACH: f32 = 4.5;

/// The light as last drawn, from which the next frame fades.
#[derive(Default)]
pub struct Afterglow {
    tiles: Tiles,
    /// Seen and lit, each from 0 to 1, in reading order.
    levels: Vec<Vec2>,
    daylight: f32,
    /// Whether the far light was painted with fog, with the wave, and through how many eyes.
    far: Option<(bool, bool, usize)>,
}

#[derive(SystemParam)]
pub struct Sources<'w, 's> {
    current: Res<'w, CurrentLevel>,
    round: Res<'w, CurrentRound>,
    fog_mode: Res<'w, FogMode>,
    clock: Res<'w, Clock>,
    ticks: Res<'w, TickEvents>,
    celebration: Option<Res<'w, Celebration>>,
    watched: Query<'w, 's, (&'static Body, &'static Knowledge, Ref<'static, Watched>)>,
}

struct Torch<'a> {
    at: Vec2,
    reach: f32,
    by_lit_room: bool,
    knowledge: &'a Knowledge,
}

impl Torch<'_> {
    fn glow_at(&self, pos: Pos) -> f32 {
        if !self.knowledge.in_view(pos) {
            return 0.0;
        }
        let is_lit = |pos| self.knowledge.tile(pos) == Some(Tile::LitRoom);
        let in_lit_room = self.by_lit_room && Tiles::around(pos, 1).positions().any(is_lit);
        falloff(self.at, pos, self.reach).max(if in_lit_room {
            LIT_ROOM_GLOW
        } else {
            FAINTEST_GLOW
        })
    }
}

fn falloff(from: Vec2, pos: Pos, reach: f32) -> f32 {
    let nearness = (1.0 - from.distance(middle(pos)) / reach).max(0.0);
    nearness * nearness * (1.6 - 0.6 * nearness)
}

pub fn paint(
    mut textures: PatchTextures,
    sources: Sources,
    (time, settings): (Res<Time<Real>>, Res<Settings>),
    (rig, measured, construction): (Res<CameraRig>, Res<Measurements>, Option<Res<Construction>>),
    mut afterglow: Local<Afterglow>,
) {
    let fade = if sources.current.is_changed() {
        1.0
    } else {
        1.0 - (-FADE * time.delta_secs()).exp()
    };
    let day = f32::from(*sources.fog_mode == FogMode::Lifted);
    afterglow.daylight = afterglow.daylight.lerp(day, fade);
    if (afterglow.daylight - day).abs() < 0.01 {
        afterglow.daylight = day;
    }
    let patch = *textures.patch;
    match patch.detail {
        Detail::Near => paint_near(&mut textures, &sources, &mut afterglow, fade),
        Detail::Far => paint_far(&mut textures, &sources, &mut afterglow),
    }
    let lively = f32::from(!settings.reduced_motion);
    let seconds = time.elapsed_secs_wrapped();
    let waver = (seconds * 7.3).sin() * 0.02
        + (seconds * 12.9).sin() * 0.015
        + (seconds * 2.1).sin() * 0.025;
    let texture = extent(textures.texture_size().rect());
    let texel = rig.scale() * patch.stride as f32;
    textures.set_lighting(Lighting {
        origin: rig.to_pixels(corner(patch.tiles.corner())),
        uv_per_pixel: (texture * texel).recip(),
        last_uv: (extent(patch.texels().rect()) - 0.5) / texture,
        sharpness: (if patch.detail == Detail::Near {
            texel / TILE as f32
        } else {
            texel
        })
        .max(1.0),
        daylight: afterglow.daylight,
        flicker: if construction.is_some() {
            0.0
        } else {
            0.96 + waver * lively
        },
        wave: sources
            .celebration
            .as_ref()
            .map_or(0.0, |celebration| celebration.wave()),
        crest: lively,
        tinted: f32::from(
            measured.tints_under(*sources.fog_mode).is_some() && construction.is_none(),
        ),
    });
}

impl Sources<'_, '_> {
    fn arrivals(&self) -> Option<&crate::dungeon::Grid<u8>> {
        self.celebration.as_ref()?.arrivals.as_ref()
    }
}

fn paint_near(
    textures: &mut PatchTextures,
    sources: &Sources,
    afterglow: &mut Afterglow,
    fade: f32,
) {
    let torches: Vec<_> = (sources.watched.iter())
        .map(|(body, fog, _)| Torch {
            at: spot_of(body, sources.clock.overstep()),
            reach: body.sight.radius() as f32 + 1.5,
            by_lit_room: body
                .pos()
                .neighbours()
                .iter()
                .any(|&pos| fog.tile(pos) == Some(Tile::LitRoom)),
            knowledge: fog,
        })
        .collect();
    let is_seen = |pos| {
        torches
            .iter()
            .any(|torch| torch.knowledge.tile(pos).is_some())
    };
    let flame = Some(sources.current.level.flame).filter(|&flame| {
        sources.round.goal() == Goal::Flame
            && (is_seen(flame) || *sources.fog_mode == FogMode::Lifted)
    });
    let (tiles, before, arrivals) = (textures.patch.tiles, afterglow.tiles, sources.arrivals());
    let mut levels = Vec::with_capacity(tiles.size().area());
    textures.paint(Layer::Light, |sheet| {
        sheet.fill(tiles, |pos| {
            let flame_glow = flame.map_or(0.0, |flame| falloff(middle(flame), pos, FLAME_REACH));
            let glow = torches
                .iter()
                .fold(flame_glow, |glow, torch| glow.max(torch.glow_at(pos)));
            let mut level = Vec2::new(f32::from(is_seen(pos)), glow);
            if before.contains(pos) {
                level = afterglow.levels
                    [((pos.y - before.y) * before.width + pos.x - before.x) as usize]
                    .lerp(level, fade);
            }
            levels.push(level);
            [
                (level.x * 255.0) as u8,
                (level.y * 255.0) as u8,
                arrivals.map_or(u8::MAX, |arrivals| arrivals[pos]),
                0,
            ]
        });
    });
    (afterglow.tiles, afterglow.levels, afterglow.far) = (tiles, levels, None);
}

fn paint_far(textures: &mut PatchTextures, sources: &Sources, afterglow: &mut Afterglow) {
    let (foggy, arrivals) = (afterglow.daylight < 1.0, sources.arrivals());
    let fogs: Vec<_> = sources
        .watched
        .iter()
        .filter(|_| foggy)
        .map(|(_, fog, _)| (fog.seen_bounds(), fog))
        .collect();
    let painted = Some((foggy, arrivals.is_some(), fogs.len()));
    let all_stale = std::mem::replace(&mut afterglow.far, painted) != painted
        || textures.patch.is_changed()
        || sources
            .watched
            .iter()
            .any(|(.., watched)| watched.is_added());
    afterglow.tiles = Tiles::default();
    let stale = if all_stale {
        textures.patch.tiles
    } else {
        sources.ticks.revealed
    };
    if all_stale || (foggy && !stale.is_empty()) {
        textures.paint(Layer::Light, |sheet| {
            sheet.fill(stale, |pos| {
                let seen = u8::from(
                    fogs.iter()
                        .any(|(bounds, fog)| bounds.contains(pos) && fog.tile(pos).is_some()),
                );
                [
                    seen * u8::MAX,
                    seen * FAR_GLOW,
                    arrivals.map_or(u8::MAX, |arrivals| arrivals[pos]),
                    0,
                ]
            });
        });
    }
}
