//! The border is solid, the floor is one region, and the Flame is reachable and far.

use darkways::{
    dice::{Dice, Seed},
    dungeon::{Level, Size, Tile},
    generate::{GENERATORS, Recipe, RecipeError},
};

use super::{built, recipe, rolled, seeded, sized, steps_from};

const SIZES: [(i32, i32); 8] = [
    (15, 15),
    (16, 16),
    (200, 15),
    (15, 200),
    (18, 23),
    (66, 34),
    (81, 51),
    (130, 64),
];

fn defaults() -> impl Iterator<Item = Recipe> {
    GENERATORS.iter().map(|generator| Recipe::new(generator))
}

fn at_every_size(recipe: Recipe) -> [Recipe; 8] {
    SIZES.map(|(width, height)| sized(&recipe, width, height))
}

fn assert_keeps_promise(recipe: &Recipe, level: &Level) {
    let (tiles, inside) = (&level.tiles, recipe.size().rect().grown(-1));
    assert_eq!(level.size(), recipe.size(), "{recipe}");
    let steps = steps_from(tiles, level.start);
    for pos in level
        .size()
        .rect()
        .positions()
        .filter(|&pos| tiles.is_walkable(pos))
    {
        assert!(
            inside.contains(pos),
            "{recipe}: the border is open at {pos:?}"
        );
        assert!(steps[pos].is_some(), "{recipe}: {pos:?} is cut off");
    }
    for marker in [level.start, level.flame] {
        assert!(
            tiles.is_walkable(marker) && tiles[marker] != Tile::Door,
            "{recipe}"
        );
    }
    let farthest = steps.cells().iter().flatten().max().unwrap();
    let to_flame = steps[level.flame].unwrap();
    assert!(
        to_flame > 0 && 2 * to_flame >= *farthest,
        "{recipe}: the Flame is near"
    );
    assert_eq!(level.shortest, Some(to_flame), "{recipe}");
    for room in &level.rooms {
        assert_eq!(room.bounds.overlap(inside), room.bounds, "{recipe}");
        assert!(
            room.bounds.positions().any(|pos| tiles.is_walkable(pos)),
            "{recipe}"
        );
    }
}

fn assert_gives_level(recipe: &Recipe) {
    assert_keeps_promise(recipe, &built(recipe));
}

/// The recipe with advice such as `lower 'rock' to 46 and set 'rule' to 0` followed.
fn advised(recipe: &Recipe, advice: &str) -> Recipe {
    advice.split(" and ").fold(recipe.clone(), |turned, turn| {
        let [verb, key, "to", value] = Vec::from_iter(turn.split(' '))[..] else {
            panic!("{recipe}: {advice}");
        };
        let (key, value) = (key.trim_matches('\''), value.parse::<i32>().unwrap());
        let before = recipe.value(recipe.knob(key).unwrap());
        let expected = if value < before { "lower" } else { "raise" };
        assert!(
            value != before && [expected, "set"].contains(&verb),
            "{recipe}: {advice}"
        );
        turned.with_knob(key, value.into()).unwrap()
    })
}

/// Says whether there was a level.
fn assert_gives_level_or_names_a_knob(recipe: &Recipe) -> bool {
    let level = recipe.build();
    match &level {
        Ok(level) => assert_keeps_promise(recipe, level),
        Err(RecipeError::NoDungeon { advice }) => {
            assert_gives_level(&advised(recipe, advice));
        }
        Err(other) => panic!("{recipe}: {other}"),
    }
    level.is_ok()
}

#[test]
fn default_knobs_give_a_level_at_every_size_and_extreme_seed() {
    for recipe in defaults().flat_map(at_every_size) {
        for seed in [0, 1, 2, 3, 1 << 63, u64::MAX] {
            assert_gives_level(&seeded(&recipe, seed));
        }
    }
}

#[test]
fn rolled_knobs_always_give_a_level() {
    for recipe in defaults().flat_map(at_every_size) {
        let rolls = if recipe.size().area() < 500 { 200 } else { 25 };
        for seed in 0..rolls {
            assert_gives_level(&rolled(&recipe, seed));
        }
    }
}

