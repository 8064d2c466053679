//! The print style's floor, walls and hatching as grey pixels, a row of tiles at a time.

use std::{array, collections::HashMap};

use super::{
    figure::{INK, PAPER, Shade},
    hatch::{self, PERIOD, REACHES},
    notes, pens,
    raster::{Raster, mix},
};
use crate::{
    dungeon::{Pos, Rect, Tile},
    export::Export,
};

/// A tile and its eight neighbours, as offsets.
const BLOCK: Rect = Rect::new(-1, -1, 3, 3);

/// Which tiles of a [`BLOCK`] are floor, a bit each in reading order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Surroundings(u16);

impl Surroundings {
    fn is_floor(self, offset: Pos) -> bool {
        self.0 >> ((offset.y + 1) * 3 + offset.x + 1) & 1 == 1
    }

    /// How far a point in the middle tile is from the nearest floor.
    fn distance_to_floor(self, [x, y]: [f32; 2]) -> f32 {
        let gap = |at: f32, tile: i32| (tile as f32 - at).max(at - 1.0 - tile as f32).max(0.0);
        let floors = BLOCK.positions().filter(|&offset| self.is_floor(offset));
        let distances = floors.map(|offset| gap(x, offset.x).hypot(gap(y, offset.y)));
        distances.fold(f32::MAX, f32::min)
    }
}

/// How a tile looks in some surroundings, a byte for each pixel.
struct Stamp {
    shades: Vec<Shade>,
    /// How many layers of hatching reach the pixel, counted from the widest.
    hatching: Vec<u8>,
}

impl Stamp {
    fn new(around: Surroundings, scale: usize) -> Self {
        let pixels = (0..scale * scale).map(|index| [index % scale, index / scale]);
        let (shades, hatching) = pixels
            .map(|pixel| {
                if around.is_floor(Pos::default()) {
                    (floor_shade(around, pixel, scale), 0)
                } else {
                    rock_pixel(around, pixel, scale)
                }
            })
            .unzip();
        Self { shades, hatching }
    }
}

fn floor_shade(around: Surroundings, [x, y]: [usize; 2], scale: usize) -> Shade {
    let strip = |at: usize, width: f32| (width * scale as f32 - at as f32).clamp(0.0, 1.0);
    let wall = |dx, dy| f32::from(!around.is_floor(Pos::new(dx, dy)));
    let [west, north] = [x, y].map(|at| strip(at, pens::SHADOW_WIDTH));
    let shadow = (west * wall(-1, 0))
        .max(north * wall(0, -1))
        .max(west * north * wall(-1, -1));
    // Whole pixels keep the grid crisp, until it would swamp the tile.
    let whole = (pens::GRID_WIDTH * scale as f32).round().max(1.0) / scale as f32;
    let [column, row] = [x, y].map(|at| strip(at, whole.min(3.0 * pens::GRID_WIDTH)));
    mix(
        mix(PAPER, pens::SHADOW, shadow),
        pens::GRID,
        column.max(row),
    )
}

fn rock_pixel(around: Surroundings, pixel: [usize; 2], scale: usize) -> (Shade, u8) {
    let scale = scale as f32;
    let distance = around.distance_to_floor(pixel.map(|at| (at as f32 + 0.5) / scale));
    let wall_pixels = (pens::WALL_WIDTH * scale).round().max(1.0);
    let cover = (wall_pixels + 0.5 - distance * scale).clamp(0.0, 1.0);
    let layers = REACHES.iter().filter(|&&reach| distance < reach).count();
    (mix(PAPER, INK, cover), layers as u8)
}

/// Paints rows of one map.
pub struct Painter {
    scale: usize,
    stamps: HashMap<Surroundings, Stamp>,
    /// One repeat of the hatching with its widest layer, its widest two, and all three.
    hatching: [Raster; REACHES.len()],
    grit: Raster,
}

impl Painter {
    pub fn new(scale: usize) -> Self {
        let blank = || Raster::new([PERIOD; 2], scale, 1, PAPER);
        let mut sheet = blank();
        let hatching = array::from_fn(|nth| {
            sheet.draw_all(hatch::strokes(REACHES.len() - 1 - nth));
            sheet.clone()
        });
        let mut grit = blank();
        grit.draw_all(pens::grit());
        Self {
            scale,
            stamps: HashMap::new(),
            hatching,
            grit,
        }
    }

    /// Paints the row of tiles that `band` shows.
    pub fn paint(&mut self, export: &Export, band: &mut Raster) {
        let (tiles, y) = (&export.level.tiles, band.top);
        band.bytes.fill(PAPER);
        for (x, &tile) in (0..).zip(tiles.row(y)) {
            let floors = BLOCK
                .positions()
                .enumerate()
                .map(|(bit, offset)| u16::from(tiles.is_walkable(offset.offset(x, y))) << bit);
            let around = Surroundings(floors.sum());
            if around != Surroundings(0) {
                self.stamp(band, Pos::new(x, y), tile, around);
            }
        }
        for (pos, symbol) in notes::symbols_in_row(export, y) {
            let corner = [pos.x as f32, pos.y as f32];
            band.draw_all(symbol.figures().map(|figure| figure.placed(corner, 1.0)));
        }
    }

    fn stamp(&mut self, band: &mut Raster, pos: Pos, tile: Tile, around: Surroundings) {
        let scale = self.scale;
        let stamp = self.stamps.entry(around);
        let stamp = stamp.or_insert_with(|| Stamp::new(around, scale));
        let in_pattern = Pos::new(pos.x % PERIOD, pos.y % PERIOD);
        for y in 0..scale {
            let line = band.tile_line_mut(pos.x, y);
            line.copy_from_slice(&stamp.shades[y * scale..][..scale]);
            if tile == Tile::Cave {
                for (shade, &speck) in line.iter_mut().zip(self.grit.tile_line(in_pattern, y)) {
                    *shade = speck.min(*shade);
                }
            } else if !tile.is_walkable() {
                let sheets = self.hatching.each_ref();
                let sheets = sheets.map(|sheet| sheet.tile_line(in_pattern, y));
                let layers = &stamp.hatching[y * scale..];
                for (x, (shade, &layers)) in line.iter_mut().zip(layers).enumerate() {
                    if layers > 0 {
                        *shade = sheets[layers as usize - 1][x].min(*shade);
                    }
                }
            }
        }
    }
}
