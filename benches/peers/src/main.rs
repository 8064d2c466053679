//! Times Darkways beside the fastest Rust crates that do the same jobs, and prints Markdown.

mod clock;
mod forge;
mod library;
mod limits;
mod mazes;
mod places;
mod process;
mod report;

use std::{error::Error, path::PathBuf};

use clap::{Parser, ValueEnum};
use darkways::{dice::Seed, dungeon::Size, generate::Recipe};

const MILLION_TILES: Size = Size::new(1025, 1025);
const LARGEST: Size = Size::new(Size::MAX_SIDE, Size::MAX_SIDE);

/// Times Darkways beside its peers.
#[derive(Parser)]
struct Args {
    /// The tables to make [default: all]
    tables: Vec<Table>,
    /// The sizes for carving, distances and sight
    #[arg(long, value_delimiter = ',', value_parser = size)]
    #[arg(default_value = "81x51,257x257,1025x1025,4097x4097")]
    sizes: Vec<Size>,
    /// The first seed; it is fresh for each run, so that nothing can be tuned to it
    #[arg(long, default_value_t = Seed::fresh().0, hide_default_value = true)]
    seed: u64,
    /// The program to time as a whole process [default: a build without the window]
    #[arg(long, value_name = "PATH")]
    darkways: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Table {
    Memory,
    Carving,
    Mazes,
    Distances,
    Sight,
    Levels,
    Places,
    Processes,
    Cliffs,
    Scaling,
    Measuring,
}

fn size(text: &str) -> Result<Size, Box<dyn Error + Send + Sync>> {
    Ok(Recipe::default().with_size(text.parse()?)?.size())
}

fn main() {
    let args = &Args::parse();
    println!(
        "Median CPU time on one thread, on the seeds from {}.",
        args.seed
    );
    let is_wanted = |table: &&Table| args.tables.is_empty() || args.tables.contains(table);
    for table in Table::value_variants().iter().filter(is_wanted) {
        match table {
            Table::Memory => process::memory(args),
            Table::Carving => library::carving(args),
            Table::Mazes => {
                mazes::mazes(args.seed);
                mazes::largest_mazes(args.seed);
            }
            Table::Distances => library::distances(args),
            Table::Sight => library::sight(args),
            Table::Levels => library::finished_levels(args),
            Table::Places => places::places(args),
            Table::Processes => process::whole_processes(args),
            Table::Cliffs => limits::cliffs(args),
            Table::Scaling => limits::scaling(args),
            Table::Measuring => limits::measuring(args),
        }
    }
}
