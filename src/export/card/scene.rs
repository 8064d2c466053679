//! A spot near where a run ended, with the dark closing in on it.

use super::{POT_AT, surface::Surface};
use crate::{
    art::{Face, Mood, Picture, Sprite, palette::INK},
    dungeon::{Pos, Rect},
    export::{glimpse::pool_of_light, image::POT},
    rules::{Ending, RoundResult, Story},
};

const ZOOM: i32 = 3;

/// How far the light reaches across and down, in the art's pixels.
const REACH: [i32; 2] = [94, 80];
const PORTRAIT_ZOOM: u32 = 5;

pub fn draw(card: &mut Surface, sheet: &Picture, last: &RoundResult, story: &Story) {
    let (level, spot) = (last.level(), backdrop(last));
    // The small Pot lights the floor, and its portrait covers it.
    let sprites = [(level.flame, Sprite::Flame), (spot, POT)];
    pool_of_light(level, spot, &sprites, REACH, |[x, y], colour, light| {
        let dimmed = std::array::from_fn(|part| {
            (f32::from(colour[part]) * light + f32::from(INK[part]) * (1.0 - light)) as u8
        });
        card.dot([POT_AT[0] + x * ZOOM, POT_AT[1] + y * ZOOM], ZOOM, dimmed);
    });

    let mut stand = |sprite: Sprite, [right, down]: [i32; 2]| {
        let half = (sprite.side() * PORTRAIT_ZOOM / 2) as i32;
        let corner = [POT_AT[0] + right - half, POT_AT[1] + down - half];
        card.paste(
            &sheet.cut_out(sprite),
            corner.map(|at| at as f32),
            PORTRAIT_ZOOM,
        );
    };
    let mood = match last.ending {
        Ending::LightOut => Mood::Losing,
        _ => Mood::Calm,
    };
    stand(Sprite::Face(Face::Pot, mood), [0, -15]);
    if let Some(killer) = story.killer {
        stand(Sprite::creature(killer), [-125, 20]);
    }
}

/// The most open of the last places that Pot passed, since a corridor makes a dull picture.
fn backdrop(last: &RoundResult) -> Pos {
    const STEPS_BACK: usize = 40;
    let level = last.level();
    let openness = |at: &Pos| {
        let around = Rect::new(at.x, at.y, 1, 1).grown(3).positions();
        around.filter(|&pos| !level.tiles.at(pos).is_wall()).count()
    };
    let trail = Vec::from_iter(last.trails[0].positions());
    let recent = trail.into_iter().rev().take(STEPS_BACK);
    recent.max_by_key(openness).unwrap_or(level.start)
}
