//! The game's own art as RGB pixels at any scale, a row of tiles at a time.

use std::{array, ops::Range};

use rustc_hash::FxHashMap;

use super::blend;
use crate::{
    art::{
        Atlas, DoorState, Picture, Scenery, Sprite, Stack, TILE, Theme,
        light::{Lamp, LightMap, Lights, lit},
        palette::Rgb,
        sprite_sheet,
    },
    dungeon::{Glow, Level, Pos, Rect},
};

const SIDE: usize = TILE as usize;
/// Finished tiles are kept for reuse, up to this many bytes.
const MOST_KEPT: usize = 32 << 20;
/// Light is cast for this many rows at once, since each casting also looks well beyond them.
const LIT_ROWS: i32 = 16;
const FIRELIGHT: Rgb = [0xff, 0xb8, 0x60];

/// The sheet that a level is drawn from.
pub fn sheet(level: &Level) -> Picture {
    Atlas::of(level, Theme::default()).picture()
}

/// Paints rows of one map.
pub struct Painter {
    scale: usize,
    atlas: Atlas,
    sheet: Picture,
    sprites: Picture,
    /// Tiles at this scale, once they have been needed.
    kept: FxHashMap<Stack, Vec<u8>>,
    /// The light on some rows of a place, and the row that was painted last.
    light: Option<(LightMap, i32)>,
    gloom: Gloom,
}

/// Each grey where no lamp shines. That is most of a map, and dims each part of a colour by itself.
struct Gloom([Rgb; 256]);

impl Gloom {
    fn new() -> Self {
        Self(array::from_fn(|grey| gently_lit([grey as u8; 3], [0.0; 3])))
    }

    fn of(&self, colour: Rgb) -> Rgb {
        array::from_fn(|part| self.0[usize::from(colour[part])][part])
    }
}

impl Painter {
    pub fn new(level: &Level, scale: usize) -> Self {
        Self {
            scale,
            atlas: Atlas::of(level, Theme::default()),
            sheet: sheet(level),
            sprites: sprite_sheet(),
            kept: FxHashMap::default(),
            light: None,
            gloom: Gloom::new(),
        }
    }

    /// Paints row `y` of the tiles into `rgb`, with the level's keys and these `sprites`.
    /// The stairs down show in place of the Flame, and only if the Flame is among the sprites.
    pub fn paint_row(&mut self, level: &Level, y: i32, sprites: &[(Pos, Sprite)], rgb: &mut [u8]) {
        self.paint(level, Rect::new(0, y, level.size().width, 1), sprites, rgb);
    }

    /// The same for a `stretch` of one row, which is all that `rgb` holds.
    pub fn paint(
        &mut self,
        level: &Level,
        stretch: Rect,
        sprites: &[(Pos, Sprite)],
        rgb: &mut [u8],
    ) {
        if self.atlas != Atlas::of(level, Theme::default()) {
            *self = Self::new(level, self.scale);
        }
        let flame = (level.flame, Sprite::Flame);
        let scenery = match sprites.contains(&flame) {
            true => Scenery::new(level),
            false => Scenery::new(level).hiding_way_down(),
        };
        let keys = (level.locks.iter()).map(|lock| (lock.key_at, Sprite::DoorKey(lock.key)));
        let mut sprites = Vec::from_iter(keys.chain(sprites.iter().copied()));
        sprites.retain(|&sprite| sprite != flame || !level.has_floor_below());
        let line = self.scale * 3;
        for (nth, pos) in stretch.positions().enumerate() {
            let stack = scenery.stack(pos, DoorState::Shut);
            let pixels = match sprites.iter().rfind(|sprite| sprite.0 == pos) {
                Some(&(_, sprite)) => &self.render(stack, Some(sprite)),
                None => self.plain(stack),
            };
            let lines = rgb.chunks_exact_mut(stretch.width as usize * line);
            for (into, from) in lines.zip(pixels.chunks_exact(line)) {
                into[nth * line..][..line].copy_from_slice(from);
            }
        }
        if level.place.is_some() {
            self.light(level, stretch, &sprites, rgb);
        }
    }

