//! Chooses the sprites for what lies and lives in a race or an adventure.

use bevy::prelude::*;

use super::{
    actors::Eyes,
    sprites::{Plane, SpriteDraw, SpriteList},
};
use crate::{
    art::{Face, Pose, Sign, Sprite},
    dungeon::Dir,
    game::{
        camera::{CameraRig, middle},
        explorer::spot_of,
        level::CurrentRound,
        modes::Match,
        tick::Clock,
    },
    rules::{Creature, Species, Standing, Temper, Thing},
};

const HEART_GLOW: Color = Color::srgba(1.0, 0.3, 0.35, 0.45);
const SNUFFER_GLOW: Color = Color::srgba(0.5, 0.45, 1.0, 0.5);

pub fn draw_things(
    mut sprites: ResMut<SpriteList>,
    eyes: Eyes,
    round: Res<CurrentRound>,
    rig: Res<CameraRig>,
) {
    for (pos, thing) in round.things(0, rig.visible()) {
        let Some(tint) = eyes.tint_at(pos) else {
            continue;
        };
        let draw = match thing {
            Thing::Key => eyes.landmark(Sprite::Key, middle(pos)),
            Thing::Crystal => eyes.draw(Sprite::Crystal, middle(pos), Plane::Floor),
            Thing::Ember => eyes.draw(Sprite::Ember, middle(pos), Plane::Floor),
            Thing::MapScrap => eyes.draw(Sprite::MapScrap, middle(pos), Plane::Floor),
            Thing::Heartfire => {
                sprites.push(eyes.halo(middle(pos), 3.0, HEART_GLOW));
                eyes.landmark(Sprite::Heartfire, middle(pos))
            }
            Thing::Flare => eyes.draw(Sprite::Flare, middle(pos), Plane::Floor),
            Thing::Magnet => eyes.draw(Sprite::Magnet, middle(pos), Plane::Floor),
        };
        sprites.push(SpriteDraw { tint, ..draw });
    }
}

pub fn draw_creatures(
    mut sprites: ResMut<SpriteList>,
    eyes: Eyes,
    round: Res<CurrentRound>,
    clock: Res<Clock>,
) {
    let fires = round.standing(0).map(Standing::fires);
    // The Snuffer has a pale light of its own.
    let shows = |creature: &&Creature| {
        let pos = creature.body().pos();
        creature.species() == Species::Snuffer
            || eyes.see(pos)
            || fires.is_some_and(|fires| fires.shows(pos))
    };
    for creature in round.creatures().iter().filter(shows) {
        let sprite = match (creature.species(), creature.temper()) {
            (Species::Hound, Temper::Asleep) => Sprite::SleepingHound,
            (species, _) => Sprite::creature(species),
        };
        let plane = match creature.species() {
            Species::Sentry | Species::Hound => Plane::Standing,
            Species::Snuffer | Species::Moth => Plane::Air,
        };
        let mut draw = eyes.draw(sprite, spot_of(creature.body(), clock.overstep()), plane);
        draw.mirrored = creature.body().facing() == Dir::West;
        if creature.species() == Species::Snuffer {
            draw.size = 1.5;
            sprites.extend([eyes.halo(draw.at, 5.0, SNUFFER_GLOW), draw]);
            continue;
        }
        let sign = match creature.temper() {
            Temper::Asleep => {
                draw.cell = Some(sprite.frames().start);
                Some(Sign::Sleep)
            }
            Temper::Calm => None,
            Temper::Hunting => Some(Sign::Exclamation),
            Temper::Puzzled => Some(Sign::Question),
        };
        sprites.push(draw);
        sprites.extend(sign.map(|sign| eyes.sign_over(draw, sign)));
    }
}

/// A friend's ghost in an adventure shows through the fog, and touches nothing.
pub fn draw_ghost(
    mut sprites: ResMut<SpriteList>,
    eyes: Eyes,
    game: If<Res<Match>>,
    clock: Res<Clock>,
) {
    if let Some(body) = game.ghost.as_ref().and_then(|ghost| ghost.body.as_ref()) {
        let sprite = Sprite::Pot {
            glaze: Face::Ghost.glaze(),
            facing: body.facing(),
            pose: Pose::Walk,
        };
        let draw = eyes.landmark(sprite, spot_of(body, clock.overstep()));
        let tint = Color::WHITE.with_alpha(0.45);
        sprites.extend([eyes.halo(draw.at, 3.0, tint), SpriteDraw { tint, ..draw }]);
    }
}
