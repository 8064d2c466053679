//! Lays out the floors of the adventure.

mod boons;
mod curve;
mod hoards;
mod lairs;
mod stock;
mod tinder;
mod ways;

use std::sync::Arc;

pub use boons::Boon;
use curve::{Depth, percent};
use stock::Stock;
pub use ways::{Crossroads, Risk, Turning, Way};

use super::layout::{build, dice_for};
use crate::{
    dice::Seed,
    dungeon::Level,
    generate::{Nooks, Recipe},
    rules::{Darkness, Rulebook, Setup, Terms, Thing},
};

/// The most heartfires that deepen the light.
const MOST_HEARTFIRES: u32 = 20;
/// The most patches of webs or growth.
const MOST_TANGLES: usize = 60;

/// The fewest steps from the start to the Flame, so that no floor is over at a glance.
const SHORTEST_WAY: u32 = 40;
/// How many plans are tried for that.
const DEALS: u64 = 24;

/// What Pot brings down to a floor.
#[derive(Clone, Debug, Default)]
pub(super) struct Baggage {
    pub boons: Vec<Boon>,
    pub heartfires: u32,
    pub way: Option<Way>,
}

/// The recipe of a run's floor, counted from 1, unless a way down changes it.
pub fn floor_recipe(seed: Seed, depth: usize) -> Recipe {
    deal(seed, depth, None).0
}

/// A floor's plan: the first with a long enough way, or else the one with the longest.
pub(super) fn deal(seed: Seed, depth: usize, way: Option<Way>) -> (Recipe, Level) {
    let built = |nth| {
        let recipe = Depth(depth).recipe(seed, way, nth);
        let level = build(&recipe);
        (recipe, level)
    };
    let mut best = built(0);
    for nth in 1..DEALS {
        if best.1.shortest >= Some(SHORTEST_WAY) {
            break;
        }
        best = std::cmp::max_by_key(built(nth), best, |(_, level)| level.shortest);
    }
    best
}

/// A run's floor, counted from 1, with no boon and no risk.
pub fn floor(seed: Seed, depth: usize) -> Setup {
    floor_for(seed, depth, Rulebook::CURRENT, Baggage::default())
}

pub(super) fn floor_for(seed: Seed, depth: usize, rules: Rulebook, baggage: Baggage) -> Setup {
    let (_, mut level) = deal(seed, depth, baggage.way);
    // Each part has its own dice, so that a boon that adds to one moves nothing in the others.
    let (dice, depth) = (|part| dice_for(seed, part, depth), Depth(depth));
    let furnished = match rules.perils {
        true => tinder::lift(&mut level),
        false => Vec::new(),
    };
    let (level, risk) = (Arc::new(level), baggage.way.map(|way| way.risk));
    let mut stock = Stock::at(depth, rules, &level, &mut dice("finds"));
    let deepening = rules.heartfire_gain * u64::from(baggage.heartfires.min(MOST_HEARTFIRES));
    stock.light = percent(stock.light, 100 + deepening);
    let stock = stock.changed_by(&baggage.boons, risk);

    let (mut things, guards) = hoards::place(&level, &stock, &mut dice("hoards"));
    let lairs = lairs::place(&level, &stock, guards, &mut dice("lairs"));
    let mut taken: Vec<_> = things.iter().map(|&(pos, _)| pos).collect();
    taken.extend(lairs.iter().map(|lair| lair.ends()[0]));
    let site = tinder::Site {
        level: &level,
        furnished: &furnished,
    };
    let braziers = site.braziers(stock.braziers, &taken, &mut dice("braziers"));
    taken.extend(&braziers);

    let wanted = (stock.finds.iter().copied()).chain(vec![Thing::Ember; stock.embers]);
    let (mut nooks, mut luck) = (Nooks::find(&level), dice("things"));
    let spots = std::iter::from_fn(|| nooks.draw(&mut luck)).filter(|pos| !taken.contains(pos));
    things.extend(wanted.zip(spots).map(|(thing, pos)| (pos, thing)));
    taken.extend(things.iter().map(|&(pos, _)| pos));
    let tangles = site.tangles(
        stock.tangles.min(MOST_TANGLES),
        &taken,
        &mut dice("tangles"),
    );

    let darkness = Darkness {
        light: stock.light,
        sight: stock.sight,
        ember: stock.ember,
        bite: stock.bite,
        lairs,
        seed: Seed(dice("moths").bits()),
        braziers,
        tangles,
        boons: baggage.boons,
        risk,
    };
    // Nothing else lies where a brazier or a tangle is drawn.
    let mut level = Arc::unwrap_or_clone(level);
    for &pos in darkness.braziers.iter().chain(&darkness.tangles) {
        level.props.set(pos, None);
    }
    Setup {
        level: Arc::new(level),
        palette: depth.realm(seed).palette,
        things,
        terms: Terms::Descent(darkness),
        rules: stock.rules,
    }
}
