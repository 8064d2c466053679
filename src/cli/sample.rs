//! What `stats` and `search` share: building and measuring the level of seed after seed.

use std::{ops::ControlFlow, time::Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{
    Outcome, batch,
    source::Source,
    table::{Cell, Format, Row, Table},
};
use crate::{
    dice::Seed,
    dungeon::{Metric, Metrics},
    generate::{Knob, Recipe},
    survey::Spread,
};

/// One measured level.
pub struct Sample {
    seed: Seed,
    recipe: Option<Recipe>,
    pub metrics: Metrics,
    pub build_ms: f64,
}

impl Sample {
    fn take(source: &Source, seed: Seed) -> Outcome<Self> {
        let started = Instant::now();
        let built = source.build(seed)?;
        let build_ms = started.elapsed().as_secs_f64() * 1000.0;
        Ok(Self {
            seed,
            recipe: built.recipe,
            metrics: Metrics::of_unedited(&built.level),
            build_ms,
        })
    }

    /// The seed, the figures, any further cell, and the share code. Scripts count columns, so what
    /// a setting brings comes after those, and then in CSV the knobs.
    pub fn row(&self, further: Option<(&'static str, Cell)>, format: Format) -> Row {
        let mut row = Row::default();
        // A level from a file may have a code, and so a seed, of its own.
        let seed = self.recipe.as_ref().map_or(self.seed, |recipe| recipe.seed);
        row.push("seed", Cell::Text(seed.to_string()));
        let add = |row: &mut Row, metrics: &[Metric]| {
            for metric in metrics {
                let decimals = metric.decimals();
                let number = |value| Cell::Number { value, decimals };
                row.push(
                    metric.key(),
                    metric.value(&self.metrics).map_or(Cell::Missing, number),
                );
            }
        };
        let (of_plan, of_setting) = Metric::ALL.split_at(Metric::Rerolls as usize + 1);
        add(&mut row, of_plan);
        if format == Format::Text && self.metrics.contents.is_some() {
            add(&mut row, of_setting);
        }
        if let Some((column, cell)) = further {
            row.push(column, cell);
        }
        let code = self.recipe.as_ref().map(Recipe::to_string);
        row.push("code", code.map_or(Cell::Missing, Cell::Text));
        if format != Format::Text {
            add(&mut row, of_setting);
        }
        if format == Format::Csv {
            for (knob, value) in self.recipe.iter().flat_map(Recipe::knobs) {
                row.push(knob_column(knob), Cell::whole(value));
            }
        }
        row
    }
}

/// Some knobs have the same name as a metric, so their columns have a prefix.
pub fn knob_column(knob: &Knob) -> String {
    format!("knob_{}", knob.key.replace('-', "_"))
}

/// The names of the [`spread_cells`].
pub const SPREAD_COLUMNS: [&str; 5] = ["mean", "sd", "min", "median", "max"];

/// The spread of a figure that has so many decimals.
pub fn spread_cells(spread: Spread, decimals: usize) -> [Cell; 5] {
    let finer = decimals.max(2);
    [
        (spread.mean, finer),
        (spread.deviation, finer),
        (spread.min, decimals),
        (spread.median, finer),
        (spread.max, decimals),
    ]
    .map(|(value, decimals)| Cell::Number { value, decimals })
}

/// A table for the rows of up to `count` levels.
pub fn table(source: &Source, count: u64, format: Format) -> Table {
    let last_seed = source.first_seed().0.saturating_add(count - 1);
    Table::new(format, last_seed.to_string().len())
}

/// The help's list of metrics.
pub fn metrics_help() -> String {
    let lines = Metric::ALL.map(|metric| format!("\n  {:15}{}", metric.key(), metric.help()));
    format!("Metrics:{}", lines.concat())
}

/// A bar on standard error, which shows only on a terminal and is wiped when it is dropped.
pub fn progress_bar(count: u64) -> Outcome<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} seeds {msg}")?;
    let bar = ProgressBar::new(count).with_style(style);
    Ok(bar.with_finish(ProgressFinish::AndClear))
}

/// Shows `visit` the levels of the first `count` seeds, in order, until it breaks off.
///
/// Seeds that give no dungeon are left out, with a remark. If none gives one, that is the error.
pub fn each(
    source: &Source,
    count: u64,
    progress: &ProgressBar,
    mut visit: impl FnMut(Sample) -> Outcome<ControlFlow<()>>,
) -> Outcome {
    let mut barren = batch::Barren::default();
    progress.tick();
    for sample in batch::in_order(source, count, 1, |seed| Sample::take(source, seed)) {
        progress.inc(1);
        if let Some(sample) = barren.sift(sample)?
            && visit(sample)?.is_break()
        {
            break;
        }
    }
    progress.suspend(|| barren.report())
}
