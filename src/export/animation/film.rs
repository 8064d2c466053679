//! A GIF in the making: a picture of the map, a caption below it, and what the last frame showed.

use std::{
    io::{self, Write},
    ops::Range,
};

use gif::{AnyExtension, DisposalMethod, Encoder, EncodingError, Extension, Frame, Repeat};

use super::palette::{Census, Palette, UNCHANGED};
use crate::{
    art::palette::Rgb,
    dungeon::{Pos, Rect, Size},
    export::{
        Floor,
        draw::blend,
        print::{font::Face, marks::Drawing, raster::Band},
    },
};

/// How long the last frame stays, in hundredths of a second.
pub const LAST_PAUSE: u16 = 300;
pub const WRITING: Rgb = [0xf0, 0xe6, 0xd2];
const BACKGROUND: Rgb = [0x14, 0x11, 0x1a];

/// Phrases, each in a colour.
pub type Caption = Vec<(String, Rgb)>;

pub struct Film<W: Write> {
    encoder: Encoder<W>,
    palette: Palette,
    size: Size,
    /// The caption's lines of pixels.
    strip: Range<i32>,
    caption: Caption,
    shown: Vec<u8>,
    /// The next frame, and the block of it that holds any change.
    changes: Vec<u8>,
    changed: Rect,
}

impl<W: Write> Film<W> {
    /// `census` has the colours of the map, and `inks` those of the captions.
    pub fn new(out: W, floor: &Floor, mut census: Census, inks: &[Rgb]) -> io::Result<Self> {
        let map = floor.level.size();
        let [width, height] = [map.width, map.height].map(|side| side * floor.scale as i32);
        let size = Size::new(width, height + (width / 32).clamp(16, 48));
        for &ink in inks {
            census.count((0..=255).map(|share| blend(BACKGROUND, ink, share / 64 * 85)));
        }
        let palette = census.palette();
        let encoder = Encoder::new(out, size.width as u16, size.height as u16, &palette.bytes());
        let mut encoder = encoder.map_err(plain)?;
        encoder.set_repeat(Repeat::Infinite).map_err(plain)?;
        if let Some(code) = floor.code() {
            let comment = AnyExtension::from(Extension::Comment);
            (encoder.write_raw_extension(comment, &[code.as_bytes()])).map_err(plain)?;
        }
        Ok(Self {
            encoder,
            palette,
            size,
            strip: height..size.height,
            caption: Caption::new(),
            shown: vec![UNCHANGED; size.area()],
            changes: vec![UNCHANGED; size.area()],
            changed: Rect::default(),
        })
    }

    /// Sets the pixels from `from` eastward.
    pub fn paint(&mut self, from: Pos, colours: &[Rgb]) {
        let first = (from.y * self.size.width + from.x) as usize;
        let pixels = self.shown[first..]
            .iter_mut()
            .zip(&mut self.changes[first..]);
        let (mut left, mut right) = (i32::MAX, i32::MIN);
        for ((x, &colour), (shown, change)) in (from.x..).zip(colours).zip(pixels) {
            let index = self.palette.index(colour);
            if index != *shown {
                (*shown, *change) = (index, index);
                (left, right) = (left.min(x), x);
            }
        }
        if left <= right {
            self.changed = self
                .changed
                .union(Rect::new(left, from.y, right - left + 1, 1));
        }
    }

    pub fn set_caption(&mut self, caption: Caption) {
        if caption == self.caption {
            return;
        }
        let (width, height) = (self.size.width as usize, self.strip.len());
        let (gap, mut x) = (height as f32, height as f32 / 2.0);
        let ems: f32 = caption
            .iter()
            .map(|(text, _)| Face::Regular.width(text))
            .sum();
        let size = (0.56 * gap).min((width as f32 - gap * caption.len() as f32).max(1.0) / ems);
        let mut rgb = BACKGROUND.repeat(width * height);
        let mut band = Band::new(width as u32, height as u32, 1, true);
        for (text, colour) in &caption {
            let mut drawing = Drawing::default();
            x = drawing.write(text, [x, 0.68 * gap], Face::Regular, size) + gap;
            band.begin(0, None);
            band.draw(&drawing);
            band.lay_over(&mut rgb, Some(*colour));
        }
        for (y, line) in self.strip.clone().zip(rgb.chunks(3 * width)) {
            self.paint(Pos::new(0, y), line.as_chunks().0);
        }
        self.caption = caption;
    }

    /// Writes what has changed, to be shown for so many hundredths of a second.
    pub fn shoot(&mut self, delay: u16) -> io::Result<()> {
        let block = match std::mem::take(&mut self.changed) {
            block if block.is_empty() => Rect::new(0, 0, 1, 1),
            block => block,
        };
        let mut pixels = Vec::with_capacity(block.size().area());
        for y in block.y..=block.bottom() {
            let first = (y * self.size.width + block.x) as usize;
            let line = &mut self.changes[first..][..block.width as usize];
            pixels.extend_from_slice(line);
            line.fill(UNCHANGED);
        }
        let frame = Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: block.x as u16,
            top: block.y as u16,
            width: block.width as u16,
            height: block.height as u16,
            buffer: pixels.into(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(plain)
    }

    pub fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map(drop).map_err(plain)
    }
}

/// A failed write keeps its own cause.
fn plain(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        error => io::Error::other(error),
    }
}
