//! Pot's light, which is its life in the adventure.

use super::Darkness;
use crate::{explore::Sight, rules::Ticks};

/// Fuel burnt in a tick.
const OPEN_BURN: u64 = 3;
const SHADED_BURN: u64 = 2;
/// What an open light shows just before it goes out.
const DIMMEST: i32 = 3;
/// Sight starts to shrink below this percentage of a full light.
const WANING: u64 = 60;
const FLARE_TIME: Ticks = Ticks::seconds(10);
const FLARE_SIGHT: i32 = 16;
const SAFETY: Ticks = Ticks::seconds(3);

/// A light, and what is protecting it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lantern {
    fuel: u64,
    full: u64,
    brightest: i32,
    shaded: bool,
    flare_left: Ticks,
    safety_left: Ticks,
}

impl Lantern {
    pub(super) fn new(darkness: &Darkness) -> Self {
        let full = darkness.light.0 * OPEN_BURN;
        Self {
            fuel: full,
            full,
            brightest: i32::from(darkness.sight).max(DIMMEST),
            shaded: false,
            flare_left: Ticks(0),
            safety_left: Ticks(0),
        }
    }

    /// How long it would last unshaded.
    pub fn left(&self) -> Ticks {
        Ticks(self.fuel.div_ceil(OPEN_BURN))
    }

    /// How full it is, from 0 to 1.
    pub fn share(&self) -> f32 {
        self.fuel as f32 / self.full as f32
    }

    /// Whether it is down to its last quarter.
    pub fn is_low(&self) -> bool {
        self.fuel * 4 <= self.full
    }

    /// Whether it is shaded.
    pub fn is_shaded(&self) -> bool {
        self.shaded
    }

    /// How much longer a flare burns.
    pub fn flare_left(&self) -> Ticks {
        self.flare_left
    }

    /// Whether a bite was so recent that no creature can take another.
    pub fn is_safe(&self) -> bool {
        self.safety_left > Ticks(0)
    }

    /// How far it shows.
    pub fn sight(&self) -> Sight {
        if self.shaded {
            Sight::MIN
        } else {
            self.open_sight()
        }
    }

    /// How far it would show unshaded.
    pub(super) fn open_sight(&self) -> Sight {
        if self.flare_left > Ticks(0) {
            return Sight::clamped(FLARE_SIGHT);
        }
        let strength = (self.fuel * 100 / self.full).min(WANING);
        let beyond_dimmest = ((self.brightest - DIMMEST) as u64 * strength + WANING / 2) / WANING;
        Sight::clamped(DIMMEST + beyond_dimmest as i32)
    }

    /// How much more light it could hold.
    pub(super) fn room(&self) -> Ticks {
        Ticks((self.full - self.fuel) / OPEN_BURN)
    }

    pub(super) fn flip_shade(&mut self) {
        self.shaded = !self.shaded;
    }

    pub(super) fn feed(&mut self, light: Ticks) {
        self.fuel = (self.fuel + light.0 * OPEN_BURN).min(self.full);
    }

    /// Lights a flare, which no shade stays on for.
    pub(super) fn flare(&mut self) {
        (self.flare_left, self.shaded) = (FLARE_TIME, false);
    }

    pub(super) fn suffer(&mut self, bite: Ticks) {
        self.fuel = self.fuel.saturating_sub(bite.0 * OPEN_BURN);
        self.safety_left = SAFETY;
    }

    /// Lets a tick go by.
    pub(super) fn burn(&mut self) {
        if self.flare_left == Ticks(0) {
            let burn = if self.shaded { SHADED_BURN } else { OPEN_BURN };
            self.fuel = self.fuel.saturating_sub(burn);
        }
        self.flare_left = self.flare_left - Ticks(1);
        self.safety_left = self.safety_left - Ticks(1);
    }
}
