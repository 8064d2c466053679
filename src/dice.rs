//! Seeded, named random streams.

use std::{fmt, num::ParseIntError, str::FromStr};

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// The number that a dungeon, and everything that happens in it, follows from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seed(pub u64);

impl Seed {
    /// A seed from the system's randomness, short enough to read out.
    pub fn fresh() -> Self {
        Self(rand::random_range(0..1_000_000_000))
    }

    /// The seed `steps` further on, wrapping after the largest.
    pub fn plus(self, steps: u64) -> Self {
        Self(self.0.wrapping_add(steps))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Text that is not a seed.
#[derive(Debug, thiserror::Error)]
#[error("a seed is a whole number from 0 to {}", u64::MAX)]
pub struct BadSeed(#[from] ParseIntError);

impl FromStr for Seed {
    type Err = BadSeed;

    fn from_str(text: &str) -> Result<Self, BadSeed> {
        Ok(Self(text.trim().parse()?))
    }
}

// Seeds are stored as strings, because many JSON readers round numbers above 2^53.
impl serde::Serialize for Seed {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Seed {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(serde::de::Error::custom)
    }
}

/// One stream of random numbers.
///
/// Ranges are cut from the raw bits here, not by `rand`, whose sampling may change between
/// releases and would take every share code's meaning with it.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The stream that `seed` gives for one purpose. Other purposes never disturb it.
    pub fn new(seed: Seed, purpose: &str) -> Self {
        let purpose = u64::from(crc32fast::hash(purpose.as_bytes()));
        let scrambled = Xoshiro256PlusPlus::seed_from_u64(seed.0).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(scrambled ^ purpose))
    }

    /// The stream of a seed that is random already.
    #[inline]
    pub(crate) fn quickly(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    /// A stream split off from this one, which it does not disturb however much it is rolled.
    #[inline]
    pub fn fork(&mut self) -> Self {
        Self::quickly(Seed(self.bits()))
    }

    /// A stream split off from this one, for small rolls in a tight loop.
    #[inline]
    pub(crate) fn quick(&mut self) -> QuickDice {
        QuickDice(self.bits() | 1)
    }

    /// Sixty-four fair coin flips.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `bound`; 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// A number from `low` to `high`, both included.
    #[inline]
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        debug_assert!(low <= high, "empty range {low}..={high}");
        low + self.below((high - low + 1) as usize) as i32
    }

    /// True `times` in every `out_of`.
    #[inline]
    pub fn chance(&mut self, times: i32, out_of: i32) -> bool {
        (self.below(out_of as usize) as i32) < times
    }

    /// True `percent` times in a hundred.
    #[inline]
    pub fn percent(&mut self, percent: i32) -> bool {
        self.chance(percent, 100)
    }

    /// Takes one of `choices` out at random.
    pub(crate) fn draw<T>(&mut self, choices: &mut Vec<T>) -> Option<T> {
        (!choices.is_empty()).then(|| choices.swap_remove(self.below(choices.len())))
    }

    /// One of `choices`, or none if there are none.
    #[inline]
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }
}

/// A multiplicative congruential generator: one register and one multiplication a roll. Only its
/// top bits are used, which are its good ones.
pub(crate) struct QuickDice(u64);

impl QuickDice {
    /// A number from 0 up to but not including a small `bound`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(0xf135_7aea_2e62_a9c5);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}
