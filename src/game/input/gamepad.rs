//! Reads gamepads.

use bevy::prelude::*;

use super::gate::{Choice, Presses};
use crate::game::keys::Action;

/// How far a stick leans before Pot moves.
const LEAN: f32 = 0.5;

const BUTTONS: [(GamepadButton, Action); 10] = [
    (GamepadButton::South, Action::Primary),
    (GamepadButton::West, Action::Map),
    (GamepadButton::North, Action::HandOver),
    (GamepadButton::East, Action::NewDungeon),
    (GamepadButton::LeftTrigger, Action::ZoomOut),
    (GamepadButton::RightTrigger, Action::ZoomIn),
    (GamepadButton::LeftTrigger2, Action::Throw),
    (GamepadButton::RightTrigger2, Action::Kindle),
    (GamepadButton::Select, Action::Roll),
    (GamepadButton::Start, Action::Menu),
];

const MOVES: [(Action, Vec2); 4] = [
    (Action::North, Vec2::Y),
    (Action::East, Vec2::X),
    (Action::South, Vec2::NEG_Y),
    (Action::West, Vec2::NEG_X),
];

pub(super) fn read(gamepads: Query<&Gamepad>, mut presses: Presses, mut leaning: Local<[bool; 4]>) {
    let lean: Vec2 = gamepads
        .iter()
        .map(|pad| pad.dpad() + pad.left_stick())
        .sum();
    for ((action, toward), was_leaning) in MOVES.into_iter().zip(&mut *leaning) {
        let leans = lean.dot(toward) > LEAN;
        match (std::mem::replace(was_leaning, leans), leans, action.dir()) {
            (false, true, _) => presses.press(action),
            (true, false, Some(dir)) => presses.steering.release(dir),
            _ => {}
        }
    }
    for (button, action) in BUTTONS {
        if gamepads.iter().any(|pad| pad.just_pressed(button)) {
            match button {
                GamepadButton::South if presses.gate.choosing => {
                    presses.choices.write(Choice::Confirm);
                }
                GamepadButton::East if presses.gate.choosing => presses.press(Action::Menu),
                _ => presses.press(action),
            }
        }
    }
}
