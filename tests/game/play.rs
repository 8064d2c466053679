//! Walking, the map, the AI and the Flame.

use std::{sync::Arc, time::Duration};

use bevy::{input::ButtonState, prelude::*};
use darkways::{
    dungeon::{Dir, Pos},
    explore::{BrainKind, Sight},
    game::{
        level::{CurrentLevel, CurrentRound, FogMode},
        modes::{Celebration, Compare, WalkTo},
        tick::Clock,
    },
    generate::GENERATORS,
    launch::Launch,
    rules::{Solver, Ticks, solve},
};

use crate::rig::{Rig, arrow, opening, recipe};

const HALL: &str = "\
##############
#@,,,,,,,,,,,#
#######,######
#######,,,,,*#
##############";

#[test]
fn quick_taps_are_each_one_step() {
    let mut rig = Rig::on_map(HALL);
    for key in [
        KeyCode::ArrowRight,
        KeyCode::KeyD,
        KeyCode::KeyD,
        KeyCode::KeyW,
        KeyCode::KeyA,
    ] {
        rig.tap(key);
    }
    rig.frames(50);
    assert_eq!((rig.pot().pos(), rig.pot().steps()), (Pos::new(3, 1), 4));
}

#[test]
fn a_held_key_runs_and_an_early_turn_is_taken_at_the_opening() {
    let mut rig = Rig::on_map(HALL);
    rig.key(arrow(Dir::East), "", ButtonState::Pressed);
    rig.until(|rig| rig.pot().pos().x == 5);
    rig.tap(arrow(Dir::South));
    rig.frames(60);
    assert_eq!(rig.pot().pos(), Pos::new(7, 2));
}

#[test]
fn a_run_slides_into_one_opening_beside_it_but_a_tap_and_a_choice_of_two_do_not() {
    let after = |wall: &str, hold: bool| {
        let mut rig = Rig::on_map(&format!(
            "#######\n#,,@,,#\n{wall}\n#,,,,,#\n#####*#\n#######"
        ));
        rig.key(arrow(Dir::South), "", ButtonState::Pressed);
        if !hold {
            rig.key(arrow(Dir::South), "", ButtonState::Released);
        }
        rig.frames(100);
        rig.pot().pos()
    };
    let start = Pos::new(3, 1);
    assert_eq!(after("##,####", true), Pos::new(2, 3));
    assert_eq!(after("##,####", false), start);
    assert_eq!(after("##,#,##", true), start);
    assert_eq!(after("#,#####", true), start);
}

#[test]
fn a_click_walks_only_to_seen_floor() {
    let mut rig = Rig::on_map(HALL);
    for (target, arrival) in [((11, 3), (1, 1)), ((2, 2), (1, 1)), ((5, 1), (5, 1))] {
        rig.send(WalkTo(Pos::new(target.0, target.1)));
        rig.frames(150);
        assert_eq!(rig.pot().pos(), Pos::new(arrival.0, arrival.1));
    }
}

#[test]
fn m_opens_the_map_and_n_brings_a_new_dungeon_under_fog() {
    let mut rig = Rig::on(recipe("cave", 5));
    rig.tap(KeyCode::KeyM);
    assert_eq!(*rig.get::<FogMode>(), FogMode::Lifted);
    rig.tap(KeyCode::KeyN);
    rig.settle();
    assert_eq!(*rig.get::<FogMode>(), FogMode::Fog);
    assert_ne!(rig.staged(), recipe("cave", 5));
    assert_eq!(
        rig.staged().with_seed(recipe("cave", 5).seed),
        recipe("cave", 5)
    );
}

#[test]
fn b_hands_pot_over_and_a_move_key_takes_it_back() {
    let mut rig = Rig::on(recipe("backtracker", 3));
    rig.tap(KeyCode::KeyB);
    rig.until(|rig| rig.pot().steps() >= 10);
    rig.tap(KeyCode::ArrowUp);
    rig.frames(20);
    let steps = rig.pot().steps();
    rig.frames(300);
    assert!(!rig.is_ai_driving());
    assert_eq!(rig.pot().steps(), steps);
}

#[test]
fn the_ai_celebrates_and_plays_on() {
    let mut rig = Rig::on(recipe("bsp", 1));
    rig.app.world_mut().resource_mut::<Clock>().speed = 200.0;
    rig.tap(KeyCode::KeyB);
    for _ in 0..3 {
        let level = rig.staged();
        rig.until(|rig| rig.has::<Celebration>());
        assert_eq!(rig.pot().pos(), rig.get::<CurrentLevel>().level.flame);
        rig.until(|rig| rig.staged() != level);
    }
}

#[test]
fn the_game_and_the_headless_loop_agree_on_every_tick() {
    for generator in GENERATORS.iter() {
        let recipe = recipe(generator.name, 11);
        let mut headless = Solver::new(
            Arc::new(recipe.build().unwrap()),
            BrainKind::Believable,
            recipe.seed,
            Sight::default(),
        );
        let mut rig = Rig::launch(
            Launch {
                level: Some(opening(recipe.clone())),
                ai: true,
                ..default()
            },
            None,
        );
        while !headless.is_over() && headless.round.now() < Ticks::seconds(40) {
            rig.frames(1);
            while headless.round.now() < rig.get::<CurrentRound>().now() {
                headless.tick();
            }
            assert_eq!(rig.pot(), headless.body, "{recipe}");
        }
        assert!(headless.body.steps() > 20, "{recipe}");
    }
}

#[test]
fn neither_speed_nor_frame_rate_changes_the_route() {
    let recipe = recipe("blend", 4);
    let expected = solve(
        Arc::new(recipe.build().unwrap()),
        BrainKind::Believable,
        recipe.seed,
        Sight::default(),
    );
    for (speed, frame) in [(1000.0, 16), (37.0, 7), (9.0, 131)] {
        let mut rig = Rig::on(recipe.clone());
        rig.app.world_mut().resource_mut::<Clock>().speed = speed;
        rig.set_frame(Duration::from_millis(frame));
        rig.tap(KeyCode::KeyB);
        rig.until(|rig| rig.has::<Celebration>());
        assert_eq!(*rig.pot().trail(), expected.trail, "at {speed}×");
    }
}

#[test]
fn a_paused_ai_takes_one_step_at_a_time() {
    let mut rig = Rig::on(recipe("buck", 2));
    rig.tap(KeyCode::KeyB);
    rig.tap(KeyCode::KeyP);
    for steps in 0..5 {
        rig.frames(100);
        assert_eq!(rig.pot().steps(), steps);
        rig.tap(KeyCode::KeyO);
    }
}

#[test]
fn compare_sends_every_brain_its_own_way() {
    let recipe = recipe("backtracker", 8).with_knob("loops", 0).unwrap();
    let mut rig = Rig::on(recipe.clone());
    rig.app.world_mut().resource_mut::<Clock>().speed = 1000.0;
    rig.send(Compare(true));
    rig.until(|rig| rig.bodies().iter().all(|body| body.finished_at().is_some()));
    let level = Arc::new(recipe.build().unwrap());
    let alone = BrainKind::ALL
        .map(|brain| solve(level.clone(), brain, recipe.seed, Sight::default()).trail);
    assert_eq!(
        rig.bodies()
            .iter()
            .map(|body| body.trail().clone())
            .collect::<Vec<_>>(),
        alone
    );
}
