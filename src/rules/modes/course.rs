//! Lays out one dungeon of a race, or of a run for the guessing game.

use super::layout::{build, dice_for, open_floor, out_of_the_way, pipeline, setting_for};
use crate::{
    dice::{Dice, Seed},
    dungeon::{Distances, Size},
    generate::{Generator, Pipeline, Recipe},
    rules::{Rulebook, Setup, Terms, Thing, Ticks},
};

/// A ghost from 0.1.0 is raced on such dungeons as that release dealt.
const RELEASED_SIZE: Size = Size::new(47, 33);
/// The fewest steps from the key to the start and to the stairs, so that no round is over at a glance.
const NEAREST_KEY: u32 = 25;
/// How many dungeons are tried for that.
const DEALS: usize = 32;
const FLOOR_PER_CRYSTAL: usize = 24;

/// What a course is sized for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::rules) enum Course {
    /// Two racers finish about three in a minute.
    Race,
    /// One runner takes about 30 seconds.
    Trial,
}

impl Course {
    pub fn size(self) -> Size {
        match self {
            Self::Race => Size::new(31, 21),
            Self::Trial => Size::new(41, 27),
        }
    }
}

/// The course for a game's round, counted from 0.
pub(in crate::rules) fn course(
    kind: Course,
    seed: Seed,
    round: usize,
    limit: Ticks,
    rules: Rulebook,
) -> Setup {
    let mut dice = dice_for(seed, "course", round);
    if rules.edition == Rulebook::RELEASED.edition {
        return Setup {
            rules,
            ..lay_out(RELEASED_SIZE, Pipeline::default(), limit, &mut dice)
        };
    }
    let mut deal = || {
        // The key to the stairs is the only one, so that nobody takes the wrong key there.
        let turns = [(Pipeline::LOCKS, 0), (Pipeline::WATER, dice.between(0, 45))];
        lay_out(
            kind.size(),
            pipeline(setting_for(seed, round), &turns),
            limit,
            &mut dice,
        )
    };
    let fair = std::iter::repeat_with(&mut deal)
        .take(DEALS)
        .find(has_a_far_key);
    Setup {
        rules,
        ..fair.unwrap_or_else(deal)
    }
}

fn has_a_far_key(Setup { level, things, .. }: &Setup) -> bool {
    things.iter().any(|&(at, thing)| {
        thing == Thing::Key && {
            let from_key = Distances::measure(&level.tiles, at);
            from_key.to(level.start).min(from_key.to(level.flame)) >= Some(NEAREST_KEY)
        }
    })
}

fn lay_out(size: Size, pipeline: Pipeline, limit: Ticks, dice: &mut Dice) -> Setup {
    let recipe = (Generator::named("buck").map(Recipe::new))
        .and_then(|recipe| recipe.with_size(size))
        .expect("Jamis Buck's dungeon comes in this size");
    let level = build(
        &recipe
            .with_pipeline(pipeline)
            .with_seed(Seed(dice.bits()))
            .with_rolled_knobs(Seed(dice.bits())),
    );

    let mut free = open_floor(&level);
    let key = out_of_the_way(&level, &free, level.flame, dice);
    free.retain(|&pos| Some(pos) != key);
    let crystals = (0..free.len() / FLOOR_PER_CRYSTAL).filter_map(|_| dice.draw(&mut free));
    let mut things: Vec<_> = crystals.map(|pos| (pos, Thing::Crystal)).collect();
    things.extend(key.map(|pos| (pos, Thing::Key)));
    let palette = dice.below(Setup::PALETTES);
    Setup::new(level, palette, things, Terms::Race { limit })
}
