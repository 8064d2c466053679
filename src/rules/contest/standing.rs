//! One seat's share of a round: what it holds, and what still lies about for it.

use std::collections::BTreeMap;

use super::{Lantern, Setup, Thing};
use crate::{
    dungeon::{Dir, Distances, Pos, Rect},
    explore::is_within,
    rules::{Body, Event, Goal, Intent, Ticks, Trail, record::Log},
};

const CRYSTAL_POINTS: u32 = 10;
const KEY_POINTS: u32 = 500;
const STAIRS_POINTS: u32 = 1000;
const MAGNET_REACH: i32 = 5;

/// How one seat is doing in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    score: u32,
    has_key: bool,
    has_magnet: bool,
    things: BTreeMap<Pos, Thing>,
    pub(super) lantern: Option<Lantern>,
    /// The way that the latest map scrap showed, and when it was picked up.
    scrap: (Ticks, Vec<Pos>),
    /// Whether it has tried a locked door since its last step.
    has_rattled: bool,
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
            has_magnet: false,
            things: setup.things.iter().copied().collect(),
            lantern: setup.darkness().map(Lantern::new),
            scrap: Default::default(),
            has_rattled: false,
            trail: Trail::new(setup.level.start),
            log: Log::default(),
            assisted: false,
        }
    }

    /// Its points in this round of a race.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Whether it holds the key.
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

    pub(super) fn is_locked(&self, pos: Pos) -> bool {
        self.things.get(&pos) == Some(&Thing::LockedDoor)
    }

    /// The tiles that a map scrap shows, if one was picked up on the tick that ended at `now`.
    pub(in crate::rules) fn mapped_at(&self, now: Ticks) -> impl Iterator<Item = Pos> {
        let (found_at, way) = &self.scrap;
        let way = if *found_at == now { &way[..] } else { &[] };
        way.iter().flat_map(|&pos| Rect::around(pos, 1).positions())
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
            _ => return,
        }
        self.log.push(turn.now - Ticks(1), intent);
    }

    fn walk(&mut self, body: &mut Body, dir: Dir, turn: &mut Turn) {
        let (level, seat, at) = (&turn.setup.level, turn.seat, body.pos().step(dir));
        if self.is_locked(at) && !self.has_key {
            body.facing = dir;
            if !std::mem::replace(&mut self.has_rattled, true) {
                turn.events.push(Event::NeedsKey { seat, at });
            }
            return;
        }
        if !body.walk(level, seat, dir, turn.events) {
            return;
        }
        self.has_rattled = false;
        self.trail.push(dir);
        self.take(at, turn);
        if self.has_magnet {
            self.attract(at, turn);
        }
        if at == level.flame {
            match turn.setup.goal() {
                Goal::Stairs if !self.has_key => {
                    return turn.events.push(Event::NeedsKey { seat, at });
                }
                Goal::Stairs => self.score += STAIRS_POINTS,
                Goal::Flame => {}
            }
            body.finish(seat, turn.now, turn.events);
        }
    }

    fn attract(&mut self, here: Pos, turn: &mut Turn) {
        let pulled: Vec<_> = (self.things_in(Rect::around(here, MAGNET_REACH)))
            .filter(|(_, thing)| matches!(thing, Thing::Ember | Thing::Key))
            .filter(|&(pos, _)| is_within(MAGNET_REACH, here, pos))
            .collect();
        for (pos, _) in pulled {
            self.take(pos, turn);
        }
    }

    fn take(&mut self, at: Pos, turn: &mut Turn) {
        let (setup, seat) = (turn.setup, turn.seat);
        let Some(thing) = self.things.remove(&at) else {
            return;
        };
        match thing {
            Thing::Crystal => self.score += CRYSTAL_POINTS,
            Thing::Key => {
                self.has_key = true;
                if setup.goal() == Goal::Stairs {
                    self.score += KEY_POINTS;
                }
            }
            Thing::LockedDoor => {
                self.has_key = false;
                return turn.events.push(Event::Unlocked { seat, at });
            }
            Thing::Ember => {
                if let Some((lantern, darkness)) = self.lantern.as_mut().zip(setup.darkness()) {
                    lantern.feed(darkness.ember);
                }
            }
            Thing::Flare => self.lantern.iter_mut().for_each(Lantern::flare),
            Thing::Magnet => self.has_magnet = true,
            Thing::MapScrap => {
                let aim = self.find(Thing::Key).unwrap_or(setup.level.flame);
                let way = Distances::measure(&setup.level.tiles, at).way_to(aim);
                self.scrap = (turn.now, way.unwrap_or_default());
            }
        }
        turn.events.push(Event::Took { seat, thing, at });
    }
}
