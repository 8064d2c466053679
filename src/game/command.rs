//! What the player asks of the game, from any key or button, gathered once a frame.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    input::Action,
    modes::Plan,
    settings::Settings,
    workshop::{Overlay, Shipment},
};
use crate::{
    dungeon::Pos,
    explore::BrainKind,
    generate::Recipe,
    rules::{self, Replay, Runner},
};

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Command {
    Do(Action),
    /// Build this recipe and open its map.
    Build(Recipe),
    /// Open a map or a recording.
    Open(PathBuf),
    WalkTo(Pos),
    /// Close the map and give Pot to the player.
    Play,
    PickBrain(BrainKind),
    /// Start or stop sending every brain through the level at once.
    Compare(bool),
    /// See through one seat's eyes, or through everyone's.
    Watch(Option<usize>),
    /// Start or stop the playback of the level's construction.
    ShowConstruction(bool),
    /// Go to this step of the construction.
    Scrub(usize),
    Overlay(Option<Overlay>),
    /// Write the level to a file.
    Export(Shipment),
    /// Put a card up, or take it down.
    Show(Option<Dialog>),
    Begin(Plan),
    /// Go back from a race or an adventure to the playable dungeon.
    Leave,
    /// Carry this out even though it ends the game in progress.
    Confirmed(Box<Command>),
    /// Who guesses, if they have said, and what.
    Answer(Option<rules::Name>, Runner),
    Quit,
}

/// This frame's commands. The systems in [`Carry`] each act on those that concern them.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Orders(Vec<Command>);

/// The systems that hold orders back.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Vet;

/// The systems that carry out orders.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Carry;

/// The card that is up. The game stands still behind it.
#[derive(Resource, Clone, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    Controls,
    Settings,
    Lobby(Lobby),
    /// What to do with the recording in this file.
    Recording(PathBuf, Replay),
    Results,
    Question(Question),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lobby {
    Race,
    Adventure,
    Guess,
    Replays,
}

impl Lobby {
    pub fn title(self) -> &'static str {
        match self {
            Self::Race => "Race",
            Self::Adventure => "Adventure",
            Self::Guess => "Human or AI?",
            Self::Replays => "Replays",
        }
    }
}

/// Something that is done only after a yes.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub heading: &'static str,
    pub text: String,
    /// No, then yes.
    pub answers: [&'static str; 2],
    pub deed: Box<Command>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Command>()
        .init_resource::<Orders>()
        .configure_sets(Last, (Vet, Carry).chain())
        .add_systems(Last, (gather, open_and_close_dialogs).chain().before(Vet));
}

fn gather(
    mut orders: ResMut<Orders>,
    mut actions: MessageReader<Action>,
    mut commands: MessageReader<Command>,
    mut drops: MessageReader<FileDragAndDrop>,
) {
    orders.clear();
    orders.extend(actions.read().copied().map(Command::Do));
    orders.extend(commands.read().cloned());
    orders.extend(drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(Command::Open(path_buf.clone())),
        _ => None,
    }));
}

fn open_and_close_dialogs(
    mut commands: Commands,
    mut orders: ResMut<Orders>,
    dialog: Option<Res<Dialog>>,
    mut settings: ResMut<Settings>,
) {
    let mut open = dialog.as_deref().cloned();
    orders.retain(|order| {
        match (order, &open) {
            (Command::Do(Action::FullScreen), _) => settings.full_screen ^= true,
            (Command::Do(Action::Menu), Some(_))
            | (Command::Do(Action::Help), Some(Dialog::Controls)) => open = None,
            (Command::Do(Action::Menu), None) => open = Some(Dialog::Menu),
            (Command::Do(Action::Help), _) => open = Some(Dialog::Controls),
            (Command::Do(_), Some(_)) => {}
            (Command::Show(dialog), _) => open = dialog.clone(),
            (Command::Quit, _) => {
                commands.write_message(AppExit::Success);
            }
            _ => return true,
        }
        false
    });
    match open {
        Some(open) if dialog.as_deref() != Some(&open) => commands.insert_resource(open),
        Some(_) => {}
        None => commands.remove_resource::<Dialog>(),
    }
}
