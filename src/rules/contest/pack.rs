//! A floor's creatures together, and their bites.

use super::{
    Creature, Darkness, Setup, Species, Standing, Temper, creature::Scene, standing::Turn,
};
use crate::{
    dice::Dice,
    dungeon::Rect,
    explore::Pathfinder,
    rules::{Body, Event, Rulebook, Ticks},
};

/// How far from Pot the Snuffer rises.
const SNUFFER_RISES: i32 = 10;
/// How near a lured moth must come to a hound to keep it busy.
pub(super) const MOBBING_REACH: i32 = 2;

#[derive(Clone, Debug)]
pub(super) struct Pack {
    /// The Snuffer is the last, while it is abroad.
    pub creatures: Vec<Creature>,
    /// How much longer the Snuffer stays away.
    respite: Ticks,
    bite: Ticks,
    finder: Pathfinder,
    dice: Dice,
}

impl Pack {
    pub fn new(setup: &Setup, darkness: &Darkness) -> Self {
        Self {
            creatures: (darkness.lairs.iter())
                .map(|&lair| Creature::new(lair, setup))
                .collect(),
            respite: Ticks(0),
            bite: darkness.bite,
            finder: Pathfinder::new(setup.level.size()),
            dice: Dice::new(darkness.seed, "creatures"),
        }
    }

    /// Moves every creature after Pot has moved. Touches are tried before and after, so that
    /// nobody passes through anybody.
    pub fn tick(&mut self, pot: &Body, standing: &mut Standing, turn: &mut Turn) {
        self.haunt(pot, standing, turn.setup);
        self.touch(pot, standing, turn);
        let mut scene = Scene {
            level: &turn.setup.level,
            rules: &turn.setup.rules,
            pot,
            standing,
            finder: &mut self.finder,
            dice: &mut self.dice,
        };
        for creature in &mut self.creatures {
            let was_hunting = creature.temper() == Temper::Hunting;
            creature.tick(&mut scene);
            if creature.temper() == Temper::Hunting && !was_hunting {
                let (by, at) = (creature.species(), creature.body.pos());
                turn.events.push(Event::Noticed { by, at });
            }
        }
        if standing.fires.ember().is_some() {
            self.mob(&turn.setup.rules);
        }
        self.touch(pot, standing, turn);
    }

    /// Brings the Snuffer for a failing light, and sends it off from a strong one or a refuge.
    fn haunt(&mut self, pot: &Body, standing: &Standing, setup: &Setup) {
        self.respite = self.respite - Ticks(1);
        let is_failing = standing.lantern().is_some_and(|lantern| {
            lantern.percent() < setup.rules.snuffer_comes && lantern.flare_left() == Ticks(0)
        });
        let is_snuffer = |it: &mut Creature| it.species() == Species::Snuffer;
        if !is_failing || standing.fires.shelters(pot.pos()) {
            if self.creatures.pop_if(is_snuffer).is_some() {
                self.respite = setup.rules.sated;
            }
        } else if self.respite == Ticks(0) && !self.creatures.last_mut().is_some_and(is_snuffer) {
            let ahead = pot.facing();
            let spots = [ahead.back(), ahead.left(), ahead.right(), ahead].map(|dir| {
                let (dx, dy) = dir.delta();
                pot.pos().offset(dx * SNUFFER_RISES, dy * SNUFFER_RISES)
            });
            let map = setup.level.size().rect();
            let spot = spots.into_iter().find(|&pos| map.contains(pos));
            (self.creatures).extend(spot.map(|at| Creature::snuffer(at, setup)));
        }
    }

    /// A moth that is lured next to a hound keeps it busy, and itself too.
    fn mob(&mut self, rules: &Rulebook) {
        for moth in 0..self.creatures.len() {
            let reach = Rect::around(self.creatures[moth].body.pos(), MOBBING_REACH);
            let is_prey =
                |it: &Creature| it.species() == Species::Hound && reach.contains(it.body.pos());
            if self.creatures[moth].is_lured_moth()
                && let Some(hound) = self.creatures.iter().position(is_prey)
            {
                self.creatures[hound].mob(rules);
                self.creatures[moth].mob(rules);
            }
        }
    }

    fn touch(&mut self, pot: &Body, standing: &mut Standing, turn: &mut Turn) {
        let (seat, rules) = (turn.seat, &turn.setup.rules);
        let is_sheltered = standing.fires.shelters(pot.pos());
        let lantern = standing.lantern.as_mut();
        let Some(lantern) = lantern.filter(|it| !it.is_safe() && !is_sheltered) else {
            return;
        };
        let bites = |it: &Creature| it.would_bite(pot.pos(), lantern.is_shaded());
        let Some(biter) = self.creatures.iter().position(bites) else {
            return;
        };
        let (by, light) = (self.creatures[biter].species(), rules.moth_meal);
        if by == Species::Moth && light > Ticks(0) {
            self.creatures.remove(biter);
            lantern.feed(light);
            return turn.events.push(Event::Gained { seat, light });
        }
        lantern.suffer(self.bite);
        self.creatures[biter].sate(rules);
        if by == Species::Snuffer {
            self.creatures.remove(biter);
            self.respite = rules.sated;
        }
        turn.events.push(Event::Bitten { seat, by });
    }
}
