//! The embedded images.

use std::io::Cursor;

use super::{Sprite, Theme};

/// The side of a tile or sprite, in pixels.
pub const TILE: u32 = 16;

/// The cells in one row of the tile and sprite sheets. Cells are numbered in reading order, from 0.
pub const SHEET_COLUMNS: u32 = 16;

/// An image in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// Columns of pixels.
    pub width: u32,
    /// Rows of pixels.
    pub height: u32,
    /// Four bytes a pixel, in reading order: sRGB with straight alpha.
    pub rgba: Vec<u8>,
}

impl Picture {
    /// The [`TILE`] rows of pixels of one cell of a sheet, top first.
    pub fn cell_rows(&self, cell: u32) -> impl Iterator<Item = &[u8]> {
        self.rows_from(cell, TILE)
    }

    /// The pixels of one cell of a sheet, in reading order.
    pub fn cell_pixels(&self, cell: u32) -> impl Iterator<Item = [u8; 4]> {
        let rows = self.cell_rows(cell);
        rows.flat_map(|row| row.as_chunks().0.iter().copied())
    }

    /// A sprite's first frame, cut from the [`sprite_sheet`].
    pub fn cut_out(&self, sprite: Sprite) -> Self {
        let (cell, side) = (sprite.frames().start, sprite.side());
        Self {
            width: side,
            height: side,
            rgba: self.rows_from(cell, side).flatten().copied().collect(),
        }
    }

    fn rows_from(&self, cell: u32, side: u32) -> impl Iterator<Item = &[u8]> {
        let columns = self.width / TILE;
        let (left, top) = (cell % columns * TILE, cell / columns * TILE);
        (top..top + side)
            .map(move |y| &self.rgba[(y * self.width + left) as usize * 4..][..side as usize * 4])
    }

    /// Reads a PNG file of our own making.
    pub fn decode(file: &[u8]) -> Self {
        const RULE: &str = "our own PNG files are sound";
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().expect(RULE);
        let mut rgba = vec![0; reader.output_buffer_size().expect(RULE)];
        let png::OutputInfo {
            width,
            height,
            color_type,
            ..
        } = reader.next_frame(&mut rgba).expect(RULE);
        if color_type == png::ColorType::GrayscaleAlpha {
            rgba = rgba
                .as_chunks()
                .0
                .iter()
                .flat_map(|&[grey, alpha]| [grey, grey, grey, alpha])
                .collect();
        }
        assert_eq!(rgba.len(), (width * height * 4) as usize, "{RULE}");
        Self {
            width,
            height,
            rgba,
        }
    }
}

/// Every wall, floor and door, opaque and fully lit. [`tile_art`](super::tile_art) picks the cell.
pub fn tile_sheet(theme: Theme) -> Picture {
    let mut sheet = Picture::decode(include_bytes!("../../assets/tiles.png"));
    theme.recolour(&mut sheet.rgba);
    sheet
}

/// Everything that is drawn over the tiles. [`Sprite`](super::Sprite) names the cells.
pub fn sprite_sheet() -> Picture {
    Picture::decode(include_bytes!("../../assets/sprites.png"))
}

/// The wordmark, for a dark background.
pub fn logo() -> Picture {
    Picture::decode(include_bytes!("../../assets/logo.png"))
}

/// The program's icon.
pub fn icon() -> Picture {
    Picture::decode(include_bytes!("../../assets/icon.png"))
}

/// The typeface of the window and the print, Vollkorn: regular, italic and bold.
pub static TYPEFACE: [&[u8]; 3] = [
    include_bytes!("../../assets/print/Vollkorn-Regular.ttf"),
    include_bytes!("../../assets/print/Vollkorn-Italic.ttf"),
    include_bytes!("../../assets/print/Vollkorn-Bold.ttf"),
];
