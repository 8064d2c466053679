//! What Pot's light does to the world: braziers kindled, embers thrown and tangles burnt.

use std::collections::BTreeSet;

use super::{Lantern, Setup, standing::Turn};
use crate::{
    dungeon::{Pos, Rect},
    explore::{Sight, is_within},
    rules::{Body, Event, Ticks},
};

/// How far a brazier's refuge reaches.
const REFUGE: i32 = 2;
const THROW: usize = 7;

/// The state of a brazier. Each burns once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brazier {
    /// Waiting to be kindled.
    Cold,
    /// A refuge, for so much longer.
    Burning(Ticks),
    /// Burnt out.
    Spent,
}

/// What kindling would set alight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tinder {
    /// A cold brazier.
    Brazier(Pos),
    /// Webs or dry growth, and all that is joined to them.
    Tangle(Pos),
}

/// All that burns on a floor, or could.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fires {
    braziers: Vec<(Pos, Brazier)>,
    tangles: BTreeSet<Pos>,
    /// Where the thrown ember lies, and how much longer it burns.
    ember: Option<(Pos, Ticks)>,
    /// When the latest fire was lit, and the tiles that it showed, sorted.
    shown: (Ticks, Vec<Pos>),
}

/// The tiles that a thrown ember would pass if nothing stopped it.
pub(super) fn flight(pot: &Body) -> impl Iterator<Item = Pos> + use<> {
    let dir = pot.facing();
    (std::iter::successors(Some(pot.pos().step(dir)), move |pos| Some(pos.step(dir)))).take(THROW)
}

impl Tinder {
    /// Its tile.
    pub fn pos(self) -> Pos {
        match self {
            Self::Brazier(pos) | Self::Tangle(pos) => pos,
        }
    }

    /// The light that it takes.
    pub fn cost(self, setup: &Setup) -> Ticks {
        match self {
            Self::Brazier(_) => setup.rules.kindle_cost,
            Self::Tangle(_) => setup.rules.burn_cost,
        }
    }
}

impl Fires {
    pub(super) fn of(setup: &Setup) -> Self {
        setup.darkness().map_or_else(Self::default, |dark| Self {
            braziers: Vec::from_iter(dark.braziers.iter().map(|&at| (at, Brazier::Cold))),
            tangles: dark.tangles.iter().copied().collect(),
            ..Self::default()
        })
    }

    /// Every brazier, seen or not.
    pub fn braziers(&self) -> &[(Pos, Brazier)] {
        &self.braziers
    }

    /// The tiles that webs or dry growth still choke.
    pub fn tangles(&self) -> &BTreeSet<Pos> {
        &self.tangles
    }

    /// Where a thrown ember burns.
    pub fn ember(&self) -> Option<Pos> {
        self.ember.map(|(at, _)| at)
    }

    /// The burning braziers.
    pub fn refuges(&self) -> impl Iterator<Item = Pos> {
        let burning = |&(at, state)| matches!(state, Brazier::Burning(_)).then_some(at);
        self.braziers.iter().filter_map(burning)
    }

    /// Whether a burning brazier guards `pos`.
    pub fn shelters(&self, pos: Pos) -> bool {
        self.refuges().any(|at| is_within(REFUGE, at, pos))
    }

    /// Whether a fire that still burns has shown `pos`.
    pub fn shows(&self, pos: Pos) -> bool {
        (self.ember.is_some() || self.refuges().next().is_some())
            && self.shown.1.binary_search(&pos).is_ok()
    }

    /// What lies within reach of someone at `pos`.
    pub fn tinder_at(&self, pos: Pos) -> Option<Tinder> {
        let reach = Rect::around(pos, 1);
        let is_cold = |it: &&(Pos, Brazier)| it.1 == Brazier::Cold && reach.contains(it.0);
        let brazier = self.braziers.iter().find(is_cold);
        brazier.map(|it| Tinder::Brazier(it.0)).or_else(|| {
            let mut near = std::iter::once(pos).chain(pos.neighbours());
            near.find(|pos| self.tangles.contains(pos))
                .map(Tinder::Tangle)
        })
    }

