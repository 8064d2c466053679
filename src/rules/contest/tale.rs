//! What there is to tell of a floor afterwards.

use super::{Lantern, Species, Thing};
use crate::rules::{Event, Ticks};

/// What befell Pot on one floor. It is not stored, since playing the floor again tells it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tale {
    /// The least light that it had.
    pub least_light: Option<Ticks>,
    /// Whether its light fell to the last quarter.
    pub ran_low: bool,
    /// How often it was bitten.
    pub bites: u32,
    /// What bit it last, and when.
    pub last_bite: Option<(Species, Ticks)>,
    /// The embers that it took.
    pub embers: u32,
    /// The heartfires that it took.
    pub heartfires: u32,
    /// The braziers that it kindled.
    pub braziers: u32,
    /// The embers that it threw.
    pub throws: u32,
}

impl Tale {
    pub(super) fn note(&mut self, lantern: &Lantern, now: Ticks, news: &[Event]) {
        let left = lantern.left();
        self.least_light = Some(self.least_light.map_or(left, |least| least.min(left)));
        self.ran_low |= lantern.is_low();
        for event in news {
            match *event {
                Event::Bitten { by, .. } => {
                    (self.bites, self.last_bite) = (self.bites + 1, Some((by, now)));
                }
                Event::Took { thing, .. } => {
                    self.embers += u32::from(thing == Thing::Ember);
                    self.heartfires += u32::from(thing == Thing::Heartfire);
                }
                Event::Kindled { .. } => self.braziers += 1,
                Event::Thrown { .. } => self.throws += 1,
                _ => {}
            }
        }
    }
}
