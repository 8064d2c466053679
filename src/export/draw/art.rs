//! The game's own art as RGB pixels at any scale, a row of tiles at a time.

use std::ops::Range;

use super::raster::{Raster, mix};
use crate::{
    art::{
        DoorState, Glaze, Picture, Pose, Sprite, TILE, Theme, TileArt, sprite_sheet, tile_art,
        tile_sheet,
    },
    dungeon::{Dir, Level, Pos},
    export::Export,
};

const SIDE: usize = TILE as usize;

const POT: Sprite = Sprite::Pot {
    glaze: Glaze::Clay,
    facing: Dir::South,
    pose: Pose::Idle,
};

/// The sheet that every export draws from.
pub fn sheet() -> Picture {
    tile_sheet(Theme::default())
}

/// The cell of the [`sheet`] for one tile.
pub fn cell(level: &Level, pos: Pos) -> u32 {
    tile_art(&level.tiles, pos, DoorState::Shut).0
}

/// Paints rows of one map.
pub struct Painter {
    scale: usize,
    tiles: Picture,
    sprites: Picture,
    /// Each cell at this scale, once it has been needed.
    scaled: Vec<Option<Vec<u8>>>,
}

impl Painter {
    pub fn new(scale: usize) -> Self {
        Self {
            scale,
            tiles: sheet(),
            sprites: sprite_sheet(),
            scaled: vec![None; TileArt::COUNT as usize],
        }
    }

    /// Paints the row of tiles that `band` shows.
    pub fn paint(&mut self, export: &Export, band: &mut Raster) {
        let (level, scale) = (export.level, self.scale);
        for x in 0..level.size().width {
            let pos = Pos::new(x, band.top);
            let cell = cell(level, pos);
            let sprite = (pos == level.start).then_some(POT);
            let sprite = sprite.or((Some(pos) == export.flame()).then_some(Sprite::Flame));
            let pixels = match sprite {
                Some(sprite) => &self.render(cell, Some(sprite)),
                None => self.plain(cell),
            };
            for (y, line) in pixels.chunks_exact(scale * 3).enumerate() {
                band.tile_line_mut(x, y).copy_from_slice(line);
            }
        }
    }

    fn plain(&mut self, cell: u32) -> &Vec<u8> {
        let known = self.scaled[cell as usize].take();
        let pixels = known.unwrap_or_else(|| self.render(cell, None));
        self.scaled[cell as usize].insert(pixels)
    }

    fn render(&self, cell: u32, sprite: Option<Sprite>) -> Vec<u8> {
        let mut pixels: Vec<_> = cell_pixels(&self.tiles, cell).collect();
        if let Some(sprite) = sprite {
            let sprite = cell_pixels(&self.sprites, sprite.frames().start);
            for (under, over) in pixels.iter_mut().zip(sprite) {
                let cover = f32::from(over[3]) / 255.0;
                *under = std::array::from_fn(|part| mix(under[part], over[part], cover));
            }
        }
        resized(&pixels, self.scale)
    }
}

fn cell_pixels(sheet: &Picture, cell: u32) -> impl Iterator<Item = [u8; 4]> {
    let rows = sheet.cell_rows(cell);
    rows.flat_map(|row| row.as_chunks().0.iter().copied())
}

/// A cell as RGB at another size: sharp when it grows, averaged when it shrinks.
fn resized(cell: &[[u8; 4]], scale: usize) -> Vec<u8> {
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
