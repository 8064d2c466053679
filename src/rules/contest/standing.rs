//! One seat's share of a round: what it holds, and what still lies about for it.

use std::collections::BTreeMap;

use super::{Fires, Lantern, Setup, Tale, Thing};
use crate::{
    dungeon::{Dir, Distances, Pos, Rect},
    explore::is_within,
    rules::{Body, Event, Goal, Intent, Ticks, Trail, record::Log},
};

/// How one seat is doing in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    score: u32,
    has_key: bool,
    has_magnet: bool,
    things: BTreeMap<Pos, Thing>,
    pub(super) lantern: Option<Lantern>,
    pub(super) fires: Fires,
    pub(in crate::rules) tale: Tale,
    /// The way that the latest map scrap showed, and when it was picked up.
    scrap: (Ticks, Vec<Pos>),
    pub(in crate::rules) trail: Trail,
    pub(in crate::rules) log: Log,
    pub(in crate::rules) assisted: bool,
}

/// What a seat's move on one tick needs to know, and where it reports.
pub(super) struct Turn<'a> {
    pub setup: &'a Setup,
    pub seat: usize,
    pub now: Ticks,
    pub events: &'a mut Vec<Event>,
}

impl Standing {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            score: 0,
            has_key: false,
            has_magnet: setup.rules.born_magnetic,
            fires: Fires::of(setup),
            tale: Tale::default(),
            things: setup.things.iter().copied().collect(),
            lantern: Lantern::of(setup),
            scrap: Default::default(),
            trail: Trail::new(setup.level.start),
            log: Log::default(),
            assisted: false,
        }
    }

    /// Its points in this round of a race.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Whether it holds the key to a race's stairs.
    pub fn has_key(&self) -> bool {
        self.has_key
    }

    /// Whether it holds a magnet.
    pub fn has_magnet(&self) -> bool {
        self.has_magnet
    }

    /// Its light, in the adventure.
    pub fn lantern(&self) -> Option<&Lantern> {
        self.lantern.as_ref()
    }

    /// What it has set alight, and what it could.
    pub fn fires(&self) -> &Fires {
        &self.fires
    }

    pub(super) fn things(&self) -> impl Iterator<Item = (Pos, Thing)> {
        self.things.iter().map(|(&pos, &thing)| (pos, thing))
    }

    pub(in crate::rules) fn things_in(&self, area: Rect) -> impl Iterator<Item = (Pos, Thing)> {
        (self.things.range(area.corner()..))
            .map(|(&pos, &thing)| (pos, thing))
            .take_while(move |(pos, _)| pos.x <= area.right())
            .filter(move |&(pos, _)| area.contains(pos))
    }

    pub(super) fn find(&self, wanted: Thing) -> Option<Pos> {
        self.things()
            .find_map(|(pos, thing)| (thing == wanted).then_some(pos))
    }

    /// The tiles that a map scrap or a new fire showed on the tick that ended at `now`.
    pub(in crate::rules) fn mapped_at(&self, now: Ticks) -> impl Iterator<Item = Pos> {
        let (found_at, way) = &self.scrap;
        let way = if *found_at == now { &way[..] } else { &[] };
        let mapped = way.iter().flat_map(|&pos| Rect::around(pos, 1).positions());
        mapped.chain(self.fires.shown_at(now).iter().copied())
    }

    /// Carries out an intent, and logs it unless it could have no effect.
    pub(super) fn act(&mut self, body: &mut Body, intent: Intent, turn: &mut Turn) {
        match (intent, body.recover(), &mut self.lantern) {
            (Intent::Step(dir), true, _) => self.walk(body, dir, turn),
            (Intent::Shade, _, Some(lantern)) => {
                lantern.flip_shade();
                let (seat, on) = (turn.seat, lantern.is_shaded());
                turn.events.push(Event::Shaded { seat, on });
            }
            (Intent::Kindle | Intent::Throw, _, Some(lantern)) => {
                let deed = match intent {
                    Intent::Kindle => Fires::kindle,
                    _ => Fires::throw,
                };
                if !deed(&mut self.fires, body, lantern, turn) {
                    return;
                }
            }
            _ => return,
        }
        self.log.push(turn.now - Ticks(1), intent);
    }

    fn walk(&mut self, body: &mut Body, dir: Dir, turn: &mut Turn) {
        let (Setup { level, rules, .. }, seat) = (turn.setup, turn.seat);
        let is_choked = self.fires.tangles().contains(&body.pos().step(dir));
        let stride = if is_choked { rules.wade } else { rules.step };
        if !body.walk(level, seat, (dir, stride), turn.events) {
            return;
        }
        let at = body.pos();
        self.trail.push(dir);
        self.take(at, body, turn);
        if self.has_magnet {
            self.attract(body, turn);
        }
        if at == level.flame {
            match turn.setup.goal() {
                Goal::Stairs if !self.has_key => {
                    return turn.events.push(Event::NeedsKey {
                        seat,
                        at,
                        key: None,
                    });
                }
                _ if self.lantern.is_none() => self.score += rules.stairs_points,
                _ => {}
            }
            body.finish(level, seat, turn.now, turn.events);
        }
    }

    fn attract(&mut self, body: &mut Body, turn: &mut Turn) {
        let (here, reach) = (body.pos(), turn.setup.rules.magnet_reach.into());
        let is_in_reach = |pos| is_within(reach, here, pos);
        let pulled: Vec<_> = (self.things_in(Rect::around(here, reach)))
            .filter(|&(pos, thing)| matches!(thing, Thing::Ember | Thing::Key) && is_in_reach(pos))
            .collect();
        for (pos, _) in pulled {
            self.take(pos, body, turn);
        }
        body.take_keys(&turn.setup.level, turn.seat, is_in_reach, turn.events);
    }

    fn take(&mut self, at: Pos, body: &Body, turn: &mut Turn) {
        let (setup, seat) = (turn.setup, turn.seat);
        let Some(thing) = self.things.remove(&at) else {
            return;
        };
        match thing {
            Thing::Crystal => self.score += setup.rules.crystal_points,
            Thing::Key => {
                self.has_key = true;
                if setup.goal() == Goal::Stairs {
                    self.score += setup.rules.key_points;
                }
            }
            Thing::Ember => {
                if let Some((lantern, darkness)) = self.lantern.as_mut().zip(setup.darkness()) {
                    lantern.feed(darkness.ember);
                }
            }
            Thing::Heartfire => {
                if let Some(lantern) = &mut self.lantern {
                    lantern.feed(lantern.room());
                }
            }
            Thing::Flare => self.lantern.iter_mut().for_each(Lantern::flare),
            Thing::Magnet => self.has_magnet = true,
            Thing::MapScrap => {
                let key = body.keys_lying(&setup.level).next().map(|it| it.key_at);
                let aim = key.or(self.find(Thing::Key)).unwrap_or(setup.level.flame);
                let way = Distances::measure(&setup.level.tiles, at).way_to(aim);
                self.scrap = (turn.now, way.unwrap_or_default());
            }
        }
        turn.events.push(Event::Took { seat, thing, at });
    }
}
