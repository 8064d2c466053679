//! Chooses the sprites for the explorers and for what they can see.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    shading::{animation_time, flicker},
    sprites::{Plane, SpriteDraw, SpriteList},
    terrain::Terrain,
};
use crate::{
    art::{Pose, Sign, Sprite, TILE},
    dungeon::{Pos, Tile},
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
const REMEMBERED: Color = Color::srgb(0.62, 0.64, 0.76);
const GLIMPSED: Color = Color::srgba(1.0, 1.0, 1.0, 0.4);
const SHADED: Color = Color::srgb(0.62, 0.6, 0.75);
/// From the middle of a pot to its mouth, and from the middle of a flame's cell to its foot.
const MOUTH: f32 = -4.5 / TILE as f32;
const FOOT: f32 = 5.0 / TILE as f32;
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
    terrain: Terrain<'w, 's>,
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
        let is_secret = self.terrain.tiles().at(pos).is_wall();
        self.construction.is_none()
            && (all_lit && !is_secret || self.watched.iter().any(|fog| fog.in_view(pos)))
    }

    pub fn draw(&self, sprite: Sprite, at: Vec2, plane: Plane) -> SpriteDraw {
        let elapsed = animation_time(&self.time, &self.settings);
        SpriteDraw::new(sprite.frame_at(elapsed), at, plane)
    }

    /// A soft spot of light, `size` tiles across, that no fog hides.
    pub fn halo(&self, at: Vec2, size: f32, tint: Color) -> SpriteDraw {
        let seconds = animation_time(&self.time, &self.settings).as_secs_f32();
        SpriteDraw {
            cell: None,
            size: size * (1.0 + flicker(seconds)),
            tint,
            ..SpriteDraw::new(0, at, Plane::Floor)
        }
    }

    /// The flame in a pot's mouth, which shrinks with its light and sinks when it is shaded.
    fn flame_in(&self, pot: SpriteDraw, lantern: Option<&Lantern>) -> Option<SpriteDraw> {
        let share = match lantern {
            Some(lantern) if lantern.left() == Ticks(0) => return None,
            Some(lantern) if lantern.is_shaded() => 0.0,
            Some(lantern) if lantern.flare_left() > Ticks(0) => 1.5,
            Some(lantern) => lantern.share().min(1.0),
            None => 1.0,
        };
        let size = pot.size * (0.35 + 0.65 * share);
        let at = pot.at + Vec2::Y * (MOUTH * pot.size - FOOT * size);
        Some(SpriteDraw {
            size,
            ..self.draw(Sprite::Ember, at, Plane::Air)
        })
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
                draw.at - Vec2::Y * draw.size * 1.25,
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
    // The stairs between a place's floors are part of its tiles.
    let is_top_floor = level.place.as_ref().is_none_or(|place| place.floor == 1);
    if let Some(tint) = eyes.tint_at(level.start).filter(|_| is_top_floor) {
        sprites.push(SpriteDraw {
            tint,
            ..eyes.draw(Sprite::Start, middle(level.start), Plane::Floor)
        });
    }
    if eyes.tint_at(level.flame).is_some() {
        let stairs = SpriteDraw {
            at: middle(level.flame),
            plane: Plane::Floor,
            ..eyes.landmark(Sprite::Stairs, Vec2::ZERO)
        };
        sprites.extend(match eyes.round.goal() {
            Goal::Flame => Some(eyes.landmark(Sprite::Flame, middle(level.flame))),
            Goal::Stairs => (stairs.size > 1.0 || !level.has_floor_below()).then_some(stairs),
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

pub fn draw_keys(
    mut sprites: ResMut<SpriteList>,
    eyes: Eyes,
    watched: Query<&Body, With<Watched>>,
) {
    let (level, tiles) = (eyes.terrain.level(), eyes.terrain.tiles());
    for lock in &level.locks {
        let is_built = (lock.door.iter()).all(|&leaf| tiles.at(leaf) == Tile::LockedDoor);
        let shows = match eyes.terrain.playback() {
            Some(_) => is_built,
            None if watched.iter().all(|body| body.keys().has(lock.key)) => false,
            None => eyes.tint_at(lock.key_at).is_some(),
        };
        // A key is told by its colour, so memory does not dim it.
        if shows {
            let key = eyes.landmark(Sprite::DoorKey(lock.key), middle(lock.key_at));
            let [red, green, blue] = lock.key.colour();
            let glow = Color::srgba_u8(red, green, blue, 110);
            sprites.push(eyes.halo(key.at, 2.6 * key.size, glow));
            sprites.push(key);
        }
    }
}

pub fn draw_explorers(
    mut sprites: ResMut<SpriteList>,
    eyes: Eyes,
    clock: Res<Clock>,
    explorers: Query<(&Explorer, &Body, &Knowledge, &Pilot)>,
) {
    for (explorer, body, fog, pilot) in explorers.iter().filter(|_| eyes.construction.is_none()) {
        // A rival's glow shows through the fog, at the edge of the view if it is beyond that.
        if !eyes.see(body.pos()) {
            let [red, green, blue] = explorer.glaze.colour();
            let [first, last] =
                [eyes.rig.area.min, eyes.rig.area.max].map(|it| eyes.rig.to_tiles(it));
            let at = spot_of(body, clock.overstep()).max(first).min(last);
            let size = eyes.landmark(Sprite::Ember, at).size;
            sprites.push(eyes.halo(at, 5.0 * size, Color::srgba_u8(red, green, blue, 170)));
            let (glaze, facing, pose) = (explorer.glaze, body.facing(), Pose::Walk);
            sprites.push(SpriteDraw {
                tint: GLIMPSED,
                ..eyes.landmark(
                    Sprite::Pot {
                        glaze,
                        facing,
                        pose,
                    },
                    at,
                )
            });
            continue;
        }
        let arrived = body.finished_at().is_some() && body.stride_left() == Ticks(0);
        let lantern = eyes.round.standing(body.seat()).and_then(Standing::lantern);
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
            Vec2::new(body.seat() as f32 * 0.3, 0.45)
        } else if body.steps() == 0 {
            // At the start they stand side by side.
            Vec2::X * (body.seat() as f32 - (explorers.count() - 1) as f32 / 2.0) * 0.7
        } else {
            Vec2::new(0.1, -0.08) * body.seat() as f32
        };
        let draw = eyes.landmark(sprite, spot_of(body, clock.overstep()) + aside);
        let tint = if lantern.is_some_and(Lantern::is_shaded) {
            SHADED
        } else {
            Color::WHITE
        };
        sprites.push(SpriteDraw { tint, ..draw });
        sprites.extend(eyes.flame_in(draw, lantern));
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
