//! What it takes to be a brain.

use super::{Brain, BrainKind, Decision, Errand};
use crate::{dice::Seed, dungeon::Level, explore::Knowledge};

/// A way of choosing steps. Implement it, and [`solve`](crate::solve) runs your brain by the
/// game's own rules.
pub trait Decide {
    /// Chooses what to do from where the explorer stands. A step into a wall, or into a locked
    /// door without its key, goes nowhere; a step into a secret door opens it.
    fn decide(&mut self, knowledge: &Knowledge, errand: &Errand) -> Decision;
}

impl Decide for Brain {
    #[inline]
    fn decide(&mut self, knowledge: &Knowledge, errand: &Errand) -> Decision {
        self.decide(knowledge, errand)
    }
}

impl<B: Decide + ?Sized> Decide for &mut B {
    fn decide(&mut self, knowledge: &Knowledge, errand: &Errand) -> Decision {
        (**self).decide(knowledge, errand)
    }
}

/// A brain, or the name of a built-in one.
pub trait IntoBrain {
    /// The brain that it makes.
    type Brain: Decide;

    /// The brain for one level.
    fn into_brain(self, seed: Seed, level: &Level) -> Self::Brain;
}

impl<B: Decide> IntoBrain for B {
    type Brain = B;

    fn into_brain(self, _: Seed, _: &Level) -> B {
        self
    }
}

impl IntoBrain for BrainKind {
    type Brain = Brain;

    fn into_brain(self, seed: Seed, level: &Level) -> Brain {
        Brain::new(self, seed, level)
    }
}
