//! One level being played.

use std::sync::Arc;

use super::{Body, Intent, Ticks};
use crate::{
    dungeon::{Dir, Level, Pos, Tile},
    explore::{Errand, Knowledge},
};

/// One explorer's part in a tick.
#[derive(Debug)]
pub struct Seat<'a> {
    /// Who acts.
    pub body: &'a mut Body,
    /// What they want.
    pub intent: Intent,
}

/// Something that happened in a tick. `seat` is an index into that tick's seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A body stepped onto a tile.
    Stepped {
        /// Whose.
        seat: usize,
        /// The tile.
        to: Pos,
    },
    /// A body tried to walk into a wall. This comes on every tick that it tries.
    Bumped {
        /// Whose.
        seat: usize,
        /// Where the wall is.
        dir: Dir,
    },
    /// A body stepped into a door for the first time.
    DoorOpened {
        /// Whose.
        seat: usize,
        /// The door.
        at: Pos,
    },
    /// A body reached the Flame, and moves no more.
    ReachedFlame {
        /// Whose.
        seat: usize,
    },
}

/// A level and its clock.
#[derive(Clone, Debug)]
pub struct Round {
    level: Arc<Level>,
    now: Ticks,
}

impl Round {
    /// A round with its clock at zero.
    pub fn new(level: Arc<Level>) -> Self {
        Self {
            level,
            now: Ticks(0),
        }
    }

    /// The level.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// How many ticks have been played.
    #[inline]
    pub fn now(&self) -> Ticks {
        self.now
    }

    /// Plays one tick, in seat order, and adds what happened to `events`.
    #[inline]
    pub fn advance(&mut self, seats: &mut [Seat<'_>], events: &mut Vec<Event>) {
        self.now += Ticks(1);
        for (seat, Seat { body, intent }) in seats.iter_mut().enumerate() {
            let ready = body.is_ready();
            body.stride_left = body.stride_left - Ticks(1);
            if ready && let Intent::Step(dir) = *intent {
                self.walk(seat, body, dir, events);
            }
        }
    }

    /// Brings an explorer's knowledge up to date, and says whether there was anything to do:
    /// there is none unless the body has moved, its sight has changed or tiles were revealed to it.
    #[inline]
    pub fn look(&self, body: &Body, knowledge: &mut Knowledge) -> bool {
        knowledge.look(&self.level, body.pos(), body.sight)
    }

    /// Fills in an empty errand for a body's brain, from what that body knows.
    pub(super) fn brief(&self, _body: &Body, knowledge: &Knowledge, errand: &mut Errand) {
        errand.goal = knowledge.goal();
    }

    fn walk(&self, seat: usize, body: &mut Body, dir: Dir, events: &mut Vec<Event>) {
        body.facing = dir;
        let to = body.pos().step(dir);
        let tile = self.level.tiles.at(to);
        if !tile.is_walkable() {
            return events.push(Event::Bumped { seat, dir });
        }
        body.step(dir);
        events.push(Event::Stepped { seat, to });
        if tile == Tile::Door && body.opened_doors.insert(to) {
            events.push(Event::DoorOpened { seat, at: to });
        }
        if to == self.level.flame {
            body.finished_at = Some(self.now);
            events.push(Event::ReachedFlame { seat });
        }
    }
}
