//! Someone who walks the dungeon, and what they mean to do.

use std::collections::BTreeSet;

use super::{Event, Ticks, Trail};
use crate::{
    dungeon::{Dir, Level, Lock, Pos, Tile},
    explore::{KeyRing, Sight},
};

/// What a player or a mind wants of its body on one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Intent {
    /// Stand still.
    #[default]
    Rest,
    /// Step this way, if the body is ready.
    Step(Dir),
    /// Shade the light, or unshade it. This works in mid-stride too, and only in the adventure.
    Shade,
    /// Spend light on a brazier, or on webs or dry growth, within reach. This too works in mid-stride.
    Kindle,
    /// Spend light on an ember, thrown the way that the body faces.
    Throw,
}

/// An explorer's place in the world. Only [`Round::advance`](super::Round::advance) moves it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Body {
    pub(super) seat: usize,
    pos: Pos,
    came_from: Pos,
    pub(super) facing: Dir,
    stride: Ticks,
    pub(super) stride_left: Ticks,
    trail: Trail,
    opened_doors: BTreeSet<Pos>,
    keys: KeyRing,
    /// Whether it has tried a locked door since its last step.
    has_rattled: bool,
    pub(super) finished_at: Option<Ticks>,
    /// How far it sees.
    pub sight: Sight,
}

impl Body {
    /// A body at rest on `start`.
    pub fn new(start: Pos, sight: Sight) -> Self {
        Self {
            seat: 0,
            stride: Ticks::STEP,
            pos: start,
            came_from: start,
            facing: Dir::South,
            stride_left: Ticks(0),
            trail: Trail::new(start),
            opened_doors: BTreeSet::new(),
            keys: KeyRing::default(),
            has_rattled: false,
            finished_at: None,
            sight,
        }
    }

    /// Its place among the round's explorers, from 0.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// Its tile. A step changes this at once, and the stride is the time before the next.
    #[inline]
    pub fn pos(&self) -> Pos {
        self.pos
    }

    /// The tile that its latest step left.
    pub fn came_from(&self) -> Pos {
        self.came_from
    }

    /// The way that it last stepped or tried to.
    pub fn facing(&self) -> Dir {
        self.facing
    }

    /// What is left of the present stride.
    pub fn stride_left(&self) -> Ticks {
        self.stride_left
    }

    /// How far to draw it from [`came_from`](Self::came_from) to [`pos`](Self::pos), from 0 to 1,
    /// when `overstep` of the next tick has gone by.
    pub fn progress(&self, overstep: f32) -> f32 {
        (1.0 - (self.stride_left.0 as f32 - overstep) / self.stride.0 as f32).clamp(0.0, 1.0)
    }

    /// Whether the next [`advance`](super::Round::advance) would act on an intent to step.
    #[inline]
    pub fn is_ready(&self) -> bool {
        self.stride_left <= Ticks(1) && self.finished_at.is_none()
    }

    /// How many steps it has taken.
    pub fn steps(&self) -> u32 {
        self.trail.steps() as u32
    }

    /// Where it has walked.
    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    /// When it reached the Flame, or the stairs.
    pub fn finished_at(&self) -> Option<Ticks> {
        self.finished_at
    }

    /// Whether the door at `pos`, of whatever kind, stands open for it. Each walker opens its own.
    pub fn has_opened(&self, pos: Pos) -> bool {
        self.opened_doors.contains(&pos)
    }

    /// The keys to doors that it has taken, used or not.
    pub fn keys(&self) -> KeyRing {
        self.keys
    }

