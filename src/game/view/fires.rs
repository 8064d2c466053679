//! Chooses the sprites for braziers, thrown embers, webs and dry growth.

use bevy::prelude::*;

use super::{
    actors::Eyes,
    sprites::{Plane, SpriteDraw, SpriteList},
};
use crate::{
    art::Sprite,
    dungeon::Setting,
    game::camera::middle,
    rules::{Brazier, Standing, Ticks},
};

const FIRELIGHT: Color = Color::srgba(1.0, 0.62, 0.25, 0.5);
const ASH: Color = Color::srgb(0.35, 0.33, 0.4);
/// A brazier's flame sinks over the last of its time.
const SINKING: Ticks = Ticks::seconds(4);

pub fn draw(mut sprites: ResMut<SpriteList>, eyes: Eyes) {
    let Some(fires) = eyes.round.standing(0).map(Standing::fires) else {
        return;
    };
    let tangle = match eyes.current.level.setting() {
        Some(Setting::Temple | Setting::Grotto | Setting::Keep) => Sprite::Thicket,
        _ => Sprite::Web,
    };
    for &pos in fires.tangles() {
        sprites.extend(eyes.tint_at(pos).map(|tint| SpriteDraw {
            tint,
            mirrored: (pos.x + pos.y) % 2 == 0,
            ..eyes.draw(tangle, middle(pos), Plane::Floor)
        }));
    }
    for &(pos, state) in fires.braziers() {
        let Some(tint) = eyes.tint_at(pos) else {
            continue;
        };
        let bowl = eyes.landmark(Sprite::Brazier, middle(pos));
        match state {
            Brazier::Cold => sprites.push(SpriteDraw { tint, ..bowl }),
            Brazier::Spent => sprites.push(SpriteDraw { tint: ASH, ..bowl }),
            Brazier::Burning(left) => {
                let strength = 0.4 + 0.6 * (left.0 as f32 / SINKING.0 as f32).min(1.0);
                let size = 1.5 * strength * bowl.size;
                let at = bowl.at - Vec2::Y * (0.15 * bowl.size + 0.3 * size);
                let flame = SpriteDraw {
                    size,
                    ..eyes.draw(Sprite::Ember, at, Plane::Air)
                };
                sprites.extend([eyes.halo(bowl.at, 7.0 * strength, FIRELIGHT), bowl, flame]);
            }
        }
    }
    if let Some(at) = fires.ember().map(middle) {
        let ember = SpriteDraw {
            size: 0.7,
            ..eyes.draw(Sprite::Ember, at, Plane::Air)
        };
        sprites.extend([eyes.halo(at, 6.0, FIRELIGHT), ember]);
    }
}
