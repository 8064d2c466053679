//! Chooses the sprites for the explorers and for what they can see.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::sprites::{Plane, SpriteDraw, SpriteList};
use crate::{
    art::{Pose, Sign, Sprite, TILE},
    dungeon::Pos,
    explore::{Knowledge, Mood},
    game::{
        camera::{CameraRig, middle},
        explorer::{Explorer, Watched, spot_of},
        input::Steering,
        level::{CurrentLevel, CurrentRound, FogMode},
        modes::Celebration,
        settings::Settings,
        tick::Clock,
        workshop::Construction,
    },
    rules::{Body, Goal, Lantern, Pilot, Standing, Ticks},
};

/// Things stand a little above the middle of their tile, as the walls do.
const LIFT: Vec2 = Vec2::new(0.0, -2.0 / TILE as f32);
const REMEMBERED: Color = Color::srgb(0.5, 0.56, 0.8);
const SHADED: Color = Color::srgb(0.62, 0.6, 0.75);
/// Above this speed a sign would only flicker.
const FASTEST_WITH_SIGNS: f32 = 8.0;

/// What the player is allowed to see, and how it is drawn just now.
#[derive(SystemParam)]
pub struct Eyes<'w, 's> {
    pub current: Res<'w, CurrentLevel>,
    pub round: Res<'w, CurrentRound>,
    fog_mode: Res<'w, FogMode>,
    rig: Res<'w, CameraRig>,
    pub time: Res<'w, Time<Real>>,
    pub settings: Res<'w, Settings>,
    pub celebration: Option<Res<'w, Celebration>>,
    construction: Option<Res<'w, Construction>>,
    watched: Query<'w, 's, &'static Knowledge, With<Watched>>,
}

impl Eyes<'_, '_> {
    /// The tint of something that stays where it is: none if it has never been seen.
    pub fn tint_at(&self, pos: Pos) -> Option<Color> {
        if self.see(pos) {
            Some(Color::WHITE)
        } else {
            (self.construction.is_none() && self.watched.iter().any(|fog| fog.tile(pos).is_some()))
                .then_some(REMEMBERED)
        }
    }

    pub fn see(&self, pos: Pos) -> bool {
        let all_lit = *self.fog_mode == FogMode::Lifted || self.celebration.is_some();
        self.construction.is_none() && (all_lit || self.watched.iter().any(|fog| fog.in_view(pos)))
    }

    pub fn draw(&self, sprite: Sprite, at: Vec2, plane: Plane) -> SpriteDraw {
        let animated = !self.settings.reduced_motion;
        SpriteDraw::new(
            sprite.frame_at(self.time.elapsed() * u32::from(animated)),
            at,
            plane,
        )
    }

    /// A figure that stays big enough to find however far out the view is.
    pub fn landmark(&self, sprite: Sprite, at: Vec2) -> SpriteDraw {
        let least_pixels = TILE as f32 * (self.rig.area.height() / 540.0).max(1.0);
        let size = (least_pixels / self.rig.scale()).max(1.0);
        SpriteDraw {
            size,
            ..self.draw(sprite, at + LIFT * size, Plane::Standing)
        }
    }

    pub fn sign_over(&self, draw: SpriteDraw, sign: Sign) -> SpriteDraw {
        SpriteDraw {
            size: draw.size,
            ..self.draw(
                Sprite::Sign(sign),
                draw.at - Vec2::Y * draw.size,
                Plane::Air,
            )
        }
    }
}

pub fn draw_landmarks(
    mut sprites: ResMut<SpriteList>,
    eyes: Eyes,
    steering: Res<Steering>,
    pot: Query<&Body, With<Watched>>,
) {
    let level = &eyes.current.level;
    if let Some(tint) = eyes.tint_at(level.start) {
        sprites.push(SpriteDraw {
            tint,
            ..eyes.draw(Sprite::Start, middle(level.start), Plane::Floor)
        });
    }
    if eyes.tint_at(level.flame).is_some() {
        sprites.push(match eyes.round.goal() {
            Goal::Flame => eyes.landmark(Sprite::Flame, middle(level.flame)),
            Goal::Stairs => SpriteDraw {
                at: middle(level.flame),
                plane: Plane::Floor,
                ..eyes.landmark(Sprite::Stairs, Vec2::ZERO)
            },
        });
    }
    if let Ok(pot) = pot.single()
        && steering.route().next().is_some()
    {
        sprites.push(eyes.draw(
            Sprite::Target,
            middle(steering.route().fold(pot.pos(), Pos::step)),
            Plane::Floor,
        ));
    }
}

pub fn draw_explorers(
    mut sprites: ResMut<SpriteList>,
    eyes: Eyes,
    clock: Res<Clock>,
    explorers: Query<(&Explorer, &Body, &Knowledge, &Pilot)>,
) {
    for (explorer, body, fog, pilot) in explorers
        .iter()
        .filter(|(_, body, ..)| eyes.see(body.pos()))
    {
        let arrived = body.finished_at().is_some() && body.stride_left() == Ticks(0);
        let lantern = eyes
            .round
            .standing(explorer.seat)
            .and_then(Standing::lantern);
        let pose = match body.progress(clock.overstep()) {
            _ if arrived => Pose::Happy,
            _ if lantern.is_some_and(|lantern| lantern.is_safe() || lantern.left() == Ticks(0)) => {
                Pose::Hurt
            }
            1.0 => Pose::Idle,
            _ => Pose::Walk,
        };
        let sprite = Sprite::Pot {
            glaze: explorer.glaze,
            facing: body.facing(),
            pose,
        };
        // Whoever has arrived stands in front of the Flame, so that both show.
        let aside = if arrived {
            Vec2::new(explorer.seat as f32 * 0.3, 0.45)
        } else {
            Vec2::new(0.1, -0.08) * explorer.seat as f32
        };
        let draw = eyes.landmark(sprite, spot_of(body, clock.overstep()) + aside);
        let tint = if lantern.is_some_and(Lantern::is_shaded) {
            SHADED
        } else {
            Color::WHITE
        };
        sprites.push(SpriteDraw { tint, ..draw });
        let sign =
            pilot
                .mind()
                .filter(|_| !arrived)
                .and_then(|mind| match mind.thinking(fog).mood {
                    _ if mind.defeat().is_some() => Some(Sign::Sleep),
                    _ if clock.speed > FASTEST_WITH_SIGNS && !clock.paused => None,
                    Mood::Hesitating => Some(Sign::Question),
                    Mood::Spotted => Some(Sign::Exclamation),
                    Mood::Calm => None,
                });
        sprites.extend(sign.map(|sign| eyes.sign_over(draw, sign)));
    }
}
