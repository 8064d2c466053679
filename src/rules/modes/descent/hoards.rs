//! Heartfires, and the hounds that sleep beside them.

use super::{lairs::is_calm, stock::Stock};
use crate::{
    dice::Dice,
    dungeon::{AreaId, Level, Pos, Purpose, Rect},
    rules::{
        Lair, Thing,
        modes::layout::{is_clear, open_floor},
    },
};

/// The most vaults and hidden rooms that are stocked, so as to leave room for other creatures.
const MOST_HOARDS: usize = 16;
/// The farthest that a guard sleeps from its treasure, in steps.
const POST: i32 = 3;

/// A treasure in each vault and hidden room, those that the way down promised, and their guards.
pub(super) fn place(
    level: &Level,
    stock: &Stock,
    dice: &mut Dice,
) -> (Vec<(Pos, Thing)>, Vec<Lair>) {
    let (mut things, mut guards) = (Vec::new(), Vec::new());
    for room in rooms(level).take(MOST_HOARDS) {
        // A hound behind a shut door troubles nobody, however near the start.
        let posts = |&pos: &Pos| Some((pos, post(level, pos, |it| room.contains(&it))?));
        match room.iter().find_map(posts).filter(|_| stock.rules.perils) {
            Some((pos, guard)) => {
                things.push((pos, Thing::Heartfire));
                guards.push(Lair::Hound(guard));
            }
            None => things.extend(room.first().map(|&pos| (pos, Thing::Ember))),
        }
    }
    let (mut spots, wanted) = (open_floor(level), guards.len() + stock.heartfires);
    while guards.len() < wanted
        && let Some(pos) = dice.draw(&mut spots)
    {
        // Off its lines, so that the guard never lies in a passage.
        let is_fit = |it: Pos| it.x != pos.x && it.y != pos.y && is_calm(level, it);
        let is_apart = things.iter().all(|it| it.0.manhattan(pos) > 2 * POST);
        if let Some(guard) = post(level, pos, is_fit).filter(|_| is_apart) {
            things.push((pos, Thing::Heartfire));
            guards.push(Lair::Hound(guard));
        }
    }
    (things, guards)
}

/// The clear floor of each vault and hidden room, from its middle outward.
fn rooms(level: &Level) -> impl Iterator<Item = Vec<Pos>> {
    level.place.iter().flat_map(move |place| {
        let areas = (0..).map(AreaId).zip(&place.layout.areas);
        areas
            .filter(|(_, area)| matches!(area.purpose, Some(Purpose::Vault | Purpose::Hidden)))
            .map(move |(id, area)| {
                let is_fit =
                    |&pos: &Pos| is_clear(level, pos) && place.layout.id_at(pos) == Some(id);
                let mut floor = Vec::from_iter(area.bounds.positions().filter(is_fit));
                floor.sort_by_key(|pos| pos.distance_squared(area.bounds.centre()));
                floor
            })
    })
}

/// Where a hound can sleep with nothing between it and a treasure.
fn post(level: &Level, treasure: Pos, is_fit: impl Fn(Pos) -> bool) -> Option<Pos> {
    let is_post = |&pos: &Pos| {
        let mut between = Rect::spanning(pos, treasure).positions();
        (1..=POST).contains(&pos.manhattan(treasure))
            && between.all(|it| level.tiles.is_walkable(it))
            && is_clear(level, pos)
            && is_fit(pos)
    };
    let spots = Rect::around(treasure, 2).positions().filter(is_post);
    spots.max_by_key(|pos| pos.manhattan(treasure))
}
