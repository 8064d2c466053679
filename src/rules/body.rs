//! Someone who walks the dungeon, and what they mean to do.

use std::collections::BTreeSet;

use super::{Event, Ticks, Trail};
use crate::{
    dungeon::{Dir, Level, Pos, Tile},
    explore::Sight,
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
            finished_at: None,
            sight,
        }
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

    /// When it reached the Flame.
    pub fn finished_at(&self) -> Option<Ticks> {
        self.finished_at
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
        let blocks_light = |pos| level.tiles[pos].blocks_light(|| self.opened_doors.contains(&pos));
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

    /// Takes an explorer's step unless a wall is in the way, and says whether it did.
    pub(super) fn walk(
        &mut self,
        level: &Level,
        seat: usize,
        dir: Dir,
        events: &mut Vec<Event>,
    ) -> bool {
        self.facing = dir;
        let to = self.pos.step(dir);
        let tile = level.tiles.at(to);
        if !tile.is_walkable() {
            events.push(Event::Bumped { seat, dir });
            return false;
        }
        self.step(dir, Ticks::STEP);
        events.push(Event::Stepped { seat, to });
        if tile == Tile::Door && self.opened_doors.insert(to) {
            events.push(Event::DoorOpened { seat, at: to });
        }
        true
    }

    pub(super) fn step(&mut self, dir: Dir, stride: Ticks) {
        (self.came_from, self.pos) = (self.pos, self.pos.step(dir));
        (self.facing, self.stride, self.stride_left) = (dir, stride, stride);
        self.trail.push(dir);
    }

    pub(super) fn finish(&mut self, seat: usize, now: Ticks, events: &mut Vec<Event>) {
        self.finished_at = Some(now);
        events.push(Event::ReachedFlame { seat });
    }
}
