//! A mind's reflexes in the adventure: when to shade the light, to spend it, and to step aside.
//!
//! The brain plans as if the floor were empty. These take over only while its way is unsafe.

use super::{
    Contest, Species, Temper,
    craft::{Craft, Ploy},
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
/// A moth drifts about one spot, so it stays in mind for longer.
const MOTH_MEMORY: Ticks = Ticks::seconds(8);
/// How long it lets a lured moth fly before it walks on.
const LURING: Ticks = Ticks(40);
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
    /// Its latest ploy, and when that was.
    pub ploy: Option<(Ploy, Ticks)>,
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
        if let Some(craft) = Craft::of(contest, body, knowledge) {
            if craft.is_warming_up() {
                return Some(Intent::Rest);
            }
            if let Some(deed) = craft.reflex() {
                return Some(self.play(deed, now));
            }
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

    /// What to do in place of setting out along `way`, if a fire would help or a creature would be met.
    pub fn overrule(
        &mut self,
        contest: &Contest,
        way: &[Pos],
        now: Ticks,
        body: &Body,
        knowledge: &Knowledge,
    ) -> Option<Intent> {
        let craft = Craft::of(contest, body, knowledge);
        if let Some(deed) = craft
            .as_ref()
            .and_then(|craft| craft.before(way, &self.sightings))
        {
            return Some(self.play(deed, now));
        }
        if now < self.reckless_until || craft.is_some_and(|it| it.shrugs_off_bites()) {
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

    fn play(&mut self, (ploy, intent): (Ploy, Intent), now: Ticks) -> Intent {
        self.ploy = Some((ploy, now));
        if ploy == Ploy::Lure {
            self.still_until = now + LURING;
        }
        intent
    }

    fn watch(&mut self, contest: &Contest, now: Ticks, knowledge: &Knowledge) {
        self.sightings.retain(|it| match it.species {
            Species::Moth => now < it.time + MOTH_MEMORY,
            _ => it.is_asleep || now < it.time + MEMORY,
        });
        let fires = contest.standings[0].fires();
        for (which, creature) in contest.creatures().iter().enumerate() {
            let at = creature.body.pos();
            if !knowledge.in_view(at) && !fires.shows(at) {
                continue;
            }
            self.sightings.retain(|sighting| sighting.which != which);
            let draws_it = match creature.species() {
                Species::Moth => contest.setup.rules.moth_meal == Ticks(0),
                Species::Hound => matches!(creature.temper(), Temper::Calm | Temper::Puzzled),
                Species::Sentry | Species::Snuffer => false,
            };
            if draws_it && knowledge.in_view(at) && !creature.is_harmless() {
                self.shade_until = now + WARINESS;
            }
            if !creature.is_harmless() {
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
