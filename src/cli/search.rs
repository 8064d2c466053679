//! `darkways search`.

use std::ops::ControlFlow;

use super::{Outcome, batch, level::LevelArgs, output, sample, table::Format};
use crate::{
    dungeon::Metric,
    survey::{Condition, Summary},
};

const USUAL_TRIES: usize = 10_000;
/// Unless told otherwise, a search of large levels gives up after this many tiles.
const USUAL_TILES: usize = 1 << 30;

#[derive(clap::Args)]
#[command(after_help = sample::metrics_help())]
pub struct Args {
    /// What a level must meet, such as 'loops>=5'; give several and it must meet them all
    #[arg(short = 'w', long = "where", value_name = "CONDITION", num_args = 1.., required = true)]
    conditions: Vec<String>,
    /// Stop after finding this many levels
    #[arg(short, long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = batch::count, allow_negative_numbers = true)]
    limit: u64,
    /// The most seeds to try, from the seed upward [default: 10000, or fewer for large levels]
    #[arg(short = 'n', long, visible_alias = "tries", value_name = "N")]
    #[arg(value_parser = batch::count, allow_negative_numbers = true)]
    count: Option<u64>,
    /// What to write
    #[arg(short, long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[command(flatten)]
    level: LevelArgs,
}

impl Args {
    pub fn run(self) -> Outcome {
        let mut conditions = Vec::new();
        for text in &self.conditions {
            conditions.extend(Condition::parse_all(text)?);
        }
        let source = self.level.source()?;
        let usual_tries = USUAL_TRIES.min(USUAL_TILES / source.size().area());
        let tries = self.count.unwrap_or(usual_tries as u64);

        let progress = sample::progress_bar(tries)?;
        let mut table = sample::table(&source, tries, self.format);
        let (mut found, mut seen) = (0, Summary::default());
        output::print(|out| {
            sample::each(&source, tries, &progress, |sample| {
                seen.add(&sample.metrics);
                if conditions
                    .iter()
                    .all(|condition| condition.holds(&sample.metrics))
                {
                    found += 1;
                    progress.set_message(format!("tried, {found} found"));
                    progress.suspend(|| {
                        table
                            .write(out, &sample.row(None, self.format))
                            .and_then(|()| out.flush())
                    })?;
                }
                Ok(if found < self.limit {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                })
            })
        })?;
        drop(progress);

        let tried = format!("{tries} seeds from {}", source.first_seed());
        if found == 0 {
            let ranges = ranges(&conditions, &seen);
            return Err(format!(
                "no match in {tried}: {ranges}; ask for less, turn a knob or raise --count"
            )
            .into());
        }
        if found < self.limit && self.count.is_none() {
            output::note(format_args!(
                "found {found} in {tried}; raise --count to try more"
            ));
        }
        Ok(())
    }
}

/// What values came up for the metrics that were asked about.
fn ranges(conditions: &[Condition], seen: &Summary) -> String {
    let is_asked = |&metric: &Metric| conditions.iter().any(|asked| asked.metric() == metric);
    let range = |metric: Metric| match seen.spread(metric) {
        Some(spread) => format!("{} ran from {} to {}", metric.key(), spread.min, spread.max),
        None => format!("these levels have no {}", metric.key()),
    };
    let ranges: Vec<_> = Metric::ALL
        .into_iter()
        .filter(is_asked)
        .map(range)
        .collect();
    ranges.join(", ")
}
