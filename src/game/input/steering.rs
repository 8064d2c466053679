//! Turns taps, held keys and clicked routes into steps.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use crate::{
    dungeon::{Dir, Pos},
    explore::Knowledge,
    rules::{Body, Intent},
};

/// A key let go sooner than this is a tap, and takes exactly one step.
const HOLD: Duration = Duration::from_millis(170);
/// How many tiles before an opening a turn may be pressed and still be taken.
const EARLY_TURN: u8 = 3;
/// Far more taps than fingers can get ahead by.
const MAX_TAPS: usize = 64;

/// What the player has asked for and Pot has not yet done.
#[derive(Resource, Default, Debug)]
pub struct Steering {
    taps: VecDeque<Tap>,
    /// Oldest first.
    held: Vec<Held>,
    route: VecDeque<Dir>,
    shading: bool,
    /// A fire that has been asked for.
    deed: Option<Intent>,
}

#[derive(Debug)]
struct Tap {
    dir: Dir,
    patience: u8,
}

#[derive(Debug)]
struct Held {
    dir: Dir,
    age: Duration,
}

impl Steering {
    pub fn press(&mut self, dir: Dir) {
        self.route.clear();
        self.release(dir);
        self.held.push(Held {
            dir,
            age: Duration::ZERO,
        });
        if self.taps.len() < MAX_TAPS {
            self.taps.push_back(Tap {
                dir,
                patience: EARLY_TURN,
            });
        }
    }

    pub fn release(&mut self, dir: Dir) {
        self.held.retain(|held| held.dir != dir);
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    pub fn follow(&mut self, route: impl IntoIterator<Item = Dir>) {
        self.taps.clear();
        self.route = route.into_iter().collect();
    }

    /// Drops what was asked for in another place. Keys that are down stay down.
    pub fn forget(&mut self) {
        self.follow([]);
        (self.shading, self.deed) = (false, None);
    }

    /// Whether every tap and click has been acted on.
    pub fn is_idle(&self) -> bool {
        self.taps.is_empty() && self.route.is_empty()
    }

    pub fn route(&self) -> impl Iterator<Item = Dir> {
        self.route.iter().copied()
    }

    pub fn age_by(&mut self, time: Duration) {
        for held in &mut self.held {
            held.age += time;
        }
    }

    pub fn toggle_shade(&mut self) {
        self.shading ^= true;
    }

    pub fn ask_for(&mut self, deed: Intent) {
        self.deed = Some(deed);
    }

    /// What the player wants of this tick.
    pub fn intent(&mut self, body: &Body, knowledge: &Knowledge) -> Intent {
        if std::mem::take(&mut self.shading) {
            return Intent::Shade;
        }
        if let Some(deed) = self.deed.take() {
            return deed;
        }
        let ahead = |dir| body.pos().step(dir);
        let step = body.is_ready().then(|| {
            // A run that ends at a lock, or at a secret door's tell, tries it.
            let is_worth_a_push = |&dir: &Dir| {
                knowledge.lock_at(ahead(dir)).is_some() || knowledge.has_tell(ahead(dir))
            };
            let running = self
                .held
                .last()
                .filter(|held| held.age >= HOLD)
                .map(|held| held.dir);
            self.next_step(|dir| knowledge.is_walkable(ahead(dir)))
                .or(running.filter(is_worth_a_push))
                .or_else(|| slide(body.pos(), running?, |pos| knowledge.is_walkable(pos)))
        });
        step.flatten().map_or(Intent::Rest, Intent::Step)
    }

    /// The step to take now. It may be into a wall, which only turns Pot that way.
    fn next_step(&mut self, is_open: impl Fn(Dir) -> bool) -> Option<Dir> {
        let mut open_holds = self.held.iter().rev().filter(|held| is_open(held.dir));
        let Some(tap) = self.taps.front_mut() else {
            // The newest open hold decides even before it runs, or Pot would stray after a turn.
            let running = open_holds.next().filter(|held| held.age >= HOLD);
            return running
                .map(|held| held.dir)
                .or_else(|| self.route.pop_front());
        };
        let carrying_on = open_holds.find(|held| held.dir != tap.dir.back() && held.age >= HOLD);
        match carrying_on {
            Some(held) if !is_open(tap.dir) && tap.patience > 0 => {
                tap.patience -= 1;
                Some(held.dir)
            }
            _ => self.taps.pop_front().map(|tap| tap.dir),
        }
    }
}

/// The step aside that lines a blocked run up with an opening, if there is one on just one side.
fn slide(from: Pos, run: Dir, is_open: impl Fn(Pos) -> bool) -> Option<Dir> {
    let leads_on = |side: &Dir| {
        ![run, run.back()].contains(side)
            && is_open(from.step(*side))
            && is_open(from.step(*side).step(run))
    };
    let mut sides = Dir::ALL.into_iter().filter(leads_on);
    sides.next().filter(|_| sides.next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;
    use Dir::*;

    fn tap(steering: &mut Steering, dir: Dir) {
        steering.press(dir);
        steering.release(dir);
    }

    #[test]
    fn every_tap_is_one_step_in_order() {
        let mut steering = Steering::default();
        let taps = [East, East, North, West, East];
        taps.into_iter().for_each(|dir| tap(&mut steering, dir));
        let steps: Vec<_> = std::iter::from_fn(|| steering.next_step(|_| true)).collect();
        assert_eq!(steps, taps);
    }

    #[test]
    fn a_key_runs_only_once_it_has_been_held() {
        let mut steering = Steering::default();
        steering.press(East);
        assert_eq!(steering.next_step(|_| true), Some(East));
        assert_eq!(steering.next_step(|_| true), None);
        steering.age_by(HOLD);
        assert_eq!(steering.next_step(|_| true), Some(East));
    }

    #[test]
    fn a_turn_pressed_early_is_taken_at_the_next_opening() {
        let mut steering = Steering::default();
        steering.press(East);
        steering.age_by(HOLD);
        steering.next_step(|_| true);
        tap(&mut steering, North);
        assert_eq!(steering.next_step(|dir| dir == East), Some(East));
        assert_eq!(steering.next_step(|dir| dir == East), Some(East));
        assert_eq!(steering.next_step(|_| true), Some(North));
    }

    #[test]
    fn a_key_ends_a_clicked_route() {
        let mut steering = Steering::default();
        steering.follow([South, South]);
        assert_eq!(steering.next_step(|_| true), Some(South));
        tap(&mut steering, West);
        assert_eq!(steering.next_step(|_| true), Some(West));
        assert_eq!(steering.next_step(|_| true), None);
    }
}
