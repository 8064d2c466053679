//! The way that a brain is following, and the searches that choose it.

use std::ops::ControlFlow;

use crate::{
    dungeon::{Dir, Pos, Size},
    explore::{Knowledge, Pathfinder},
};

/// Why a route is being walked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Explore,
    Goal,
    Key,
    Lock,
    Secret,
    Treat,
    Escape,
}

#[derive(Clone, Debug)]
pub(super) struct Route {
    pub(super) finder: Pathfinder,
    way: Vec<Pos>,
    walked: usize,
    /// How many more steps are walked before it thinks again.
    committed: usize,
    purpose: Purpose,
}

impl Route {
    pub(super) fn new(size: Size) -> Self {
        Self {
            finder: Pathfinder::new(size),
            way: Vec::new(),
            walked: 0,
            committed: 0,
            purpose: Purpose::Explore,
        }
    }

    /// The tiles still to step on.
    pub(super) fn ahead(&self) -> &[Pos] {
        &self.way[self.walked..]
    }

    /// Where the route ends, if it is unfinished and has this purpose.
    pub(super) fn target_for(&self, purpose: Purpose) -> Option<Pos> {
        let target = self.ahead().last().copied();
        target.filter(|_| self.purpose == purpose)
    }

    /// The direction of each step still to take from `here`.
    pub(super) fn dirs(&self, mut here: Pos) -> impl Iterator<Item = Dir> {
        (self.ahead().iter())
            .map_while(move |&next| std::mem::replace(&mut here, next).dir_to(next))
    }

    /// What the route is for and where it ends, if it is unfinished.
    pub(super) fn aim(&self) -> Option<(Purpose, Pos)> {
        Some((self.purpose, *self.ahead().last()?))
    }

    /// Takes these tiles before the rest.
    pub(super) fn put_first(&mut self, tiles: impl IntoIterator<Item = Pos>) {
        self.way.splice(..self.walked, tiles);
        self.walked = 0;
    }

    /// Lets the next `steps` be walked without a thought.
    pub(super) fn commit(&mut self, steps: usize) {
        self.committed = steps;
    }

    pub(super) fn is_committed(&self) -> bool {
        self.committed > 0
    }

    pub(super) fn abandon(&mut self) {
        self.way.clear();
        (self.walked, self.committed) = (0, 0);
    }

    /// Ticks off the step just taken, or drops a route that the explorer has left.
    pub(super) fn catch_up(&mut self, here: Pos) {
        if self.ahead().first() == Some(&here) {
            self.walked += 1;
            self.committed = self.committed.saturating_sub(1);
        }
        if (self.ahead().first()).is_none_or(|next| next.manhattan(here) != 1) {
            self.abandon();
        }
    }

    /// Whether it is about to cross a shut tile.
    pub(super) fn is_cut(&self) -> bool {
        const FORESIGHT: usize = 12;
        (self.ahead().iter().take(FORESIGHT)).any(|&pos| self.finder.is_shut(pos))
    }

    /// Keeps to its way to `goal`, or else takes a shortest one if there is one.
    pub(super) fn make_for(
        &mut self,
        purpose: Purpose,
        from: Pos,
        goal: Pos,
        is_open: impl Fn(Pos) -> bool,
    ) -> bool {
        if self.target_for(purpose) == Some(goal) {
            return true;
        }
        let Some(way @ [_, ..]) = self.finder.way_between(from, goal, is_open) else {
            return false;
        };
        way.clone_into(&mut self.way);
        (self.walked, self.committed, self.purpose) = (0, 0, purpose);
        true
    }

    /// Takes the way to the nearest other tile that is `wanted`, if one is `within` steps.
    pub(super) fn head_for_nearest(
        &mut self,
        purpose: Purpose,
        from: Pos,
        is_open: impl Fn(Pos) -> bool,
        within: u32,
        wanted: impl Fn(Pos, u32) -> bool,
    ) -> bool {
        let found = self.finder.spread(from, &is_open, |pos, steps| {
            if steps > within {
                ControlFlow::Break(None)
            } else if steps > 0 && wanted(pos, steps) {
                ControlFlow::Break(Some(pos))
            } else {
                ControlFlow::Continue(())
            }
        });
        found
            .flatten()
            .inspect(|&target| self.head_out_to(purpose, target, is_open))
            .is_some()
    }

    /// Keeps to a way that ends at a darkway, or else takes the way to the nearest.
    pub(super) fn head_for_nearest_darkway(&mut self, knowledge: &Knowledge) -> bool {
        let (here, is_open) = (knowledge.here(), |pos| knowledge.is_walkable(pos));
        let is_darkway = |pos, _| knowledge.is_darkway(pos);
        (self.ahead().last()).is_some_and(|&pos| knowledge.is_darkway(pos))
            || self.head_for_nearest(Purpose::Explore, here, is_open, u32::MAX, is_darkway)
    }

    /// Takes the way to a tile that the finder has just spread over.
    pub(super) fn head_out_to(
        &mut self,
        purpose: Purpose,
        target: Pos,
        is_open: impl Fn(Pos) -> bool,
    ) {
        self.finder
            .way_out_to(target, is_open)
            .clone_into(&mut self.way);
        (self.walked, self.committed, self.purpose) = (0, 0, purpose);
    }

    /// Takes a route that needs no search: each tile to step on, in order.
    pub(super) fn follow(&mut self, way: impl IntoIterator<Item = Pos>) {
        self.abandon();
        self.way.extend(way);
        self.purpose = Purpose::Explore;
    }
}
