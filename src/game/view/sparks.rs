//! The embers that the Flame sheds. Each is a function of the time, so none needs keeping.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    actors::Eyes,
    sprites::{Plane, SpriteDraw, SpriteList},
};
use crate::{
    art::Sprite,
    dice::{Dice, Seed},
    game::camera::middle,
    rules::Goal,
};

const EMBERS: u64 = 9;
const EMBER_SECONDS: f64 = 1.7;
const BURST_SPARKS: u64 = 48;
/// The share of the celebration that its burst lasts.
const BURST_SHARE: f32 = 0.3;

pub fn draw(mut sprites: ResMut<SpriteList>, eyes: Eyes) {
    let flame = eyes.current.level.flame;
    if eyes.settings.reduced_motion
        || eyes.round.goal() != Goal::Flame
        || eyes.tint_at(flame).is_none()
    {
        return;
    }
    let SpriteDraw { at, size, .. } = eyes.landmark(Sprite::Flame, middle(flame));
    let mut spark = |offset: Vec2, age: f32| {
        sprites.push(SpriteDraw {
            size,
            ..spark(at + offset * size, age, Color::WHITE)
        });
    };
    for ember in 0..EMBERS {
        let lives = eyes.time.elapsed_secs_f64() / EMBER_SECONDS + ember as f64 / EMBERS as f64;
        let (age, [drift, sway]) = (
            (lives.fract() as f32).min(0.99),
            randoms(lives as u64 * EMBERS + ember),
        );
        let across = (drift - 0.5) * (0.4 + age) + ((age + sway) * TAU).sin() * 0.12;
        spark(
            Vec2::new(across, -0.3 - age * (1.0 + sway)),
            0.33 + age * 0.66,
        );
    }
    let burst = eyes
        .celebration
        .as_ref()
        .map(|celebration| celebration.progress / BURST_SHARE);
    if let Some(age) = burst.filter(|&age| age < 0.99) {
        for [turn, speed] in (0..BURST_SPARKS).map(randoms) {
            spark(
                Vec2::from_angle(turn * TAU) * (1.0 + 5.0 * speed) * age.sqrt()
                    + Vec2::Y * age * age,
                age,
            );
        }
    }
}

/// A spark that dwindles as its age goes from 0 to short of 1.
pub fn spark(at: Vec2, age: f32, colour: Color) -> SpriteDraw {
    let sizes = Sprite::Spark.frames();
    let cell = sizes.end - 1 - (age * sizes.len() as f32) as u32;
    SpriteDraw {
        tint: colour.with_alpha((3.0 - 3.0 * age).min(1.0)),
        ..SpriteDraw::new(cell, at, Plane::Air)
    }
}

pub fn randoms(spark: u64) -> [f32; 2] {
    let mut dice = Dice::new(Seed(spark), "sparks");
    [(); 2].map(|()| dice.below(1000) as f32 / 1000.0)
}
