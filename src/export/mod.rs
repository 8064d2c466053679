//! Levels as files: writing every [`Format`], and reading a [`Map`] back.

mod draw;
mod format;
mod image;
pub(crate) mod json;
mod map;
mod outline;
mod svg;
mod text;
mod tiled;
mod vtt;

use std::{
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

pub use format::{Format, MAX_IMAGE_SIDE, MAX_SCALE, Options, Style};
pub use map::{Asked, BadLegend, Legend, Map, MapError, Meaning, Question, open_level};

#[doc(inline)]
pub use crate::file::{Existing, FileError};
use crate::{
    dungeon::{Level, Pos, Room, Size},
    file::Draft,
    generate::Recipe,
};

/// What a Tiled map calls its tileset image when it is not written to a file of its own.
const UNSAVED_SHEET: &str = "darkways.tiles.png";

/// Why a level was not exported.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its fields hold")]
pub enum ExportError {
    #[error(
        "{size} tiles at {scale} pixels each is too large an image (the limits are \
         {MAX_IMAGE_SIDE} pixels a side and {MAX_SCALE} a tile); a scale of {fits} would fit"
    )]
    TooLarge { size: Size, scale: u32, fits: u32 },
    #[error("a scale is from 1 to {MAX_SCALE} pixels a tile")]
    BadScale,
    #[error(transparent)]
    File(#[from] FileError),
}

/// A level, checked and ready to be written in one format.
#[derive(Clone, Copy, Debug)]
pub struct Export<'a> {
    level: &'a Level,
    recipe: Option<&'a Recipe>,
    format: Format,
    options: Options,
    scale: u32,
}

impl<'a> Export<'a> {
    /// Refuses an image that would be too large. `recipe` is the one that built the level, if any
    /// did, and gives the share code.
    pub fn new(
        level: &'a Level,
        recipe: Option<&'a Recipe>,
        format: Format,
        options: Options,
    ) -> Result<Self, ExportError> {
        Ok(Self {
            level,
            recipe,
            format,
            options,
            scale: options.scale_for(format, level.size())?,
        })
    }

    /// The width and height of its image, in the formats that have one.
    pub fn pixels(&self) -> (u32, u32) {
        let Size { width, height } = self.level.size();
        (width as u32 * self.scale, height as u32 * self.scale)
    }

    /// Writes the file, and for Tiled the tileset image beside it, and returns their paths.
    ///
    /// Nothing changes on disk until all of them have been written out.
    pub fn save(&self, path: &Path, existing: Existing) -> Result<Vec<PathBuf>, ExportError> {
        self.save_with(path, existing, existing)
    }

    /// Like [`save`](Self::save), with a rule of its own for the file `beside`, which nobody named.
    /// If that file already holds the right bytes, it is left alone under either rule.
    pub fn save_with(
        &self,
        path: &Path,
        existing: Existing,
        beside: Existing,
    ) -> Result<Vec<PathBuf>, ExportError> {
        let mut paths = vec![path.to_owned()];
        let mut file = Draft::begin(path, existing)?;
        if self.format.has_tileset() && !file.is_stream() {
            // The map names the image in text, so the name has to be text.
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let name = stem.replace(|c: char| c.is_control() || c == ':', "_") + ".tiles.png";
            paths.push(path.with_file_name(&name));
            let sheet =
                Draft::unless_held(&paths[1], beside, |out| image::write_sheet(out, self.level))?;
            file.append(|out| self.write_naming(out, &name))?;
            sheet.map(Draft::commit).transpose()?;
        } else {
            file.append(|out| self.write(out))?;
        }
        file.commit()?;
        Ok(paths)
    }

    /// Writes the file's bytes to `out`. A Tiled map's tileset image is left out.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        self.write_naming(out, UNSAVED_SHEET)
    }

    fn write_naming(&self, out: &mut dyn Write, sheet_name: &str) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        match self.format {
            Format::Text => text::write(&mut out, self),
            Format::Json => json::write(&mut out, self),
            Format::Png => image::write(&mut out, self),
            Format::Svg => svg::write(&mut out, self),
            Format::Tmj => tiled::tmj::write(&mut out, self, sheet_name),
            Format::Tmx => tiled::tmx::write(&mut out, self, sheet_name),
            Format::Uvtt => vtt::write(&mut out, self),
        }?;
        out.into_inner().map(drop).map_err(Into::into)
    }

    /// The Flame, unless it is hidden.
    fn flame(&self) -> Option<Pos> {
        (!self.options.players).then_some(self.level.flame)
    }

    /// The rooms to number or to name.
    fn rooms(&self) -> &'a [Room] {
        if self.options.players {
            &[]
        } else {
            &self.level.rooms
        }
    }
}
