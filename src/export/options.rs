//! The choices that go with a format, and how large a file may be.

use super::{ExportError, Format};
use crate::{art::TILE, dungeon::Size};

/// The longest side of any image, in pixels. Graphics cards and browsers show nothing larger.
pub const MAX_IMAGE_SIDE: u32 = 16_384;
/// The most pixels to a tile's side.
pub const MAX_SCALE: u32 = 256;
/// The most pages in a PDF.
pub const MAX_PAGES: usize = 300;
/// The grid that Foundry assumes, in pixels.
pub(super) const FOUNDRY_SCALE: u32 = 100;
/// A scale that nobody chose keeps within this: 1025 tiles at 8 pixels each.
const COMFORTABLE_SIDE: u32 = 8_200;
/// The longest side of a map on a page or in a GIF, in tiles. More would be a blur.
const MAX_SHOWN_SIDE: i32 = 1025;
/// A GIF's frames are in memory whole, so they are smaller than other images.
const MAX_GIF_SIDE: u32 = 4096;
const COMFORTABLE_GIF_SIDE: u32 = 1400;

/// How an image looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Style {
    /// The game's own pixel art
    #[default]
    Art,
    /// Black on white, with a grid
    Print,
}

/// The paper of a PDF.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Paper {
    /// 210 by 297 mm
    #[default]
    A4,
    /// 8.5 by 11 inches
    Letter,
}

impl Paper {
    /// Its width and height, upright.
    pub(super) const fn points(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.276, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }
}

/// The choices that go with a format. Each format ignores those that it has no use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The look of a PNG or a tabletop's image. SVG and PDF are always in the print style.
    pub style: Style,
    /// Whether to write the [`players_version`](super::players_version), with no share code.
    pub players: bool,
    /// Pixels to a tile's side; none picks a scale that fits.
    pub scale: Option<u32>,
    /// Whether the print style has its grid.
    pub grid: bool,
    /// Whether to draw the shortest way. A players' version never does.
    pub solution: bool,
    /// The paper of a PDF.
    pub paper: Paper,
    /// Whether a PDF is sheets at one inch a square, and not the map and its key.
    pub battlemap: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            style: Style::default(),
            players: false,
            scale: None,
            grid: true,
            solution: false,
            paper: Paper::default(),
            battlemap: false,
        }
    }
}

impl Options {
    /// Whether `format` is drawn in the print style, and so has a [`grid`](Self::grid).
    pub fn is_printed(self, format: Format) -> bool {
        matches!(format, Format::Svg | Format::Pdf)
            || (format.has_image() && self.style == Style::Print)
    }

    /// The pixels to a tile's side for a map of `size`, or the refusal of too large a one.
    pub fn scale_for(self, format: Format, size: Size) -> Result<u32, ExportError> {
        let longest = size.width.max(size.height).max(1) as u32;
        if matches!(format, Format::Pdf | Format::Gif) && longest > MAX_SHOWN_SIDE as u32 {
            let side = MAX_SHOWN_SIDE;
            return Err(ExportError::TooManyTiles { format, size, side });
        }
        let Some(scale) = self.scale else {
            return Ok(self.default_scale(format, longest));
        };
        let fitting = |side: u32| (side / longest).min(MAX_SCALE);
        if format.has_image() && scale > fitting(MAX_IMAGE_SIDE) {
            let fits = fitting(MAX_IMAGE_SIDE);
            Err(ExportError::TooLarge { size, scale, fits })
        } else if !(1..=MAX_SCALE).contains(&scale) {
            Err(ExportError::BadScale)
        } else if format == Format::Gif && scale > fitting(MAX_GIF_SIDE) {
            let (side, fits) = (MAX_GIF_SIDE, fitting(MAX_GIF_SIDE));
            Err(ExportError::TooLargeToAnimate { side, fits })
        } else {
            Ok(scale)
        }
    }

    fn default_scale(self, format: Format, longest: u32) -> u32 {
        let within = |side: u32| (side / longest).max(1);
        let at_most = within(COMFORTABLE_SIDE);
        // Pixel art stays even only when it is doubled or halved.
        let even = |at_most: u32| 1u32 << at_most.ilog2();
        match (format, self.style) {
            (Format::Uvtt, _) if within(MAX_IMAGE_SIDE) >= FOUNDRY_SCALE => FOUNDRY_SCALE,
            (Format::Uvtt, Style::Art) => even(at_most),
            (Format::Uvtt, Style::Print) => at_most,
            (Format::Png, Style::Art) => even(at_most).min(TILE),
            (Format::Png, Style::Print) => at_most.min(40),
            (Format::Gif, _) => even(within(COMFORTABLE_GIF_SIDE)).min(2 * TILE),
            _ => at_most.min(20),
        }
    }
}
