//! The formats, their options, and how large an image may be.

use std::path::Path;

use super::ExportError;
use crate::{art::TILE, dungeon::Size};

/// The longest side of any image, in pixels. Graphics cards and browsers show nothing larger.
pub const MAX_IMAGE_SIDE: u32 = 16_384;
/// The most pixels to a tile's side.
pub const MAX_SCALE: u32 = 256;
/// A scale that nobody chose keeps within this: 1025 tiles at 8 pixels each.
const COMFORTABLE_SIDE: u32 = 8_200;

/// A kind of file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// Rows of characters
    #[default]
    Text,
    /// One object a line
    Json,
    /// An image in the game's art or the print style
    Png,
    /// The print style, at any size
    Svg,
    /// A Tiled map in JSON, with its tileset image
    Tmj,
    /// A Tiled map in XML, with its tileset image
    Tmx,
    /// Universal VTT: an image with walls, doors and lights
    Uvtt,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 7] = [
        Self::Text,
        Self::Json,
        Self::Png,
        Self::Svg,
        Self::Tmj,
        Self::Tmx,
        Self::Uvtt,
    ];

    /// Its name in a menu.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Text => "Text",
            Self::Json => "JSON",
            Self::Png => "PNG image",
            Self::Svg => "SVG drawing",
            Self::Tmj => "Tiled map (JSON)",
            Self::Tmx => "Tiled map (XML)",
            Self::Uvtt => "Universal VTT",
        }
    }

    /// Its usual file extension, without the dot.
    pub const fn extension(self) -> &'static str {
        self.extensions()[0]
    }

    const fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Text => &["txt", "text"],
            Self::Json => &["json", "jsonl", "ndjson"],
            Self::Png => &["png"],
            Self::Svg => &["svg"],
            Self::Tmj => &["tmj"],
            Self::Tmx => &["tmx"],
            Self::Uvtt => &["uvtt", "dd2vtt", "df2vtt"],
        }
    }

    /// The format that a path's extension stands for, in any letter case.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        let mut formats = Self::ALL.into_iter();
        formats.find(|format| format.extensions().contains(&extension.as_str()))
    }

    /// Whether it holds pixels, and so has a [`Style`] and a size limit.
    pub const fn has_image(self) -> bool {
        matches!(self, Self::Png | Self::Uvtt)
    }

    /// Whether [`Options::players`] changes it. JSON is a full record, and always has the Flame.
    pub const fn has_players_version(self) -> bool {
        !matches!(self, Self::Json)
    }

    /// Whether it needs the tileset image beside it.
    pub(crate) const fn has_tileset(self) -> bool {
        matches!(self, Self::Tmj | Self::Tmx)
    }
}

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

/// The choices that go with a format. Each format ignores those that it has no use for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The look of a PNG or a tabletop's image. SVG is always in the print style.
    pub style: Style,
    /// Whether to hide the Flame and the room numbers.
    pub players: bool,
    /// Pixels to a tile's side; none picks a scale that fits.
    pub scale: Option<u32>,
}

impl Options {
    /// The pixels to a tile's side for a map of `size`, or the refusal of too large an image.
    pub fn scale_for(self, format: Format, size: Size) -> Result<u32, ExportError> {
        let longest = size.width.max(size.height).max(1) as u32;
        let Some(scale) = self.scale else {
            return Ok(self.default_scale(format, (COMFORTABLE_SIDE / longest).max(1)));
        };
        let fits = (MAX_IMAGE_SIDE / longest).min(MAX_SCALE);
        if format.has_image() && scale > fits {
            Err(ExportError::TooLarge { size, scale, fits })
        } else if (1..=MAX_SCALE).contains(&scale) {
            Ok(scale)
        } else {
            Err(ExportError::BadScale)
        }
    }

    fn default_scale(self, format: Format, at_most: u32) -> u32 {
        // Pixel art stays even only when it is doubled or halved.
        let even = 1 << at_most.ilog2();
        match (format, self.style) {
            (Format::Png, Style::Art) => even.min(TILE),
            (Format::Uvtt, Style::Art) => even.min(4 * TILE),
            // Roll20's squares are 70 pixels.
            (Format::Uvtt, Style::Print) => at_most.min(70),
            (Format::Png, Style::Print) => at_most.min(40),
            _ => at_most.min(20),
        }
    }
}
