//! When the AI spends light: on a brazier as it runs low, on a tangle, and to draw off a hunter.

use super::{Brazier, Contest, Lantern, Species, Temper, Tinder};
use crate::{
    explore::{Knowledge, Treat},
    rules::{Body, Intent, Ticks},
};

/// It wants a brazier below this percentage of a full light, since each burns only once.
const CHILL: u64 = 25;
/// It throws an ember when a hunter is this near.
const TOO_NEAR: i32 = 3;

impl Contest {
    /// What to do with the light on this tick, if anything. Resting is warming up.
    pub(super) fn craft(&self, body: &Body, knowledge: &Knowledge) -> Option<Intent> {
        let (standing, setup) = (&self.standings[body.seat], &*self.setup);
        let (lantern, fires, here) = (standing.lantern()?, standing.fires(), body.pos());
        if fires.shelters(here) {
            return (lantern.percent() + 5 < setup.rules.refuge_fill).then_some(Intent::Rest);
        }
        let is_worth_it = |tinder: &Tinder| match tinder {
            Tinder::Brazier(_) => lantern.percent() < CHILL,
            Tinder::Tangle(_) => true,
        };
        let tinder = fires.tinder_at(here).filter(is_worth_it);
        if tinder.is_some_and(|it| lantern.can_spare(it.cost(setup))) {
            return Some(Intent::Kindle);
        }
        let is_hunted = self.in_view(knowledge).any(|it| {
            matches!(it.species(), Species::Hound | Species::Snuffer)
                && it.temper() == Temper::Hunting
                && it.body.pos().manhattan(here) <= TOO_NEAR
        });
        let can_throw = setup.rules.perils
            && fires.ember().is_none()
            && lantern.can_spare(setup.rules.throw_cost);
        (is_hunted && can_throw && !lantern.is_safe()).then_some(Intent::Throw)
    }

    /// The cold braziers that it has seen, once it needs one and while it could still get there.
    pub(super) fn braziers_wanted(
        &self,
        lantern: &Lantern,
        knowledge: &Knowledge,
    ) -> impl Iterator<Item = Treat> {
        let spare = lantern.left() - self.setup.rules.kindle_cost;
        let (detour, is_chilled) = ((spare.0 / Ticks::STEP.0) as u32, lantern.percent() < CHILL);
        (self.standings[0].fires().braziers().iter())
            .filter(move |&&(pos, state)| {
                is_chilled && detour > 0 && state == Brazier::Cold && knowledge.tile(pos).is_some()
            })
            .map(move |&(pos, _)| Treat { pos, detour })
    }
}
