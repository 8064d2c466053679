//! The embers and spores that rise from a place's lights. Each is a function of the time.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    actors::Eyes,
    sparks::randoms,
    sprites::{Plane, SpriteDraw, SpriteList},
    terrain::Terrain,
};
use crate::{
    art::{Sprite, TILE},
    dungeon::{Bulk, Pos},
    game::camera::{CameraRig, middle},
};

const SECONDS: f64 = 2.6;
/// Of the lights that lie on the floor or fill a lake, one in this many sheds any.
const RARITY: u32 = 5;
const MOST: usize = 150;

pub fn draw(mut sprites: ResMut<SpriteList>, eyes: Eyes, terrain: Terrain, rig: Res<CameraRig>) {
    let (level, scenery) = (terrain.level(), terrain.scenery());
    if eyes.settings.reduced_motion || rig.scale() < 1.5 * TILE as f32 || level.place.is_none() {
        return;
    }
    let count = |pos: Pos| match scenery.prop(pos).map(|kind| kind.bulk()) {
        Some(Bulk::Low | Bulk::Tall) => 3,
        Some(Bulk::Hung) if terrain.tiles().at(pos.offset(0, 1)).is_walkable() => 1,
        _ => u32::from(pos.scatter(3).is_multiple_of(RARITY) && !terrain.tiles()[pos].is_wall()),
    };
    let lights = (rig.visible().overlap(level.size().rect()).positions())
        .filter_map(|pos| Some((pos, level.glow_at(pos)?)))
        .filter(|&(pos, _)| eyes.see(pos));
    let motes = lights.flat_map(|(pos, glow)| (0..count(pos)).map(move |mote| (pos, glow, mote)));
    for (pos, glow, mote) in motes.take(MOST) {
        let luck = pos.scatter(mote.into());
        let lives = eyes.time.elapsed_secs_f64() / SECONDS + f64::from(luck % 1000) / 1000.0;
        let (age, [drift, sway]) = (
            lives.fract() as f32,
            randoms(lives as u64 + u64::from(luck)),
        );
        let across = (drift - 0.5) * (0.4 + age) + ((age + sway) * TAU).sin() * 0.1;
        let at = middle(pos) + Vec2::new(across, -0.2 - age * (0.7 + sway * 0.7));
        let [red, green, blue] = glow.colour;
        let colour = Color::srgb_u8(red, green, blue).mix(&Color::WHITE, 0.4);
        sprites.push(SpriteDraw {
            tint: colour.with_alpha((age * 8.0).min(1.0) * (1.0 - age)),
            size: 0.3,
            ..eyes.draw(Sprite::Dot, at, Plane::Air)
        });
    }
}
