//! Game time.

use std::{
    fmt,
    iter::Sum,
    ops::{Add, AddAssign, Sub},
};

use serde::{Deserialize, Serialize};

/// A length of game time, or a moment counted from the start of a round.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Ticks(pub u64);

impl Ticks {
    /// Ticks in a second.
    pub const PER_SECOND: u64 = 50;
    /// The time that one step takes, for everyone.
    pub const STEP: Self = Self(6);

    /// So many seconds.
    pub const fn seconds(seconds: u64) -> Self {
        Self(seconds * Self::PER_SECOND)
    }

    /// The time that so many steps take.
    pub(crate) const fn steps(steps: u64) -> Self {
        Self(steps * Self::STEP.0)
    }

    /// This time in milliseconds.
    pub const fn millis(self) -> u64 {
        self.0 * (1000 / Self::PER_SECOND)
    }
}

impl From<Ticks> for u64 {
    fn from(time: Ticks) -> Self {
        time.0
    }
}

impl Add for Ticks {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Ticks {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

/// Time never runs below zero.
impl Sub for Ticks {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Sum for Ticks {
    fn sum<I: Iterator<Item = Self>>(times: I) -> Self {
        Self(times.fold(0, |sum, time| sum.saturating_add(time.0)))
    }
}

/// Minutes and whole seconds, as in `12:05`.
impl fmt::Display for Ticks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0 / Self::PER_SECOND;
        f.pad(&format!("{}:{:02}", seconds / 60, seconds % 60))
    }
}
