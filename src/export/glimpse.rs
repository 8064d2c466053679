//! A few tiles of a level in a pool of light, with the dark closing in on them.

use super::{draw::art::Painter, image::POT};
use crate::{
    art::{Picture, Sprite, TILE, palette::Rgb},
    dungeon::{Level, Pos, Rect},
};

const SIDE: i32 = TILE as i32;
/// The light falls off in so many steps, dithered like the art.
const STEPS: f32 = 12.0;

/// A level's best furnished spot in the game's art, `width` by `height` pixels, fading to clear.
/// Pot stands in the middle. It takes time in proportion to the level's area.
pub fn glimpse(level: &Level, width: u32, height: u32) -> Picture {
    let mut rgba = vec![0; 4 * width as usize * height as usize];
    let reach = [width, height].map(|side| side as i32 / 2);
    let spot = best_furnished(level);
    pool_of_light(
        level,
        spot,
        &[(spot, POT)],
        reach,
        |[x, y], [red, green, blue], light| {
            let at = (reach[1] + y) as usize * width as usize + (reach[0] + x) as usize;
            rgba.as_chunks_mut().0[at] = [red, green, blue, (255.0 * light) as u8];
        },
    );
    Picture {
        width,
        height,
        rgba,
    }
}

fn best_furnished(level: &Level) -> Pos {
    let worth = |at: &Pos| {
        let around = Rect::new(at.x - 3, at.y - 2, 7, 4).overlap(level.size().rect());
        let open = around
            .positions()
            .filter(|&pos| !level.tiles[pos].is_wall());
        open.count() + 3 * level.props.within(around).count()
    };
    let spots = level.size().rect().positions();
    let free = spots.filter(|&pos| level.is_free(pos) && level.props.at(pos).is_none());
    free.max_by_key(worth).unwrap_or(level.start)
}

/// Gives `put` each pixel within `reach` of the middle of `spot`: its offset from there, its
/// colour, and how much light it has, up to 1.
pub(super) fn pool_of_light(
    level: &Level,
    spot: Pos,
    sprites: &[(Pos, Sprite)],
    reach: [i32; 2],
    mut put: impl FnMut([i32; 2], Rgb, f32),
) {
    let seen = Rect::around(spot, reach[0].max(reach[1]) / SIDE + 1).overlap(level.size().rect());
    let pixels = Rect::new(0, 0, seen.width * SIDE, SIDE);
    let mut painter = Painter::new(level, TILE as usize);
    let mut rgb = vec![0; 3 * pixels.size().area()];
    for row in seen.y..=seen.bottom() {
        painter.paint(
            level,
            Rect::new(seen.x, row, seen.width, 1),
            sprites,
            &mut rgb,
        );
        for (pixel, &colour) in pixels.positions().zip(rgb.as_chunks().0) {
            let x = pixel.x + (seen.x - spot.x) * SIDE - SIDE / 2;
            let y = pixel.y + (row - spot.y) * SIDE - SIDE / 2;
            if x.abs() < reach[0] && y.abs() < reach[1] {
                put([x, y], colour, light_at(x, y, reach));
            }
        }
    }
}

fn light_at(x: i32, y: i32, [across, down]: [i32; 2]) -> f32 {
    let far = (x as f32 / across as f32).hypot(y as f32 / down as f32);
    let near = (1.55 * (1.0 - far)).clamp(0.0, 1.0);
    let dither = 0.5 * ((x + y) & 1) as f32;
    (near * near * (3.0 - 2.0 * near) * STEPS + dither).floor() / STEPS
}
