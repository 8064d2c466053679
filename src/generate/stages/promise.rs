//! The last step: checking that the stages left a level that can be played.

use crate::{
    dungeon::Distances,
    generate::{Site, build::count_floor, spots::FarSpot},
};

/// What held of a plan, and so must hold of the finished level. A generated plan keeps all of it.
pub(in crate::generate) struct Promise {
    /// All the floor can be walked to.
    pub is_connected: bool,
    /// The Flame can be walked to.
    pub has_way: bool,
    /// The Flame is at least half as far as the farthest tile.
    pub is_far: bool,
}

impl Promise {
    pub const WHOLE: Self = Self {
        is_connected: true,
        has_way: true,
        is_far: true,
    };

    pub fn of_plan(site: &Site, distances: &Distances) -> Self {
        let steps = distances.to(site.level.flame);
        Self {
            is_connected: distances.reached() == count_floor(&site.level.tiles),
            has_way: steps.is_some(),
            is_far: steps.is_some_and(|steps| 2 * steps >= distances.farthest()),
        }
    }

    /// Measures the shortest way, and says whether the level is sound. A drawn plan's Flame may
    /// be only just far enough, so `is_near_allowed` gives that part up.
    pub fn is_kept(&self, site: &mut Site, is_near_allowed: bool) -> bool {
        let level = &mut site.level;
        if level.check().is_err() {
            return false;
        }
        let Some(flame) = FarSpot::at(&level.tiles, level.start, level.flame) else {
            level.shortest = None;
            return !self.has_way;
        };
        level.shortest = Some(flame.steps);
        let dug = site.hidden.iter().flat_map(|block| block.positions());
        let hidden = dug.filter(|&pos| level.tiles[pos].is_walkable()).count();
        (!self.is_connected || flame.reached + hidden == count_floor(&level.tiles))
            && (!self.is_far || is_near_allowed || 2 * flame.steps >= flame.farthest)
    }
}
