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
    route::RouteArgs,
    source::Built,
};
use crate::{
    dice::Seed,
    dungeon::{Level, Pos},
    explore::{Brain, BrainKind, Defeat, Persona, Sight},
    export::Runner,
    rules::{Narrator, Run, Ticks, solve, solve_watched},
};

#[derive(clap::Args)]
pub struct Args {
    /// Who looks for the Flame
    #[arg(short, long, value_name = "NAME", default_value_t)]
    #[arg(value_parser = brains(), ignore_case = true)]
    brain: BrainKind,
    /// Who the believable brain is; otherwise each seed is a different person
    #[arg(long, value_name = "NAME", value_parser = characters(), ignore_case = true)]
    character: Option<Persona>,
    /// Report what it thinks on the way
    #[arg(long)]
    think: bool,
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
    picture: RouteArgs,
    #[command(flatten)]
    level: LevelArgs,
}

/// Parses a `--brain`.
pub fn brains() -> impl TypedValueParser<Value = BrainKind> {
    let brains = BrainKind::ALL.map(|kind| PossibleValue::new(kind.name()).help(kind.about()));
    PossibleValuesParser::new(brains).try_map(|name| name.parse::<BrainKind>())
}

fn characters() -> impl TypedValueParser<Value = Persona> {
    let names = Persona::ALL.map(|who| PossibleValue::new(who.key()).help(who.about()));
    PossibleValuesParser::new(names)
        .try_map(|name| Persona::from_key(&name.to_lowercase()).ok_or("no such character"))
}

