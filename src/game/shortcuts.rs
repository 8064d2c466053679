//! The request that each key, click on the map, dropped file and pasted code makes.

use bevy::prelude::*;

use super::{
    camera::Zoom,
    dialog::Back,
    file_dialog::{ChooseFile, InputFile, Purpose},
    input::{Gate, MapClick},
    keys::Action,
    modes::{Compare, HandOver, OpenRecording, Primary, ToggleMap, UseLight, WalkTo},
    notice::Notices,
    request::{self, AnyRequest, Request},
    settings::ToggleFullScreen,
    states::{Dialog, Mode},
    tick::ClockControl,
    workshop::{Edit, OpenMap, PlaybackControl, ShowConstruction},
};
use crate::{
    rules::is_challenge,
    store::{claims_replay, is_replay},
};

const ZOOM_PER_PRESS: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, translate.before(request::gather));
}

fn translate(
    (mode, dialog, gate): (Res<State<Mode>>, Res<State<Dialog>>, Res<Gate>),
    mut actions: MessageReader<Action>,
    mut clicks: MessageReader<MapClick>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut requests: MessageWriter<AnyRequest>,
) {
    let closes_a_drawer = gate.drawer && *dialog == Dialog::Closed;
    let pressed = (actions.read()).filter(|&&action| action != Action::Menu || !closes_a_drawer);
    requests.write_batch(pressed.filter_map(|&action| request_of(action, **mode, **dialog)));
    requests.write_batch(clicks.read().map(|click| WalkTo(click.0).into()));
    requests.write_batch(drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(open_file(path_buf.clone())),
        _ => None,
    }));
}

/// The request to open a map or a recording, whichever it is.
pub fn open_file(file: impl Into<InputFile>) -> AnyRequest {
    let file = file.into();
    let is_a_recording =
        (file.bytes.as_deref()).map_or_else(|| is_replay(&file.path), claims_replay);
    match is_a_recording {
        true => OpenRecording::File(file).into(),
        false => OpenMap(file, default()).into(),
    }
}

/// Opens a dungeon's share code or a friend's run, bare or in a link.
pub struct OpenCode(pub String);

impl Request for OpenCode {
    fn apply(&self, world: &mut World) {
        if is_challenge(&self.0) {
            return OpenRecording::Code(self.0.clone()).apply(world);
        }
        let code = self.0.rsplit('#').next().unwrap_or_default();
        if let Some(recipe) = world.resource_mut::<Notices>().check(code.parse()) {
            world.write_message(AnyRequest::from(Dialog::Closed));
            world.write_message(AnyRequest::from(Edit::Build(recipe)));
        }
    }
}

/// The request to ask for a map or a recording, and open it.
pub fn choose_a_file_to_open() -> ChooseFile {
    ChooseFile::new(Purpose::Open, |chosen| open_file(chosen.path))
}

fn request_of(action: Action, mode: Mode, dialog: Dialog) -> Option<AnyRequest> {
    Some(match action {
        Action::FullScreen => ToggleFullScreen.into(),
        Action::Menu => match (dialog, mode) {
            (Dialog::Closed, Mode::Construction) => ShowConstruction(false).into(),
            (Dialog::Closed, Mode::Compare) => Compare(false).into(),
            _ => Back.into(),
        },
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
