//! Blocks, pixel art and lettering, in colour.

use tiny_skia::{FillRule, Paint, Pixmap, Rect, Transform};

use crate::{
    art::{
        Picture,
        palette::{INK, Rgb},
    },
    export::print::{font::Face, marks::Point},
};

#[derive(Clone, Copy)]
pub struct Lettering {
    pub face: Face,
    pub size: f32,
    pub colour: Rgb,
}

impl Lettering {
    pub const fn new(face: Face, size: f32, colour: Rgb) -> Self {
        Self { face, size, colour }
    }

    pub fn width(self, text: &str) -> f32 {
        self.face.width(text) * self.size
    }
}

/// Which part of a line is at the point given.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Middle,
    Right,
}

/// An opaque picture in the making.
pub struct Surface(Pixmap);

impl Surface {
    pub fn new(width: u32, height: u32) -> Self {
        let mut surface = Self(Pixmap::new(width, height).expect("a card has a size"));
        surface.fill([0.0; 2], [width as f32, height as f32], INK);
        surface
    }

    pub fn fill(&mut self, [x, y]: Point, [width, height]: Point, colour: Rgb) {
        if let Some(block) = Rect::from_xywh(x, y, width, height) {
            (self.0).fill_rect(block, &paint(colour), Transform::identity(), None);
        }
    }

    /// Draws pixel art with its top left `at` a point, and each pixel `zoom` wide.
    pub fn paste(&mut self, art: &Picture, at: Point, zoom: u32) {
        let [left, top] = at.map(|at| at.round() as i32);
        let (width, zoom) = (art.width as i32, zoom as i32);
        for (nth, &[red, green, blue, cover]) in (0..).zip(art.rgba.as_chunks().0) {
            if cover > 0 {
                let corner = [left + nth % width * zoom, top + nth / width * zoom];
                self.dot(corner, zoom, [red, green, blue]);
            }
        }
    }

    /// One pixel of enlarged art. It is far quicker than [`fill`](Self::fill).
    pub fn dot(&mut self, [left, top]: [i32; 2], side: i32, [red, green, blue]: Rgb) {
        let (width, height) = (self.0.width() as usize, self.0.height() as usize);
        let span = |from: i32, limit: usize| {
            let [from, to] = [from, from + side].map(|at| at.clamp(0, limit as i32) as usize);
            from..to
        };
        let pixels = self.0.data_mut().as_chunks_mut().0;
        for y in span(top, height) {
            pixels[y * width..][span(left, width)].fill([red, green, blue, u8::MAX]);
        }
    }

    /// Writes one line on a baseline, smaller if it would be wider than `room`.
    pub fn write(&mut self, text: &str, lettering: Lettering, align: Align, at: Point, room: f32) {
        let Lettering { face, size, colour } = lettering;
        let size = size.min(room / face.width(text));
        let [mut x, y] = at;
        x -= face.width(text)
            * size
            * match align {
                Align::Left => 0.0,
                Align::Middle => 0.5,
                Align::Right => 1.0,
            };
        for letter in text.chars() {
            if let Some(outline) = face.outline(letter) {
                let place = Transform::from_row(size, 0.0, 0.0, size, x, y);
                (self.0).fill_path(&outline, &paint(colour), FillRule::Winding, place, None);
            }
            x += face.advance(letter) * size;
        }
    }

    pub fn into_picture(self) -> Picture {
        Picture {
            width: self.0.width(),
            height: self.0.height(),
            rgba: self.0.take(),
        }
    }
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}
