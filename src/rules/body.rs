//! Someone who walks the dungeon, and what they mean to do.

use std::collections::BTreeSet;

use super::{Ticks, Trail};
use crate::{
    dungeon::{Dir, Pos},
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
}

/// An explorer's place in the world. Only [`Round::advance`](super::Round::advance) moves it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Body {
    pos: Pos,
    came_from: Pos,
    pub(super) facing: Dir,
    pub(super) stride_left: Ticks,
    trail: Trail,
    pub(super) opened_doors: BTreeSet<Pos>,
    pub(super) finished_at: Option<Ticks>,
    /// How far it sees.
    pub sight: Sight,
}

impl Body {
    /// A body at rest on `start`.
    pub fn new(start: Pos, sight: Sight) -> Self {
        Self {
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
        (1.0 - (self.stride_left.0 as f32 - overstep) / Ticks::STEP.0 as f32).clamp(0.0, 1.0)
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

    pub(super) fn step(&mut self, dir: Dir) {
        (self.came_from, self.pos) = (self.pos, self.pos.step(dir));
        self.stride_left = Ticks::STEP;
        self.trail.push(dir);
    }
}
