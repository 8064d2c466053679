//! `darkways stats`.

use std::{
    io::{self, IsTerminal},
    ops::ControlFlow,
};

use indicatif::ProgressBar;

use super::{
    Outcome, batch,
    level::LevelArgs,
    output, sample,
    source::Source,
    table::{Cell, Format, Row, Table},
};
use crate::{
    dungeon::Metric,
    survey::{Spread, Summary, Tally},
};

const BUILD_MS: &str = "build_ms";
const BUILD_MS_DECIMALS: usize = 3;

#[derive(clap::Args)]
#[command(after_help = sample::metrics_help())]
pub struct Args {
    /// How many levels, from the seed upward [default: 1, or 100 for a summary of a generator]
    #[arg(short = 'n', long, value_name = "N")]
    #[arg(value_parser = batch::count, allow_negative_numbers = true)]
    count: Option<u64>,
    /// What to write: a summary as text, or a row for each level as JSON or CSV
    #[arg(short, long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Write the summary, whatever the format
    #[arg(long, conflicts_with = "each")]
    summary: bool,
    /// Write a row for each level, whatever the format
    #[arg(long)]
    each: bool,
    #[command(flatten)]
    level: LevelArgs,
}

impl Args {
    pub fn run(self) -> Outcome {
        let source = self.level.source()?;
        if self.each || !self.summary && self.format != Format::Text {
            return list(&source, self.count.unwrap_or(1), self.format);
        }
        let usual_count = if self.level.names_one_level() { 1 } else { 100 };
        summarise(&source, self.count.unwrap_or(usual_count), self.format)
    }
}

fn list(source: &Source, count: u64, format: Format) -> Outcome {
    // Rows scrolling by are their own progress, and would tear a bar.
    let progress = if io::stdout().is_terminal() {
        ProgressBar::hidden()
    } else {
        sample::progress_bar(count)?
    };
    let mut table = sample::table(source, count, format);
    output::print(|out| {
        sample::each(source, count, &progress, |sample| {
            let (value, decimals) = (sample.build_ms, BUILD_MS_DECIMALS);
            table.write(
                out,
                &sample.row(Some((BUILD_MS, Cell::Number { value, decimals }))),
            )?;
            Ok(ControlFlow::Continue(()))
        })
    })
}

fn summarise(source: &Source, count: u64, format: Format) -> Outcome {
    let (mut summary, mut times) = (Summary::default(), Tally::default());
    sample::each(source, count, &sample::progress_bar(count)?, |sample| {
        summary.add(&sample.metrics);
        times.add(sample.build_ms);
        Ok(ControlFlow::Continue(()))
    })?;
    let figures =
        Metric::ALL.map(|metric| (metric.key(), metric.decimals(), summary.spread(metric)));
    let mut table = Table::new(
        format,
        figures
            .iter()
            .map(|(key, ..)| key.len())
            .fold(0, usize::max),
    );
    let timing = (BUILD_MS, BUILD_MS_DECIMALS, times.spread());
    output::print(|out| {
        for (key, decimals, spread) in figures.into_iter().chain([timing]) {
            if let Some(spread) = spread {
                table.write(out, &summary_row(key, decimals, spread))?;
            }
        }
        Ok(())
    })?;
    source.mention_fresh_seed();
    Ok(())
}

fn summary_row(key: &str, decimals: usize, spread: Spread) -> Row {
    let number = |value, decimals| Cell::Number { value, decimals };
    let finer = decimals.max(2);
    Row(vec![
        ("metric", Cell::Text(key.to_owned())),
        ("mean", number(spread.mean, finer)),
        ("sd", number(spread.deviation, finer)),
        ("min", number(spread.min, decimals)),
        ("median", number(spread.median, finer)),
        ("max", number(spread.max, decimals)),
        ("levels", number(spread.count as f64, 0)),
    ])
}
