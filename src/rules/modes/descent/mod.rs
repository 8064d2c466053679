//! Lays out the floors of the adventure.

mod curve;
mod lairs;
mod lock;
mod nooks;

use curve::Depth;
use lock::Lock;
use nooks::Nooks;

use super::layout::{build, dice_for};
use crate::{
    dice::Seed,
    dungeon::{Distances, Level, Tile},
    generate::Recipe,
    rules::{Darkness, Setup, Terms, Thing, Ticks},
};

/// The recipe of a run's floor, counted from 1.
pub fn floor_recipe(seed: Seed, depth: usize) -> Recipe {
    Depth(depth).recipe(seed)
}

/// A run's floor, counted from 1. Its light lasts at least twice its shortest solution.
pub fn floor(seed: Seed, depth: usize) -> Setup {
    let (mut dice, depth) = (dice_for(seed, "floor", depth), Depth(depth));
    let mut level = build(&depth.recipe(seed));
    let from_start = Distances::measure(&level.tiles, level.start);
    let way = from_start.way_to(level.flame).unwrap_or_default();

    let wants_lock = dice.percent(depth.lock_chance());
    let lock = wants_lock
        .then(|| Lock::fit(&mut level, &way, &mut dice))
        .flatten();
    let mut things = Vec::new();

    let mut nooks = Nooks::find(
        &level,
        &from_start,
        &way,
        lock.iter().flat_map(|lock| [lock.door, lock.key]),
    );
    let mut wanted = vec![Thing::MapScrap, Thing::Flare, Thing::Magnet];
    wanted.retain(|&find| dice.percent(depth.find_chance(find)));
    wanted.extend(std::iter::repeat_n(
        Thing::Ember,
        depth.embers(full_search(&level)),
    ));
    things.extend(
        wanted
            .into_iter()
            .filter_map(|thing| Some((nooks.next(&mut dice)?, thing))),
    );

    let darkness = Darkness {
        light: depth.light(shortest_solution(&level, lock)),
        sight: depth.sight(),
        ember: depth.ember(),
        bite: depth.bite(),
        lairs: lairs::place(&level, lock.map(|lock| lock.door), depth, &mut dice),
        seed: Seed(dice.bits()),
    };
    Setup::new(
        level,
        depth.realm(seed).palette,
        things,
        Terms::Descent(darkness),
    )
}

/// The time that it takes to walk to the Flame by way of the key, knowing the map.
fn shortest_solution(level: &Level, lock: Option<Lock>) -> Ticks {
    let via = Distances::measure(&level.tiles, lock.map_or(level.start, |lock| lock.key));
    let steps: u32 = [level.start, level.flame]
        .iter()
        .filter_map(|&end| via.to(end))
        .sum();
    Ticks::steps(steps.into())
}

/// Roughly the time that it takes to see a whole floor: most corridor is walked both ways, while
/// one step shows several tiles of open ground.
fn full_search(level: &Level) -> Ticks {
    let ticks = |tile: &Tile| match tile {
        Tile::Rock | Tile::Rubble => 0,
        Tile::Corridor | Tile::Door | Tile::LockedDoor => 10,
        Tile::Cave => 3,
        _ => 2,
    };
    Ticks(level.tiles.cells().iter().map(ticks).sum())
}
