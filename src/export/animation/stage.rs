//! The picture of a level that is being walked: its light, its footprints and its figures.

use std::io::Write;

use super::{film::Film, palette::Census};
use crate::{
    art::{Glaze, Picture, Sprite, TILE, palette::Rgb, sprite_sheet},
    dungeon::{Grid, Level, Pos, Rect},
    export::draw::{art::Painter, blend},
};

/// The light on a tile, in 255ths.
const UNSEEN: u8 = 55;
pub const REMEMBERED: u8 = 190;
/// With no dark, the map still stands back from the runners.
const BACKDROP: u8 = 160;
pub const IN_VIEW: u8 = 255;

/// A sprite's block of pixels, and the cell that they show.
pub type Figure = (Rect, u32);

/// What is drawn, and the tiles that have changed since it last was.
pub struct Stage {
    scale: i32,
    is_dark: bool,
    painter: Painter,
    /// The level in full light.
    picture: Vec<Rgb>,
    sprites: Picture,
    light: Grid<u8>,
    /// For each tile, who has stood there: a bit for each glaze.
    trodden: Grid<u8>,
    stale: Grid<bool>,
}

impl Stage {
    pub fn new(level: &Level, scale: i32, is_dark: bool) -> Self {
        let size = level.size();
        let mut stage = Self {
            scale,
            is_dark,
            painter: Painter::new(level, scale as usize),
            picture: vec![[0; 3]; size.area() * (scale * scale) as usize],
            sprites: sprite_sheet(),
            light: Grid::filled(size, if is_dark { UNSEEN } else { BACKDROP }),
            trodden: Grid::filled(size, 0),
            stale: Grid::filled(size, true),
        };
        (0..size.height).for_each(|y| stage.paint_row(level, y));
        stage
    }

    /// The colours that it will show.
    pub fn census(&self) -> Census {
        let mut census = Census::new();
        let lights: &[u8] = if self.is_dark {
            &[UNSEEN, 120, REMEMBERED, IN_VIEW]
        } else {
            &[BACKDROP]
        };
        for &light in lights {
            census.count(
                self.picture
                    .iter()
                    .step_by(3)
                    .map(|&colour| blend([0; 3], colour, light)),
            );
        }
        let sprites = self.sprites.rgba.as_chunks().0.iter();
        census.count(sprites.map(|&[red, green, blue, _]| [red, green, blue]));
        census
    }

    pub fn tread(&mut self, pos: Pos, glaze: Glaze) {
        self.trodden[pos] |= 1 << glaze as u8;
        self.touch(Rect::around(pos, 0));
    }

    fn touch(&mut self, tiles: Rect) {
        self.stale
            .fill(tiles.overlap(self.stale.size().rect()), true);
    }

    pub fn set_light(&mut self, pos: Pos, light: u8) {
        if self.light.get(pos).is_some_and(|old| old != light) {
            self.light[pos] = light;
            self.touch(Rect::around(pos, 1));
        }
    }

    pub fn paint_row(&mut self, level: &Level, y: i32) {
        let row = (level.size().width * self.scale * self.scale) as usize;
        let rgb = self.picture[y as usize * row..][..row].as_flattened_mut();
        self.painter
            .paint_row(level, y, &[(level.flame, Sprite::Flame)], rgb);
    }

    pub fn touch_figure(&mut self, (block, _): Figure) {
        let tile = |x: i32, y: i32| Pos::new(x.div_euclid(self.scale), y.div_euclid(self.scale));
        self.touch(Rect::spanning(
            tile(block.x, block.y),
            tile(block.right(), block.bottom()),
        ));
    }

    pub fn show(&mut self, film: &mut Film<impl Write>, figures: &[Figure]) {
        let (mut line, scale) = (Vec::new(), self.scale);
        for y in 0..self.stale.size().height {
            let mut x = 0;
            for run in self.stale.row(y).chunk_by(|a, b| a == b) {
                for down in (0..scale).filter(|_| run[0]) {
                    let from = Pos::new(x * scale, y * scale + down);
                    line.clear();
                    (x..x + run.len() as i32)
                        .for_each(|x| self.add_line(&mut line, Pos::new(x, y), down));
                    figures
                        .iter()
                        .rev()
                        .for_each(|&figure| self.add_figure(&mut line, from, figure));
                    film.paint(from, &line);
                }
                x += run.len() as i32;
            }
        }
        self.stale.cells_mut().fill(false);
    }

    /// One line of a tile's pixels, with its footprints, in a light that fades from tile to tile.
    fn add_line(&self, line: &mut Vec<Rgb>, pos: Pos, down: i32) {
        let (scale, start) = (self.scale, line.len());
        let first = ((pos.y * scale + down) * self.light.size().width + pos.x) * scale;
        line.extend_from_slice(&self.picture[first as usize..][..scale as usize]);
        let pixels = &mut line[start..];
        let fade = |at: i32, [before, here, after]: [i32; 3]| {
            let off_centre = 2 * at + 1 - scale;
            let toward = if off_centre < 0 { before } else { after };
            here + (toward - here) * off_centre.abs() / (2 * scale)
        };
        let light = |dx, dy| {
            i32::from(
                self.light
                    .get(pos.offset(dx, dy))
                    .unwrap_or(self.light[pos]),
            )
        };
        let columns = [-1, 0, 1].map(|dx| fade(down, [-1, 0, 1].map(|dy| light(dx, dy))));
        if columns != [i32::from(IN_VIEW); 3] {
            for (across, pixel) in (0..).zip(&mut *pixels) {
                *pixel = blend([0; 3], *pixel, fade(across, columns) as u8);
            }
        }
        let dot = (scale / 4).max(1);
        for (nth, glaze) in (0..).zip(Glaze::FOR_SEATS) {
            let [left, top] =
                [nth % 2, nth / 2].map(|half| (scale / 2 - dot * (1 - half)).clamp(0, scale - dot));
            if self.trodden[pos] >> nth & 1 == 1 && (top..top + dot).contains(&down) {
                pixels[left as usize..][..dot as usize].fill(glaze.colour());
            }
        }
    }

    fn add_figure(&self, line: &mut [Rgb], from: Pos, (block, cell): Figure) {
        let shown = block.overlap(Rect::new(from.x, from.y, line.len() as i32, 1));
        let source = |at: i32| (at * TILE as i32 / block.width) as usize;
        for Pos { x, y } in shown.positions() {
            if let Some(row) = self.sprites.cell_rows(cell).nth(source(y - block.y)) {
                let [red, green, blue, cover] = row.as_chunks().0[source(x - block.x)];
                let pixel = &mut line[(x - from.x) as usize];
                *pixel = blend(*pixel, [red, green, blue], cover);
            }
        }
    }
}
