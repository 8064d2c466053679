//! The oldest maze rule: keep one hand on the wall.

use super::{Defeat, route::Route};
use crate::{
    dungeon::{Dir, Grid, Level, Pos, Tile},
    explore::Knowledge,
};

#[derive(Clone, Debug)]
pub(super) struct WallFollower {
    /// The first step of this lap of the wall; none while it is still walking up to a wall.
    lap_start: Option<(Pos, Dir)>,
    /// The step that it last chose.
    latest: Option<(Pos, Dir)>,
    /// The steps that it has taken along walls, a bit for each direction. Furniture, water and locks
    /// make islands everywhere, so there it lets go of a wall that it has been along before. On
    /// a bare floor plan it keeps none, and keeps to the rule.
    followed: Option<Grid<u8>>,
}

impl WallFollower {
    pub(super) fn new(level: &Level) -> Self {
        let is_bare = |tile: &Tile| tile.is_wall() || tile.is_plain_floor() || *tile == Tile::Door;
        let is_bare = level.place.is_none() && level.tiles.cells().iter().all(is_bare);
        Self {
            lap_start: None,
            latest: None,
            followed: (!is_bare).then(|| Grid::filled(level.size(), 0)),
        }
    }

    pub(super) fn explore(
        &mut self,
        knowledge: &Knowledge,
        route: &mut Route,
    ) -> Result<(), Defeat> {
        if !route.ahead().is_empty() {
            return Ok(());
        }
        let here = knowledge.here();
        let dir = self.along_the_wall(knowledge, route)?;
        if let Some(followed) = &mut self.followed {
            if followed[here] >> dir as u8 & 1 == 1 {
                self.latest = None;
                let lets_go = route.head_for_nearest_darkway(knowledge);
                return lets_go.then_some(()).ok_or(Defeat::Unreachable);
            }
            followed[here] |= 1 << dir as u8;
        }
        self.latest = Some((here, dir));
        route.follow([here.step(dir)]);
        Ok(())
    }

    fn along_the_wall(&mut self, knowledge: &Knowledge, route: &Route) -> Result<Dir, Defeat> {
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
                return Ok(facing);
            };
            facing = wall.left();
        }
        let dir = [facing.right(), facing, facing.left(), facing.back()]
            .into_iter()
            .find(|&dir| is_open(dir))
            .ok_or(Defeat::Unreachable)?;
        if self.followed.is_none() && self.lap_start == Some((here, dir)) {
            let mut darkways = knowledge.darkways(knowledge.seen_bounds());
            return Err(darkways
                .next()
                .map_or(Defeat::Unreachable, |_| Defeat::Circling));
        }
        self.lap_start.get_or_insert((here, dir));
        Ok(dir)
    }
}
