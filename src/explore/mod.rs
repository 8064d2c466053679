//! Exploring in the dark: what can be seen, what has been seen, and where to go next.

mod brains;
mod knowledge;
mod line;
mod pathfinder;
mod sight;

pub use brains::{
    Brain, BrainKind, Decision, Defeat, Errand, ForkOdds, Mood, Pause, Thinking, Treat,
    UnknownBrain,
};
pub use knowledge::Knowledge;
pub use pathfinder::Pathfinder;
pub(crate) use sight::is_within;
pub use sight::{BadSight, Sight};