#[test]
fn every_preset_gives_a_level_at_every_size() {
    for recipe in defaults().flat_map(at_every_size) {
        for preset in recipe.generator().presets {
            assert_gives_level(&recipe.clone().with_preset(preset));
        }
    }
}

#[test]
fn the_longest_and_tallest_maps_keep_the_promise() {
    for recipe in defaults() {
        for (width, height) in [(4097, 15), (15, 4097), (4096, 16), (513, 512)] {
            assert_gives_level(&sized(&recipe, width, height));
            assert_gives_level(&rolled(&sized(&recipe, width, height), height as u64));
        }
    }
}

#[test]
fn one_knob_at_either_end_gives_a_level_unless_the_cave_is_all_rock() {
    for recipe in defaults().flat_map(at_every_size) {
        for knob in recipe.generator().knobs {
            for end in [*knob.range.start(), *knob.range.end()] {
                let turned = recipe.clone().with_knob(knob.key, end.into()).unwrap();
                let is_all_rock = knob.key == "rock" && end == 100;
                let is_cramped = recipe.size().width.min(recipe.size().height) < 30;
                let has_level = assert_gives_level_or_names_a_knob(&turned);
                assert!(
                    has_level != is_all_rock || is_cramped && !has_level,
                    "{turned}"
                );
            }
        }
    }
}

/// Any size up to 120 a side, with each knob at one end, at the other, or anywhere.
fn wild(recipe: &Recipe, dice: &mut Dice) -> Recipe {
    let most = [24, 120][dice.below(2)];
    let sized = sized(recipe, dice.between(15, most), dice.between(15, most));
    let knobs = recipe.generator().knobs.iter();
    knobs.fold(seeded(&sized, dice.bits()), |recipe, knob| {
        let (low, high) = knob.range.clone().into_inner();
        let value = [low, high, dice.between(low, high)][dice.below(3)];
        recipe.with_knob(knob.key, value.into()).unwrap()
    })
}

fn try_wild_knobs(rounds: usize) {
    let dice = &mut Dice::new(Seed(1), "wild knobs");
    for recipe in defaults() {
        let levels =
            (0..rounds).filter(|_| assert_gives_level_or_names_a_knob(&wild(&recipe, dice)));
        assert!(
            levels.count() > rounds / 3,
            "{} seldom gives a level",
            recipe.generator().name
        );
    }
}

#[test]
fn any_mix_of_knobs_gives_a_level_or_names_one_to_turn() {
    try_wild_knobs(250);
}

#[test]
#[ignore = "takes minutes"]
fn any_mix_of_knobs_gives_a_level_or_names_one_to_turn_at_length() {
    try_wild_knobs(40_000);
}

#[test]
fn only_a_lack_of_floor_is_ever_rerolled() {
    for recipe in defaults() {
        for seed in 0..60 {
            let recipe = rolled(&recipe, seed);
            assert_eq!(built(&recipe).rerolls, 0, "{recipe}");
        }
    }
}

#[test]
fn knobs_that_leave_no_dungeon_say_which_to_turn() {
    for (knobs, advice) in [
        ("cave rock=100", "lower 'rock' to 46"),
        ("cave rock=85 tunnels=1", "lower 'rock' to 46"),
        ("blend rooms=0 caves=0 mazes=0", "raise 'rooms' to 45"),
    ] {
        let message = recipe(knobs).build().unwrap_err().to_string();
        assert!(
            message.ends_with(&format!(": {advice}")),
            "{knobs}: {message}"
        );
    }
    // There is no rock to lower: it is the passes that wear this cave away.
    let worn = seeded(&sized(&recipe("cave rock=0 rule=1 passes=12"), 15, 15), 1);
    assert!(!assert_gives_level_or_names_a_knob(&worn));
}

#[test]
fn a_size_out_of_range_is_refused_with_the_range() {
    for recipe in defaults() {
        let least @ Size { width, height } = recipe.generator().min_size;
        for (width, height) in [
            (width - 1, height),
            (width, height - 1),
            (4098, 51),
            (81, 4098),
            (-81, 51),
        ] {
            let error = recipe
                .clone()
                .with_size(Size::new(width, height))
                .unwrap_err();
            assert!(
                error
                    .to_string()
                    .contains(&format!("from {least} to 4097x4097")),
                "{error}"
            );
        }
    }
}
