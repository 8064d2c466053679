//! What a floor is to hold: the depth's own measure, changed by its risk and by Pot's boons.

use std::sync::Arc;

use super::{Boon, Risk, curve::Depth};
use crate::{
    dice::{Dice, Seed},
    dungeon::{Level, Tile},
    explore::{BrainKind, Sight},
    rules::{Rulebook, Species, Thing, Ticks, solve},
};

pub(super) struct Stock {
    pub rules: Rulebook,
    /// A full light.
    pub light: Ticks,
    pub ember: Ticks,
    pub bite: Ticks,
    pub sight: u8,
    pub embers: usize,
    pub finds: Vec<Thing>,
    /// Besides those in vaults and hidden rooms.
    pub heartfires: usize,
    pub braziers: usize,
    /// Patches of webs or dry growth.
    pub tangles: usize,
    pub sentries: usize,
    pub hounds: usize,
    pub moths: usize,
}

impl Stock {
    /// The depth's own measure for a level.
    pub fn at(depth: Depth, rules: Rulebook, level: &Arc<Level>, dice: &mut Dice) -> Self {
        let solution = solve(level.clone(), BrainKind::Optimal, Seed(0), Sight::MIN);
        let (walk, search) = (
            Ticks::steps(solution.trail.steps() as u64),
            full_search(level),
        );
        let mut finds = vec![Thing::MapScrap, Thing::Flare, Thing::Magnet];
        finds.retain(|&find| dice.percent(depth.find_chance(find)));
        let from = |first, count| usize::from(rules.perils && depth.0 >= first) * count;
        Self {
            rules,
            light: depth.light(walk, &rules),
            ember: depth.ember(&rules),
            bite: depth.bite(&rules),
            sight: depth.sight(),
            embers: depth.embers(search, &rules),
            finds,
            heartfires: 0,
            braziers: from(
                1,
                (1 + search.0 / rules.brazier_spacing.0).min(rules.most_braziers.into()) as usize,
            ),
            tangles: from(2, 2 + depth.0.min(18) / 3),
            sentries: depth.creatures(Species::Sentry),
            hounds: depth.creatures(Species::Hound),
            moths: depth.creatures(Species::Moth),
        }
    }

    /// Boons apply in the table's order, so that the order of taking them does not matter.
    pub fn changed_by(mut self, boons: &[Boon], risk: Option<Risk>) -> Self {
        for boon in Boon::ALL.into_iter().filter(|boon| boons.contains(boon)) {
            boon.apply(&mut self);
        }
        if let Some(risk) = risk {
            risk.apply(&mut self);
        }
        self
    }
}

/// Roughly the time that it takes to see a whole floor: most corridor is walked both ways, while
/// one step shows several tiles of open ground.
fn full_search(level: &Level) -> Ticks {
    let ticks = |tile: &Tile| match tile {
        _ if !tile.is_walkable() => 0,
        Tile::Corridor | Tile::Door | Tile::LockedDoor => 10,
        Tile::Cave => 3,
        _ => 2,
    };
    Ticks(level.tiles.cells().iter().map(ticks).sum())
}
