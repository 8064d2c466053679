//! Pot's light, which is its life in the adventure.

use super::Setup;
use crate::{
    explore::Sight,
    rules::{Rulebook, Ticks},
};

/// How many times as fast as it burns a brazier warms a light back.
const WARMING: u64 = 8;

/// A light, and what is protecting it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lantern {
    rules: Rulebook,
    fuel: u64,
    full: u64,
    brightest: i32,
    shaded: bool,
    flare_left: Ticks,
    safety_left: Ticks,
    last_spark: Ticks,
}

impl Lantern {
    /// The light that a round starts with, if it has one.
    pub(super) fn of(setup: &Setup) -> Option<Self> {
        let (darkness, rules) = (setup.darkness()?, setup.rules);
        let full = darkness.light.0 * rules.open_burn;
        Some(Self {
            rules,
            fuel: full,
            full,
            brightest: darkness.sight.max(rules.dimmest_sight).into(),
            shaded: false,
            flare_left: Ticks(rules.flare_time.0 * u64::from(rules.born_flaring)),
            last_spark: rules.last_spark,
            safety_left: Ticks(0),
        })
    }

    /// How long it would last unshaded.
    pub fn left(&self) -> Ticks {
        Ticks(self.fuel.div_ceil(self.rules.open_burn))
    }

    /// How full it is, from 0 to 1.
    pub fn share(&self) -> f32 {
        self.fuel as f32 / self.full as f32
    }

    /// How full it is, in whole percent.
    pub(super) fn percent(&self) -> u64 {
        self.fuel * 100 / self.full
    }

    /// Whether it would still burn after giving up so much.
    pub fn can_spare(&self, light: Ticks) -> bool {
        self.left() > light
    }

    /// Gives up so much, if it can spare it.
    pub(super) fn spend(&mut self, light: Ticks) -> bool {
        let can = self.can_spare(light);
        self.fuel -= u64::from(can) * light.0 * self.rules.open_burn;
        can
    }

    /// Uses the last spark if the light is out, and says how much that gave.
    pub(super) fn revive(&mut self) -> Option<Ticks> {
        let spark = (self.fuel == 0).then(|| std::mem::take(&mut self.last_spark))?;
        self.feed(spark);
        (spark > Ticks(0)).then_some(spark)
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
            Sight::clamped(self.rules.shaded_sight.into())
        } else {
            self.open_sight()
        }
    }

    /// How far it would show unshaded.
    pub(super) fn open_sight(&self) -> Sight {
        if self.flare_left > Ticks(0) {
            return Sight::clamped(self.rules.flare_sight.into());
        }
        let (dimmest, waning) = (i32::from(self.rules.dimmest_sight), self.rules.waning);
        let strength = self.percent().min(waning);
        let beyond_dimmest = ((self.brightest - dimmest) as u64 * strength + waning / 2) / waning;
        Sight::clamped(dimmest + beyond_dimmest as i32)
    }

    /// How much more light it could hold.
    pub(super) fn room(&self) -> Ticks {
        Ticks((self.full - self.fuel) / self.rules.open_burn)
    }

    pub(super) fn flip_shade(&mut self) {
        self.shaded = !self.shaded;
    }

    pub(super) fn feed(&mut self, light: Ticks) {
        self.fuel = (self.fuel + light.0 * self.rules.open_burn).min(self.full);
    }

    /// Lights a flare, which no shade stays on for.
    pub(super) fn flare(&mut self) {
        (self.flare_left, self.shaded) = (self.rules.flare_time, false);
    }

    pub(super) fn suffer(&mut self, bite: Ticks) {
        self.fuel = self.fuel.saturating_sub(bite.0 * self.rules.open_burn);
        self.safety_left = self.rules.safety;
    }

    /// Lets a tick go by. In a refuge the light grows back.
    pub(super) fn burn(&mut self, is_sheltered: bool) {
        if is_sheltered {
            self.feed(Ticks(
                WARMING * u64::from(self.percent() < self.rules.refuge_fill),
            ));
        } else if self.flare_left == Ticks(0) {
            let burn = if self.shaded {
                self.rules.shaded_burn
            } else {
                self.rules.open_burn
            };
            self.fuel = self.fuel.saturating_sub(burn);
        }
        self.flare_left = self.flare_left - Ticks(1);
        self.safety_left = self.safety_left - Ticks(1);
    }
}
