//! The game's own art as RGB pixels at any scale, a row of tiles at a time.

use std::{collections::HashMap, ops::Range};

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
    kept: HashMap<Stack, Vec<u8>>,
    /// The light on some rows of a place, and the row that was painted last.
    light: Option<(LightMap, i32)>,
}

impl Painter {
    pub fn new(level: &Level, scale: usize) -> Self {
        Self {
            scale,
            atlas: Atlas::of(level, Theme::default()),
            sheet: sheet(level),
            sprites: sprite_sheet(),
            kept: HashMap::new(),
            light: None,
        }
    }

    /// Paints row `y` of the tiles into `rgb`, with the level's keys and these `sprites`.
    /// The stairs down show in place of the Flame, and only if the Flame is among the sprites.
    pub fn paint_row(&mut self, level: &Level, y: i32, sprites: &[(Pos, Sprite)], rgb: &mut [u8]) {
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
        let (width, line) = (level.size().width, self.scale * 3);
        for x in 0..width {
            let pos = Pos::new(x, y);
            let stack = scenery.stack(pos, DoorState::Shut);
            let pixels = match sprites.iter().rfind(|sprite| sprite.0 == pos) {
                Some(&(_, sprite)) => &self.render(stack, Some(sprite)),
                None => self.plain(stack),
            };
            let lines = rgb.chunks_exact_mut(width as usize * line);
            for (into, from) in lines.zip(pixels.chunks_exact(line)) {
                into[x as usize * line..][..line].copy_from_slice(from);
            }
        }
        if level.place.is_some() {
            self.light_row(level, y, &sprites, rgb);
        }
    }

    fn light_row(&mut self, level: &Level, y: i32, sprites: &[(Pos, Sprite)], rgb: &mut [u8]) {
        let (scale, width) = (self.scale, level.size().width);
        // Out of turn, the row may be of another frame of an animation.
        let is_next = |(map, last): &(LightMap, i32)| y == last + 1 && y <= map.area().bottom();
        let map = self.light.take().filter(is_next).map(|(map, _)| map);
        let map = map.unwrap_or_else(|| {
            let lamps = Vec::from_iter(sprites.iter().copied().filter_map(lamp));
            let (rows, grain) = (Rect::new(0, y, width, LIT_ROWS), (scale / 4).clamp(1, 4));
            Lights::new(Scenery::new(level), |_| false).on(rows, grain as i32, &lamps)
        });
        // Each of the art's pixels is lit as one, however large it is drawn.
        let side = scale.min(SIDE);
        let in_tiles = |pixel: usize| ((pixel * side / scale) as f32 + 0.5) / side as f32;
        let across = Vec::from_iter((0..width as usize * scale).map(in_tiles));
        let line = across.len() * 3;
        for down in 0..scale {
            if down > 0 && in_tiles(down) == in_tiles(down - 1) {
                rgb.copy_within((down - 1) * line..down * line, down * line);
                continue;
            }
            let (pixels, y) = (&mut rgb[down * line..][..line], y as f32 + in_tiles(down));
            for (pixel, &x) in pixels.as_chunks_mut().0.iter_mut().zip(&across) {
                *pixel = gently(*pixel, lit(*pixel, map.at(x, y)));
            }
        }
        self.light = Some((map, y));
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
            for (under, over) in pixels.iter_mut().zip(sheet.cell_pixels(cell)) {
                let cover = u32::from(over[3]);
                *under = std::array::from_fn(|part| {
                    let [under, over] = [under[part], over[part]].map(u32::from);
                    ((under * (255 - cover) + over * cover) / 255) as u8
                });
            }
        }
        resized(&pixels, self.scale)
    }
}

/// A picture is read as a map, so it keeps a third of the art's own colour, in glare and in gloom.
fn gently(plain: Rgb, lit: Rgb) -> Rgb {
    std::array::from_fn(|part| ((u16::from(plain[part]) + 2 * u16::from(lit[part])) / 3) as u8)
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
