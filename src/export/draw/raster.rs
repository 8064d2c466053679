//! Figures into pixels, with smooth edges.

use std::ops::Range;

use super::figure::{Figure, Point, Shade, between, dot, minus};
use crate::dungeon::Pos;

/// A block of pixels that shows a part of the map.
#[derive(Clone)]
pub struct Raster {
    /// Row by row, `channels` bytes to a pixel.
    pub bytes: Vec<u8>,
    /// The row of tiles at its top.
    pub top: i32,
    width: usize,
    channels: usize,
    /// Pixels to a tile's side.
    scale: usize,
}

impl Raster {
    /// A block `columns` by `rows` tiles large, all of one shade.
    pub fn new([columns, rows]: [i32; 2], scale: usize, channels: usize, shade: Shade) -> Self {
        let width = columns as usize * scale;
        Self {
            bytes: vec![shade; width * rows as usize * scale * channels],
            top: 0,
            width,
            channels,
            scale,
        }
    }

    /// Line `y` of the pixels of one tile.
    pub fn tile_line(&self, tile: Pos, y: usize) -> &[u8] {
        &self.bytes[self.span(tile, y)]
    }

    /// Line `y` of the pixels of one tile of the top row, to change.
    pub fn tile_line_mut(&mut self, column: i32, y: usize) -> &mut [u8] {
        let span = self.span(Pos::new(column, 0), y);
        &mut self.bytes[span]
    }

    fn span(&self, tile: Pos, y: usize) -> Range<usize> {
        let line = tile.y as usize * self.scale + y;
        let first = line * self.width + tile.x as usize * self.scale;
        first * self.channels..(first + self.scale) * self.channels
    }

    /// Draws as much of each figure as lies in the block, the first at the bottom.
    pub fn draw_all(&mut self, figures: impl IntoIterator<Item = Figure>) {
        figures.into_iter().for_each(|figure| self.draw(figure));
    }

    fn draw(&mut self, figure: Figure) {
        let scale = self.scale as f32;
        let figure = figure.placed([0.0, -self.top as f32 * scale], scale);
        let height = self.bytes.len() / (self.width * self.channels);
        let span = |axis: usize, limit: usize| {
            let along = || figure.points.iter().map(|point| point[axis]);
            let margin = figure.width / 2.0 + 0.5;
            let low = along().fold(f32::MAX, f32::min) - margin;
            let high = along().fold(f32::MIN, f32::max) + margin;
            low as usize..(high.ceil() as usize).min(limit)
        };
        let columns = span(0, self.width);
        for y in span(1, height) {
            for x in columns.clone() {
                let centre = [x as f32 + 0.5, y as f32 + 0.5];
                let distance = distance_to(&figure.points, centre);
                let pixel =
                    &mut self.bytes[(y * self.width + x) * self.channels..][..self.channels];
                if let Some(fill) = figure.fill.filter(|_| encloses(&figure.points, centre)) {
                    pixel.fill(fill);
                }
                // A line thinner than a pixel is drawn fainter instead.
                let cover = (figure.width / 2.0 + 0.5 - distance).clamp(0.0, figure.width.min(1.0));
                for byte in pixel {
                    *byte = mix(*byte, figure.pen, cover);
                }
            }
        }
    }
}

/// The shade of a pixel of `under` when `over` covers a share of it.
pub fn mix(under: Shade, over: Shade, cover: f32) -> Shade {
    (f32::from(under) + (f32::from(over) - f32::from(under)) * cover + 0.5) as u8
}

fn distance_to(line: &[Point], point: Point) -> f32 {
    let squares = line.windows(2).map(|ends| {
        let run = minus(ends[1], ends[0]);
        let share = dot(minus(point, ends[0]), run) / dot(run, run).max(f32::MIN_POSITIVE);
        let gap = minus(point, between(ends[0], ends[1], share.clamp(0.0, 1.0)));
        dot(gap, gap)
    });
    squares.fold(f32::MAX, f32::min).sqrt()
}

fn encloses(line: &[Point], [x, y]: Point) -> bool {
    let crossings = line.windows(2).filter(|ends| {
        let (a, b) = (ends[0], ends[1]);
        (a[1] > y) != (b[1] > y) && between(a, b, (y - a[1]) / (b[1] - a[1]))[0] > x
    });
    crossings.count() % 2 == 1
}
