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
    sweep::Stops,
    table::{Cell, Format, Row, Table},
};
use crate::{
    dungeon::Metric,
    survey::{Spread, Summary, Tally, metric_named},
};

const USUAL_COUNT: u64 = 100;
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
    /// Turn one knob along its slider, over a range or through a list, and sum up each value
    #[arg(long, value_name = "KEY[=FROM..TO|=A,B,C]")]
    sweep: Option<String>,
    /// The figures that a sweep shows [default: all]
    #[arg(long, value_name = "NAME", requires = "sweep", conflicts_with = "each")]
    #[arg(value_delimiter = ',', value_parser = metric_named)]
    metric: Vec<Metric>,
    #[command(flatten)]
    level: LevelArgs,
}

impl Args {
    pub fn run(self) -> Outcome {
        let source = self.level.source()?;
        let metrics = match self.metric.is_empty() {
            true => &Metric::ALL[..],
            false => &self.metric,
        };
        if let Some(text) = &self.sweep {
            let stops = Stops::read(text, &source)?;
            if self.each {
                let sources = Vec::from_iter(stops.sources.iter().map(|(_, source)| source));
                return list(&sources, self.count.unwrap_or(1), self.format);
            }
            stops.summarise(metrics, self.count.unwrap_or(USUAL_COUNT), self.format)?;
        } else if self.each || !self.summary && self.format != Format::Text {
            return list(&[&source], self.count.unwrap_or(1), self.format);
        } else {
            let usual_count = if self.level.names_one_level() {
                1
            } else {
                USUAL_COUNT
            };
            summarise(&source, self.count.unwrap_or(usual_count), self.format)?;
        }
        source.mention_fresh_seed();
        Ok(())
    }
}

/// Writes a row for each of `count` levels of each source.
fn list(sources: &[&Source], count: u64, format: Format) -> Outcome {
    // Rows scrolling by are their own progress, and would tear a bar.
    let progress = if io::stdout().is_terminal() {
        ProgressBar::hidden()
    } else {
        sample::progress_bar(count.saturating_mul(sources.len() as u64))?
    };
    let mut table = sample::table(sources[0], count, format);
    output::print(|out| {
        for source in sources {
            let listed = sample::each(source, count, &progress, |sample| {
                let (value, decimals) = (sample.build_ms, BUILD_MS_DECIMALS);
                let timing = (BUILD_MS, Cell::Number { value, decimals });
                table.write(out, &sample.row(Some(timing), format))?;
                Ok(ControlFlow::Continue(()))
            });
            match listed {
                // One value of a sweep may give no dungeon, and the next give some.
                Err(error) if sources.len() > 1 && !error.is::<io::Error>() => output::note(error),
                listed => listed?,
            }
        }
        Ok(())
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
    })
}

fn summary_row(key: &str, decimals: usize, spread: Spread) -> Row {
    let mut row = Row::default();
    row.push("metric", Cell::Text(key.to_owned()));
    for (column, cell) in sample::SPREAD_COLUMNS
        .into_iter()
        .zip(sample::spread_cells(spread, decimals))
    {
        row.push(column, cell);
    }
    row.push("levels", Cell::whole(spread.count as f64));
    row
}
