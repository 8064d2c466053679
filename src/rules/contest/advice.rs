//! What the AI makes of a race or an adventure. All of it rests on what its explorer has seen.

use super::{Contest, Creature, Lantern, Species, Standing, Temper, Thing};
use crate::{
    dungeon::{Pos, Rect},
    explore::{Errand, Knowledge, Treat},
    rules::{Body, Goal, Pace, Ticks},
};

// The most steps that each thing is worth.
const CRYSTAL_DETOUR: u32 = 5;
const FIND_DETOUR: u32 = 20;
/// An ember is worth this share of the steps that its light would pay for.
const EMBER_THRIFT: u64 = 4;

/// How much the pacer lengthens its pauses, in percent, for each step that it is ahead.
const PACER_GAIN: i64 = 10;
const PACER_SLOWEST: i64 = 1200;

/// How long the light stays shaded after the last sight of a reason to shade it.
const WARINESS: Ticks = Ticks(60);

impl Contest {
    /// Fills in an empty errand for a body's brain.
    pub(in crate::rules) fn brief(&self, body: &Body, knowledge: &Knowledge, errand: &mut Errand) {
        let standing = &self.standings[body.seat];
        let known = |thing| {
            standing
                .find(thing)
                .filter(|&pos| knowledge.tile(pos).is_some())
        };
        let lock = known(Thing::LockedDoor);
        errand.goal = match (standing.has_key(), self.setup.goal()) {
            (true, _) => knowledge.goal().or(lock),
            (false, Goal::Stairs) => known(Thing::Key),
            (false, Goal::Flame) => known(Thing::Key).or(knowledge.goal()),
        };
        errand.barred.extend(lock.filter(|_| !standing.has_key()));

        let flame_is_near = errand.goal.is_some_and(|goal| {
            let walk = Ticks(body.pos().manhattan(goal) as u64 * Ticks::STEP.0);
            goal == self.setup.level.flame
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
        }
        if !standing.lantern().is_some_and(Lantern::is_safe) {
            for creature in self.in_view(knowledge) {
                errand.avoid.extend(danger(creature));
            }
        }
    }

    /// The pace that a body's mind should keep just now in place of its own, if any.
    pub(in crate::rules) fn pace_for(&self, body: &Body, knowledge: &Knowledge) -> Option<Pace> {
        let is_hunted = self
            .in_view(knowledge)
            .any(|it| it.temper() == Temper::Hunting);
        match is_hunted {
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
            (Thing::Ember, Some((lantern, darkness))) => {
                (darkness.ember.min(lantern.room()).0 / Ticks::STEP.0 / EMBER_THRIFT) as u32
            }
            _ => 0,
        }
    }

    fn in_view(&self, knowledge: &Knowledge) -> impl Iterator<Item = &Creature> {
        (self.creatures().iter()).filter(|it| knowledge.in_view(it.body.pos()))
    }
}

/// The tiles that a creature is on or may soon be on, judging by its looks.
fn danger(creature: &Creature) -> impl Iterator<Item = Pos> {
    let (body, at) = (&creature.body, creature.body.pos());
    let (around, ahead) = match (creature.species(), creature.temper()) {
        (Species::Sentry, _) => (0, 2),
        (_, Temper::Hunting) => (2, 0),
        _ => (1, 0),
    };
    let near = Rect::spanning(at, at).grown(around).positions();
    let in_front = std::iter::successors(Some(at), |pos| Some(pos.step(body.facing())));
    (near.filter(move |pos| pos.manhattan(at) <= around))
        .chain(in_front.skip(1).take(ahead))
        .chain([body.nearest_tile()])
}

/// A mind's sense of when to shade its light.
#[derive(Clone, Debug, Default)]
pub(in crate::rules) struct Caution {
    shade_until: Ticks,
}

impl Caution {
    /// Whether the shade should go on, or come off, on this tick.
    pub fn flips_shade(
        &mut self,
        contest: &Contest,
        now: Ticks,
        body: &Body,
        knowledge: &Knowledge,
    ) -> bool {
        let Some(lantern) = contest.standings[body.seat].lantern() else {
            return false;
        };
        let would_be_drawn = |creature: &Creature| match creature.species() {
            Species::Sentry => false,
            Species::Hound => creature.temper() != Temper::Hunting,
            Species::Moth => true,
        };
        if contest.in_view(knowledge).any(would_be_drawn) {
            self.shade_until = now + WARINESS;
        }
        lantern.is_shaded() != (now < self.shade_until)
    }
}
