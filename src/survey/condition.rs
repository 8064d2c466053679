//! Conditions such as `loops>=5`.

use std::{cmp::Ordering, str::FromStr};

use crate::{
    dungeon::{Metric, Metrics},
    generate::nearest,
};

/// A metric compared with a number. It parses from text such as `loops>=5`.
#[derive(Clone, Copy, Debug)]
pub struct Condition {
    metric: Metric,
    accepts: fn(Ordering) -> bool,
    bound: f64,
}

/// Text that is not a condition.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its fields hold")]
pub enum BadCondition {
    #[error(
        "a condition is a metric, one of < <= = != >= >, and a number, such as 'loops>=5' \
         (in a shell, with the quotes), not '{text}'"
    )]
    NoComparison { text: String },
    #[error("there is no metric called '{name}'; {hint}")]
    UnknownMetric { name: String, hint: String },
    #[error("{} must be compared with a number, not '{text}'", metric.key())]
    NotANumber { metric: Metric, text: String },
}

impl Condition {
    /// Reads one or more conditions, separated by commas, `&&` or `and`.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, BadCondition> {
        let list = text.to_lowercase().replace(" and ", ",").replace("&&", ",");
        let list = list.trim().trim_end_matches(',');
        list.split(',').map(str::parse).collect()
    }

    /// The metric that it looks at.
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// Whether a level meets it. A level that lacks the figure does not.
    pub fn holds(&self, metrics: &Metrics) -> bool {
        let value = self.metric.value(metrics);
        (value.and_then(|value| value.partial_cmp(&self.bound))).is_some_and(self.accepts)
    }
}

impl FromStr for Condition {
    type Err = BadCondition;

    fn from_str(text: &str) -> Result<Self, BadCondition> {
        let no_comparison = || BadCondition::NoComparison {
            text: text.trim().to_owned(),
        };
        let is_sign = |c: char| "<>=!≤≥≠".contains(c);
        let (name, rest) = text.split_at(text.find(is_sign).ok_or_else(no_comparison)?);
        let number = rest.trim_start_matches(is_sign);
        let accepts = match &rest[..rest.len() - number.len()] {
            "<" => Ordering::is_lt,
            "<=" | "≤" => Ordering::is_le,
            "=" | "==" => Ordering::is_eq,
            "!=" | "≠" => Ordering::is_ne,
            ">=" | "≥" => Ordering::is_ge,
            ">" => Ordering::is_gt,
            _ => return Err(no_comparison()),
        };
        let metric = metric_named(name.trim())?;
        Ok(Self {
            metric,
            accepts,
            bound: bound(metric, number.trim())?,
        })
    }
}

/// Finds a metric by its key, in any letter case.
pub fn metric_named(name: &str) -> Result<Metric, BadCondition> {
    let key = name.trim().to_lowercase().replace(['-', ' '], "_");
    let found = Metric::ALL.into_iter().find(|metric| metric.key() == key);
    found.ok_or_else(|| BadCondition::UnknownMetric {
        name: name.to_owned(),
        hint: nearest(name, Metric::ALL.into_iter().map(Metric::key)),
    })
}

fn bound(metric: Metric, text: &str) -> Result<f64, BadCondition> {
    let percent = text
        .strip_suffix('%')
        .filter(|_| metric == Metric::FloorShare);
    let number = percent.unwrap_or(text).trim_end().parse::<f64>().ok();
    (number.filter(|number| number.is_finite())).ok_or_else(|| BadCondition::NotANumber {
        metric,
        text: text.to_owned(),
    })
}
