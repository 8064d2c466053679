//! What is printed on the keys of the player's keyboard.

use bevy::{
    input::keyboard::{Key as Logical, KeyboardInput},
    prelude::{KeyCode::*, *},
};
use serde::{Deserialize, Serialize};

/// The three rows of letters, left to right.
#[rustfmt::skip]
pub const PLACES: [&[KeyCode]; 3] = [
    &[KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP],
    &[KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon],
    &[KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash],
];

/// QWERTY, QWERTZ, AZERTY, Colemak and Dvorak, so that one telling press gives the whole keyboard.
const COMMON: [&str; 5] = [
    "QWERTYUIOPASDFGHJKL;ZXCVBNM,./",
    "QWERTZUIOPASDFGHJKLÖYXCVBNM,.-",
    "AZERTYUIOPQSDFGHJKLMWXCVBN,;:!",
    "QWFPGJLUY;ARSTDHNEIOZXCVBKM,./",
    "',.PYFGCRLAOEUIDHTNS;QJKXBMWVZ",
];

/// The character on each of [`PLACES`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyboardLayout(String);

impl Default for KeyboardLayout {
    fn default() -> Self {
        Self(COMMON[0].into())
    }
}

fn index_of(place: KeyCode) -> Option<usize> {
    (PLACES.into_iter().flatten()).position(|&known| known == place)
}

impl KeyboardLayout {
    /// What is printed on the key in this place.
    pub fn on(&self, place: KeyCode) -> Option<char> {
        self.0.chars().nth(index_of(place)?)
    }

    /// Takes note of what a key has typed.
    pub fn learn(&mut self, place: KeyCode, typed: char) {
        let typed = typed.to_ascii_uppercase();
        // Keyboards for other scripts have Latin letters printed on them too.
        let Some(index) = index_of(place).filter(|_| typed.is_ascii_graphic()) else {
            return;
        };
        let fits = |layout: &str| layout.chars().nth(index) == Some(typed);
        if fits(&self.0) {
            return;
        }
        // Anything but a letter may owe something to Shift.
        let is_telling = typed.is_ascii_alphabetic();
        let common = COMMON.into_iter().find(|layout| fits(layout));
        let is_usual = COMMON.contains(&self.0.as_str());
        match common.filter(|_| is_usual && (is_telling || index < 3)) {
            Some(layout) => self.0 = layout.into(),
            None if is_telling => self.set(place, typed),
            None => {}
        }
    }

    /// Puts a character on one key.
    pub fn set(&mut self, place: KeyCode, printed: char) {
        let index = index_of(place);
        let swap = |(at, old)| match Some(at) == index {
            true => printed.to_ascii_uppercase(),
            false => old,
        };
        self.0 = self.0.chars().enumerate().map(swap).collect();
    }
}

/// The character that a press types.
pub(super) fn typed_by(press: &KeyboardInput) -> Option<char> {
    match &press.logical_key {
        Logical::Character(text) => text.chars().next(),
        _ => None,
    }
}

/// The Latin letter of a key press. Where a layout has none, it is the one in that place on QWERTY.
pub fn letter_of(press: &KeyboardInput) -> Option<char> {
    let letter = match typed_by(press)? {
        typed if typed.is_ascii() => typed.to_ascii_uppercase(),
        _ => KeyboardLayout::default().on(press.key_code)?,
    };
    letter.is_ascii_alphabetic().then_some(letter)
}
