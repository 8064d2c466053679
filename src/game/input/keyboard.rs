//! Reads the keyboard.

use bevy::{input::keyboard::KeyboardInput, prelude::*, window::WindowFocused};

use super::gate::Presses;
use crate::game::{
    keys::{Action, letter_of},
    platform,
    settings::Settings,
};

const COMMAND_KEYS: [KeyCode; 4] = [
    KeyCode::ControlLeft,
    KeyCode::ControlRight,
    KeyCode::SuperLeft,
    KeyCode::SuperRight,
];

/// The modifiers that are down, followed press by press: a whole shortcut can fit in one frame.
#[derive(Default)]
pub(super) struct Modifiers(Vec<KeyCode>);

impl Modifiers {
    fn follow(&mut self, key: &KeyboardInput) {
        self.0.retain(|&down| down != key.key_code);
        if key.state.is_pressed() {
            self.0.push(key.key_code);
        }
    }

    fn any(&self, keys: &[KeyCode]) -> bool {
        keys.iter().any(|key| self.0.contains(key))
    }
}

pub(super) fn read(
    mut keys: MessageReader<KeyboardInput>,
    mut focus: MessageReader<WindowFocused>,
    mut settings: ResMut<Settings>,
    mut presses: Presses,
    mut modifiers: Local<Modifiers>,
) {
    for key in keys.read().filter(|key| !key.repeat) {
        modifiers.follow(key);
        presses.gate.touching = false;
        // AltGr and Option put other characters on the keys.
        if !modifiers.any(&[KeyCode::AltLeft, KeyCode::AltRight])
            && let Some(keyboard) = settings.keys.keyboard_after(key)
        {
            settings.keys.keyboard = keyboard;
        }
        let action = settings.keys.action_of(key);
        if !key.state.is_pressed() {
            if let Some(dir) = action.and_then(Action::dir) {
                presses.steering.release(dir);
            }
        } else if let Some(rebound) = presses.gate.rebinding.take() {
            if Action::fixed_to(key.key_code).is_none() {
                settings.keys.rebind(rebound, key);
            }
        } else if !presses.gate.typing {
            let shifted = modifiers.any(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]);
            let action = match letter_of(key) {
                _ if modifiers.any(&[KeyCode::AltLeft]) => None,
                _ if !modifiers.any(&COMMAND_KEYS) => action,
                Some('Z') if !shifted => Some(Action::Undo),
                Some('O') => Some(Action::Open),
                Some('F') if platform::is_mac() && !platform::IN_A_PAGE => Some(Action::FullScreen),
                Some('V') => Some(Action::Paste),
                Some('Z' | 'Y') => Some(Action::Redo),
                _ => None,
            };
            if let Some(action) = action {
                presses.press(action);
            }
        }
    }
    // A key that is let go in another window is never reported.
    if focus.read().any(|focus| !focus.focused) {
        presses.steering.release_all();
        modifiers.0.clear();
    }
}
