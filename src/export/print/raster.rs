//! Marks into pixels, a band of the image at a time.

use rustc_hash::FxHashMap;
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, Pixmap, PremultipliedColorU8, Rect as Bounds,
    Stroke, Transform,
};

use super::{
    font::Face,
    marks::{Drawing, GRID, GRID_WIDTH, INK, MITRE_LIMIT, Mark, Point, Shade, Shape, Text},
    symbols::Stamp,
};
use crate::dungeon::Pos;

const PALE: Shade = 210;
const LONG_PATH: usize = 128;

/// A strip of an image, as wide as the image is.
pub struct Band {
    pixels: Pixmap,
    /// Pixels to a tile's side.
    scale: f32,
    /// The line of the image at its top.
    top: i32,
    /// Whether long paths get smooth edges, which takes several times as long.
    is_smooth: bool,
    sprites: FxHashMap<(Stamp, u32), Sprite>,
    glyphs: FxHashMap<(Face, char), Option<Path>>,
}

/// A stamp's pixels that are not clear, in rows.
#[derive(Default)]
struct Sprite(Vec<(i32, Vec<Speck>)>);

#[derive(Clone, Copy)]
struct Speck {
    x: i16,
    /// Its grey times its opacity.
    grey: u8,
    /// The 256ths that show through it.
    through: u8,
}

impl Band {
    pub fn new(width: u32, height: u32, scale: u32, is_smooth: bool) -> Self {
        Self {
            pixels: Pixmap::new(width, height).expect("an image is within the limits"),
            scale: scale as f32,
            top: 0,
            is_smooth,
            sprites: FxHashMap::default(),
            glyphs: FxHashMap::default(),
        }
    }

    /// Moves to a line of the image, and becomes one shade, or else clear.
    pub fn begin(&mut self, top: u32, shade: Option<Shade>) {
        self.top = top as i32;
        match shade {
            Some(shade) => self
                .pixels
                .fill(Color::from_rgba8(shade, shade, shade, u8::MAX)),
            None => self.pixels.data_mut().fill(0),
        }
    }

    /// Red, green and blue times opacity, and opacity.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.pixels.data().as_chunks().0
    }

    /// Blends the band over as many `rgb` pixels, all in one `colour` if that is given.
    pub fn lay_over(&self, rgb: &mut [u8], colour: Option<[u8; 3]>) {
        let pairs = rgb.as_chunks_mut::<3>().0.iter_mut().zip(self.pixels());
        for (under, &[grey, _, _, cover]) in pairs.filter(|(_, over)| over[3] > 0) {
            let share = |part: u8, of: u8| (u16::from(part) * u16::from(of) / 255) as u8;
            let over = colour.map_or([grey; 3], |colour| colour.map(|part| share(part, cover)));
            *under =
                [0, 1, 2].map(|part| over[part].saturating_add(share(under[part], 255 - cover)));
        }
    }

    pub fn draw(&mut self, drawing: &Drawing) {
        let view = Transform::from_row(self.scale, 0.0, 0.0, self.scale, 0.0, -self.top as f32);
        for mark in &drawing.marks {
            match mark {
                Mark::Shape(shape) => {
                    let is_smooth = self.is_smooth || shape.path.len() < LONG_PATH;
                    paint(&mut self.pixels, shape, view, is_smooth);
                }
                Mark::Stamp { stamp, at, size } => self.stamp(*stamp, *at, *size),
                Mark::Grid(lines) => self.rule(lines),
                Mark::Text(text) => self.write(text, view),
            }
        }
    }

    fn stamp(&mut self, stamp: Stamp, at: Point, size: f32) {
        let side = size * self.scale;
        let sprite = self.sprites.entry((stamp, side.to_bits()));
        let sprite = sprite.or_insert_with(|| Sprite::of(stamp, side).unwrap_or_default());
        let [left, top] = at.map(|at| (at * self.scale + 0.5).floor() as i32);
        let (width, height) = (self.pixels.width(), self.pixels.height());
        let pixels = self.pixels.data_mut().as_chunks_mut::<4>().0;
        for (down, specks) in &sprite.0 {
            let y = (top - self.top + down) as u32;
            if y >= height {
                continue;
            }
            let line = &mut pixels[(y * width) as usize..][..width as usize];
            for speck in specks {
                // A stamp is drawn only on opaque paper.
                if let Some(pixel) = line.get_mut((left + i32::from(speck.x)) as usize) {
                    let under = ((u16::from(pixel[0]) + 1) * u16::from(speck.through)) >> 8;
                    let shade = speck.grey + under as u8;
                    *pixel = [shade, shade, shade, u8::MAX];
                }
            }
        }
    }

    /// Whole pixels keep the grid crisp, and it fades where they would swamp the tile.
    fn rule(&mut self, lines: &[[Pos; 2]]) {
        let wanted = GRID_WIDTH * self.scale;
        let (scale, thickness) = (self.scale as i32, (wanted.round() as i32).max(1));
        let shade = u8::MAX - (f32::from(u8::MAX - GRID) * (3.0 * wanted).min(1.0)) as u8;
        let (width, height) = (self.pixels.width() as i32, self.pixels.height() as i32);
        let pixels = self.pixels.data_mut().as_chunks_mut::<4>().0;
        let span = |from: i32, to: i32, first: i32, limit: i32| {
            let start = from * scale - first - thickness / 2;
            let end = (start + thickness).max(to * scale - first);
            start.clamp(0, limit) as usize..end.clamp(0, limit) as usize
        };
        for [from, to] in lines {
            let columns = span(from.x, to.x, 0, width);
            for y in span(from.y, to.y, self.top, height) {
                pixels[y * width as usize..][columns.clone()].fill([shade, shade, shade, u8::MAX]);
            }
        }
    }

    fn write(&mut self, text: &Text, view: Transform) {
        let Text { face, size, .. } = *text;
        let [mut x, y] = text.at;
        for character in text.text.chars() {
            let glyph = self.glyphs.entry((face, character));
            if let Some(path) = glyph.or_insert_with(|| face.outline(character)) {
                let place = view.pre_translate(x, y).pre_scale(size, size);
                (self.pixels).fill_path(path, &ink(INK, true), FillRule::Winding, place, None);
            }
            x += face.advance(character) * size;
        }
    }
}

