//! A spot near where a run ended, with the dark closing in on it.

use super::{POT_AT, surface::Surface};
use crate::{
    art::{Face, Mood, Picture, Sprite, TILE, palette::INK},
    dungeon::{Pos, Rect},
    export::{draw::art::Painter, image::POT},
    rules::{Ending, RoundResult, Story},
};

const ZOOM: i32 = 3;
const SIDE: i32 = TILE as i32;
/// How far the light reaches across and down, in the art's pixels.
const REACH: [f32; 2] = [94.0, 80.0];
/// The light falls off in so many steps, dithered like the art.
const STEPS: f32 = 12.0;
const PORTRAIT_ZOOM: u32 = 5;

pub fn draw(card: &mut Surface, sheet: &Picture, last: &RoundResult, story: &Story) {
    let (level, spot) = (last.level(), backdrop(last));
    let seen = Rect::new(spot.x, spot.y, 1, 1).grown(REACH[0] as i32 / SIDE + 1);
    let seen = seen.overlap(level.size().rect());
    let line = (level.size().width * SIDE) as usize;
    let (mut painter, mut rgb) = (
        Painter::new(level, TILE as usize),
        vec![0; line * TILE as usize * 3],
    );
    // The small Pot lights the floor, and its portrait covers it.
    let sprites = [(level.flame, Sprite::Flame), (spot, POT)];
    for row in seen.y..=seen.bottom() {
        painter.paint_row(level, row, &sprites, &mut rgb);
        let pixels = Rect::new(seen.x * SIDE, 0, seen.width * SIDE, SIDE);
        for pixel in pixels.positions() {
            let x = pixel.x - spot.x * SIDE - SIDE / 2;
            let y = pixel.y + (row - spot.y) * SIDE - SIDE / 2;
            let colour: [u8; 3] = rgb.as_chunks().0[pixel.y as usize * line + pixel.x as usize];
            let light = light_at(x, y);
            let dimmed = std::array::from_fn(|part| {
                (f32::from(colour[part]) * light + f32::from(INK[part]) * (1.0 - light)) as u8
            });
            card.dot([POT_AT[0] + x * ZOOM, POT_AT[1] + y * ZOOM], ZOOM, dimmed);
        }
    }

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

fn light_at(x: i32, y: i32) -> f32 {
    let far = (x as f32 / REACH[0]).hypot(y as f32 / REACH[1]);
    let near = (1.55 * (1.0 - far)).clamp(0.0, 1.0);
    let dither = 0.5 * ((x + y) & 1) as f32;
    (near * near * (3.0 - 2.0 * near) * STEPS + dither).floor() / STEPS
}
