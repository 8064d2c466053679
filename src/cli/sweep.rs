//! `darkways stats --sweep`: the figures at stop after stop along one knob.

use std::ops::ControlFlow;

use super::{
    Outcome,
    level::{knob_value, shared_knob, typed_form},
    output, sample,
    source::Source,
    table::{Cell, Format, Row, Table},
};
use crate::{
    dungeon::Metric,
    generate::{Knob, KnobKind, Pipeline},
    survey::{Spread, Summary, Sweep},
};

/// The most values in a sweep, unless they are listed.
const STOPS: usize = 11;

/// A knob, and the levels at each of its values.
pub struct Stops {
    pub knob: &'static Knob,
    pub sources: Vec<(i32, Source)>,
}

impl Stops {
    /// Reads `KEY`, `KEY=FROM..TO` or `KEY=A,B,C`.
    pub fn read(text: &str, source: &Source) -> Outcome<Self> {
        let (key, values) = text
            .split_once('=')
            .map_or((text, None), |(key, values)| (key, Some(values)));
        let (knob, slider) = match source.recipe() {
            Some(recipe) => recipe.knob(key).map(|knob| (knob, recipe.slider(knob)))?,
            None => shared_knob(key).map(|knob| (knob, knob.range.clone()))?,
        };
        let switched_off_by = match source.map() {
            Some(map) => map.pipeline().ignores(knob).then_some(&Pipeline::SETTING),
            None => source
                .recipe()
                .and_then(|recipe| recipe.switched_off_by(knob)),
        };
        let number = |text: &str| Outcome::Ok(knob.check(knob_value(knob, text)?)?);
        let values = match values.map(|values| (values, values.split_once(".."))) {
            None => Sweep::spread(slider, STOPS),
            Some((_, Some((from, to)))) => {
                let (from, to) = (number(from)?, number(to)?);
                Sweep::spread(from.min(to)..=from.max(to), STOPS)
            }
            Some((list, None)) => list.split(',').map(number).collect::<Outcome<_>>()?,
        };
        if let Some(other) = switched_off_by {
            output::note(format_args!(
                "'{}' does nothing until '{}' is turned",
                knob.key, other.key
            ));
        }
        let stop = |value| Ok((value, source.turned(knob, value)?));
        let sources = values.into_iter().map(stop).collect::<Outcome<_>>()?;
        Ok(Self { knob, sources })
    }

    /// Writes a row for each value: the mean and spread of each of `metrics` over `count` seeds.
    pub fn summarise(&self, metrics: &[Metric], count: u64, format: Format) -> Outcome {
        let progress = sample::progress_bar(count.saturating_mul(self.sources.len() as u64))?;
        let (mut summaries, mut refusal) = (Vec::new(), None);
        for (_, source) in &self.sources {
            let mut summary = Summary::default();
            let measured = sample::each(source, count, &progress, |sample| {
                summary.add(&sample.metrics);
                Ok(ControlFlow::Continue(()))
            });
            // A value that gives no dungeon is part of the answer, and shows as a row of no levels.
            refusal = refusal.or(measured.err());
            summaries.push(summary);
        }
        drop(progress);
        let is_known = |metric| {
            summaries
                .iter()
                .any(|summary| summary.spread(metric).is_some())
        };
        if let Some(error) = refusal.filter(|_| !is_known(Metric::FloorShare)) {
            return Err(error);
        }
        let is_detailed = metrics.len() == 1 || format != Format::Text;
        let metrics = Vec::from_iter(metrics.iter().copied().filter(|&metric| is_known(metric)));
        let rows = self
            .sources
            .iter()
            .zip(&summaries)
            .map(|(&(value, _), summary)| {
                let levels = summary
                    .spread(Metric::FloorShare)
                    .map_or(0, |spread| spread.count);
                let mut row = Row::default();
                match (format, self.knob.kind) {
                    (Format::Text, KnobKind::Choice(names)) => {
                        row.push(self.knob.key, Cell::Text(typed_form(names[value as usize])))
                    }
                    (Format::Text, _) => row.push(self.knob.key, Cell::whole(value)),
                    _ => row.push(sample::knob_column(self.knob), Cell::whole(value)),
                }
                row.push("levels", Cell::whole(levels as f64));
                for &metric in &metrics {
                    add_spread(&mut row, metric, summary.spread(metric), is_detailed);
                }
                row
            });
        let rows = Vec::from_iter(rows);
        let mut table = Table::fitting(format, &rows);
        output::print(|out| Ok(rows.iter().try_for_each(|row| table.write(out, row))?))
    }
}

fn add_spread(row: &mut Row, metric: Metric, spread: Option<Spread>, is_detailed: bool) {
    if !is_detailed {
        let text = |spread: Spread| format!("{:.1} ±{:.1}", spread.mean, spread.deviation);
        return row.push(
            metric.key(),
            spread.map(text).map_or(Cell::Missing, Cell::Text),
        );
    }
    let cells = spread.map(|spread| sample::spread_cells(spread, metric.decimals()));
    let cells = cells.unwrap_or(sample::SPREAD_COLUMNS.map(|_| Cell::Missing));
    for (name, cell) in sample::SPREAD_COLUMNS.into_iter().zip(cells) {
        row.push(format!("{}_{name}", metric.key()), cell);
    }
}
