//! Whole processes, from start to exit, with their text thrown away.

use std::{
    path::PathBuf,
    process::{Command, Stdio},
};

use darkways::{
    dungeon::Size,
    generate::{GENERATORS, Recipe},
};
use wait4::{ResourceUsage, Wait4};

use crate::{
    Args, LARGEST, MILLION_TILES,
    clock::race,
    forge::Job,
    library::{like, seeded, usual},
    limits::{slowest, turned_knobs},
    report::{heading, verdict, versus, versus_heading},
};

/// Another of this package's programs.
fn sibling(name: &str) -> PathBuf {
    let this = std::env::current_exe().expect("the program has a path");
    this.with_file_name(name)
}

/// What the command used, if it succeeded.
fn run(command: &mut Command) -> Option<ResourceUsage> {
    let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let ended = child.and_then(Wait4::wait4).unwrap_or_else(|error| {
        let program = command.get_program().display();
        eprintln!("cannot run {program}: {error}; `cargo build --release` makes all the programs");
        std::process::exit(1)
    });
    ended.status.success().then_some(ended.rusage)
}

fn generate(args: &Args, recipe: &Recipe, seed: u64) -> Option<ResourceUsage> {
    let program = args
        .darkways
        .clone()
        .unwrap_or_else(|| sibling("darkways-cli"));
    let code = seeded(recipe, seed).to_string();
    run(Command::new(program).args(["generate", "--code", &code]))
}

fn forge(job: Job, seed: u64) -> Option<ResourceUsage> {
    let (side, seed) = (MILLION_TILES.width.to_string(), seed.to_string());
    run(Command::new(sibling("forge-cli")).args([job.name(), &side, &seed]))
}

fn cpu_ms(usage: Option<ResourceUsage>) -> f64 {
    let usage = usage.expect("the process succeeds");
    (usage.utime + usage.stime).as_secs_f64() * 1e3
}

/// The contestant that runs `darkways generate`.
pub fn generating(args: &Args, recipe: &Recipe) -> impl FnMut(u64) -> f64 {
    |seed| cpu_ms(generate(args, recipe, seed))
}

pub fn whole_processes(args: &Args) {
    versus_heading(
        "Whole processes, against one that prints terrain-forge's map",
        "ms",
    );
    for generator in GENERATORS {
        let mut alike = Job::ALL
            .into_iter()
            .map(|job| (job, like(job, MILLION_TILES)));
        let (job, recipe, target) = match alike.find(|(_, like)| like.generator() == *generator) {
            Some((Job::Maze, recipe)) => (Job::Maze, recipe, 2.0),
            Some((Job::Cave, recipe)) => (Job::Cave, recipe, 10.0),
            Some((Job::Bsp, recipe)) => (Job::Bsp, recipe, 1.0),
            None => (Job::Maze, usual(generator, MILLION_TILES), 1.0),
        };
        let ours = &mut generating(args, &recipe);
        let times = race(args.seed, [ours, &mut |seed| cpu_ms(forge(job, seed))]);
        let title = format!("{} {MILLION_TILES}, against {}", generator.name, job.name());
        versus(&title, times, target);
    }
}

/// A child's peak is never less than its parent's, so this runs before anything large is built.
pub fn memory(args: &Args) {
    const MOST_MB: u64 = 400;
    let columns = ["Generator", "Default, MB", "Slowest mix", "MB", "At most"];
    heading(&format!("Peak memory of a process at {LARGEST}"), &columns);
    for generator in GENERATORS {
        let small = usual(generator, Size::new(257, 257));
        let [_, slow] = slowest(&small, args.seed, |recipe| recipe.build().is_ok());
        let slow = slow.with_size(LARGEST).expect("every generator allows it");
        let [usual_mb, slow_mb] = [&usual(generator, LARGEST), &slow].map(|recipe| {
            let usage = generate(args, recipe, args.seed);
            usage.map(|usage| usage.maxrss / 1_000_000)
        });
        let verdict = verdict(usual_mb.max(slow_mb) < Some(MOST_MB));
        let [usual_mb, slow_mb] =
            [usual_mb, slow_mb].map(|mb| mb.map_or("refused".into(), |mb| mb.to_string()));
        let (name, knobs) = (generator.name, turned_knobs(&slow).join(" "));
        println!("| {name} | {usual_mb} | {knobs} | {slow_mb} | {MOST_MB}{verdict} |");
    }
}
