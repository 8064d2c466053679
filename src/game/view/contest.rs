//! Chooses the sprites for what lies and lives in a race or an adventure.

use bevy::prelude::*;

use super::{
    cast::Eyes,
    figures::{Figure, Figures, Plane},
};
use crate::{
    art::{Sign, Sprite},
    dungeon::Dir,
    game::{
        explorer::spot_of,
        lens::{Lens, middle},
        stage::Play,
        tick::Clock,
    },
    rules::{Species, Temper, Thing},
};

pub fn draw_things(mut figures: ResMut<Figures>, eyes: Eyes, play: Res<Play>, lens: Res<Lens>) {
    for (pos, thing) in play.things(0, lens.visible()) {
        let Some(tint) = eyes.tint_at(pos) else {
            continue;
        };
        let figure = match thing {
            Thing::Key => eyes.landmark(Sprite::Key, middle(pos)),
            Thing::Crystal => eyes.figure(Sprite::Crystal, middle(pos), Plane::Floor),
            Thing::Ember => eyes.figure(Sprite::Ember, middle(pos), Plane::Floor),
            Thing::LockedDoor => eyes.figure(Sprite::LockedDoor, middle(pos), Plane::Floor),
            Thing::MapScrap => eyes.figure(Sprite::MapScrap, middle(pos), Plane::Floor),
            Thing::Flare => eyes.figure(Sprite::Flare, middle(pos), Plane::Floor),
            Thing::Magnet => eyes.figure(Sprite::Magnet, middle(pos), Plane::Floor),
        };
        figures.push(Figure { tint, ..figure });
    }
}

pub fn draw_creatures(
    mut figures: ResMut<Figures>,
    eyes: Eyes,
    play: Res<Play>,
    clock: Res<Clock>,
) {
    for creature in play
        .creatures()
        .iter()
        .filter(|creature| eyes.see(creature.body().pos()))
    {
        let (sprite, plane) = match creature.species() {
            Species::Sentry => (Sprite::Sentry, Plane::Standing),
            Species::Hound => (Sprite::Hound, Plane::Standing),
            Species::Moth => (Sprite::Moth, Plane::Air),
        };
        let mut figure = eyes.figure(sprite, spot_of(creature.body(), clock.overstep()), plane);
        figure.mirrored = creature.body().facing() == Dir::West;
        let sign = match creature.temper() {
            Temper::Asleep => {
                figure.cell = sprite.frames().start;
                Some(Sign::Sleep)
            }
            Temper::Calm => None,
            Temper::Hunting => Some(Sign::Exclamation),
            Temper::Puzzled => Some(Sign::Question),
        };
        figures.push(figure);
        figures.extend(sign.map(|sign| eyes.sign_over(figure, sign)));
    }
}