impl Args {
    pub fn run(self) -> Outcome {
        if self.character.is_some() && self.brain != BrainKind::Believable {
            return Err(format!(
                "only the believable brain has a --character, and not '{}'",
                self.brain
            )
            .into());
        }
        let source = self.level.source()?;
        let routes = self.picture.routes(&self.level, &source, self.count)?;
        let attempt = |seed, top: Built| {
            let mut attempt = Attempt {
                seed,
                brain: self.brain,
                floors: vec![self.explore(top.level, seed)],
            };
            let mut below = source.floors(seed).skip(1);
            while attempt.floors.len() < source.floor_count() as usize
                && attempt.defeat().is_none()
                && let Some(floor) = below.next()
            {
                attempt.floors.push(self.explore(floor?.level, seed));
            }
            let mut notes = Vec::new();
            if let Some(routes) = &routes {
                for floor in &attempt.floors {
                    let runners = self.runners(floor, seed);
                    notes.extend(routes.save(seed, &floor.level, top.recipe.as_ref(), &runners)?);
                }
            }
            let mut line = Vec::new();
            match self.format {
                Report::Text => attempt.describe(&mut line)?,
                Report::Json => output::json_line(&mut line, &attempt.record())?,
            }
            Ok((line, attempt.detour(), notes))
        };
        output::print(|out| {
            let (mut runs, mut detours) = (0, Vec::new());
            batch::each_level(&source, self.count, attempt, |(line, detour, notes)| {
                notes.into_iter().for_each(output::note);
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

    /// Its own run, and for a comparison every other brain's.
    fn runners(&self, floor: &Floor, seed: Seed) -> Vec<Runner> {
        let others = BrainKind::ALL.into_iter();
        let others = others.filter(|&other| self.picture.compare && other != self.brain);
        let others = others.map(|other| {
            let run = solve(floor.level.clone(), other, seed, self.sight);
            Runner::new(other.title(), &run, self.sight)
        });
        let own = Runner::new(self.brain.title(), &floor.run, self.sight);
        [own].into_iter().chain(others).collect()
    }

    fn explore(&self, level: Level, seed: Seed) -> Floor {
        let level = Arc::new(level);
        let mut brain = Brain::new(self.brain, seed, &level);
        if let Some(who) = self.character {
            brain = brain.with_character(who.character());
        }
        let floor = level.place.as_ref().map_or(1, |place| place.floor);
        let wording = seed.plus(u64::from(floor.saturating_sub(1)));
        let (mut narrator, mut thoughts) = (self.think.then(|| Narrator::new(wording)), Vec::new());
        let run = solve_watched(level.clone(), brain, seed, self.sight, |it| {
            if let Some(narrator) = &mut narrator {
                let line = narrator.listen(&it.round, &it.mind, &it.knowledge, it.round.now());
                thoughts.extend(line.map(|line| (it.round.now(), line.to_owned())));
            }
        });
        // A level's own figure leaves out keys, and any secret door that cannot be done without.
        let shortest = level
            .shortest
            .filter(|_| level.locks.is_empty())
            .or_else(|| {
                let best = solve(level.clone(), BrainKind::Optimal, seed, Sight::MIN);
                best.defeat.is_none().then(|| best.trail.steps() as u32)
            });
        Floor {
            level,
            shortest,
            run,
            thoughts,
        }
    }
}

/// One seed's run, down through every floor that it reached.
struct Attempt {
    seed: Seed,
    brain: BrainKind,
    floors: Vec<Floor>,
}

struct Floor {
    level: Arc<Level>,
    shortest: Option<u32>,
    run: Run,
    /// Each with its time on this floor.
    thoughts: Vec<(Ticks, String)>,
}

/// A run as JSON.
#[derive(Serialize)]
struct Record<'a> {
    seed: Seed,
    brain: &'static str,
    solved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    steps: usize,
    shortest: Option<u32>,
    floor_steps: Vec<usize>,
    path: Vec<Pos>,
    times_ms: Vec<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    thoughts: Vec<Thought<'a>>,
}

#[derive(Serialize)]
struct Thought<'a> {
    time_ms: u64,
    text: &'a str,
}

impl Attempt {
    fn defeat(&self) -> Option<Defeat> {
        self.floors.last()?.run.defeat
    }

    fn floor_steps(&self) -> impl Iterator<Item = usize> {
        self.floors.iter().map(|floor| floor.run.trail.steps())
    }

    fn shortest(&self) -> Option<u32> {
        self.floors.iter().map(|floor| floor.shortest).sum()
    }

    fn times(&self) -> impl Iterator<Item = Ticks> {
        (self.floors.iter()).flat_map(|floor| floor.run.times.iter().copied())
    }

    /// Each thought, with its time from the start of the run.
    fn thoughts(&self) -> impl Iterator<Item = (Ticks, &str)> {
        let mut spent = Ticks(0);
        self.floors.iter().flat_map(move |floor| {
            let began = spent;
            spent += floor.run.times.iter().copied().sum();
            (floor.thoughts.iter()).map(move |(time, text)| (began + *time, text.as_str()))
        })
    }

    /// Its steps over the shortest way's, if it arrived.
    fn detour(&self) -> Option<f64> {
        let shortest = self.shortest().filter(|_| self.defeat().is_none())?;
        Some(self.floor_steps().sum::<usize>().max(1) as f64 / f64::from(shortest.max(1)))
    }

    fn record(&self) -> Record<'_> {
        // A floor starts on the tile where the one above ends.
        let path = (self.floors.iter().enumerate())
            .flat_map(|(nth, floor)| floor.run.trail.positions().skip(nth.min(1)));
        let thoughts = self.thoughts().map(|(time, text)| Thought {
            time_ms: time.millis(),
            text,
        });
        Record {
            seed: self.seed,
            brain: self.brain.name(),
            solved: self.defeat().is_none(),
            reason: self.defeat().map(|defeat| defeat.to_string()),
            steps: self.floor_steps().sum(),
            shortest: self.shortest(),
            floor_steps: self.floor_steps().collect(),
            path: path.collect(),
            times_ms: self.times().map(Ticks::millis).collect(),
            thoughts: thoughts.collect(),
        }
    }

    fn describe(&self, out: &mut dyn Write) -> io::Result<()> {
        for (time, text) in self.thoughts() {
            writeln!(out, "{time:>6}  {text}")?;
        }
        let steps: usize = self.floor_steps().sum();
        let steps = format!("{steps} step{}", if steps == 1 { "" } else { "s" });
        let floor = match self.floors.len() {
            1 => String::new(),
            floor => format!(" on floor {floor}"),
        };
        write!(out, "seed {}: {}", self.seed, self.brain.title())?;
        if let Some(defeat) = self.defeat() {
            return writeln!(out, " stopped{floor} after {steps}: {defeat}");
        }
        let seconds = self.times().sum::<Ticks>().millis() as f64 / 1000.0;
        write!(out, " found the Flame{floor} in {steps}, {seconds:.1} s")?;
        if let (Some(shortest), Some(detour)) = (self.shortest(), self.detour()) {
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
