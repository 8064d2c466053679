//! `darkways solve -o`: a run animated, or its route drawn.

use std::path::PathBuf;

use super::{
    Outcome, interrupt,
    level::LevelArgs,
    saver::{Saver, refuse_idle, scale},
    source::Source,
};
use crate::{
    dice::Seed,
    dungeon::Level,
    export::{Export, Format, Options, Runner, Style, suffixed},
    generate::Recipe,
};

#[derive(clap::Args)]
pub struct RouteArgs {
    /// Also save the run as a .gif, or its route as a .png, .svg or .pdf
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Send every brain through the gif at once
    #[arg(long, requires = "output")]
    pub compare: bool,
    /// The look of a png [default: art]
    #[arg(long, ignore_case = true, requires = "output")]
    style: Option<Style>,
    /// Pixels to a tile's side [default: one that fits]
    #[arg(long, value_name = "PIXELS", value_parser = scale, requires = "output")]
    #[arg(allow_negative_numbers = true)]
    scale: Option<u32>,
    /// Also replace the --map itself
    #[arg(long, requires = "output")]
    force: bool,
}

/// Saves each floor of each run.
pub struct Routes {
    path: PathBuf,
    format: Format,
    options: Options,
    saver: Saver,
    is_batch: bool,
    has_floors: bool,
}

impl RouteArgs {
    /// None if no picture is wanted. One that cannot be made is refused before any run.
    pub fn routes(
        &self,
        level: &LevelArgs,
        source: &Source,
        count: u64,
    ) -> Outcome<Option<Routes>> {
        let Some(path) = self.output.clone() else {
            return Ok(None);
        };
        let format = Format::of_path(&path).filter(|&it| it == Format::Gif || it.draws_routes());
        let format = format.ok_or("a run is saved as a .gif, .png, .svg or .pdf file")?;
        let options = Options {
            style: self.style.unwrap_or_default(),
            scale: self.scale,
            ..Options::default()
        };
        let idle = [("--compare", self.compare && format != Format::Gif)];
        refuse_idle(format, self.style, self.scale, &idle)?;
        options.scale_for(format, source.size())?;
        interrupt::leave_no_drafts();
        Ok(Some(Routes {
            path,
            format,
            options,
            saver: Saver::new(level, self.force),
            is_batch: count > 1,
            has_floors: source.floor_count() > 1,
        }))
    }
}

impl Routes {
    /// Returns the lines that tell of it.
    pub fn save(
        &self,
        seed: Seed,
        level: &Level,
        recipe: Option<&Recipe>,
        runners: &[Runner],
    ) -> Outcome<Vec<String>> {
        let mut path = self.path.clone();
        if self.is_batch {
            path = suffixed(&path, seed);
        }
        if let Some(place) = level.place.as_ref().filter(|_| self.has_floors) {
            path = suffixed(&path, format_args!("floor{}", place.floor));
        }
        let export = Export::of_runs(level, recipe, runners, self.format, self.options)?;
        self.saver.save(&export, &path)
    }
}
