//! A floor's creatures together, and their bites.

use super::{Creature, Darkness, Setup, Standing, Temper, creature::Scene, standing::Turn};
use crate::{
    dice::Dice,
    explore::Pathfinder,
    rules::{Body, Event, Ticks},
};

#[derive(Clone, Debug)]
pub(super) struct Pack {
    pub creatures: Vec<Creature>,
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
            bite: darkness.bite,
            finder: Pathfinder::new(setup.level.size()),
            dice: Dice::new(darkness.seed, "creatures"),
        }
    }

    /// Moves every creature after Pot has moved. Touches are tried before and after, so that
    /// nobody passes through anybody.
    pub fn tick(&mut self, pot: &Body, standing: &mut Standing, turn: &mut Turn) {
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
        self.touch(pot, standing, turn);
    }

    fn touch(&mut self, pot: &Body, standing: &mut Standing, turn: &mut Turn) {
        if let Some(lantern) = standing
            .lantern
            .as_mut()
            .filter(|lantern| !lantern.is_safe())
            && let Some(biter) = self
                .creatures
                .iter_mut()
                .find(|it| it.would_bite(pot.pos(), lantern.is_shaded()))
        {
            lantern.suffer(self.bite);
            biter.sate(&turn.setup.rules);
            let (seat, by) = (turn.seat, biter.species());
            turn.events.push(Event::Bitten { seat, by });
        }
    }
}
