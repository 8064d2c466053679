//! Questions about many levels: how a figure is spread, what a knob does, and which levels meet a condition.
//!
//! ```
//! use darkways::{dice::Seed, dungeon::Metrics, generate::Recipe, survey::Condition};
//!
//! let winding: Condition = "shortest >= 100".parse()?;
//! let seed = (0..1000).map(Seed).find(|&seed| {
//!     let level = Recipe::default().with_seed(seed).build();
//!     level.is_ok_and(|level| winding.holds(&Metrics::of(&level)))
//! });
//! assert!(seed.is_some());
//! # Ok::<(), darkways::survey::BadCondition>(())
//! ```

mod condition;
mod sweep;
mod tally;

pub use condition::{BadCondition, Condition, metric_named};
pub use sweep::{Stop, Sweep};
pub use tally::{Spread, Summary, Tally};
