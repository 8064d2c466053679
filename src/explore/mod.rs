//! Exploring in the dark: what can be seen, what has been seen, and where to go next.

mod brains;
mod key_ring;
mod knowledge;
mod line;
mod lit_rooms;
mod pathfinder;
mod sight;

pub(crate) use brains::is_fork;
pub use brains::{
    Brain, BrainKind, Character, Decide, Decision, Defeat, Errand, ForkOdds, Gait, IntoBrain,
    Manner, Mood, Pause, Persona, Reason, Remark, Thinking, Treat, UnknownBrain,
};
pub use key_ring::KeyRing;
pub use knowledge::Knowledge;
pub use pathfinder::Pathfinder;
pub(crate) use sight::is_within;
pub use sight::{BadSight, Sight};
