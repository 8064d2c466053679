//! The kinds of file.

use std::path::Path;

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
    /// Pages to print: the map and its key, or a battle map
    Pdf,
    /// The key to the rooms
    #[cfg_attr(feature = "cli", value(alias = "md"))]
    Markdown,
    /// The construction, animated
    Gif,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 10] = [
        Self::Text,
        Self::Json,
        Self::Png,
        Self::Svg,
        Self::Tmj,
        Self::Tmx,
        Self::Uvtt,
        Self::Pdf,
        Self::Markdown,
        Self::Gif,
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
            Self::Pdf => "PDF to print",
            Self::Markdown => "Key in Markdown",
            Self::Gif => "Animated GIF",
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
            Self::Pdf => &["pdf"],
            Self::Markdown => &["md", "markdown"],
            Self::Gif => &["gif"],
        }
    }

    /// The format that a path's extension stands for, in any letter case.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        let mut formats = Self::ALL.into_iter();
        formats.find(|format| format.extensions().contains(&extension.as_str()))
    }

    /// Whether it holds a still image in pixels, and so has a [`Style`](super::Style).
    pub const fn has_image(self) -> bool {
        matches!(self, Self::Png | Self::Uvtt)
    }

    /// Whether [`Options::scale`](super::Options::scale) changes it.
    pub const fn has_scale(self) -> bool {
        matches!(self, Self::Png | Self::Uvtt | Self::Svg | Self::Gif)
    }

    /// Whether [`Options::solution`](super::Options::solution) changes it.
    pub const fn draws_routes(self) -> bool {
        matches!(self, Self::Png | Self::Svg | Self::Pdf)
    }

    /// Whether it can be written for the players. A key or a construction cannot.
    pub const fn has_players_version(self) -> bool {
        !matches!(self, Self::Markdown | Self::Gif)
    }

    /// Whether one file holds all the floors of a dungeon.
    pub const fn holds_floors(self) -> bool {
        matches!(self, Self::Text | Self::Json | Self::Pdf | Self::Markdown)
    }

    /// Whether it needs the tileset image beside it.
    pub(crate) const fn has_tileset(self) -> bool {
        matches!(self, Self::Tmj | Self::Tmx)
    }
}
