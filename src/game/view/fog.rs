//! Fog of war: what has been seen, what is in view, and the celebration's wave.

use std::array;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    light::{Lamplight, Reach},
    material::{Layer, PatchTextures},
    patch::Detail,
    shading::{Daylight, animation_time, flicker},
    terrain::Terrain,
};
use crate::{
    art::light::{Waver, falloff},
    dungeon::{Grid, Pos, Rect as Tiles, Tile},
    explore::Knowledge,
    game::{
        camera::middle,
        explorer::{Watched, spot_of},
        modes::Celebration,
        settings::Settings,
        tick::{Clock, TickEvents},
    },
    rules::Body,
};

/// How much of a flame's light is thrown back by the walls, and so fills the shadows.
const BOUNCE: f32 = 0.22;
const LIT_ROOM_GLOW: f32 = 0.45;
/// The glow at the very edge of sight, which still tells it from what is only remembered.
const FAINTEST_GLOW: f32 = 0.1;
/// Remembered tiles are too dim to make out from afar without a little light.
const FAR_GLOW: u8 = 90;
/// How much shows of the tiles at the edge of what is known. The shader draws nothing below a half.
const FRONTIER: f32 = 0.82;
const OPENING: f32 = 0.86;
const NOTCH: f32 = 0.64;
const BEYOND: f32 = 0.5;
/// The lamps at their usual brightness.
const STEADY: u8 = 128;
/// Lamps waver in this many rhythms of each kind.
const RHYTHMS: usize = 8;

/// The fog as last drawn, from which the next frame fades.
#[derive(Default)]
pub struct Afterglow {
    tiles: Tiles,
    /// Seen and lit, each from 0 to 1, in reading order.
    levels: Vec<Vec2>,
    /// Whether the far fog was painted at all, with the wave, and through how many eyes.
    far: Option<(bool, bool, usize)>,
}

#[derive(SystemParam)]
pub struct Sources<'w, 's> {
    terrain: Terrain<'w, 's>,
    daylight: Res<'w, Daylight>,
    lamplight: Res<'w, Lamplight>,
    clock: Res<'w, Clock>,
    ticks: Res<'w, TickEvents>,
    time: Res<'w, Time<Real>>,
    settings: Res<'w, Settings>,
    celebration: Option<Res<'w, Celebration>>,
    watched: Query<'w, 's, (&'static Body, &'static Knowledge, &'static Reach), With<Watched>>,
    newly_watched: Query<'w, 's, (), Added<Watched>>,
}

impl Sources<'_, '_> {
    fn arrivals(&self) -> Option<&Grid<u8>> {
        self.celebration.as_ref()?.arrivals.as_ref()
    }
}

/// One explorer, as the fog sees it.
struct Eye<'a> {
    at: Vec2,
    reach: f32,
    by_lit_room: bool,
    knowledge: &'a Knowledge,
}

impl Eye<'_> {
    /// How much of a tile shows, and the glow on it.
    fn level_at(&self, pos: Pos, tiles: &Grid<Tile>) -> Vec2 {
        let knowledge = self.knowledge;
        let showing = showing(knowledge, tiles, pos);
        if showing == 0.0 {
            return Vec2::ZERO;
        }
        let bounce = falloff(self.at.distance(middle(pos)), self.reach) * BOUNCE;
        if knowledge.tile(pos).is_none() {
            let is_near = pos.neighbours().iter().any(|&it| knowledge.in_view(it));
            return Vec2::new(showing, bounce.max(FAINTEST_GLOW) * f32::from(is_near));
        }
        let is_lit = |pos| knowledge.tile(pos) == Some(Tile::LitRoom);
        let glow = match knowledge.in_view(pos) {
            false => 0.0,
            true if self.by_lit_room && Tiles::around(pos, 1).positions().any(is_lit) => {
                LIT_ROOM_GLOW
            }
            true => bounce.max(FAINTEST_GLOW),
        };
        Vec2::new(showing, glow)
    }
}

fn lets_light_by(knowledge: &Knowledge, pos: Pos) -> bool {
    (knowledge.tile(pos)).is_some_and(|tile| !tile.blocks_light(|| knowledge.has_stood(pos)))
}

/// How much of a tile shows. Open ground fades out slowly, so that it is not taken for a wall.
fn showing(knowledge: &Knowledge, tiles: &Grid<Tile>, pos: Pos) -> f32 {
    let is_dark = |pos| knowledge.tile(pos).is_none() && glimpse(knowledge, tiles, pos) < OPENING;
    match knowledge.tile(pos) {
        None => glimpse(knowledge, tiles, pos),
        _ if lets_light_by(knowledge, pos) && pos.neighbours().into_iter().any(is_dark) => FRONTIER,
        _ => 1.0,
    }
}

/// How much of an unseen tile shows all the same, because a way leads on into it between things
/// that have been seen. Left black, it would pinch a side passage shut.
fn glimpse(knowledge: &Knowledge, tiles: &Grid<Tile>, pos: Pos) -> f32 {
    let known = (pos.neighbours().into_iter()).filter(|&next| knowledge.tile(next).is_some());
    let is_plain_to_see = |tile: Tile| tile.is_door() || tile == Tile::TallProp;
    let open = known.clone().filter(|&next| lets_light_by(knowledge, next));
    match (open.count(), known.clone().count()) {
        // A door or a pillar fills its tile, so the fog must not eat into it.
        (0, _)
            if known
                .clone()
                .any(|next| knowledge.tile(next).is_some_and(is_plain_to_see)) =>
        {
            BEYOND
        }
        (0, _) => 0.0,
        (1, 1) => BEYOND,
        (2, 2) => NOTCH,
        _ if tiles.at(pos).disguised().is_wall() => BEYOND,
        _ => OPENING,
    }
}