    fn light(&mut self, level: &Level, stretch: Rect, sprites: &[(Pos, Sprite)], rgb: &mut [u8]) {
        let (scale, grain) = (self.scale, (self.scale / 4).clamp(1, 4));
        // Out of turn, the row may be of another frame of an animation.
        let is_next = |(map, last): &(LightMap, i32)| {
            stretch.y == last + 1 && map.area().overlap(stretch) == stretch
        };
        let map = self.light.take().filter(is_next).map(|(map, _)| map);
        let map = map.unwrap_or_else(|| {
            let lamps = Vec::from_iter(sprites.iter().copied().filter_map(lamp));
            let rows = Rect::new(stretch.x, stretch.y, stretch.width, LIT_ROWS);
            Lights::new(Scenery::new(level), |_| false).on(rows, grain as i32, &lamps)
        });
        // Each of the art's pixels is lit as one, however large it is drawn.
        let side = scale.min(SIDE);
        let in_tiles = |pixel: usize| ((pixel * side / scale) as f32 + 0.5) / side as f32;
        // For each pixel across a tile, the sample of light before it and how far past that it is.
        let across = Vec::from_iter((0..scale).map(|pixel| {
            let samples = in_tiles(pixel) * grain as f32 + 0.5;
            (samples as usize, samples.fract())
        }));
        let (line, mut samples) = (stretch.width as usize * scale * 3, Vec::new());
        for down in 0..scale {
            if down > 0 && in_tiles(down) == in_tiles(down - 1) {
                rgb.copy_within((down - 1) * line..down * line, down * line);
                continue;
            }
            let y = stretch.y as f32 + in_tiles(down);
            let sample = |nth| map.at(stretch.x as f32 + (nth as f32 - 0.5) / grain as f32, y);
            samples.clear();
            samples.extend((0..stretch.width as usize * grain + 2).map(sample));
            let tiles = rgb[down * line..][..line]
                .as_chunks_mut()
                .0
                .chunks_mut(scale);
            for (pixels, samples) in tiles.zip(samples.windows(grain + 2).step_by(grain)) {
                if samples.iter().all(|&light| light == [0.0; 3]) {
                    pixels
                        .iter_mut()
                        .for_each(|pixel| *pixel = self.gloom.of(*pixel));
                    continue;
                }
                for (pixel, &(nth, past)) in pixels.iter_mut().zip(&across) {
                    let (from, to) = (samples[nth], samples[nth + 1]);
                    let light = [0, 1, 2].map(|part| from[part] + (to[part] - from[part]) * past);
                    *pixel = gently_lit(*pixel, light);
                }
            }
        }
        self.light = Some((map, stretch.y));
    }

    fn plain(&mut self, stack: Stack) -> &Vec<u8> {
        if !self.kept.contains_key(&stack) {
            if self.kept.len() * (self.scale * self.scale * 3 + size_of::<Stack>()) > MOST_KEPT {
                self.kept.clear();
            }
            self.kept.insert(stack, self.render(stack, None));
        }
        &self.kept[&stack]
    }

    fn render(&self, stack: Stack, sprite: Option<Sprite>) -> Vec<u8> {
        let cells = (stack.cells().iter()).map(|cell| (&self.sheet, cell.first.into()));
        let sprite = sprite.map(|sprite| (&self.sprites, sprite.frames().start));
        let mut pixels = [[0; 3]; SIDE * SIDE];
        for (sheet, cell) in cells.chain(sprite) {
            for (line, row) in pixels.chunks_mut(SIDE).zip(sheet.cell_rows(cell)) {
                for (under, &[red, green, blue, cover]) in line.iter_mut().zip(row.as_chunks().0) {
                    match cover {
                        0 => {}
                        u8::MAX => *under = [red, green, blue],
                        _ => *under = blend(*under, [red, green, blue], cover),
                    }
                }
            }
        }
        resized(&pixels, self.scale)
    }
}

/// A picture is read as a map, so it keeps a third of the art's own colour, in glare and in gloom.
#[inline]
fn gently_lit(plain: Rgb, light: [f32; 3]) -> Rgb {
    let lit = lit(plain, light);
    array::from_fn(|part| ((u16::from(plain[part]) + 2 * u16::from(lit[part])) / 3) as u8)
}

/// The light that a sprite gives.
fn lamp((at, sprite): (Pos, Sprite)) -> Option<Lamp> {
    let (colour, radius, strength) = match sprite {
        Sprite::Flame => (FIRELIGHT, 7, 1.0),
        Sprite::Pot { .. } => (FIRELIGHT, 4, 0.7),
        Sprite::DoorKey(key) => (key.colour(), 1, 0.6),
        _ => return None,
    };
    Some(Lamp::new(at, Glow { colour, radius }, strength))
}

/// A cell as RGB at another size: sharp when it grows, averaged when it shrinks.
fn resized(cell: &[Rgb], scale: usize) -> Vec<u8> {
    let sources = |at: usize| -> Range<usize> {
        let first = at * SIDE / scale;
        first..((at + 1) * SIDE / scale).max(first + 1)
    };
    let mut rgb = Vec::with_capacity(scale * scale * 3);
    let mut last = 0..0;
    for rows in (0..scale).map(sources) {
        if std::mem::replace(&mut last, rows.clone()) == rows {
            rgb.extend_from_within(rgb.len() - scale * 3..);
            continue;
        }
        for columns in (0..scale).map(sources) {
            let mut sums = [0; 3];
            for y in rows.clone() {
                for pixel in &cell[y * SIDE..][columns.clone()] {
                    sums = [0, 1, 2].map(|part| sums[part] + usize::from(pixel[part]));
                }
            }
            rgb.extend(sums.map(|sum| (sum / (rows.len() * columns.len())) as u8));
        }
    }
    rgb
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_of_gloom_agrees_with_no_light_at_all() {
        let gloom = Gloom::new();
        for colour in crate::art::palette::RAMPS.concat() {
            assert_eq!(gloom.of(colour), gently_lit(colour, [0.0; 3]));
        }
    }
}
