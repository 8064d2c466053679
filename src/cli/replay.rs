//! `darkways replay`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use serde::Serialize;

use super::{
    Outcome,
    output::{self, Report},
};
use crate::{
    rules::{Ending, GameKind, Name, Replay, RoundResult, Summary, Ticks, Trail},
    store::open_replay,
};

#[derive(clap::Args)]
pub struct Args {
    /// A replay, as the game keeps after every race and adventure
    file: PathBuf,
    /// How to print the outcome
    #[arg(short, long, value_enum, default_value_t, ignore_case = true)]
    format: Report,
}

#[derive(Serialize)]
struct GameReport<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    time_ms: u64,
    winner: Option<usize>,
    legs: Vec<LegReport<'a>>,
}

#[derive(Serialize)]
struct LegReport<'a> {
    width: i32,
    height: i32,
    ticks: Ticks,
    ending: Ending,
    scores: &'a [u32],
    steps: Vec<usize>,
    assisted: bool,
}

impl Args {
    pub fn run(self) -> Outcome {
        let replay = open_replay(&self.file)?;
        output::print(|out| match self.format {
            Report::Text => Ok(write_text(out, &replay)?),
            Report::Json => Ok(output::json_line(out, &GameReport::of(&replay))?),
        })
    }
}

impl<'a> GameReport<'a> {
    fn of(replay: &'a Replay) -> Self {
        let report = |leg: &'a RoundResult| LegReport {
            width: leg.level().size().width,
            height: leg.level().size().height,
            ticks: leg.time(),
            ending: leg.ending,
            scores: &leg.scores,
            steps: leg.trails.iter().map(Trail::steps).collect(),
            assisted: leg.is_assisted(),
        };
        let summary = replay.summary();
        Self {
            summary,
            time_ms: summary.time.millis(),
            winner: summary.winner(),
            legs: replay.legs().iter().map(report).collect(),
        }
    }
}

fn write_text(out: &mut dyn Write, replay: &Replay) -> io::Result<()> {
    let summary = replay.summary();
    let is_adventure = summary.kind == GameKind::Adventure;
    writeln!(out, "{summary}")?;
    for (number, leg) in (1..).zip(replay.legs()) {
        let (noun, goal) = if is_adventure {
            ("Floor", "Flame")
        } else {
            ("Round", "stairs")
        };
        write!(
            out,
            "{noun} {number}, {}: {}.",
            leg.time(),
            tell(leg.ending, &summary.names, goal)
        )?;
        for ((name, score), trail) in summary.names.iter().zip(&leg.scores).zip(&leg.trails) {
            match is_adventure {
                true => write!(out, " {} steps.", trail.steps())?,
                false => write!(out, " {name}: {score} points, {} steps.", trail.steps())?,
            }
        }
        writeln!(out)?;
    }
    Ok(())
}

fn tell(ending: Ending, names: &[Name], goal: &str) -> String {
    match ending {
        Ending::Reached(seat) => format!("{} reached the {goal}", names[seat]),
        Ending::DeadHeat => "a dead heat".to_owned(),
        Ending::TimeUp => "time ran out".to_owned(),
        Ending::LightOut => "the light went out".to_owned(),
        Ending::Stopped => "abandoned".to_owned(),
    }
}
