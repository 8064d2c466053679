//! The oldest maze rule: keep one hand on the wall.

use super::{Defeat, route::Route};
use crate::{
    dungeon::{Dir, Pos},
    explore::Knowledge,
};

#[derive(Clone, Debug, Default)]
pub(super) struct WallFollower {
    /// The first step of this lap of the wall; none while it is still walking up to a wall.
    lap_start: Option<(Pos, Dir)>,
    /// The step that it last chose.
    latest: Option<(Pos, Dir)>,
}

impl WallFollower {
    pub(super) fn explore(
        &mut self,
        knowledge: &Knowledge,
        route: &mut Route,
    ) -> Result<(), Defeat> {
        if !route.ahead().is_empty() {
            return Ok(());
        }
        let here = knowledge.here();
        let is_open = |dir| {
            let next = here.step(dir);
            knowledge.is_walkable(next) && !route.finder.is_shut(next)
        };
        // Anything else that moved it, a person or an errand, took its hand off the wall.
        let arrived = self.latest.filter(|&(from, dir)| from.step(dir) == here);
        if arrived.is_none() {
            self.lap_start = None;
        }
        let mut facing = arrived.map_or(Dir::North, |(_, dir)| dir);

        if self.lap_start.is_none() {
            let walls = [facing.right(), facing, facing.left(), facing.back()];
            let Some(wall) = walls.into_iter().find(|&dir| !is_open(dir)) else {
                self.latest = Some((here, facing));
                route.follow([here.step(facing)]);
                return Ok(());
            };
            facing = wall.left();
        }
        let dir = [facing.right(), facing, facing.left(), facing.back()]
            .into_iter()
            .find(|&dir| is_open(dir))
            .ok_or(Defeat::Unreachable)?;
        if self.lap_start == Some((here, dir)) {
            let mut darkways = knowledge.darkways(knowledge.seen_bounds());
            return Err(darkways
                .next()
                .map_or(Defeat::Unreachable, |_| Defeat::Circling));
        }
        self.lap_start.get_or_insert((here, dir));
        self.latest = Some((here, dir));
        route.follow([here.step(dir)]);
        Ok(())
    }
}
