//! The command line.

mod algorithms;
mod batch;
mod generate;
mod interrupt;
mod level;
mod output;
mod play;
mod replay;
mod route;
mod sample;
mod saver;
mod search;
mod solve;
mod source;
mod stats;
mod sweep;
mod table;
pub mod terminal;

use std::{
    error::Error,
    ffi::OsString,
    io,
    process::{self, ExitCode},
};

use clap::{CommandFactory, Parser, Subcommand};

use crate::launch::Launch;

/// What a command gives, or the refusal to show. A bare [`io::Error`] is standard output's.
type Outcome<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

/// What is left for the process to do.
#[derive(Debug)]
pub enum Next {
    /// Nothing: the command is done.
    Exit(ExitCode),
    /// Open the game.
    Play(Box<Launch>),
}

/// Pot searches a dark, generated dungeon for the Flame. With no command, opens the game.
#[derive(Parser)]
#[command(name = "darkways", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the game
    Play(play::Args),
    /// List the generators, their knobs and their presets
    Algorithms(algorithms::Args),
    /// Write levels as text, JSON, images or maps for other programs
    Generate(generate::Args),
    /// Let an explorer find the Flame, and count its steps
    Solve(solve::Args),
    /// Measure levels: floor share, rooms, dead ends, junctions, loops, shortest way, build time
    Stats(stats::Args),
    /// Find seeds whose levels meet conditions
    Search(search::Args),
    /// Play a recorded game again with no window, and print its outcome
    Replay(replay::Args),
    /// Print a script that lets a shell complete these commands
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
}

/// The commands and their options.
pub fn command() -> clap::Command {
    Cli::command()
}

/// Runs the command that the process was started with.
pub fn run() -> Next {
    let cli = Cli::try_parse().unwrap_or_else(|error| misused(&error));
    match cli.command {
        Some(command) => command.run().unwrap_or_else(|error| refuse(&*error)),
        None => Next::Play(Box::default()),
    }
}

/// Prints help or a usage error, and exits. The error quotes arguments, which may be files' names.
fn misused(error: &clap::Error) -> ! {
    let is_plain = |arg: OsString| terminal::is_plain(&arg.to_string_lossy());
    if error.use_stderr() && !std::env::args_os().all(is_plain) {
        output::note(error.render().to_string().trim_end());
        process::exit(error.exit_code());
    }
    error.exit()
}

impl Command {
    fn run(self) -> Outcome<Next> {
        match self {
            Self::Play(args) => return Ok(Next::Play(Box::new(args.launch()?))),
            Self::Algorithms(args) => args.run()?,
            Self::Generate(args) => args.run()?,
            Self::Solve(args) => args.run()?,
            Self::Stats(args) => args.run()?,
            Self::Search(args) => args.run()?,
            Self::Replay(args) => args.run()?,
            Self::Completions { shell } => completions(shell)?,
        }
        Ok(Next::Exit(ExitCode::SUCCESS))
    }
}

fn completions(shell: clap_complete::Shell) -> Outcome {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "darkways", &mut script);
    output::print(|out| Ok(out.write_all(&script)?))
}

fn refuse(error: &(dyn Error + 'static)) -> Next {
    let pipe_closed = std::iter::successors(Some(error), |&error| error.source())
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe);
    if pipe_closed {
        return Next::Exit(ExitCode::SUCCESS);
    }
    if error.is::<io::Error>() {
        output::note(format_args!("cannot write to standard output: {error}"));
    } else {
        output::note(error);
    }
    Next::Exit(ExitCode::FAILURE)
}
