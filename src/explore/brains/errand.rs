//! What a brain is asked to do, and what it answers.

use crate::dungeon::{Dir, Pos};

/// What the rules want of a brain just now. It holds only things that the explorer has seen
/// or felt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Errand {
    /// The tile that it is after. With none, or no known way there, it explores.
    pub goal: Option<Pos>,
    /// Roughly where the goal seems to be. The believable brain explores that way first.
    pub hunch: Option<Pos>,
    /// Things to pick up in passing. The rules drop each one once it is taken.
    pub treats: Vec<Treat>,
    /// Dangerous tiles. It gets off them, goes round them, and crosses them only after waiting
    /// in vain for another way.
    pub avoid: Vec<Pos>,
    /// Tiles that it never steps on, such as a creature's.
    pub barred: Vec<Pos>,
}

impl Errand {
    /// Empties the errand and keeps its memory for the next.
    pub fn clear(&mut self) {
        (self.goal, self.hunch) = (None, None);
        self.treats.clear();
        self.avoid.clear();
        self.barred.clear();
    }
}

/// Something worth going out of one's way for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Treat {
    /// Where it lies.
    pub pos: Pos,
    /// The most steps that it is worth walking to reach it.
    pub detour: u32,
}

/// A brain's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// Stand for a while, then step.
    Step {
        /// Which way.
        dir: Dir,
        /// How long to stand first.
        pause: Pause,
    },
    /// Stand for about a step, then ask again.
    Wait,
    /// There is nothing left to try, unless the errand changes.
    GiveUp(Defeat),
}

/// A hesitation, in hundredths of the time that a step takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pause(pub u32);

/// Why a brain gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Defeat {
    /// It has run out of darkways, or knows the map and sees no way.
    #[error("the Flame cannot be reached")]
    Unreachable,
    /// The wall that it follows has led back to where it began.
    #[error("it is circling an island, and its wall never leads to the Flame")]
    Circling,
    /// It has gone on for a million steps and more without seeing anything new.
    #[error("it is getting nowhere")]
    Lost,
    /// The level fails [`Level::check`](crate::dungeon::Level::check), which says why.
    #[error(
        "the level cannot be played: its border is open, or a marker or a lock is out of place"
    )]
    Unplayable,
}
