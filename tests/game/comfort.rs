//! Layouts, rebinding, pausing, focus and settings.

use std::fs;

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    window::WindowFocused,
};
use darkways::{
    game::{
        input::Gate,
        keys::{Action, Bindings, PLACES},
        level::FogMode,
        settings::Settings,
        states::Dialog,
        workshop::Edit,
    },
    launch::Launch,
};

use crate::rig::{Rig, recipe};

const ROOM: &str = "........................\n.@......................\n........................\n.......................*";

#[test]
fn moves_go_by_place_and_commands_by_letter() {
    // AZERTY, then Russian: the key where QWERTY has D, and the key for the map.
    for (east, (map_key, map_letter)) in [
        ("d", (KeyCode::Semicolon, "m")),
        ("в", (KeyCode::KeyM, "ь")),
    ] {
        let mut rig = Rig::on_map(ROOM);
        let start = rig.pot().pos();
        rig.tap_typing(KeyCode::KeyD, east);
        rig.tap_typing(KeyCode::KeyW, "z");
        rig.tap_typing(map_key, map_letter);
        rig.frames(20);
        assert_eq!(
            (rig.pot().pos(), *rig.get::<FogMode>()),
            (start.offset(1, -1), FogMode::Lifted)
        );
    }
}

#[test]
fn every_command_has_a_key_of_its_own_and_the_right_name_on_any_layout() {
    let layouts = [
        ("qwertzuiopasdfghjklöyxcvbnm,.-", "WASD"),
        ("azertyuiopqsdfghjklmwxcvbn,;:!", "ZQSD"),
        ("qwfpgjluy;arstdhneiozxcvbkm,./", "WARS"),
        ("',.pyfgcrlaoeuidhtns;qjkxbmwvz", ",AOE"),
        // Workman, which the game has never heard of.
        ("qdrwbjfup;ashtgyneoizxmcvkl,./", "DASH"),
    ];
    for (printed, moves) in layouts {
        let presses = Vec::from_iter(PLACES.concat().into_iter().zip(printed.chars()).map(press));
        let mut keys = Bindings::default();
        for press in presses.iter().chain(&presses) {
            keys.keyboard = keys.keyboard_after(press).unwrap_or(keys.keyboard);
        }
        let walk = [Action::North, Action::West, Action::South, Action::East];
        assert_eq!(walk.map(|action| keys.label(action)).concat(), moves);
        for (action, ..) in keys.iter() {
            let label = keys.label(action).to_lowercase();
            if let Some(place) = printed.chars().position(|c| label == c.to_string()) {
                assert_eq!(keys.action_of(&presses[place]), Some(action), "{printed}");
            } else {
                assert!(["space", "tab", "+", "-"].contains(&&*label), "{label}");
            }
        }
    }
}

#[test]
fn plus_and_minus_zoom_wherever_they_are() {
    let keys = Bindings::default();
    for (place, typed, action) in [
        (KeyCode::BracketRight, '+', Action::ZoomIn),
        (KeyCode::Slash, '-', Action::ZoomOut),
        (KeyCode::Equal, '=', Action::ZoomIn),
        (KeyCode::Digit6, '-', Action::ZoomOut),
        (KeyCode::NumpadAdd, '+', Action::ZoomIn),
        (KeyCode::Minus, '+', Action::ZoomIn),
    ] {
        assert_eq!(keys.action_of(&press((place, typed))), Some(action));
    }
}

fn press((key_code, typed): (KeyCode, char)) -> KeyboardInput {
    KeyboardInput {
        key_code,
        logical_key: Key::Character(typed.to_string().into()),
        state: ButtonState::Pressed,
        text: None,
        repeat: false,
        window: Entity::PLACEHOLDER,
    }
}