    pub(super) fn shown_at(&self, now: Ticks) -> &[Pos] {
        let (when, tiles) = &self.shown;
        if *when == now { tiles } else { &[] }
    }

    /// Sets alight what is within reach, and says whether there was anything, and light to spare.
    pub(super) fn kindle(&mut self, pot: &Body, lantern: &mut Lantern, turn: &mut Turn) -> bool {
        let tinder = self.tinder_at(pot.pos());
        let Some(tinder) = tinder.filter(|it| lantern.spend(it.cost(turn.setup))) else {
            return false;
        };
        let (seat, light) = (turn.seat, tinder.cost(turn.setup));
        turn.events.push(Event::Spent { seat, light });
        self.light(tinder, pot, lantern, turn);
        true
    }

    /// Throws an ember the way that Pot faces, unless one still burns. It lights what it hits.
    pub(super) fn throw(&mut self, pot: &Body, lantern: &mut Lantern, turn: &mut Turn) -> bool {
        let Setup { level, rules, .. } = turn.setup;
        if !rules.perils || self.ember.is_some() || !lantern.spend(rules.throw_cost) {
            return false;
        }
        let (seat, light, mut at) = (turn.seat, rules.throw_cost, pot.pos());
        let mut hit = None;
        for next in flight(pot) {
            if level.tiles.at(next).blocks_light(|| pot.has_opened(next)) {
                break;
            }
            at = next;
            hit = self.tinder_at(at).filter(|it| it.pos() == at);
            if hit.is_some() {
                break;
            }
        }
        self.ember = Some((at, rules.ember_time));
        self.show_from(at, pot, turn);
        (turn.events).extend([Event::Spent { seat, light }, Event::Thrown { seat, at }]);
        if let Some(tinder) = hit {
            self.light(tinder, pot, lantern, turn);
        }
        true
    }

    fn light(&mut self, tinder: Tinder, pot: &Body, lantern: &mut Lantern, turn: &mut Turn) {
        let (seat, rules) = (turn.seat, &turn.setup.rules);
        match tinder {
            Tinder::Brazier(at) => {
                for (_, state) in self.braziers.iter_mut().filter(|it| it.0 == at) {
                    *state = Brazier::Burning(rules.brazier_time);
                }
                self.show_from(at, pot, turn);
                turn.events.push(Event::Kindled { seat, at });
            }
            Tinder::Tangle(first) => {
                let mut catching = vec![first];
                while let Some(at) = catching.pop() {
                    if self.tangles.remove(&at) {
                        catching.extend(at.neighbours());
                        lantern.feed(rules.burn_gain);
                        turn.events.push(Event::Burnt { seat, at });
                    }
                }
            }
        }
    }

    fn show_from(&mut self, at: Pos, pot: &Body, turn: &Turn) {
        let Setup { level, rules, .. } = turn.setup;
        let blocks_light = |pos| level.tiles[pos].blocks_light(|| pot.has_opened(pos));
        let mut tiles = Vec::new();
        Sight::clamped(rules.fire_sight.into()).look(at, blocks_light, |pos| tiles.push(pos));
        tiles.sort_unstable();
        self.shown = (turn.now, tiles);
    }

    /// Lets a tick go by.
    pub(super) fn burn(&mut self) {
        let shorter = |left: Ticks| (left > Ticks(1)).then(|| left - Ticks(1));
        self.ember = self.ember.and_then(|(at, left)| Some((at, shorter(left)?)));
        for (_, state) in &mut self.braziers {
            if let Brazier::Burning(left) = *state {
                *state = shorter(left).map_or(Brazier::Spent, Brazier::Burning);
            }
        }
    }
}
