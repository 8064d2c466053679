//! What a moment leaves behind: a bite's sparks and shake, a key's glitter, a secret door's dust.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::*;

use super::{
    actors::Eyes,
    sparks::{randoms, spark},
    sprites::SpriteList,
};
use crate::{
    art::palette::{FIRE, Rgb, STEEL},
    game::{
        camera::{CameraRig, middle},
        explorer::Watched,
        level::CurrentLevel,
        settings::Settings,
        tick::TickEvents,
    },
    rules::{Body, Event},
};

const SECONDS: f32 = 0.6;
const SPARKS: u64 = 16;
/// How far a bite throws the view at first, in tiles.
const SHAKE: f32 = 0.22;
/// Above this speed they would run into each other.
const FASTEST: f32 = 8.0;

struct Jolt {
    at: Vec2,
    colour: Rgb,
    shakes: bool,
    began: Duration,
    /// From 0 to 1.
    age: f32,
}

#[derive(Resource, Default)]
pub struct Jolts(Vec<Jolt>);

pub fn notice(
    (mut jolts, mut rig): (ResMut<Jolts>, ResMut<CameraRig>),
    (ticks, current): (Res<TickEvents>, Res<CurrentLevel>),
    (time, settings): (Res<Time<Real>>, Res<Settings>),
    watched: Query<&Body, With<Watched>>,
) {
    let is_calm = settings.reduced_motion || ticks.speed > FASTEST || current.is_changed();
    for (event, body) in (ticks.events.iter()).flat_map(|it| watched.iter().map(move |b| (it, b))) {
        let (seat, at, colour) = match *event {
            Event::Bitten { seat, .. } => (seat, body.pos(), FIRE[3]),
            Event::KeyTaken { seat, key, at } | Event::Unlocked { seat, key, at } => {
                (seat, at, key.colour())
            }
            Event::Kindled { seat, at }
            | Event::Thrown { seat, at }
            | Event::Burnt { seat, at } => (seat, at, FIRE[4]),
            Event::SecretFound { seat, at } => (seat, at, STEEL),
            _ => continue,
        };
        jolts.0.extend((seat == body.seat()).then(|| Jolt {
            at: middle(at),
            colour,
            shakes: matches!(event, Event::Bitten { .. }),
            began: time.elapsed(),
            age: 0.0,
        }));
    }
    jolts.0.retain_mut(|jolt| {
        jolt.age = (time.elapsed() - jolt.began).as_secs_f32() / SECONDS;
        jolt.age < 1.0 && !is_calm
    });
    let bites = jolts.0.iter().filter(|jolt| jolt.shakes);
    rig.shake = bites
        .map(|bite| Vec2::from_angle(bite.age * 31.0) * SHAKE * (1.0 - bite.age).powi(3))
        .sum();
}

pub fn draw(mut sprites: ResMut<SpriteList>, jolts: Res<Jolts>, eyes: Eyes) {
    for jolt in &jolts.0 {
        let colour = Color::srgb_u8(jolt.colour[0], jolt.colour[1], jolt.colour[2]);
        let flash = colour.with_alpha((1.0 - jolt.age).powi(2));
        sprites.push(eyes.halo(jolt.at, 4.0, flash));
        for [turn, speed] in (0..SPARKS).map(randoms) {
            let flown = Vec2::from_angle(turn * TAU) * (0.5 + 1.4 * speed) * jolt.age.sqrt();
            let at = jolt.at + flown + Vec2::Y * jolt.age * jolt.age * 0.6;
            sprites.push(spark(at, jolt.age, colour.lighter(0.2)));
        }
    }
}
