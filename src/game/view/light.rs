//! Light that throws shadows: the level's lamps, and the flames that the explorers carry.

use bevy::prelude::*;

use super::{
    material::{Layer, PatchTextures},
    patch::Detail,
    shading::Daylight,
    terrain::Terrain,
};
use crate::{
    art::light::{Lamp, LightMap, Lights, Waver},
    dungeon::{Glow, Pos, Rect as Tiles},
    explore::Knowledge,
    game::{
        explorer::{Watched, spot_of},
        level::{CurrentRound, FogMode},
        modes::Celebration,
        tick::Clock,
        workshop::Construction,
    },
    rules::{Body, Goal},
};

const THE_FLAME: Glow = Glow {
    colour: [0xff, 0xb4, 0x58],
    radius: 6,
};
/// How far the flame of an explorer shines when the player does not see through its eyes.
const RIVALS_REACH: f32 = 4.0;

/// The lamps' light on the patch.
#[derive(Resource, Default)]
pub struct Lamplight {
    map: Option<LightMap>,
    has_the_flame: bool,
}

impl Lamplight {
    pub fn waver(&self, pos: Pos) -> Waver {
        self.map
            .as_ref()
            .map_or(Waver::Steady, |map| map.waver(pos))
    }
}

/// How far an explorer's flame shines. It follows the explorer's sight without a jump.
#[derive(Component)]
pub struct Reach(pub f32);

pub fn paint_lamps(
    mut textures: PatchTextures,
    mut lamplight: ResMut<Lamplight>,
    terrain: Terrain,
    (round, fog_mode): (Res<CurrentRound>, Res<FogMode>),
    (construction, celebration): (Option<Res<Construction>>, Option<Res<Celebration>>),
    watched: Query<&Knowledge, With<Watched>>,
) {
    let (patch, flame) = (*textures.patch, terrain.level().flame);
    let is_known = *fog_mode == FogMode::Lifted
        || celebration.is_some()
        || watched.iter().any(|it| it.goal().is_some());
    let has_the_flame = round.goal() == Goal::Flame && is_known && construction.is_none();
    let doors_matter = patch.detail == Detail::Near && terrain.level().place.is_some();
    let is_stale = textures.patch.is_changed()
        || terrain.is_new()
        || lamplight.has_the_flame != has_the_flame
        || doors_matter && !terrain.changed().overlap(patch.tiles).is_empty();
    if !is_stale {
        return;
    }
    let flame = has_the_flame.then(|| Lamp {
        waver: Waver::Flickers(0),
        ..Lamp::new(flame, THE_FLAME, 1.0)
    });
    let lights = Lights::new(terrain.scenery(), |pos| terrain.is_open(pos));
    let map = (patch.has_lamps()).then(|| lights.on(patch.tiles, patch.grain, flame.as_slice()));
    if let Some(map) = &map {
        textures.paint(Layer::Light, |sheet| {
            sheet.edit_samples(patch.tiles, |sample, texel| {
                let [red, green, blue] = map.sample(sample);
                *texel = [red, green, blue, 0];
            })
        });
    }
    *lamplight = Lamplight { map, has_the_flame };
}

pub fn ease_reach(
    mut commands: Commands,
    daylight: Res<Daylight>,
    mut explorers: Query<(Entity, &Body, Has<Watched>, Option<&mut Reach>)>,
) {
    for (explorer, body, is_watched, reach) in &mut explorers {
        let wanted = match is_watched {
            true => body.sight.radius() as f32 + 2.0,
            false => RIVALS_REACH,
        };
        match reach {
            Some(mut reach) => reach.0 = reach.0.lerp(wanted, daylight.fade / 2.0),
            None => drop(commands.entity(explorer).insert(Reach(wanted))),
        }
    }
}

pub fn paint_flames(
    mut textures: PatchTextures,
    (terrain, clock): (Terrain, Res<Clock>),
    explorers: Query<(&Body, &Reach)>,
    mut painted: Local<Vec<Tiles>>,
) {
    let patch = *textures.patch;
    if patch.detail == Detail::Far {
        return;
    }
    textures.paint(Layer::Light, |sheet| {
        for area in painted.drain(..) {
            sheet.edit_samples(area, |_, texel| texel[3] = 0);
        }
        for (body, reach) in &explorers {
            let at = spot_of(body, clock.overstep());
            let flame = Lamp {
                tile: at.floor().as_ivec2().to_array().into(),
                within: at.fract().into(),
                colour: [1.0; 3],
                reach: reach.0,
                waver: Waver::Steady,
            };
            let lights = Lights::new(terrain.scenery(), |pos| terrain.is_open(pos));
            let map = lights.carried(&flame, patch.tiles, patch.grain);
            sheet.edit_samples(map.area(), |sample, texel| {
                texel[3] = texel[3].max(map.sample(sample)[0])
            });
            painted.push(map.area());
        }
    });
}
