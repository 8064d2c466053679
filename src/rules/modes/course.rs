//! Lays out one dungeon of a race.

use super::layout::{build, dice_for, open_floor, out_of_the_way, pipeline, setting_for};
use crate::{
    dice::Seed,
    dungeon::Size,
    generate::{Generator, Pipeline, Recipe},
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
    // The key to the stairs is the only one, so that nobody takes the wrong key there.
    let turns = [(Pipeline::LOCKS, 0), (Pipeline::WATER, dice.between(0, 45))];
    let level = build(
        &recipe
            .with_pipeline(pipeline(setting_for(seed, round), &turns))
            .with_seed(Seed(dice.bits()))
            .with_rolled_knobs(Seed(dice.bits())),
    );

    let mut free = open_floor(&level);
    let key = out_of_the_way(&level, &free, level.flame, &mut dice);
    free.retain(|&pos| Some(pos) != key);
    let crystals = (0..free.len() / FLOOR_PER_CRYSTAL).filter_map(|_| dice.draw(&mut free));
    let mut things: Vec<_> = crystals.map(|pos| (pos, Thing::Crystal)).collect();
    things.extend(key.map(|pos| (pos, Thing::Key)));
    let palette = dice.below(Setup::PALETTES);
    Setup::new(level, palette, things, Terms::Race { limit })
}
