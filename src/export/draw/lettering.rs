//! A single-stroke typeface, so that a PNG needs no font: digits, and what share codes use.

use super::figure::{Figure, Point, Shade, path};

/// A digit's height, in the units that glyphs are drawn in. Tails hang three units lower.
const DIGIT_HEIGHT: f32 = 12.0;
const ADVANCE: f32 = 9.5;
const GLYPH_WIDTH: f32 = 6.0;

/// One line of writing.
pub struct Writing {
    pub text: String,
    /// The middle of the line.
    pub centre: Point,
    /// A digit's height in tiles.
    pub height: f32,
}

impl Writing {
    /// The width of `text` when its digits are one tile high.
    pub fn proportion(text: &str) -> f32 {
        (text.len() as f32 * ADVANCE - (ADVANCE - GLYPH_WIDTH)) / DIGIT_HEIGHT
    }

    pub fn width(&self) -> f32 {
        Self::proportion(&self.text) * self.height
    }

    /// Its strokes, with a pen `weight` of a digit's height wide.
    pub fn strokes(&self, weight: f32, pen: Shade) -> impl Iterator<Item = Figure> {
        let unit = self.height / DIGIT_HEIGHT;
        let left = self.centre[0] - self.width() / 2.0;
        let top = self.centre[1] - self.height / 2.0;
        self.text.chars().enumerate().flat_map(move |(nth, c)| {
            let origin = [left + nth as f32 * ADVANCE * unit, top];
            glyph(c).split_terminator('|').map(move |stroke| {
                Figure::line(path(stroke), weight * DIGIT_HEIGHT, pen).placed(origin, unit)
            })
        })
    }
}

/// Strokes as [`path`] reads them, with `|` between.
fn glyph(character: char) -> &'static str {
    match character {
        '0' => "30 ~60 66 ~6c 3c ~0c 06 ~00 30",
        '1' => "12 40 4c",
        '2' => "02 ~10 30 ~60 63 ~65 47 0c 6c",
        '3' => "01 ~10 30 ~60 63 ~65 25|25 ~65 68 ~6c 3c ~1c 0b",
        '4' => "5c 50 09 79",
        '5' => "60 10 05 ~24 34 ~64 68 ~6c 3c ~1c 0b",
        '6' => "50 ~00 07 ~0c 3c ~6c 68 ~65 35 ~15 07",
        '7' => "00 60 2c",
        '8' => "35 ~05 ~00 30 ~60 ~65 35 ~05 09 ~0c 3c ~6c 69 ~65 35",
        '9' => "1c ~6c 65 ~60 30 ~00 04 ~07 37 ~57 65",
        'a' => "15 ~24 34 ~64 67 6c|68 38 ~08 0a ~0c 2c ~5c 6a",
        'b' => "00 0c|06 ~14 34 ~64 68 ~6c 3c ~1c 0a",
        'c' => "65 ~54 34 ~04 08 ~0c 3c ~5c 6b",
        'd' => "60 6c|66 ~54 34 ~04 08 ~0c 3c ~5c 6a",
        'e' => "08 68 ~64 34 ~04 08 ~0c 3c ~5c 6b",
        'f' => "60 ~20 23 2c|04 54",
        'g' => "64 6c ~6f 3f 1f|66 ~54 34 ~04 ~0b 3b ~5b 69",
        'h' => "00 0c|06 ~14 34 ~64 67 6c",
        'i' => "14 34 3c|0c 6c|30 31",
        'j' => "24 44 4c ~4f 0f|40 41",
        'k' => "00 0c|54 09|27 6c",
        'l' => "00 20 29 ~2c 6c",
        'm' => "04 0c|05 ~34 36 3c|36 ~44 54 ~64 66 6c",
        'n' => "04 0c|06 ~14 34 ~64 67 6c",
        'o' => "34 ~64 68 ~6c 3c ~0c 08 ~04 34",
        'p' => "04 0f|06 ~14 34 ~64 68 ~6c 3c ~1c 0a",
        'q' => "64 6f|66 ~54 34 ~04 08 ~0c 3c ~5c 6a",
        'r' => "14 1c|17 ~24 64",
        's' => "65 ~54 34 ~04 06 ~07 38 ~69 6a ~6c 3c ~1c 0b",
        't' => "21 29 ~2c 6c|04 64",
        'u' => "04 09 ~0c 3c ~5c 6a|64 6c",
        'v' => "04 3c 64",
        'w' => "04 1c 37 5c 64",
        'x' => "04 6c|64 0c",
        'y' => "04 3c|64 3c ~2f 0f",
        'z' => "04 64 0c 6c",
        'D' => "00 0c 2c ~6c 66 ~60 20 00",
        'F' => "60 00 0c|06 56",
        'S' => "61 ~50 30 ~00 03 ~05 36 ~67 69 ~6c 3c ~1c 0b",
        '-' => "18 58",
        '_' => "0e 6e",
        _ => "",
    }
}
