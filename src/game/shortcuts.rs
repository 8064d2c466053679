//! The request that each key, click on the map and dropped file makes.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    camera::Zoom,
    dialog::Back,
    file_dialog::{ChooseFile, Purpose},
    input::MapClick,
    keys::Action,
    modes::{HandOver, OpenRecording, Primary, ToggleMap, UseLight, WalkTo},
    request::{self, AnyRequest},
    settings::ToggleFullScreen,
    states::{Dialog, Mode},
    tick::ClockControl,
    workshop::{Edit, OpenMap, PlaybackControl},
};
use crate::store::is_replay;

const ZOOM_PER_PRESS: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, translate.before(request::gather));
}

fn translate(
    (mode, dialog): (Res<State<Mode>>, Res<State<Dialog>>),
    mut actions: MessageReader<Action>,
    mut clicks: MessageReader<MapClick>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut requests: MessageWriter<AnyRequest>,
) {
    let pressed = actions.read();
    requests.write_batch(pressed.filter_map(|&action| request_of(action, **mode, **dialog)));
    requests.write_batch(clicks.read().map(|click| WalkTo(click.0).into()));
    requests.write_batch(drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(open_file(path_buf.clone())),
        _ => None,
    }));
}

/// The request to open a map or a recording, whichever it is.
pub fn open_file(path: PathBuf) -> AnyRequest {
    match is_replay(&path) {
        true => OpenRecording(path).into(),
        false => OpenMap(path, default()).into(),
    }
}

/// The request to ask for a map or a recording, and open it.
pub fn choose_a_file_to_open() -> ChooseFile {
    ChooseFile::new(Purpose::Open, |chosen| open_file(chosen.path))
}

fn request_of(action: Action, mode: Mode, dialog: Dialog) -> Option<AnyRequest> {
    Some(match action {
        Action::FullScreen => ToggleFullScreen.into(),
        Action::Menu => Back.into(),
        Action::Help if dialog == Dialog::Controls => Back.into(),
        Action::Help => Dialog::Controls.into(),
        _ if dialog != Dialog::Closed => return None,
        Action::North | Action::East | Action::South | Action::West => HandOver::ToPlayer.into(),
        Action::HandOver => HandOver::Toggle.into(),
        Action::Map => ToggleMap.into(),
        Action::Primary => Primary.into(),
        Action::Kindle => UseLight::Kindle.into(),
        Action::Throw => UseLight::Throw.into(),
        Action::NewDungeon => Edit::NewSeed.into(),
        Action::Roll => Edit::Roll.into(),
        Action::Open => choose_a_file_to_open().into(),
        Action::Undo => Edit::Undo.into(),
        Action::Redo => Edit::Redo.into(),
        Action::Pause if mode == Mode::Construction => PlaybackControl::Pause.into(),
        Action::Step if mode == Mode::Construction => PlaybackControl::Step.into(),
        Action::Pause => ClockControl::Pause.into(),
        Action::Step => ClockControl::Step.into(),
        Action::ZoomIn => Zoom(ZOOM_PER_PRESS).into(),
        Action::ZoomOut => Zoom(ZOOM_PER_PRESS.recip()).into(),
        // The interface reads these itself.
        Action::Panel | Action::Thinking | Action::Paste => return None,
    })
}
