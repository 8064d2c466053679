//! The panel always describes what is on screen, and all of it fits.

use bevy::prelude::*;
use darkways::{
    dice::Seed,
    dungeon::{Metric, Metrics, Setting},
    game::{
        level::CurrentLevel,
        modes::{Celebration, Play},
        shortcuts::open_file,
        source::Source,
        tick::Clock,
        workshop::{Edit, KnobSweep, RecipeEditor},
    },
    generate::{GENERATORS, Pipeline, Recipe},
};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::{
    rig::{Rig, recipe},
    screen::Screen,
};

const SKETCH: &str = "\
#################
#.....#####.....#
#.@...,,,,,...*.#
#.....#####.....#
#################";

fn source(screen: &mut Screen) -> Source {
    screen.rig().get::<CurrentLevel>().source.clone()
}

fn open_all_knobs(screen: &mut Screen) {
    screen.click("All knobs, presets and the seed »");
}

#[test]
fn every_knob_of_every_generator_is_above_the_fold() {
    let mut screen = Screen::new(Rig::on(recipe("cave", 1)));
    open_all_knobs(&mut screen);
    for generator in GENERATORS.iter() {
        screen.rig().send(Edit::Build(Recipe::new(generator)));
        for (page, knobs) in [("Plan", generator.knobs), ("Place", Pipeline::KNOBS)] {
            screen.click(page);
            let fold = screen.0.get_by_label("Build").rect().top() - 10.0;
            for knob in knobs.iter().filter(|knob| !knob.is_rare) {
                let row = screen.0.query_all_by_label(knob.label).last().unwrap();
                assert!(
                    row.rect().bottom() < fold,
                    "{} of {}",
                    knob.key,
                    generator.name
                );
            }
        }
    }
}

#[test]
fn the_shared_knobs_are_grey_until_there_is_a_setting() {
    let mut screen = Screen::new(Rig::on(recipe("bsp", 1)));
    let is_grey = |screen: &Screen| {
        screen
            .0
            .get_by_label("Lakes, chasms")
            .accesskit_node()
            .is_disabled()
    };
    assert!(is_grey(&screen));
    screen.pick("None", "Crypt");
    assert!(!is_grey(&screen));
    assert_eq!(
        screen.rig().get::<CurrentLevel>().level.setting(),
        Some(Setting::Crypt)
    );
}

#[test]
fn a_map_of_ones_own_is_named_furnished_and_never_lost() {
    let mut screen = Screen::new(Rig::on_map(SKETCH));
    open_all_knobs(&mut screen);
    screen.click("Seed");
    screen.expect(&["map.txt"]);
    assert!(!screen.shows("_81x51_"));

    let bare = source(&mut screen);
    screen.rig().tap(KeyCode::KeyB);
    screen.rig().until(|rig| rig.has::<Celebration>());
    screen.rig().until(|rig| !rig.has::<Celebration>());
    screen.rig().send(Play);
    assert_eq!(source(&mut screen), bare);

    screen.pick("None", "Keep");
    let (furnished, level) = (
        source(&mut screen),
        screen.rig().get::<CurrentLevel>().level.clone(),
    );
    assert_eq!(
        (level.setting(), level.size().width),
        (Some(Setting::Keep), 17)
    );
    screen.pick("map.txt", GENERATORS[1].title);
    screen.expect(&["dw2_"]);
    for earlier in [furnished, bare] {
        screen.click("Undo");
        assert_eq!(source(&mut screen), earlier);
    }
}

#[test]
fn a_level_from_json_keeps_its_share_code() {
    let (folder, recipe) = (tempfile::tempdir().unwrap(), recipe("cave", 4));
    let path = folder.path().join("level.json");
    let mut generate = crate::desktop::darkways(&folder);
    generate
        .args(["generate", "--code", &recipe.to_string(), "-o"])
        .arg(&path)
        .output()
        .unwrap();
    let mut screen = Screen::new(Rig::on(Recipe::default()));
    screen.rig().send(open_file(path));
    open_all_knobs(&mut screen);
    screen.click("Seed");
    screen.expect(&["level.json", &recipe.to_string()]);
}

