//! Levels as files: writing every [`Format`], and reading a [`Map`] back.

mod animation;
mod card;
mod draw;
mod error;
mod floor;
mod format;
mod glimpse;
mod image;
pub(crate) mod json;
mod key;
mod lights;
mod map;
mod markdown;
mod options;
mod pdf;
mod players;
mod print;
mod saving;
mod solution;
mod svg;
mod text;
mod tiled;
mod vtt;

use std::io::{self, BufWriter, Write};

pub use animation::Runner;
pub use card::Card;
pub use error::ExportError;
use floor::Floor;
pub use format::Format;
pub use glimpse::glimpse;
pub use map::{Asked, BadLegend, Legend, Map, MapError, Meaning, Question, open_level};
pub use options::{MAX_IMAGE_SIDE, MAX_PAGES, MAX_SCALE, Options, Paper, Style};
pub use players::players_version;
pub use saving::{NamedFile, suffixed};
pub use solution::shortest_way;

#[doc(inline)]
pub use crate::file::{Existing, FileError};
use crate::{
    dungeon::{Level, Size},
    generate::Recipe,
};

/// What a Tiled map calls its tileset image when it is not written to a file of its own.
const UNSAVED_SHEET: &str = "darkways.tiles.png";

/// A level, or the floors of one dungeon, checked and ready to be written in one format.
#[derive(Clone, Debug)]
pub struct Export<'a> {
    levels: Vec<&'a Level>,
    recipe: Option<&'a Recipe>,
    format: Format,
    options: Options,
    scale: u32,
    runners: &'a [Runner],
}

/// What [`Export::report`] has to say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Such as `1296x816 pixels`, `412 walls` or `3 pages`.
    pub facts: Vec<String>,
    /// What is missing from them, or what a tabletop will refuse, and what to do about it.
    pub warnings: Vec<String>,
}

impl<'a> Export<'a> {
    /// Refuses an image that would be too large, or too many pages. `recipe` is the one that built
    /// the level, if any did, and gives the share code.
    pub fn new(
        level: &'a Level,
        recipe: Option<&'a Recipe>,
        format: Format,
        options: Options,
    ) -> Result<Self, ExportError> {
        Self::of_floors([level], recipe, format, options)
    }

    /// The same for several floors, from the top.
    pub fn of_floors(
        floors: impl IntoIterator<Item = &'a Level>,
        recipe: Option<&'a Recipe>,
        format: Format,
        options: Options,
    ) -> Result<Self, ExportError> {
        Self::checked(floors.into_iter().collect(), recipe, &[], format, options)
    }

    /// Walks through a level. A GIF plays them side by side, and a PNG, an SVG or a PDF draws the
    /// route of the first.
    pub fn of_runs(
        level: &'a Level,
        recipe: Option<&'a Recipe>,
        runners: &'a [Runner],
        format: Format,
        options: Options,
    ) -> Result<Self, ExportError> {
        Self::checked(vec![level], recipe, runners, format, options)
    }

    fn checked(
        levels: Vec<&'a Level>,
        recipe: Option<&'a Recipe>,
        runners: &'a [Runner],
        format: Format,
        options: Options,
    ) -> Result<Self, ExportError> {
        let sizes = levels.iter().map(|level| level.size());
        let size = sizes.max_by_key(|size| size.width.max(size.height));
        let scale = options.scale_for(format, size.ok_or(ExportError::NoFloors)?)?;
        if options.players && !format.has_players_version() {
            return Err(ExportError::NotForPlayers(format));
        }
        if format == Format::Gif && runners.is_empty() && recipe.is_none() {
            return Err(ExportError::NoConstruction);
        }
        let export = Self {
            levels,
            recipe,
            format,
            options,
            scale,
            runners,
        };
        match format == Format::Pdf && export.pages() > MAX_PAGES {
            true => Err(ExportError::TooManyPages),
            false => Ok(export),
        }
    }

    /// The width and height of the map in its image, in the formats that have one.
    pub fn pixels(&self) -> (u32, u32) {
        let Size { width, height } = self.levels[0].size();
        (width as u32 * self.scale, height as u32 * self.scale)
    }

    fn pages(&self) -> usize {
        let mut pages = 0;
        for floor in self.each_floor() {
            pages += pdf::count_pages(&floor, MAX_PAGES);
            if pages > MAX_PAGES {
                break;
            }
        }
        pages
    }

    /// What is worth telling of the files. It takes a pass over the level, so ask once.
    pub fn report(&self) -> Report {
        let ((width, height), mut report) = (self.pixels(), Report::default());
        if self.format.has_image() {
            report.facts.push(format!("{width}x{height} pixels"));
        }
        if self.format == Format::Uvtt {
            let walls = vtt::most_walls(self);
            let bound = if self.levels.len() > 1 { "up to " } else { "" };
            report.facts.push(format!("{bound}{walls} walls"));
            report.warnings = vtt::warnings(self, walls);
        }
        if self.format == Format::Pdf {
            report.facts.push(key::counted(self.pages(), "page"));
        }
        let is_lettered = self.format == Format::Pdf
            || self.format == Format::Png && self.options.style == Style::Print;
        let is_solved =
            self.options.solution && !self.options.players && self.format.draws_routes();
        if !is_solved && (!is_lettered || self.options.players) {
            return report;
        }
        for floor in self.each_floor() {
            if is_solved && floor.route.is_empty() {
                report.warnings.push(
                    "no way is drawn, as none leads to the Flame without a secret door".into(),
                );
            }
            if let Some(letter) = key::unprintable(&floor).filter(|_| is_lettered) {
                report.warnings.push(format!("the font has no {letter:?}, so that shows as a box; SVG and Markdown take any script"));
            }
        }
        report.warnings.dedup();
        report
    }

    /// Writes the file's bytes to `out`. A Tiled map's tileset image is left out, and a format
    /// that does not [hold several floors](Format::holds_floors) must have been given one.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.levels.len() > 1 && !self.format.holds_floors() {
            let refusal = format!("a .{} file holds one floor", self.format.extension());
            return Err(io::Error::new(io::ErrorKind::InvalidInput, refusal));
        }
        self.write_naming(out, UNSAVED_SHEET)
    }

    fn write_naming(&self, out: &mut dyn Write, sheet_name: &str) -> io::Result<()> {
        let out = &mut BufWriter::with_capacity(1 << 16, out);
        let mut floors = self.each_floor().enumerate();
        let mut each = |write: &mut dyn FnMut(&Floor, bool) -> io::Result<()>| {
            floors.try_for_each(|(nth, floor)| write(&floor, nth == 0))
        };
        match self.format {
            Format::Text => each(&mut |floor, is_first| text::write(out, floor, is_first)),
            Format::Markdown => each(&mut |floor, is_first| markdown::write(out, floor, is_first)),
            Format::Json => each(&mut |floor, _| json::write(out, floor)),
            Format::Png => each(&mut |floor, _| image::write(&mut *out, floor)),
            Format::Svg => each(&mut |floor, _| svg::write(out, floor)),
            Format::Tmj => each(&mut |floor, _| tiled::tmj::write(out, floor, sheet_name)),
            Format::Tmx => each(&mut |floor, _| tiled::tmx::write(out, floor, sheet_name)),
            Format::Uvtt => each(&mut |floor, _| vtt::write(out, floor)),
            Format::Gif => each(&mut |floor, _| animation::write(out, floor)),
            Format::Pdf => pdf::write(out, self),
        }?;
        out.flush()
    }

    fn each_floor(&self) -> impl Iterator<Item = Floor<'a>> {
        self.levels.iter().map(|level| Floor::of(self, level))
    }
}
