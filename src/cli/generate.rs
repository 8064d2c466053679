//! `darkways generate`.

use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use super::{
    Outcome, batch, interrupt,
    level::LevelArgs,
    output,
    source::{Built, Source},
};
use crate::{
    dice::Seed,
    export::{Export, ExportError, Format, Map, Options, Style},
    file::{self, Draft, Existing, FileError},
};

#[derive(clap::Args)]
pub struct Args {
    /// How many levels, from the seed upward
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = batch::count, allow_negative_numbers = true)]
    count: u64,
    /// What to write [default: by the extension of -o, or else text]
    #[arg(short, long, ignore_case = true)]
    format: Option<Format>,
    /// The file to write. With --count, text and JSON share it; other formats add each seed to it
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// The look of png and uvtt [default: art]
    #[arg(long, ignore_case = true)]
    style: Option<Style>,
    /// Pixels to a tile's side, for png, svg and uvtt [default: one that fits]
    #[arg(long, value_name = "PIXELS", value_parser = scale, allow_negative_numbers = true)]
    scale: Option<u32>,
    /// Write the players' version, without the Flame and the room numbers
    #[arg(long, alias = "player")]
    players: bool,
    /// Also replace the --map itself, or a different tileset image beside a Tiled map
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    level: LevelArgs,
}

fn scale(text: &str) -> Result<u32, ExportError> {
    text.trim().parse().map_err(|_| ExportError::BadScale)
}

impl Args {
    pub fn run(self) -> Outcome {
        let path = self.output.as_deref().filter(|&path| path != "-");
        let format = self.format(path)?;
        let job = Job {
            format,
            options: self.options(format)?,
            count: self.count,
            source: self.level.source()?,
            map: self.level.map.clone(),
            force: self.force,
        };
        // Too large an image is refused before any level is built.
        job.options.scale_for(format, job.source.size())?;
        if path.is_some() {
            interrupt::leave_no_drafts();
        }
        match path {
            None => job.print()?,
            Some(path) if job.levels_share_a_file() => job.save_together(path)?,
            Some(path) => job.save_each(path)?,
        }
        // Every other format shows the seed of a generated level.
        if job
            .source
            .map()
            .map_or(format == Format::Text, Map::needs_a_seed)
        {
            job.source.mention_fresh_seed();
        }
        Ok(())
    }

    fn format(&self, path: Option<&Path>) -> Result<Format, String> {
        let named = self.format.or_else(|| Format::of_path(path?));
        match (named, path.and_then(Path::extension)) {
            (Some(format), _) => Ok(format),
            (None, None) => Ok(Format::Text),
            (None, Some(extension)) => Err(format!(
                "no format has the extension .{}; use one of {}, or give --format",
                extension.display(),
                Format::ALL.map(Format::extension).join(", ")
            )),
        }
    }

    /// An option that would do nothing is refused, so that nobody believes it did.
    fn options(&self, format: Format) -> Result<Options, String> {
        let svg = format == Format::Svg;
        let style_applies = format.has_image() || (svg && self.style == Some(Style::Print));
        let idle = [
            ("this --style", self.style.is_some() && !style_applies),
            (
                "--scale",
                self.scale.is_some() && !format.has_image() && !svg,
            ),
            ("--players", self.players && !format.has_players_version()),
        ];
        if let Some((option, _)) = idle.into_iter().find(|&(_, is_idle)| is_idle) {
            let extension = format.extension();
            return Err(format!("{option} does not apply to .{extension} files"));
        }
        Ok(Options {
            style: self.style.unwrap_or_default(),
            players: self.players,
            scale: self.scale,
        })
    }
}

struct Job {
    source: Source,
    count: u64,
    format: Format,
    options: Options,
    /// The file that the levels come from.
    map: Option<PathBuf>,
    force: bool,
}

impl Job {
    fn levels_share_a_file(&self) -> bool {
        matches!(self.format, Format::Text | Format::Json)
    }

    fn export<'a>(&self, built: &'a Built) -> Result<Export<'a>, ExportError> {
        let recipe = built.recipe.as_ref();
        Export::new(&built.level, recipe, self.format, self.options)
    }

    /// Hands `take` each level in order, and what goes between it and the one before.
    fn in_order(&self, mut take: impl FnMut(&[u8], Export) -> Outcome) -> Outcome {
        let between: &[u8] = match self.format {
            Format::Text => b"\n",
            _ => b"",
        };
        let mut gap: &[u8] = b"";
        let keep = |_, built| Ok(built);
        batch::each_level(&self.source, self.count, keep, |built| {
            take(std::mem::replace(&mut gap, between), self.export(&built)?)
        })
    }

    /// An export holds less than its map did, so it never takes the map's place unasked.
    fn spare_the_map(&self, path: &Path) -> Outcome {
        let is_map = (self.map.as_deref()).is_some_and(|map| file::is_same(map, path));
        if is_map && !self.force {
            let path = path.display();
            return Err(format!(
                "{path} is the map being read; give another name, or --force to replace it"
            )
            .into());
        }
        Ok(())
    }

    fn save(&self, export: &Export, path: &Path) -> Outcome<Vec<PathBuf>> {
        self.spare_the_map(path)?;
        let beside = match self.force {
            true => Existing::Replace,
            false => Existing::Keep,
        };
        match export.save_with(path, Existing::Replace, beside) {
            Err(ExportError::File(FileError::Exists { path })) => Err(format!(
                "{} already holds something else; give another name, or --force to replace it",
                path.display()
            )
            .into()),
            saved => Ok(saved?),
        }
    }

    fn print(&self) -> Outcome {
        let extension = self.format.extension();
        let to_file = format!("give -o NAME.{extension}");
        if self.count > 1 && !self.levels_share_a_file() {
            return Err(format!("a .{extension} file holds one level; {to_file}").into());
        }
        if self.format.has_image() && io::stdout().is_terminal() {
            return Err(format!("a terminal cannot show a .{extension} file; {to_file}").into());
        }
        output::print(|out| self.in_order(|gap, export| Ok(append(out, gap, export)?)))?;
        if self.format.has_tileset() {
            output::note(format_args!("to get the tileset image too, {to_file}"));
        }
        Ok(())
    }

    fn save_together(&self, path: &Path) -> Outcome {
        self.spare_the_map(path)?;
        let mut file = Draft::begin(path, Existing::Replace)?;
        self.in_order(|gap, export| Ok(file.append(|out| append(out, gap, export))?))?;
        Ok(file.commit()?)
    }

    fn save_each(&self, path: &Path) -> Outcome {
        let save = |seed, built| {
            let path = match self.count {
                1 => path.to_owned(),
                _ => numbered(path, seed),
            };
            let export = self.export(&built)?;
            let paths = self.save(&export, &path)?;
            let paths: Vec<_> = paths.iter().map(|path| path.to_string_lossy()).collect();
            let mut report = format!("wrote {}", paths.join(" and "));
            if self.format.has_image() {
                let (width, height) = export.pixels();
                report += &format!(", {width}x{height} pixels");
            }
            Ok(report)
        };
        batch::each_level(&self.source, self.count, save, |report| {
            output::note(report);
            Ok(())
        })
    }
}

fn append(out: &mut dyn Write, gap: &[u8], export: Export) -> io::Result<()> {
    out.write_all(gap)?;
    export.write(out)
}

/// `map.png` as `map-7.png`.
fn numbered(path: &Path, seed: Seed) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{seed}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}
