//! Exploring in the dark: what can be seen, what has been seen, and where to go next.

mod brains;
mod key_ring;
mod knowledge;
mod line;
mod lit_rooms;
mod pathfinder;
mod sight;

pub use brains::{
    Brain, BrainKind, Decide, Decision, Defeat, Errand, ForkOdds, IntoBrain, Mood, Pause, Thinking,
    Treat, UnknownBrain,
};
pub use key_ring::KeyRing;
pub use knowledge::Knowledge;
pub use pathfinder::Pathfinder;
pub(crate) use sight::is_within;
pub use sight::{BadSight, Sight};
