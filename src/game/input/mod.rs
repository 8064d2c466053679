//! Keys, mouse and gamepads. Input only records what the player wants.

#[cfg(feature = "gamepad")]
mod gamepad;
mod keyboard;
mod keys;
mod pointer;
mod steering;

use bevy::prelude::*;
pub use keys::{Action, Bindings};
pub use steering::Steering;

use super::Phase;

/// What the interface has claimed of the keyboard and the mouse.
#[derive(Resource, Default, Debug)]
pub struct Gate {
    /// A text field has the keyboard. No other widget may keep it.
    pub typing: bool,
    /// The pixels that cards, buttons and popups lie over.
    pub covered: Vec<Rect>,
    /// A drop-down list is open, and Esc closes it.
    pub popup: bool,
    /// A card with buttons is up, and the move keys go to it.
    pub choosing: bool,
    /// The next key is to be bound to this action.
    pub rebinding: Option<Action>,
}

impl Gate {
    fn covers(&self, pixel: Vec2) -> bool {
        self.covered.iter().any(|rect| rect.contains(pixel))
    }
}

/// A press that moves between, or presses, the buttons of a card.
#[derive(Message, Clone, Copy, Debug)]
pub enum Choice {
    Move(crate::dungeon::Dir),
    Confirm,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Gate>()
        .init_resource::<Steering>()
        .add_message::<Action>()
        .add_message::<Choice>()
        .add_systems(
            Update,
            (age_held_keys, keyboard::read, pointer::read)
                .chain()
                .in_set(Phase::Input),
        );
    #[cfg(feature = "gamepad")]
    app.add_systems(
        Update,
        gamepad::read.after(age_held_keys).in_set(Phase::Input),
    );
}

fn age_held_keys(time: Res<Time<Real>>, mut steering: ResMut<Steering>) {
    steering.age_by(time.delta());
}

/// Where presses go, whichever device they come from.
#[derive(bevy::ecs::system::SystemParam)]
struct Presses<'w> {
    gate: ResMut<'w, Gate>,
    steering: ResMut<'w, Steering>,
    actions: MessageWriter<'w, Action>,
    choices: MessageWriter<'w, Choice>,
}

impl Presses<'_> {
    fn press(&mut self, action: Action) {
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