pub fn paint(mut textures: PatchTextures, sources: Sources, mut afterglow: Local<Afterglow>) {
    match textures.patch.detail {
        Detail::Near => paint_near(&mut textures, &sources, &mut afterglow),
        Detail::Far => paint_far(&mut textures, &sources, &mut afterglow),
    }
}

/// How brightly a lamp burns just now.
fn brightness(seconds: f32) -> impl Fn(Waver) -> u8 {
    let rhythms = |rise: fn(f32) -> f32| -> [u8; RHYTHMS] {
        array::from_fn(|rhythm| {
            let own_time = seconds * (0.85 + 0.04 * rhythm as f32) + 1.7 * rhythm as f32;
            (f32::from(STEADY) * (1.0 + rise(own_time))) as u8
        })
    };
    let flames = rhythms(|time| 2.0 * flicker(time));
    let crystals = rhythms(|time| 0.11 * (time * 1.3).sin());
    move |waver| match waver {
        Waver::Steady => STEADY,
        Waver::Flickers(number) => flames[usize::from(number) % RHYTHMS],
        Waver::Breathes(number) => crystals[usize::from(number) % RHYTHMS],
    }
}

fn paint_near(textures: &mut PatchTextures, sources: &Sources, afterglow: &mut Afterglow) {
    let eyes = Vec::from_iter(sources.watched.iter().map(|(body, knowledge, reach)| Eye {
        at: spot_of(body, sources.clock.overstep()),
        reach: reach.0,
        by_lit_room:
            (body.pos().neighbours().iter()).any(|&pos| knowledge.tile(pos) == Some(Tile::LitRoom)),
        knowledge,
    }));
    let known = (eyes.iter()).fold(Tiles::default(), |known, eye| {
        known.union(eye.knowledge.seen_bounds().grown(1))
    });
    let brightness = brightness(animation_time(&sources.time, &sources.settings).as_secs_f32());
    let (tiles, before, arrivals) = (textures.patch.tiles, afterglow.tiles, sources.arrivals());
    let ground = sources.terrain.tiles();
    let mut levels = Vec::with_capacity(tiles.size().area());
    textures.paint(Layer::Fog, |sheet| {
        sheet.fill(tiles, |pos| {
            let mut level = (eyes.iter().filter(|_| known.contains(pos)))
                .fold(Vec2::ZERO, |level, eye| {
                    level.max(eye.level_at(pos, ground))
                });
            if before.contains(pos) {
                let index = (pos.y - before.y) * before.width + pos.x - before.x;
                level = afterglow.levels[index as usize].lerp(level, sources.daylight.fade);
            }
            levels.push(level);
            let [seen, glow] = level.to_array().map(|part| (part * 255.0 + 0.5) as u8);
            let arrival = arrivals.map_or(u8::MAX, |arrivals| arrivals[pos]);
            [
                seen,
                glow,
                arrival,
                brightness(sources.lamplight.waver(pos)),
            ]
        });
    });
    (afterglow.tiles, afterglow.levels, afterglow.far) = (tiles, levels, None);
}

fn paint_far(textures: &mut PatchTextures, sources: &Sources, afterglow: &mut Afterglow) {
    let (foggy, arrivals) = (sources.daylight.share < 1.0, sources.arrivals());
    let watched = sources.watched.iter().filter(|_| foggy);
    let known = Vec::from_iter(watched.map(|(_, it, _)| (it.seen_bounds(), it)));
    let painted = Some((foggy, arrivals.is_some(), known.len()));
    let all_stale = std::mem::replace(&mut afterglow.far, painted) != painted
        || textures.patch.is_changed()
        || !sources.newly_watched.is_empty();
    afterglow.tiles = Tiles::default();
    let stale = if all_stale {
        textures.patch.tiles
    } else {
        sources.ticks.revealed
    };
    if all_stale || (foggy && !stale.is_empty()) {
        textures.paint(Layer::Fog, |sheet| {
            sheet.fill(stale, |pos| {
                let is_seen = (known.iter()).any(|(bounds, knowledge)| {
                    bounds.contains(pos) && knowledge.tile(pos).is_some()
                });
                let seen = u8::from(is_seen);
                let arrival = arrivals.map_or(u8::MAX, |arrivals| arrivals[pos]);
                [seen * u8::MAX, seen * FAR_GLOW, arrival, STEADY]
            });
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dungeon::{Level, Size},
        explore::Sight,
    };

    #[test]
    fn both_arms_of_a_junction_show_from_its_stem_and_nothing_behind_a_wall_does() {
        let mut tiles = Grid::filled(Size::new(11, 11), Tile::Rock);
        tiles.fill(Tiles::new(1, 3, 9, 1), Tile::Corridor);
        tiles.fill(Tiles::new(5, 3, 1, 6), Tile::Corridor);
        tiles.fill(Tiles::new(1, 1, 9, 1), Tile::Room);
        tiles.fill(Tiles::new(7, 5, 3, 4), Tile::Room);
        let level = Level::new(tiles, Pos::new(5, 7), Pos::new(1, 3)).unwrap();
        let mut knowledge = Knowledge::new(level.size());
        knowledge.look(&level, level.start, Sight::default());
        let glimpsed = (level.size().rect().positions()).filter(|&pos| {
            knowledge.tile(pos).is_none() && showing(&knowledge, &level.tiles, pos) > BEYOND
        });
        assert_eq!(Vec::from_iter(glimpsed), [Pos::new(4, 3), Pos::new(6, 3)]);
    }
}
