//! What laying out a course of the race and a floor of the adventure have in common.

use crate::{
    dice::{Dice, Seed},
    dungeon::{Distances, Level, Pos, Setting, Tile},
    generate::{Knob, Pipeline, Recipe},
};

/// The dice for one part of a game, such as `("floor", 3)`.
pub(super) fn dice_for(seed: Seed, part: &str, number: usize) -> Dice {
    Dice::new(seed, &format!("{part} {number}"))
}

/// A game's settings take turns, in an order that its seed picks. This is the one for a round.
pub(super) fn setting_for(seed: Seed, round: usize) -> Setting {
    let (mut left, mut dice) = (Setting::ALL.to_vec(), Dice::new(seed, "settings"));
    let order: Vec<_> = std::iter::from_fn(|| dice.draw(&mut left)).collect();
    order[round % order.len()]
}

/// A pipeline in this setting, with these of its knobs turned.
pub(super) fn pipeline(setting: Setting, turns: &[(Knob, i32)]) -> Pipeline {
    let plain = Pipeline::default().with_setting(setting);
    let turn =
        |pipeline: Pipeline, (knob, to): &(Knob, i32)| pipeline.with_knob(knob.key, (*to).into());
    (turns.iter().try_fold(plain, turn)).expect("games keep to the shared knobs' ranges")
}

/// Builds a recipe whose knobs were rolled. If that leaves no dungeon, or one with much of its
/// floor filled in, it goes on to other seeds with the generator's own knobs.
pub(super) fn build(recipe: &Recipe) -> Level {
    const SEEDS: u64 = 64;
    let plain = |nth| {
        recipe
            .clone()
            .with_defaults()
            .with_seed(recipe.seed.plus(nth))
    };
    let is_sound = |level: &Level| {
        let count = |is: fn(Tile) -> bool| level.tiles.cells().iter().filter(|&&it| is(it)).count();
        2 * count(|tile| tile == Tile::Rubble) <= count(Tile::is_walkable)
    };
    let mut recipes = std::iter::once(recipe.clone()).chain((0..SEEDS).map(plain));
    (recipes.find_map(|recipe| recipe.build().ok().filter(is_sound)))
        .expect("default knobs seldom fail at the sizes that games use")
}

/// The floor that a thing may lie on: no door, marker or key, and nothing behind a secret door.
pub(super) fn open_floor(level: &Level) -> Vec<Pos> {
    let distances = level.distances();
    (level.size().rect().positions())
        .filter(|&pos| is_clear(level, pos) && distances.to(pos).is_some())
        .collect()
}

/// Whether `pos` is plain floor with no marker or key on it.
pub(super) fn is_clear(level: &Level, pos: Pos) -> bool {
    level.is_free(pos) && level.locks.iter().all(|lock| lock.key_at != pos)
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
