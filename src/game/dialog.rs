//! Putting dialogs up and taking them down.

use bevy::{prelude::*, state::state::PreviousState};

use super::{
    request::{AnyRequest, Request},
    states::{Dialog, Lobby, enter, state},
};

/// Sending a dialog puts it up.
impl Request for Dialog {
    fn apply(&self, world: &mut World) {
        enter(world, *self);
    }
}

/// Goes back one screen, or opens the menu if none is up.
pub struct Back;

impl Request for Back {
    fn apply(&self, world: &mut World) {
        let before = world
            .get_resource::<PreviousState<Dialog>>()
            .map(|before| **before);
        let next = match (state(world), before) {
            (Dialog::Closed | Dialog::Crossroads, _) => Dialog::Menu,
            (Dialog::Controls | Dialog::Settings | Dialog::Lobby(_), Some(Dialog::Menu)) => {
                Dialog::Menu
            }
            (Dialog::Recording | Dialog::Question, Some(lobby @ Dialog::Lobby(_))) => lobby,
            (Dialog::Question, Some(Dialog::Recording)) => Dialog::Recording,
            (Dialog::Lobby(Lobby::Replays), Some(race @ Dialog::Lobby(Lobby::Race))) => race,
            _ => Dialog::Closed,
        };
        enter(world, next);
    }
}

/// Something that is done only after a yes. Sending it asks.
#[derive(Resource, Clone)]
pub struct Question {
    pub heading: &'static str,
    pub text: String,
    /// No, then yes.
    pub answers: [&'static str; 2],
    pub on_yes: AnyRequest,
}

impl Request for Question {
    fn apply(&self, world: &mut World) {
        world.insert_resource(self.clone());
        enter(world, Dialog::Question);
    }
}

pub struct Quit;

impl Request for Quit {
    fn apply(&self, world: &mut World) {
        world.write_message(AppExit::Success);
    }
}
