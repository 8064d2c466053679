//! Knobs as the window has them: none is dead, and no roll or preset deals a poor map.

use darkways::{
    dice::Seed,
    dungeon::{Metric, Room, Setting, Tile},
    generate::{GENERATORS, Generator, Pipeline, Recipe},
    survey::Sweep,
};

use super::{built, recipe, rolled, seeded, sized};

fn suggested() -> impl Iterator<Item = Recipe> {
    (GENERATORS.iter()).map(|generator| Recipe::new(generator).with_suggested_knobs())
}

fn differ(a: &Recipe, b: &Recipe) -> bool {
    (0..12).any(|seed| built(&seeded(a, seed)).tiles != built(&seeded(b, seed)).tiles)
}

#[test]
fn every_quarter_of_every_slider_changes_the_dungeon() {
    let mut dead = Vec::new();
    for recipe in suggested() {
        for knob in recipe.generator().knobs {
            assert_eq!(recipe.switched_off_by(knob), None, "{recipe}");
            // A map holds a whole number of sectors, so a small one has only a few steps to show.
            let is_stepped = knob.key.starts_with("sector");
            let recipe = if is_stepped {
                sized(&recipe, 200, 200)
            } else {
                recipe.clone()
            };
            let sweep = Sweep::along_slider(&recipe, knob.key, 5).unwrap();
            assert!(
                sweep.values.len() > 1
                    && sweep.values.iter().all(|value| knob.range.contains(value))
            );
            for pair in sweep.values.windows(2) {
                let [low, high] = [pair[0], pair[1]].map(|value| sweep.recipe_at(value));
                if !differ(&low, &high) {
                    dead.push(format!("{low} and {high}"));
                }
            }
        }
    }
    assert!(dead.is_empty(), "these are alike: {dead:#?}");
}

#[test]
fn the_rock_slider_runs_from_a_cavern_to_burrows_under_each_rule() {
    for knobs in [
        "cave",
        "cave rule=1 passes=2",
        "cave tunnels=1",
        "cave tunnels=1 rule=1 passes=2",
    ] {
        let sweep = Sweep::along_slider(&recipe(knobs), "rock", 2).unwrap();
        for &value in &sweep.values {
            let floor = sweep.measure(value, 10).summary.spread(Metric::FloorShare);
            let floor = floor.unwrap();
            assert!(
                floor.count == 10 && (15.0..80.0).contains(&floor.mean),
                "{knobs} rock={value}: {floor:?}"
            );
        }
    }
}

#[test]
fn a_knob_is_switched_off_exactly_when_another_leaves_it_nothing_to_do() {
    let (mut found, mut wrong) = (0, Vec::new());
    for usual in suggested() {
        let knobs = usual.generator().knobs;
        for (other, knob) in knobs
            .iter()
            .flat_map(|other| knobs.iter().map(move |knob| (other, knob)))
        {
            let least = (*usual.slider(other).start()).into();
            let turned = usual.clone().with_knob(other.key, least).unwrap();
            let sweep = Sweep::along_slider(&turned, knob.key, 2).unwrap();
            let [low, high] = [0, 1].map(|end| sweep.recipe_at(sweep.values[end]));
            if other == knob || low.build().is_err() || high.build().is_err() {
                continue;
            }
            let is_off = turned.switched_off_by(knob) == Some(other);
            // Tiny sectors have too few rooms for a vault, but how few depends on the map.
            let is_moot = (other.key, knob.key) == ("sector-width", "vault");
            if differ(&low, &high) == is_off && !is_moot {
                wrong.push(format!("{} of {turned}", knob.key));
            }
            found += usize::from(is_off);
        }
    }
    assert!(found > 0 && wrong.is_empty(), "{wrong:#?}");
    let bare = Recipe::default();
    assert_eq!(
        bare.switched_off_by(&Pipeline::WATER),
        Some(&Pipeline::SETTING)
    );
    assert_eq!(bare.switched_off_by(&Pipeline::HALLS), None);
}

#[test]
fn rogues_rooms_are_about_square_in_the_window_and_the_original_is_the_default() {
    for name in ["rogue", "nethack-rogue"] {
        let squash = |recipe: Recipe| {
            let rooms = built(&sized(&recipe, 300, 300)).rooms;
            let sum = |side: fn(&Room) -> i32| f64::from(rooms.iter().map(side).sum::<i32>());
            sum(|room| room.bounds.width) / sum(|room| room.bounds.height)
        };
        let window = recipe(name).with_suggested_knobs();
        assert!(squash(window.clone()) < 1.6 && squash(window.with_defaults()) > 3.0);
    }
}

#[test]
fn a_cave_that_was_mostly_filled_in_says_so_and_tunnels_cure_it() {
    let thin: Recipe = "dw1_cave_200x15_19_1539".parse().unwrap();
    let remark = thin.filled_in(&built(&thin)).unwrap();
    assert!(remark.percent > 50 && remark.switch.key == "tunnels");
    let cured = thin.opened_up();
    assert!(!built(&cured).tiles.cells().contains(&Tile::Rubble));
    let usual = recipe("cave rock=40");
    assert_eq!(usual.filled_in(&built(&usual)), None);
}

#[test]
fn the_windows_rolls_and_presets_never_deal_a_map_that_was_mostly_filled_in() {
    let thin = sized(&recipe("cave"), 200, 15);
    let is_poor = |recipe: &Recipe| recipe.filled_in(&built(recipe)).is_some();
    assert!((0..40).any(|seed| is_poor(&rolled(&thin, seed))));
    for seed in 0..40 {
        let thin = seeded(&thin, seed);
        let presets = thin.generator().presets.iter();
        let dealt = presets
            .map(|preset| thin.clone().with_window_preset(preset))
            .chain([
                thin.clone().with_window_roll(Seed(seed)),
                thin.clone().with_suggested_knobs(),
            ]);
        for recipe in dealt {
            assert!(!is_poor(&recipe), "{recipe}");
        }
    }
}

#[test]
fn presets_carry_a_setting_in_the_window_only() {
    for usual in suggested() {
        for preset in usual.generator().presets {
            assert!(usual.clone().with_preset(preset).pipeline.is_idle());
            let dressed = usual.clone().with_window_preset(preset);
            for (knob, value) in preset.in_window {
                assert!(dressed.knob(knob.key) == Ok(knob) && knob.range.contains(value));
                assert_eq!(dressed.switched_off_by(knob), None, "{dressed}");
            }
            built(&dressed);
        }
    }
    let blend = Generator::named("blend").unwrap();
    let catacombs = blend
        .presets
        .iter()
        .find(|preset| preset.name == "Catacombs");
    let flooded = recipe("blend setting=3 water=100 locks=4 floors=2");
    let dressed = flooded.with_window_preset(catacombs.unwrap());
    assert_eq!(built(&dressed).setting(), Some(Setting::Crypt));
    assert_eq!(
        [&Pipeline::LOCKS, &Pipeline::FLOORS].map(|knob| dressed.value(knob)),
        [1, 2]
    );
}
