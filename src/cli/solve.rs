//! `darkways solve`.

use std::{
    io::{self, Write},
    sync::Arc,
};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use super::{
    Outcome, batch,
    level::LevelArgs,
    output::{self, Report},
    source::Built,
};
use crate::{
    dice::Seed,
    dungeon::Pos,
    explore::{BrainKind, Sight},
    rules::{Run, solve},
};

#[derive(clap::Args)]
pub struct Args {
    /// Who looks for the Flame
    #[arg(short, long, value_name = "NAME", default_value_t)]
    #[arg(value_parser = brains(), ignore_case = true)]
    brain: BrainKind,
    /// How many tiles it sees, from 2 to 40
    #[arg(
        long,
        value_name = "TILES",
        default_value_t,
        allow_negative_numbers = true
    )]
    sight: Sight,
    /// How many runs, from the seed upward
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = batch::count, allow_negative_numbers = true)]
    count: u64,
    /// How to report them
    #[arg(short, long, value_enum, default_value_t, ignore_case = true)]
    format: Report,
    #[command(flatten)]
    level: LevelArgs,
}

/// Parses a `--brain`.
pub fn brains() -> impl TypedValueParser<Value = BrainKind> {
    let brains = BrainKind::ALL.map(|kind| PossibleValue::new(kind.name()).help(kind.about()));
    PossibleValuesParser::new(brains).try_map(|name| name.parse::<BrainKind>())
}

impl Args {
    pub fn run(self) -> Outcome {
        let source = self.level.source()?;
        let attempt = |seed, built: Built| {
            let level = Arc::new(built.level);
            let attempt = Attempt {
                seed,
                brain: self.brain,
                shortest: level.shortest,
                run: solve(level, self.brain, seed, self.sight),
            };
            let mut line = Vec::new();
            match self.format {
                Report::Text => attempt.describe(&mut line)?,
                Report::Json => output::json_line(&mut line, &attempt.record())?,
            }
            Ok((line, attempt.detour()))
        };
        output::print(|out| {
            let (mut runs, mut detours) = (0, Vec::new());
            batch::each_level(&source, self.count, attempt, |(line, detour)| {
                runs += 1;
                detours.extend(detour);
                Ok(out.write_all(&line)?)
            })?;
            if self.format == Report::Text && self.count > 1 {
                summarise(out, runs, &mut detours)?;
            }
            Ok(())
        })
    }
}

struct Attempt {
    seed: Seed,
    brain: BrainKind,
    shortest: Option<u32>,
    run: Run,
}

/// A run as JSON.
#[derive(Serialize)]
struct Record {
    seed: Seed,
    brain: &'static str,
    solved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    steps: usize,
    shortest: Option<u32>,
    path: Vec<Pos>,
    times_ms: Vec<u64>,
}

impl Attempt {
    /// Its steps over the shortest way's, if it arrived.
    fn detour(&self) -> Option<f64> {
        let shortest = self.shortest.filter(|_| self.run.defeat.is_none())?;
        Some(self.run.trail.steps().max(1) as f64 / f64::from(shortest.max(1)))
    }

    fn record(&self) -> Record {
        Record {
            seed: self.seed,
            brain: self.brain.name(),
            solved: self.run.defeat.is_none(),
            reason: self.run.defeat.map(|defeat| defeat.to_string()),
            steps: self.run.trail.steps(),
            shortest: self.shortest,
            path: self.run.trail.positions().collect(),
            times_ms: self.run.times.iter().map(|time| time.millis()).collect(),
        }
    }

    fn describe(&self, out: &mut dyn Write) -> io::Result<()> {
        let steps = self.run.trail.steps();
        let steps = format!("{steps} step{}", if steps == 1 { "" } else { "s" });
        write!(out, "seed {}: {}", self.seed, self.brain.title())?;
        if let Some(defeat) = self.run.defeat {
            return writeln!(out, " stopped after {steps}: {defeat}");
        }
        let millis: u64 = self.run.times.iter().map(|time| time.millis()).sum();
        write!(
            out,
            " found the Flame in {steps}, {:.1} s",
            millis as f64 / 1000.0
        )?;
        if let (Some(shortest), Some(detour)) = (self.shortest, self.detour()) {
            write!(out, " ({detour:.2} times the shortest way of {shortest})")?;
        }
        writeln!(out)
    }
}

fn summarise(out: &mut dyn Write, runs: u64, detours: &mut [f64]) -> io::Result<()> {
    write!(out, "{} of {runs} found the Flame", detours.len())?;
    detours.sort_by(f64::total_cmp);
    if let Some(median) = detours.get(detours.len() / 2) {
        write!(out, ", the median in {median:.2} times the shortest way")?;
    }
    writeln!(out)
}
