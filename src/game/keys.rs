//! What each key does, on any keyboard layout.

use std::{collections::BTreeMap, fmt};

use bevy::{
    input::keyboard::{Key as Logical, KeyboardInput},
    prelude::*,
};
use serde::{Deserialize, Serialize};

use crate::dungeon::Dir;

/// Something that a key, a gamepad button or an on-screen button asks for.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    North,
    West,
    South,
    East,
    Map,
    NewDungeon,
    HandOver,
    Roll,
    /// Shades the light, or goes on. Stored bindings know it by the first.
    #[serde(rename = "shade")]
    Primary,
    Thinking,
    Pause,
    Step,
    Panel,
    ZoomIn,
    ZoomOut,
    Menu,
    Help,
    FullScreen,
    Undo,
    Redo,
    Paste,
}

/// The actions that can be rebound, with what they do and the key they start on.
pub const REBINDABLE: [(Action, &str, Key); 15] = [
    (Action::North, "Move up", Key::Place(KeyCode::KeyW)),
    (Action::West, "Move left", Key::Place(KeyCode::KeyA)),
    (Action::South, "Move down", Key::Place(KeyCode::KeyS)),
    (Action::East, "Move right", Key::Place(KeyCode::KeyD)),
    (Action::Map, "Open or close the map", Key::Letter('M')),
    (Action::NewDungeon, "New dungeon", Key::Letter('N')),
    (Action::HandOver, "Hand Pot to the AI", Key::Letter('B')),
    (Action::Roll, "Roll the knobs", Key::Letter('R')),
    (
        Action::Primary,
        "Shade the light, or go on",
        Key::Place(KeyCode::Space),
    ),
    (Action::Thinking, "Show the AI's thinking", Key::Letter('T')),
    (
        Action::Pause,
        "Pause the AI or a playback",
        Key::Letter('P'),
    ),
    (Action::Step, "Take a single step", Key::Letter('O')),
    (Action::Panel, "Fold the panel", Key::Place(KeyCode::Tab)),
    (Action::ZoomIn, "Zoom in", Key::Place(KeyCode::Equal)),
    (Action::ZoomOut, "Zoom out", Key::Place(KeyCode::Minus)),
];

impl Action {
    pub fn dir(self) -> Option<Dir> {
        match self {
            Self::North => Some(Dir::North),
            Self::East => Some(Dir::East),
            Self::South => Some(Dir::South),
            Self::West => Some(Dir::West),
            _ => None,
        }
    }

    /// What the keys that cannot be rebound do.
    pub fn fixed_to(code: KeyCode) -> Option<Self> {
        match code {
            KeyCode::ArrowUp => Some(Self::North),
            KeyCode::ArrowRight => Some(Self::East),
            KeyCode::ArrowDown => Some(Self::South),
            KeyCode::ArrowLeft => Some(Self::West),
            KeyCode::Escape => Some(Self::Menu),
            KeyCode::F1 => Some(Self::Help),
            KeyCode::F11 => Some(Self::FullScreen),
            _ => None,
        }
    }
}

/// A key, known by where it is (so WASD keeps its shape) or by the letter on it (so M is M).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Key {
    Place(KeyCode),
    Letter(char),
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(f),
            Self::Place(KeyCode::Equal) => "+".fmt(f),
            Self::Place(KeyCode::Minus) => "-".fmt(f),
            Self::Place(code) => format!("{code:?}")
                .trim_start_matches("Key")
                .trim_start_matches("Digit")
                .fmt(f),
        }
    }
}

/// The Latin letter of a key press. Where a layout has none, it is the one in that place on QWERTY.
pub fn letter_of(press: &KeyboardInput) -> Option<char> {
    let Logical::Character(text) = &press.logical_key else {
        return None;
    };
    let typed = text.chars().next()?;
    let letter = if typed.is_ascii() {
        typed
    } else {
        Key::Place(press.key_code).to_string().parse().ok()?
    };
    letter
        .is_ascii_alphabetic()
        .then(|| letter.to_ascii_uppercase())
}

/// The keys that the player has moved from their defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<Action, Key>);

impl Bindings {
    /// Each action that can be rebound, with what it does and its key. The moves come first.
    pub fn iter(&self) -> impl Iterator<Item = (Action, &'static str, Key)> {
        REBINDABLE
            .into_iter()
            .map(|(action, does, default)| (action, does, *self.0.get(&action).unwrap_or(&default)))
    }

    pub fn key_of(&self, action: Action) -> Option<Key> {
        self.iter()
            .find(|bound| bound.0 == action)
            .map(|bound| bound.2)
    }

    pub fn label(&self, action: Action) -> String {
        self.key_of(action)
            .map(|key| key.to_string())
            .unwrap_or_default()
    }

    pub fn action_of(&self, press: &KeyboardInput) -> Option<Action> {
        let pressed = [
            Some(Key::Place(press.key_code)),
            letter_of(press).map(Key::Letter),
        ];
        Action::fixed_to(press.key_code).or_else(|| {
            self.iter()
                .find(|bound| pressed.contains(&Some(bound.2)))
                .map(|bound| bound.0)
        })
    }

    /// Gives `action` the pressed key. An action that had that key gets the old one in exchange.
    pub fn rebind(&mut self, action: Action, press: &KeyboardInput) {
        if let Some((holder, old)) = self.action_of(press).zip(self.key_of(action)) {
            self.0.insert(holder, old);
        }
        let letter = letter_of(press).filter(|_| action.dir().is_none());
        self.0.insert(
            action,
            letter.map_or(Key::Place(press.key_code), Key::Letter),
        );
    }
}
