//! Whether a press goes to the game or to the interface.

use bevy::prelude::*;

use super::steering::Steering;
use crate::game::keys::Action;

/// What the interface has claimed of the keyboard and the mouse.
#[derive(Resource, Default, Debug)]
pub struct Gate {
    /// A text field has the keyboard. No other widget may keep it.
    pub typing: bool,
    /// The pixels that dialogs, buttons and popups lie over.
    pub covered: Vec<Rect>,
    /// A drop-down list is open, and Esc closes it.
    pub popup: bool,
    /// A drawer is open, and Esc closes it.
    pub drawer: bool,
    /// The player's latest press was a finger's.
    pub touching: bool,
    /// A dialog with buttons is up, and the move keys go to it.
    pub choosing: bool,
    /// The next key is to be bound to this action.
    pub rebinding: Option<Action>,
}

impl Gate {
    pub(super) fn covers(&self, pixel: Vec2) -> bool {
        self.covered.iter().any(|rect| rect.contains(pixel))
    }
}

/// A press that moves between, or presses, the buttons of a dialog.
#[derive(Message, Clone, Copy, Debug)]
pub enum Choice {
    Move(crate::dungeon::Dir),
    Confirm,
}

/// Where presses go, whichever device they come from.
#[derive(bevy::ecs::system::SystemParam)]
pub(super) struct Presses<'w> {
    pub gate: ResMut<'w, Gate>,
    pub steering: ResMut<'w, Steering>,
    actions: MessageWriter<'w, Action>,
    pub choices: MessageWriter<'w, Choice>,
}

impl Presses<'_> {
    pub fn press(&mut self, action: Action) {
        match action.dir() {
            Some(dir) if self.gate.choosing => {
                self.choices.write(Choice::Move(dir));
                return;
            }
            Some(dir) => self.steering.press(dir),
            None if action == Action::Menu && self.gate.popup => return,
            None => {}
        }
        self.actions.write(action);
    }
}