impl Sprite {
    fn of(stamp: Stamp, side: f32) -> Option<Self> {
        let shapes = stamp.shapes();
        let reach = |shape: &Shape| {
            let pen = shape.pen.map_or(0.0, |pen| pen.width) + 1.0 / side;
            shape.path.bounds().outset(pen, pen)
        };
        let bounds: Vec<Bounds> = shapes.iter().filter_map(reach).collect();
        let least =
            |edge: fn(&Bounds) -> f32| (bounds.iter().map(edge).fold(0.0, f32::min) * side).floor();
        let [left, top] = [least(Bounds::left), least(Bounds::top)];
        let [right, bottom] = [-least(|it| -it.right()), -least(|it| -it.bottom())];
        let mut pixels = Pixmap::new((right - left) as u32, (bottom - top) as u32)?;
        let view = Transform::from_row(side, 0.0, 0.0, side, -left, -top);
        (shapes.iter()).for_each(|shape| paint(&mut pixels, shape, view, true));
        let specks = |row: &[PremultipliedColorU8]| {
            let drawn = (left as i16..).zip(row).filter(|(_, it)| it.alpha() > 0);
            Vec::from_iter(drawn.map(|(x, it)| Speck {
                x,
                grey: it.red().min(it.alpha()),
                through: u8::MAX - it.alpha(),
            }))
        };
        let rows = (top as i32..).zip(pixels.pixels().chunks(pixels.width() as usize).map(specks));
        Some(Self(
            rows.filter(|(_, specks)| !specks.is_empty()).collect(),
        ))
    }
}

fn ink(shade: Shade, is_smooth: bool) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(shade, shade, shade, u8::MAX);
    paint.anti_alias = is_smooth;
    paint
}

fn paint(pixels: &mut Pixmap, shape: &Shape, view: Transform, is_smooth: bool) {
    if let Some(shade) = shape.fill {
        // Nobody sees the steps in the edge of a long, pale fill.
        let ink = ink(
            shade,
            is_smooth && (shade < PALE || shape.path.len() < LONG_PATH),
        );
        pixels.fill_path(&shape.path, &ink, FillRule::Winding, view, None);
    }
    if let Some(pen) = shape.pen {
        let (line_cap, line_join) = match pen.is_sharp {
            true => (LineCap::Butt, LineJoin::Miter),
            false => (LineCap::Round, LineJoin::Round),
        };
        let stroke = Stroke {
            width: pen.width,
            miter_limit: MITRE_LIMIT,
            line_cap,
            line_join,
            dash: None,
        };
        pixels.stroke_path(&shape.path, &ink(pen.shade, is_smooth), &stroke, view, None);
    }
}
