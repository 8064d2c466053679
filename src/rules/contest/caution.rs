//! A mind's reflexes in the adventure: when to shade the light, and when to step aside.
//!
//! The brain plans as if the floor were empty. These take over only while its way is unsafe.

use super::{
    Contest, Species, Temper,
    creature::waking_range,
    dodge::{Dodge, Sighting},
};
use crate::{
    dungeon::Pos,
    explore::{Knowledge, is_within},
    rules::{Body, Intent, Ticks},
};

/// How long the light stays shaded after the last sight of a creature that it would draw.
const WARINESS: Ticks = Ticks(50);
/// How long a creature that is out of sight stays in mind, unless it was asleep.
const MEMORY: Ticks = Ticks::seconds(2);
/// How long it tries to get past unbitten before it takes the bite.
const PATIENCE: Ticks = Ticks::seconds(6);
/// How many steps of its way it checks, and how far beyond trouble a dodge rejoins the way.
const FORESIGHT: usize = 6;
const CLEARANCE: usize = 3;

#[derive(Clone, Debug, Default)]
pub(in crate::rules) struct Caution {
    shade_until: Ticks,
    sightings: Vec<Sighting>,
    /// The tile that it is dodging its way to, and when it will give that up.
    dodging: Option<(Pos, Ticks)>,
    reckless_until: Ticks,
    still_until: Ticks,
}

impl Caution {
    /// Notes the creatures in view, and gives the intent for this tick if it is not the brain's turn.
    pub fn react(
        &mut self,
        contest: &Contest,
        now: Ticks,
        body: &Body,
        knowledge: &Knowledge,
    ) -> Option<Intent> {
        let lantern = contest.standings[body.seat].lantern()?;
        self.watch(contest, now, knowledge);
        if let Some(craft) = contest.craft(body, knowledge) {
            return Some(craft);
        }
        // With the right boons the shade saves light and hides little.
        let rules = &contest.setup.rules;
        let is_thrifty = rules.perils
            && i32::from(rules.shaded_sight)
                + 2 * i32::from(rules.shaded_burn * 2 <= rules.open_burn)
                >= lantern.open_sight().radius();
        let wakes = waking_range(lantern.open_sight(), &contest.setup.rules) + 1;
        let is_near_sleeper = self
            .sightings
            .iter()
            .any(|it| it.is_asleep && is_within(wakes, it.at, body.pos()));
        if lantern.is_shaded() != (is_thrifty || is_near_sleeper || now < self.shade_until) {
            return Some(Intent::Shade);
        }
        if lantern.is_safe() {
            (self.dodging, self.reckless_until) = (None, now + Ticks::STEP);
        }
        match body.is_ready() && now >= self.still_until {
            true => self.dodge(now, body, knowledge),
            false => Some(Intent::Rest),
        }
    }

    /// What to do in place of setting out along `way`, if a creature would be met on it.
    pub fn overrule(
        &mut self,
        way: &[Pos],
        now: Ticks,
        body: &Body,
        knowledge: &Knowledge,
    ) -> Option<Intent> {
        if now < self.reckless_until {
            return None;
        }
        let dodge = Dodge {
            sightings: &self.sightings,
            knowledge,
            now,
        };
        let trouble =
            (0..way.len().min(FORESIGHT)).find(|&step| !dodge.is_safe(way[step], step))?;
        let beyond = way[(trouble + CLEARANCE).min(way.len() - 1)];
        self.dodging = Some((beyond, now + PATIENCE));
        self.dodge(now, body, knowledge)
    }

    fn watch(&mut self, contest: &Contest, now: Ticks, knowledge: &Knowledge) {
        self.sightings
            .retain(|sighting| sighting.is_asleep || now < sighting.time + MEMORY);
        for (which, creature) in contest.creatures().iter().enumerate() {
            if !knowledge.in_view(creature.body.pos()) {
                continue;
            }
            self.sightings.retain(|sighting| sighting.which != which);
            let draws_it = match creature.species() {
                Species::Moth => contest.setup.rules.moth_meal == Ticks(0),
                Species::Hound => matches!(creature.temper(), Temper::Calm | Temper::Puzzled),
                Species::Sentry | Species::Snuffer => false,
            };
            if draws_it {
                self.shade_until = now + WARINESS;
            }
            if creature.species() != Species::Moth && !creature.is_harmless() {
                self.sightings
                    .push(Sighting::of(which, creature, now, &contest.setup.rules));
            }
        }
    }

    fn dodge(&mut self, now: Ticks, body: &Body, knowledge: &Knowledge) -> Option<Intent> {
        let (aim, deadline) = self.dodging.take().filter(|&(aim, _)| aim != body.pos())?;
        let dodge = Dodge {
            sightings: &self.sightings,
            knowledge,
            now,
        };
        let Some(next) = dodge.first_move(aim).filter(|_| now < deadline) else {
            self.reckless_until = now + Ticks::seconds(1);
            return None;
        };
        self.dodging = Some((aim, deadline));
        let step = body.pos().dir_to(next).map(Intent::Step);
        if step.is_none() {
            self.still_until = now + Ticks(3);
        }
        Some(step.unwrap_or(Intent::Rest))
    }
}
