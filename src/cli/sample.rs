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
    generate::Recipe,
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
            metrics: Metrics::of(&built.level),
            build_ms,
        })
    }

    /// The seed, every metric, any further cell, and the share code.
    pub fn row(&self, further: Option<(&'static str, Cell)>) -> Row {
        let mut cells = vec![("seed", Cell::Text(self.seed.to_string()))];
        cells.extend(Metric::ALL.map(|metric| {
            let decimals = metric.decimals();
            let number = |value| Cell::Number { value, decimals };
            (
                metric.key(),
                metric.value(&self.metrics).map_or(Cell::Missing, number),
            )
        }));
        cells.extend(further);
        let code = self.recipe.as_ref().map(Recipe::to_string);
        cells.push(("code", code.map_or(Cell::Missing, Cell::Text)));
        Row(cells)
    }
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
    for sample in batch::in_order(source, count, |seed| Sample::take(source, seed)) {
        progress.inc(1);
        if let Some(sample) = barren.sift(sample)?
            && visit(sample)?.is_break()
        {
            break;
        }
    }
    progress.finish_and_clear();
    barren.report()
}