    /// The locks whose keys still lie where they were.
    pub fn keys_lying<'a>(&self, level: &'a Level) -> impl Iterator<Item = &'a Lock> + use<'a> {
        let keys = self.keys;
        level.locks.iter().filter(move |lock| !keys.has(lock.key))
    }

    /// The locks whose keys it has taken and not yet used.
    pub fn keys_in_hand<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = &'a Lock> {
        (level.locks.iter()).filter(|lock| self.keys.has(lock.key) && !self.has_unlocked(lock))
    }

    fn has_unlocked(&self, lock: &Lock) -> bool {
        lock.door.iter().any(|&leaf| self.has_opened(leaf))
    }

    /// The tile that it is drawn nearer to.
    pub(super) fn nearest_tile(&self) -> Pos {
        match self.stride_left.0 * 2 > self.stride.0 {
            true => self.came_from,
            false => self.pos,
        }
    }

    /// Whether `target` is within `sight` of it, with no wall or unopened door between.
    pub(super) fn has_line_to(&self, level: &Level, target: Pos, sight: Sight) -> bool {
        let blocks_light = |pos| level.tiles[pos].blocks_light(|| self.has_opened(pos));
        let mut seen = false;
        if sight.reaches(self.pos, target) {
            sight.look(self.pos, blocks_light, |pos| seen |= pos == target);
        }
        seen
    }

    /// Lets a tick of the stride go by, and says whether the body may step on this tick.
    #[inline]
    pub(super) fn recover(&mut self) -> bool {
        let ready = self.is_ready();
        self.stride_left = self.stride_left - Ticks(1);
        ready
    }

    /// The walking rule of every mode: takes an explorer's step unless a wall or a lock is in the
    /// way, opens the door or picks up the key that is there, and says whether it stepped.
    pub(super) fn walk(
        &mut self,
        level: &Level,
        seat: usize,
        (dir, stride): (Dir, Ticks),
        events: &mut Vec<Event>,
    ) -> bool {
        self.facing = dir;
        if self.steps() == 0 {
            self.take_keys(level, seat, |pos| pos == level.start, events);
        }
        let at = self.pos.step(dir);
        let tile = level.tiles.at(at);
        if !tile.is_walkable() {
            events.push(Event::Bumped { seat, dir });
            return false;
        }
        let mut unlocked = None;
        if tile == Tile::LockedDoor {
            let lock = level.lock_at(at);
            let Some(lock) = lock.filter(|lock| self.keys.has(lock.key)) else {
                if !std::mem::replace(&mut self.has_rattled, true) {
                    let key = lock.map(|lock| lock.key);
                    events.push(Event::NeedsKey { seat, at, key });
                }
                return false;
            };
            unlocked = (!self.has_unlocked(lock)).then_some(lock.key);
        }
        self.has_rattled = false;
        self.step(dir, stride);
        events.push(Event::Stepped { seat, to: at });
        if tile.is_door() && self.opened_doors.insert(at) {
            events.push(Event::DoorOpened { seat, at });
            events.extend(unlocked.map(|key| Event::Unlocked { seat, at, key }));
            if tile == Tile::SecretDoor {
                events.push(Event::SecretFound { seat, at });
            }
        }
        self.take_keys(level, seat, |pos| pos == at, events);
        true
    }

    /// Picks up the keys that lie within its reach.
    #[inline]
    pub(super) fn take_keys(
        &mut self,
        level: &Level,
        seat: usize,
        is_in_reach: impl Fn(Pos) -> bool,
        events: &mut Vec<Event>,
    ) {
        for lock in self.keys_lying(level).filter(|it| is_in_reach(it.key_at)) {
            let (key, at) = (lock.key, lock.key_at);
            self.keys = self.keys.with(key);
            events.push(Event::KeyTaken { seat, key, at });
        }
    }

    pub(super) fn step(&mut self, dir: Dir, stride: Ticks) {
        (self.came_from, self.pos) = (self.pos, self.pos.step(dir));
        (self.facing, self.stride, self.stride_left) = (dir, stride, stride);
        self.trail.push(dir);
    }

    pub(super) fn finish(
        &mut self,
        level: &Level,
        seat: usize,
        now: Ticks,
        events: &mut Vec<Event>,
    ) {
        self.finished_at = Some(now);
        events.push(match level.has_floor_below() {
            true => Event::TookStairs { seat },
            false => Event::ReachedFlame { seat },
        });
    }
}
