//! Which key asks for which action.

use std::collections::BTreeMap;

use bevy::{input::keyboard::KeyboardInput, prelude::*};
use serde::{Deserialize, Serialize};

use super::layout::{KeyboardLayout, letter_of, typed_by};
use crate::dungeon::Dir;

/// For a command whose letter lies among the moves, as R does on Colemak.
const SPARE_LETTERS: &str = "SDWAFGHJKLQEUIYZXCV";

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
    Kindle,
    Throw,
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
    Open,
}

/// The actions that can be rebound, with what they do and the key they start on.
pub const REBINDABLE: [(Action, &str, Key); 17] = [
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
    (Action::ZoomIn, "Zoom in", Key::Letter('+')),
    (Action::ZoomOut, "Zoom out", Key::Letter('-')),
    (Action::Kindle, "Kindle or burn", Key::Letter('E')),
    (Action::Throw, "Throw an ember", Key::Letter('Q')),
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

/// A key, known by where it is (so WASD keeps its shape) or by the character on it (so M is M).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Key {
    Place(KeyCode),
    Letter(char),
}

/// The keys that the player has moved from their defaults, and the keyboard that they are on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    #[serde(rename = "keys")]
    moved: BTreeMap<Action, Key>,
    pub keyboard: KeyboardLayout,
}

impl Bindings {
    /// Each action that can be rebound, with what it does and its key. The moves come first.
    pub fn iter(&self) -> impl Iterator<Item = (Action, &'static str, Key)> + use<> {
        let mut all = REBINDABLE.map(|(action, does, usual)| {
            (action, does, *self.moved.get(&action).unwrap_or(&usual))
        });
        let is_on = |letter, key| match key {
            Key::Letter(own) => own == letter,
            Key::Place(place) => self.keyboard.on(place) == Some(letter),
        };
        // The later rows give way first, so that a new action takes no key that a player has set.
        for index in (0..all.len()).rev() {
            let uses = |letter| all.iter().filter(|bound| is_on(letter, bound.2)).count();
            if let Key::Letter(letter) = all[index].2
                && uses(letter) > 1
                && let Some(spare) = SPARE_LETTERS.chars().find(|&spare| uses(spare) == 0)
            {
                all[index].2 = Key::Letter(spare);
            }
        }
        all.into_iter()
    }

    pub fn key_of(&self, action: Action) -> Option<Key> {
        self.iter()
            .find(|bound| bound.0 == action)
            .map(|bound| bound.2)
    }

    /// What is printed on the action's key.
    pub fn label(&self, action: Action) -> String {
        match self.key_of(action) {
            None => String::new(),
            Some(Key::Letter(letter)) => letter.into(),
            Some(Key::Place(KeyCode::Equal)) => "+".into(),
            Some(Key::Place(KeyCode::Minus)) => "-".into(),
            Some(Key::Place(place)) => match self.keyboard.on(place) {
                Some(printed) => printed.to_uppercase().collect(),
                None => format!("{place:?}").trim_start_matches("Digit").into(),
            },
        }
    }

    pub fn action_of(&self, press: &KeyboardInput) -> Option<Action> {
        let unshifted = match press.key_code {
            KeyCode::Equal => Some('+'),
            KeyCode::Minus => Some('-'),
            _ => None,
        };
        let place = Some(Key::Place(press.key_code));
        let meanings = [
            place,
            sign_of(press).map(Key::Letter),
            unshifted.map(Key::Letter),
        ];
        let holder = |key| {
            self.iter()
                .find(|bound| bound.2 == key)
                .map(|bound| bound.0)
        };
        Action::fixed_to(press.key_code).or_else(|| meanings.into_iter().flatten().find_map(holder))
    }

    /// Gives `action` the pressed key. An action that had that key gets the old one in exchange.
    pub fn rebind(&mut self, action: Action, press: &KeyboardInput) {
        if let Some((holder, old)) = self.action_of(press).zip(self.key_of(action)) {
            self.moved.insert(holder, old);
        }
        let sign = sign_of(press).filter(|_| action.dir().is_none());
        let key = sign.map_or(Key::Place(press.key_code), Key::Letter);
        self.moved.insert(action, key);
    }

    /// Puts every key back.
    pub fn reset(&mut self) {
        self.moved.clear();
    }

    /// The keyboard as this press shows it to be, if that is news.
    pub fn keyboard_after(&self, press: &KeyboardInput) -> Option<KeyboardLayout> {
        let mut keyboard = self.keyboard.clone();
        keyboard.learn(press.key_code, typed_by(press)?);
        (keyboard != self.keyboard).then_some(keyboard)
    }
}

/// The letter or the punctuation that a press types.
fn sign_of(press: &KeyboardInput) -> Option<char> {
    letter_of(press).or(typed_by(press).filter(char::is_ascii_punctuation))
}
