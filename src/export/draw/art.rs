//! The game's own art as RGB pixels at any scale, a row of tiles at a time.

use std::{collections::HashMap, ops::Range};

use crate::{
    art::{Atlas, DoorState, Picture, Scenery, Sprite, Stack, TILE, Theme, sprite_sheet},
    dungeon::{Level, Pos},
};

const SIDE: usize = TILE as usize;
/// Finished tiles are kept for reuse, up to this many bytes.
const MOST_KEPT: usize = 32 << 20;

/// The sheet that a level is drawn from.
pub fn sheet(level: &Level) -> Picture {
    Atlas::of(level, Theme::default()).picture()
}

/// The cells of the [`sheet`] for one tile, lowest first.
pub fn cells(level: &Level, pos: Pos) -> [Option<u32>; Stack::MOST] {
    let stack = Scenery::new(level).stack(pos, DoorState::Shut);
    std::array::from_fn(|layer| stack.cells().get(layer).map(|cell| cell.first.into()))
}

/// Paints rows of one map.
pub struct Painter {
    scale: usize,
    atlas: Picture,
    sprites: Picture,
    /// Tiles at this scale, once they have been needed.
    kept: HashMap<Stack, Vec<u8>>,
}

impl Painter {
    pub fn new(level: &Level, scale: usize) -> Self {
        Self {
            scale,
            atlas: sheet(level),
            sprites: sprite_sheet(),
            kept: HashMap::new(),
        }
    }

    /// Paints row `y` of the tiles into `rgb`, with the level's keys and these `sprites`.
    /// The stairs down show in place of the Flame, and only if the Flame is among the sprites.
    pub fn paint_row(&mut self, level: &Level, y: i32, sprites: &[(Pos, Sprite)], rgb: &mut [u8]) {
        let flame = (level.flame, Sprite::Flame);
        let scenery = match sprites.contains(&flame) {
            true => Scenery::new(level),
            false => Scenery::new(level).hiding_way_down(),
        };
        let keys = (level.locks.iter()).map(|lock| (lock.key_at, Sprite::DoorKey(lock.key)));
        let mut sprites = Vec::from_iter(keys.chain(sprites.iter().copied()));
        sprites.retain(|&sprite| sprite.0.y == y && !(sprite == flame && level.has_floor_below()));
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
        let cells = (stack.cells().iter()).map(|cell| (&self.atlas, cell.first.into()));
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

/// A cell as RGB at another size: sharp when it grows, averaged when it shrinks.
fn resized(cell: &[[u8; 3]], scale: usize) -> Vec<u8> {
    let sources = |at: usize| -> Range<usize> {
        let first = at * SIDE / scale;
        first..((at + 1) * SIDE / scale).max(first + 1)
    };
    let mut rgb = Vec::with_capacity(scale * scale * 3);
    for rows in (0..scale).map(sources) {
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
