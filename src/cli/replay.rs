//! `darkways replay`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use serde::Serialize;

use super::{Outcome, output};
use crate::{
    rules::{Ending, GameKind, Name, Replay, RoundResult, Summary, Ticks, Trail, is_challenge},
    store::open_replay,
};

#[derive(clap::Args)]
pub struct Args {
    /// A replay, as the game keeps after every race and adventure, or a challenge code
    #[arg(value_name = "FILE|CODE")]
    game: PathBuf,
    /// What to print
    #[arg(short, long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// The outcome, for reading
    #[default]
    Text,
    /// The outcome, as one object
    Json,
    /// The whole game as a challenge code
    Code,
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
        let is_code = |text: &&str| is_challenge(text) && !self.game.exists();
        let replay = match self.game.to_str().filter(is_code) {
            Some(code) => Replay::from_code(code)?,
            None => open_replay(&self.game)?,
        };
        output::print(|out| match self.format {
            Format::Text => Ok(write_text(out, &replay)?),
            Format::Json => Ok(output::json_line(out, &GameReport::of(&replay))?),
            Format::Code => Ok(writeln!(out, "{}", replay.code()?)?),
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
    let has_points = !is_adventure && !summary.kind.is_plain();
    writeln!(out, "{summary}")?;
    for (number, leg) in (1..).zip(replay.legs()) {
        let noun = if is_adventure { "Floor" } else { "Round" };
        let goal = match has_points || leg.level().has_floor_below() {
            true => "stairs",
            false => "Flame",
        };
        write!(
            out,
            "{noun} {number}, {}: {}.",
            leg.time(),
            tell(leg.ending, &summary.names, goal)
        )?;
        for ((name, score), trail) in summary.names.iter().zip(&leg.scores).zip(&leg.trails) {
            let steps = trail.steps();
            match has_points {
                true => write!(out, " {name}: {score} points, {steps} steps.")?,
                false if is_adventure => write!(out, " {steps} steps.")?,
                false => write!(out, " {name}: {steps} steps.")?,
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
