//! Lays out the floors of the adventure.

mod boons;
mod curve;
mod lairs;
mod stock;
mod tinder;
mod ways;

use std::sync::Arc;

pub use boons::Boon;
use curve::Depth;
use stock::Stock;
pub use ways::{Crossroads, Risk, Turning, Way};

use super::layout::{build, dice_for, is_clear, open_floor};
use crate::{
    dice::Seed,
    dungeon::{AreaId, Level, Pos, Purpose, Tile},
    explore::{BrainKind, Sight},
    generate::{Nooks, Recipe},
    rules::{Darkness, Rulebook, Setup, Terms, Thing, Ticks, solve},
};

/// The most vaults and hidden rooms on a floor that hold something of their own.
const MOST_HOARDS: usize = 6;
/// The most of them that hold a heartfire, and not just an ember.
const MOST_GUARDED: usize = 2;
/// The most heartfires that deepen the light.
const MOST_HEARTFIRES: u32 = 8;
/// The most patches of webs or growth.
const MOST_TANGLES: usize = 60;

/// What Pot brings down to a floor.
#[derive(Clone, Debug, Default)]
pub(super) struct Baggage {
    pub boons: Vec<Boon>,
    pub heartfires: u32,
    pub way: Option<Way>,
}

/// The recipe of a run's floor, counted from 1, unless a way down changes it.
pub fn floor_recipe(seed: Seed, depth: usize) -> Recipe {
    Depth(depth).recipe(seed, None)
}

/// A run's floor, counted from 1, with no boon and no risk.
pub fn floor(seed: Seed, depth: usize) -> Setup {
    floor_for(seed, depth, Rulebook::CURRENT, Baggage::default())
}

pub(super) fn floor_for(seed: Seed, depth: usize, rules: Rulebook, baggage: Baggage) -> Setup {
    let (mut dice, depth) = (dice_for(seed, "floor", depth), Depth(depth));
    let level = Arc::new(build(&depth.recipe(seed, baggage.way)));
    let risk = baggage.way.map(|way| way.risk);
    let stock =
        Stock::at(depth, rules, full_search(&level), &mut dice).changed_by(&baggage.boons, risk);

    let mut wanted = stock.finds.clone();
    wanted.extend(vec![Thing::Ember; stock.embers]);
    let mut nooks = Nooks::find(&level);
    let spots = std::iter::from_fn(|| nooks.draw(&mut dice));
    let mut things: Vec<_> = spots.take(wanted.len()).zip(wanted).collect();

    let is_bare = |things: &[(Pos, Thing)], pos| things.iter().all(|it| it.0 != pos);
    let mut guards = Vec::new();
    for pos in hoards(&level).take(MOST_HOARDS) {
        if is_bare(&things, pos) {
            let is_rich = rules.perils && guards.len() < MOST_GUARDED;
            let guard = lairs::guard(&level, pos).filter(|_| is_rich);
            things.push((pos, guard.map_or(Thing::Ember, |_| Thing::Heartfire)));
            guards.extend(guard);
        }
    }
    let (mut spots, wanted) = (open_floor(&level), guards.len() + stock.heartfires);
    while guards.len() < wanted
        && let Some(pos) = dice.draw(&mut spots)
    {
        if let Some(guard) = lairs::guard(&level, pos).filter(|_| is_bare(&things, pos)) {
            things.push((pos, Thing::Heartfire));
            guards.push(guard);
        }
    }

    let lairs = lairs::place(&level, &stock, guards, &mut dice);
    let mut taken: Vec<_> = things.iter().map(|&(pos, _)| pos).collect();
    taken.extend(lairs.iter().map(|lair| lair.ends()[0]));
    let braziers = tinder::braziers(&level, stock.braziers, &taken, &mut dice);
    taken.extend(&braziers);
    let tangles = tinder::tangles(&level, stock.tangles.min(MOST_TANGLES), &taken, &mut dice);

    let solution = solve(level.clone(), BrainKind::Optimal, seed, Sight::MIN);
    let walk = Ticks::steps(solution.trail.steps() as u64);
    let scaled = |time: Ticks, percent: u64| Ticks(time.0 * percent / 100);
    let deepened = Ticks(rules.heartfire.0 * u64::from(baggage.heartfires.min(MOST_HEARTFIRES)));
    let darkness = Darkness {
        light: (scaled(depth.light(&rules), stock.light) + deepened)
            .max(depth.least_light(walk, &rules)),
        sight: stock.sight,
        ember: scaled(rules.ember_light, stock.ember),
        bite: scaled(depth.bite(), rules.bite_scale * stock.bite / 100),
        lairs,
        seed: Seed(dice.bits()),
        braziers,
        tangles,
        boons: baggage.boons,
        risk,
    };
    Setup {
        level,
        palette: depth.realm(seed).palette,
        things,
        terms: Terms::Descent(darkness),
        rules: stock.rules,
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