#[test]
fn what_the_ai_solves_leaves_undo_and_redo_alone() {
    let mut rig = Rig::on(recipe("bsp", 1));
    rig.send(Edit::Build(recipe("cave", 1)));
    rig.send(Edit::Undo);
    rig.app.world_mut().resource_mut::<Clock>().speed = 1000.0;
    rig.tap(KeyCode::KeyB);
    rig.until(|rig| rig.staged().seed != Seed(1));
    assert!(!rig.get::<RecipeEditor>().history.can_undo());
    rig.send(Play);
    rig.send(Edit::Redo);
    assert_eq!(rig.staged(), recipe("cave", 1));
}

#[test]
fn the_panel_steps_between_floors_and_pot_walks_down_them() {
    let turns = [("setting", 2), ("floors", 3), ("locks", 0)];
    let recipe = turns
        .into_iter()
        .fold(recipe("bsp", 2), |recipe, (key, value)| {
            recipe.with_knob(key, value).unwrap()
        });
    let floors = Vec::from_iter(recipe.floors().map(Result::unwrap));
    let mut screen = Screen::new(Rig::on(recipe.clone()));
    for (button, floor) in [("Down", 1), ("Down", 2), ("Down", 2), ("Up", 1), ("Up", 0)] {
        screen.click(button);
        screen.expect(&[&format!("Floor {} of 3", floor + 1)]);
        assert!(*screen.rig().get::<CurrentLevel>().level == floors[floor]);
    }
    let rig = screen.rig();
    rig.walk_to(floors[0].flame);
    rig.until(|rig| rig.get::<RecipeEditor>().depth() == 1);
    assert_eq!(
        (rig.pot().pos(), rig.has::<Celebration>()),
        (floors[0].flame, false)
    );
    rig.send(Edit::Build(recipe.with_knob("water", 0).unwrap()));
    assert_eq!(rig.get::<RecipeEditor>().depth(), 1);
}

#[test]
fn a_cave_that_was_mostly_filled_in_is_offered_tunnels() {
    let mut screen = Screen::new(Rig::on("dw1_cave_200x15_19_1539".parse().unwrap()));
    let floor =
        |screen: &mut Screen| Metrics::of(&screen.rig().get::<CurrentLevel>().level).floor_tiles;
    let before = floor(&mut screen);
    screen.click("Dig tunnels");
    assert!(floor(&mut screen) > 2 * before && !screen.shows("Dig tunnels"));
}

#[test]
fn rogue_comes_with_square_rooms_and_its_original_is_one_click_away() {
    let mut screen = Screen::new(Rig::on(recipe("cave", 1)));
    let (cave, rogue) = (recipe("cave", 1), recipe("rogue", 1));
    screen.pick(cave.generator().title, rogue.generator().title);
    assert_ne!(screen.rig().staged(), rogue);
    open_all_knobs(&mut screen);
    screen.click("As in the original");
    assert_eq!(screen.rig().staged(), rogue);
}

#[test]
fn a_picture_under_the_sweep_turns_the_knob_and_the_plot_holds_still() {
    let mut screen = Screen::new(Rig::on(recipe("backtracker", 1)));
    screen.click("Measure");
    screen.pick("See what a knob does", "Loops");
    screen
        .rig()
        .until(|rig| rig.get::<KnobSweep>().stops.len() == 7);
    screen.click("At 100%");
    assert_eq!(
        screen.rig().staged(),
        recipe("backtracker", 1).with_knob("loops", 100).unwrap()
    );
    let stops = &screen.rig().get::<KnobSweep>().stops;
    let loops = Vec::from_iter(
        stops
            .iter()
            .map(|(stop, _)| stop.summary.spread(Metric::Loops).unwrap().mean),
    );
    assert!(
        loops.len() == 7 && loops[0] == 0.0 && loops.is_sorted(),
        "{loops:?}"
    );
}
