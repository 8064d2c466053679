//! `darkways generate`.

use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use super::{
    Outcome, batch, interrupt,
    level::LevelArgs,
    output,
    saver::{Saver, refuse_idle, scale},
    source::{Built, Source},
};
use crate::{
    dice::Seed,
    export::{Export, ExportError, Format, Options, Paper, Style, suffixed},
    file::{Draft, Existing},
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
    /// The file to write. With --count, text and JSON share it; other formats add each seed to it.
    /// A format that holds one floor adds -floor1, -floor2 and so on
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
    /// The look of png and uvtt [default: art]
    #[arg(long, ignore_case = true)]
    style: Option<Style>,
    /// Pixels to a tile's side, for png, svg, uvtt and gif [default: one that fits]
    #[arg(long, value_name = "PIXELS", value_parser = scale, allow_negative_numbers = true)]
    scale: Option<u32>,
    /// Write the players' version: no secrets, keys, Flame, numbers, words or share code
    #[arg(long, alias = "player")]
    players: bool,
    /// Draw the shortest way, in png, svg and pdf
    #[arg(long, conflicts_with = "players")]
    solution: bool,
    /// Leave the grid out of the print style
    #[arg(long)]
    no_grid: bool,
    /// The paper of a pdf [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
    /// Make the pdf sheets for miniatures, at one inch a square
    #[arg(long)]
    battlemap: bool,
    /// Write only this floor [default: all]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    floor: Option<u32>,
    /// Also replace the --map itself, or a different tileset image beside a Tiled map
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    level: LevelArgs,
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
            saver: Saver::new(&self.level, self.force),
            floor: self.floor,
        };
        let first = job.source.first_floor();
        let last = first + job.source.floor_count() - 1;
        if let Some(floor) = self.floor.filter(|floor| !(first..=last).contains(floor)) {
            let floors = format!("the first is {first}, and the last is {last}");
            return Err(format!("there is no floor {floor}; {floors}").into());
        }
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
        let is_untold = job.source.map().is_some() || format == Format::Text || self.players;
        if is_untold {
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

    fn options(&self, format: Format) -> Result<Options, String> {
        let options = Options {
            style: self.style.unwrap_or_default(),
            players: self.players,
            scale: self.scale,
            grid: !self.no_grid,
            solution: self.solution,
            paper: self.paper.unwrap_or_default(),
            battlemap: self.battlemap,
        };
        let (is_printed, is_pdf) = (options.is_printed(format), format == Format::Pdf);
        if self.no_grid && format.has_image() && !is_printed {
            return Err("the art has no grid; --no-grid goes with --style print".to_owned());
        }
        let idle = [
            ("--players", self.players && !format.has_players_version()),
            ("--solution", self.solution && !format.draws_routes()),
            ("--no-grid", self.no_grid && !is_printed),
            ("--paper", self.paper.is_some() && !is_pdf),
            ("--battlemap", self.battlemap && !is_pdf),
        ];
        refuse_idle(format, self.style, self.scale, &idle)?;
        Ok(options)
    }
}

struct Job {
    source: Source,
    count: u64,
    format: Format,
    options: Options,
    saver: Saver,
    /// The one floor that is wanted, if not all are.
    floor: Option<u32>,
}

impl Job {
    fn levels_share_a_file(&self) -> bool {
        matches!(self.format, Format::Text | Format::Json)
    }

    fn floors(&self, seed: Seed) -> Outcome<Vec<Built>> {
        let floors = self.source.floors(seed);
        let Some(floor) = self.floor else {
            return floors.collect();
        };
        // A floor that cannot be built ends them, and is then the last.
        let floors = floors.take((floor - self.source.first_floor()) as usize + 1);
        floors.last().into_iter().collect()
    }

    fn export<'a>(&self, floors: &'a [Built]) -> Result<Export<'a>, ExportError> {
        let recipe = floors.first().and_then(|top| top.recipe.as_ref());
        let levels = floors.iter().map(|floor| &floor.level);
        Export::of_floors(levels, recipe, self.format, self.options)
    }

    /// Runs `job` on the floors of each seed that gives a dungeon, and hands `take` the results.
    fn each_dungeon<T: Send>(
        &self,
        job: impl Fn(Seed, Vec<Built>) -> Outcome<T> + Sync,
        take: impl FnMut(T) -> Outcome,
    ) -> Outcome {
        let floors = |seed| self.floors(seed);
        batch::each_dungeon(&self.source, self.count, floors, job, take)
    }

    /// Hands `take` each dungeon in order, and what goes between it and the one before.
    fn in_order(&self, mut take: impl FnMut(&[u8], &Export) -> Outcome) -> Outcome {
        let between: &[u8] = match self.format {
            Format::Text => b"\n",
            _ => b"",
        };
        let mut gap: &[u8] = b"";
        self.each_dungeon(
            |_, floors| Ok(floors),
            |floors| take(std::mem::replace(&mut gap, between), &self.export(&floors)?),
        )
    }

    fn print(&self) -> Outcome {
        let extension = self.format.extension();
        let to_file = format!("give -o NAME.{extension}");
        if self.count > 1 && !self.levels_share_a_file() {
            return Err(format!("a .{extension} file holds one level; {to_file}").into());
        }
        if self.source.floor_count() > 1 && self.floor.is_none() && !self.format.holds_floors() {
            return Err(
                format!("a .{extension} file holds one floor; {to_file}, or --floor").into(),
            );
        }
        let is_binary = self.format.has_image() || matches!(self.format, Format::Pdf | Format::Gif);
        if is_binary && io::stdout().is_terminal() {
            return Err(format!("a terminal cannot show a .{extension} file; {to_file}").into());
        }
        output::print(|out| self.in_order(|gap, export| Ok(append(out, gap, export)?)))?;
        if self.format.has_tileset() {
            output::note(format_args!("to get the tileset image too, {to_file}"));
        }
        Ok(())
    }

    fn save_together(&self, path: &Path) -> Outcome {
        self.saver.spare_the_map(path)?;
        let mut file = Draft::begin(path, Existing::Replace)?;
        self.in_order(|gap, export| Ok(file.append(|out| append(out, gap, export))?))?;
        Ok(file.commit()?)
    }

    fn save_each(&self, path: &Path) -> Outcome {
        let save = |seed: Seed, floors: Vec<Built>| {
            let path = match self.count {
                1 => path.to_owned(),
                // A seed in the name would rebuild the level.
                _ if self.options.players => {
                    suffixed(path, seed.0.wrapping_sub(self.source.first_seed().0) + 1)
                }
                _ => suffixed(path, seed),
            };
            self.saver.save(&self.export(&floors)?, &path)
        };
        self.each_dungeon(save, |lines| {
            lines.into_iter().for_each(output::note);
            Ok(())
        })
    }
}

fn append(out: &mut dyn Write, gap: &[u8], export: &Export) -> io::Result<()> {
    out.write_all(gap)?;
    export.write(out)
}
