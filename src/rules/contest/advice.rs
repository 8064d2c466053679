//! What the AI makes of a race or an adventure. All of it rests on what its explorer has seen.

use super::{Contest, Creature, Standing, Thing, craft::Craft};
use crate::{
    dungeon::{Pos, Rect},
    explore::{BrainKind, Errand, Knowledge, Treat},
    rules::{Body, Goal, Pace, Ticks},
};

// The most steps that each thing is worth.
const CRYSTAL_DETOUR: u32 = 5;
const FIND_DETOUR: u32 = 20;
const HEARTFIRE_DETOUR: u32 = 50;
/// An ember is worth this share of the steps that its light would pay for.
const EMBER_THRIFT: u64 = 4;

/// How much the pacer lengthens its pauses, in percent, for each step that it is ahead.
const PACER_GAIN: i64 = 10;
const PACER_SLOWEST: i64 = 1000;

/// How wide a berth it gives a hound that is after it.
const BERTH: i32 = 2;
/// It runs from hounds once its light is worth fewer bites than this.
const BITES_TO_SPARE: u64 = 3;

impl Contest {
    /// Fills in an empty errand for a body's brain. Only the optimal one is told of what it has not seen.
    pub(in crate::rules) fn brief(
        &self,
        brain: BrainKind,
        body: &Body,
        knowledge: &Knowledge,
        errand: &mut Errand,
    ) {
        let standing = &self.standings[body.seat];
        let is_known = |pos: &Pos| brain == BrainKind::Optimal || knowledge.tile(*pos).is_some();
        let goal = match self.setup.goal() {
            Goal::Stairs if !standing.has_key() => standing.find(Thing::Key),
            _ => Some(self.setup.level.flame),
        };
        errand.goal = goal.filter(is_known);

        let flame_is_near = errand.goal.is_some_and(|goal| {
            let walk = Ticks::steps(body.pos().manhattan(goal) as u64);
            goal == self.setup.level.flame
                && body.keys_lying(&self.setup.level).next().is_none()
                && standing
                    .lantern()
                    .is_some_and(|it| it.left().0 > 4 * walk.0)
        });
        if !flame_is_near {
            let seen = standing
                .things()
                .filter(|&(pos, _)| knowledge.tile(pos).is_some());
            let treats = seen.map(|(pos, thing)| Treat {
                pos,
                detour: self.worth(thing, standing),
            });
            errand
                .treats
                .extend(treats.filter(|treat| treat.detour > 0));
            if let Some(craft) = Craft::of(self, body, knowledge) {
                errand.treats.extend(craft.treats());
            }
        }
        // Running away costs about as much light as a bite, so it runs only from one that would tell.
        let light = standing.lantern().zip(self.setup.darkness());
        if light.is_some_and(|(lantern, dark)| {
            !lantern.is_safe() && lantern.left().0 < BITES_TO_SPARE * dark.bite.0
        }) {
            for hound in self.in_view(knowledge).filter(|it| it.is_hound_in_chase()) {
                let at = hound.body.pos();
                let around = Rect::around(at, BERTH).positions();
                errand
                    .avoid
                    .extend(around.filter(|pos| pos.manhattan(at) <= BERTH));
            }
        }
    }

    /// The pace that a body's mind should keep just now in place of its own, if any.
    pub(in crate::rules) fn pace_for(&self, body: &Body, knowledge: &Knowledge) -> Option<Pace> {
        match self.in_view(knowledge).next().is_some() {
            true => Some(Pace(0)),
            false => self.pacer_pace().filter(|_| body.seat > 0),
        }
    }

    /// The pacer's pace, which slackens as it takes more steps than the player. It knows how
    /// many steps the player has taken, and never where.
    pub(in crate::rules) fn pacer_pace(&self) -> Option<Pace> {
        let (Some(Pace(base)), [player, pacer]) = (self.pacer, &self.standings[..]) else {
            return None;
        };
        let lead = pacer.trail.steps() as i64 - player.trail.steps() as i64;
        Some(Pace(
            (i64::from(base) + PACER_GAIN * lead).clamp(0, PACER_SLOWEST) as u32,
        ))
    }

    fn worth(&self, thing: Thing, standing: &Standing) -> u32 {
        match (thing, standing.lantern().zip(self.setup.darkness())) {
            (Thing::Crystal, _) => CRYSTAL_DETOUR,
            (Thing::MapScrap | Thing::Flare | Thing::Magnet, _) => FIND_DETOUR,
            (Thing::Heartfire, _) => HEARTFIRE_DETOUR,
            (Thing::Ember, Some((lantern, darkness))) => {
                (darkness.ember.min(lantern.room()).0 / Ticks::STEP.0 / EMBER_THRIFT) as u32
            }
            _ => 0,
        }
    }

    pub(super) fn in_view(&self, knowledge: &Knowledge) -> impl Iterator<Item = &Creature> {
        (self.creatures().iter()).filter(|it| knowledge.in_view(it.body.pos()))
    }
}