#[test]
fn typing_never_reaches_the_game() {
    let mut rig = Rig::on(recipe("cave", 1));
    rig.app.world_mut().resource_mut::<Gate>().typing = true;
    [
        KeyCode::KeyN,
        KeyCode::KeyM,
        KeyCode::KeyB,
        KeyCode::KeyW,
        KeyCode::KeyS,
    ]
    .into_iter()
    .for_each(|key| rig.tap(key));
    rig.frames(200);
    assert_eq!(
        (rig.staged(), *rig.get::<FogMode>(), rig.pot().steps()),
        (recipe("cave", 1), FogMode::Fog, 0)
    );
}

#[test]
fn losing_focus_lets_go_of_a_held_key() {
    let mut rig = Rig::on_map(ROOM);
    rig.key(KeyCode::ArrowRight, "", ButtonState::Pressed);
    rig.until(|rig| rig.pot().steps() == 3);
    rig.app.world_mut().write_message(WindowFocused {
        window: Entity::PLACEHOLDER,
        focused: false,
    });
    rig.frames(100);
    assert_eq!(rig.pot().steps(), 3);
}

#[test]
fn escape_stops_the_game_until_it_is_pressed_again() {
    let mut rig = Rig::on(recipe("backtracker", 1));
    rig.tap(KeyCode::KeyB);
    rig.until(|rig| rig.pot().steps() == 3);
    rig.tap(KeyCode::Escape);
    let paused = rig.pot();
    rig.frames(200);
    assert_eq!((rig.dialog(), rig.pot()), (Dialog::Menu, paused));
    rig.tap(KeyCode::Escape);
    rig.until(|rig| rig.pot().steps() > 5);
}

#[test]
fn a_rebound_key_and_the_last_recipe_are_there_next_time() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = Rig::launch(Launch::default(), Some(folder.path()));
    rig.send(Edit::Build(recipe("krall", 12)));
    rig.app.world_mut().resource_mut::<Gate>().rebinding = Some(Action::Map);
    rig.tap(KeyCode::KeyN);
    drop(rig);

    let mut rig = Rig::launch(Launch::default(), Some(folder.path()));
    rig.tap(KeyCode::KeyN);
    rig.settle();
    assert_eq!(
        (rig.staged(), *rig.get::<FogMode>()),
        (recipe("krall", 12), FogMode::Lifted)
    );
    assert_eq!(rig.get::<Settings>().keys.label(Action::NewDungeon), "M");
}

#[test]
fn settings_of_format_1_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("settings.json"),
        include_str!("fixtures/settings-v1.json"),
    )
    .unwrap();
    let rig = Rig::launch(Launch::default(), Some(folder.path()));
    let settings = rig.get::<Settings>();
    assert_eq!(
        (
            settings.window,
            settings.ui_scale_percent,
            settings.volume_percent,
            settings.sight_radius
        ),
        ([1000, 700], 120, 35, 12)
    );
    assert!(settings.full_screen && settings.reduced_motion && settings.muted);
    assert_eq!(
        [Action::Map, Action::North].map(|action| settings.keys.label(action)),
        ["K", "I"]
    );
    assert_eq!(
        (rig.staged(), settings.name.as_str()),
        (recipe("cave", 7), "Kettle")
    );
}

#[test]
#[cfg(feature = "gamepad")]
fn a_gamepad_runs_opens_the_map_and_pauses() {
    use bevy::input::gamepad::{RawGamepadButtonChangedEvent, RawGamepadEvent};

    let mut rig = Rig::on_map(ROOM);
    let (start, pad) = (
        rig.pot().pos(),
        rig.app.world_mut().spawn(Gamepad::default()).id(),
    );
    let mut hold = |button, frames| {
        for value in [1.0, 0.0] {
            let change = RawGamepadButtonChangedEvent::new(pad, button, value);
            rig.app
                .world_mut()
                .write_message(RawGamepadEvent::Button(change));
            rig.frames(frames);
        }
    };
    hold(GamepadButton::DPadRight, 40);
    hold(GamepadButton::West, 1);
    hold(GamepadButton::Start, 1);
    let end = rig.pot().pos();
    assert!(end.y == start.y && end.x > start.x + 3, "{end:?}");
    assert_eq!(
        (*rig.get::<FogMode>(), rig.dialog()),
        (FogMode::Lifted, Dialog::Menu)
    );
}
