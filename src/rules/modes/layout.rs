//! What laying out a course of the race and a floor of the adventure have in common.

use crate::{
    dice::{Dice, Seed},
    dungeon::{Distances, Level, Pos},
    generate::Recipe,
};

/// The dice for one part of a game, such as `("floor", 3)`.
pub(super) fn dice_for(seed: Seed, part: &str, number: usize) -> Dice {
    Dice::new(seed, &format!("{part} {number}"))
}

/// Builds a recipe whose knobs were rolled, falling back on the generator's own if they leave
/// no dungeon.
pub(super) fn build(recipe: &Recipe) -> Level {
    let built = recipe
        .build()
        .or_else(|_| recipe.clone().with_defaults().build());
    built.expect("default knobs always leave a dungeon at the sizes that games use")
}

/// Takes one of `choices` out at random.
pub(super) fn draw<T>(choices: &mut Vec<T>, dice: &mut Dice) -> Option<T> {
    (!choices.is_empty()).then(|| choices.swap_remove(dice.below(choices.len())))
}

/// The floor that a thing may lie on: no door, and neither the start nor the goal.
pub(super) fn open_floor(level: &Level) -> Vec<Pos> {
    (level.size().rect().positions())
        .filter(|&pos| level.is_free(pos))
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
