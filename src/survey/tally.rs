//! How figures are spread over many levels.

use std::collections::BTreeMap;

use crate::dungeon::{Metric, Metrics};

/// Values are kept to this many parts in one.
const PARTS: f64 = 1000.0;

/// How often each value came up, to three decimals.
///
/// It grows with the values' range and not with their number, and their order does not matter.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    times: BTreeMap<i64, u64>,
}

/// The middle and extent of a [`Tally`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    /// How many values there were.
    pub count: u64,
    /// Their mean.
    pub mean: f64,
    /// Their sample standard deviation; 0 for a single value.
    pub deviation: f64,
    /// The least.
    pub min: f64,
    /// The middle one, or halfway between the middle two.
    pub median: f64,
    /// The greatest.
    pub max: f64,
}

impl Tally {
    /// Counts one more value.
    pub fn add(&mut self, value: f64) {
        *self
            .times
            .entry((value * PARTS).round() as i64)
            .or_default() += 1;
    }

    /// The spread of the values, if there were any.
    pub fn spread(&self) -> Option<Spread> {
        let values = || (self.times.iter()).map(|(&parts, &times)| (parts as f64 / PARTS, times));
        let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
            values()
                .map(|(value, times)| term(value) * times as f64)
                .sum()
        };
        let ranked = |rank: u64| {
            let mut seen = 0;
            values().find_map(|(value, times)| {
                seen += times;
                (seen > rank).then_some(value)
            })
        };
        let count: u64 = self.times.values().sum();
        let last = count.checked_sub(1)?;
        let mean = sum(&|value| value) / count as f64;
        Some(Spread {
            count,
            mean,
            deviation: (sum(&|value| (value - mean).powi(2)) / last.max(1) as f64).sqrt(),
            min: ranked(0)?,
            median: (ranked(last / 2)? + ranked(count / 2)?) / 2.0,
            max: ranked(last)?,
        })
    }
}

/// A [`Tally`] of every metric.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    tallies: [Tally; Metric::ALL.len()],
}

impl Summary {
    /// Counts one more level.
    pub fn add(&mut self, metrics: &Metrics) {
        for metric in Metric::ALL {
            if let Some(value) = metric.value(metrics) {
                self.tallies[metric as usize].add(value);
            }
        }
    }

    /// The spread of one metric, if any level had it.
    pub fn spread(&self, metric: Metric) -> Option<Spread> {
        self.tallies[metric as usize].spread()
    }
}
