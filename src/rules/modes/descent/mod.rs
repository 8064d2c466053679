//! Lays out the floors of the adventure.

mod curve;
mod lairs;

use std::sync::Arc;

use curve::Depth;

use super::layout::{build, dice_for, is_clear};
use crate::{
    dice::Seed,
    dungeon::{AreaId, Level, Pos, Purpose, Tile},
    explore::{BrainKind, Sight},
    generate::{Nooks, Recipe},
    rules::{Darkness, Rulebook, Setup, Terms, Thing, Ticks, solve},
};

/// The most vaults and hidden rooms on a floor that hold an ember of their own.
const MOST_HOARDS: usize = 6;

/// The recipe of a run's floor, counted from 1.
pub fn floor_recipe(seed: Seed, depth: usize) -> Recipe {
    Depth(depth).recipe(seed)
}

/// A run's floor, counted from 1. Its light lasts at least twice its shortest solution.
pub fn floor(seed: Seed, depth: usize) -> Setup {
    let (mut dice, depth) = (dice_for(seed, "floor", depth), Depth(depth));
    let level = Arc::new(build(&depth.recipe(seed)));

    let mut wanted = vec![Thing::MapScrap, Thing::Flare, Thing::Magnet];
    wanted.retain(|&find| dice.percent(depth.find_chance(find)));
    wanted.extend(vec![Thing::Ember; depth.embers(full_search(&level))]);
    let mut nooks = Nooks::find(&level);
    let spots = std::iter::from_fn(|| nooks.draw(&mut dice));
    let mut things: Vec<_> = spots.take(wanted.len()).zip(wanted).collect();
    for pos in hoards(&level).take(MOST_HOARDS) {
        if things.iter().all(|&(taken, _)| taken != pos) {
            things.push((pos, Thing::Ember));
        }
    }

    let solution = solve(level.clone(), BrainKind::Optimal, seed, Sight::MIN);
    let darkness = Darkness {
        light: depth.light(Ticks::steps(solution.trail.steps() as u64)),
        sight: depth.sight(),
        ember: depth.ember(),
        bite: depth.bite(),
        lairs: lairs::place(&level, depth, &mut dice),
        seed: Seed(dice.bits()),
    };
    Setup {
        level,
        palette: depth.realm(seed).palette,
        things,
        terms: Terms::Descent(darkness),
        rules: Rulebook::CURRENT,
    }
}

/// A spot near the middle of each vault and hidden room, so that finding one pays.
fn hoards(level: &Level) -> impl Iterator<Item = Pos> {
    level.place.iter().flat_map(move |place| {
        let areas = (0..).map(AreaId).zip(&place.layout.areas);
        areas
            .filter(|(_, area)| matches!(area.purpose, Some(Purpose::Vault | Purpose::Hidden)))
            .filter_map(move |(id, area)| {
                let is_fit =
                    |&pos: &Pos| is_clear(level, pos) && place.layout.id_at(pos) == Some(id);
                let floor = area.bounds.positions().filter(is_fit);
                floor.min_by_key(|pos| pos.distance_squared(area.bounds.centre()))
            })
    })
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
