//! Lays out one dungeon of a race.

use super::{build, dice_for, draw};
use crate::{
    dice::{Dice, Seed},
    dungeon::{Distances, Level, Pos, Size},
    generate::{Generator, Recipe},
    rules::{Setup, Terms, Thing, Ticks},
};

const SIZE: Size = Size::new(47, 33);
const FLOOR_PER_CRYSTAL: usize = 24;

/// The course for a race's round, counted from 0.
pub(super) fn course(seed: Seed, round: usize, limit: Ticks) -> Setup {
    let mut dice = dice_for(seed, "course", round);
    let recipe = (Generator::named("buck").map(Recipe::new))
        .and_then(|recipe| recipe.with_size(SIZE))
        .expect("Jamis Buck's dungeon comes in this size");
    let level = build(
        &recipe
            .with_seed(Seed(dice.bits()))
            .with_rolled_knobs(Seed(dice.bits())),
    );

    let mut free = open_floor(&level);
    let key = out_of_the_way(&level, &free, level.flame, &mut dice);
    free.retain(|&pos| Some(pos) != key);
    let crystals = (0..free.len() / FLOOR_PER_CRYSTAL).filter_map(|_| draw(&mut free, &mut dice));
    let mut things: Vec<_> = crystals.map(|pos| (pos, Thing::Crystal)).collect();
    things.extend(key.map(|pos| (pos, Thing::Key)));
    let palette = dice.below(Setup::PALETTES);
    Setup::new(level, palette, things, Terms::Race { limit })
}

/// The floor that a thing may lie on: no door, and neither the start nor the goal.
pub(super) fn open_floor(level: &Level) -> Vec<Pos> {
    let is_plain =
        |pos| level.tiles.is_walkable(pos) && level.tiles[pos] != crate::dungeon::Tile::Door;
    (level.size().rect().positions())
        .filter(|&pos| is_plain(pos) && pos != level.start && pos != level.flame)
        .collect()
}

/// One of `spots` for a key: far from both the start and from what it opens.
pub(super) fn out_of_the_way(
    level: &Level,
    spots: &[Pos],
    lock: Pos,
    dice: &mut Dice,
) -> Option<Pos> {
    let [from_start, from_lock] =
        [level.start, lock].map(|pos| Distances::measure(&level.tiles, pos));
    let remoteness = |&pos: &Pos| from_start.to(pos).min(from_lock.to(pos)).unwrap_or(0);
    let most = spots.iter().map(remoteness).max()?;
    let remote: Vec<_> = spots
        .iter()
        .copied()
        .filter(|pos| remoteness(pos) * 3 >= most * 2)
        .collect();
    dice.pick(&remote)
}
