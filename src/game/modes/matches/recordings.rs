//! Opens a recording, and asks what to do with it. It is played through to check it, which a long
//! one is too slow for in a frame.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;

use crate::{
    game::{
        disk::Disk,
        file_dialog::InputFile,
        job::Job,
        notice::{Notices, sentence},
        request::Request,
        states::{Dialog, Phase, enter},
    },
    rules::Replay,
    store::{Store, parse_replay},
};

/// A shorter wait needs no word.
const NOTICEABLE: Duration = Duration::from_millis(300);

/// The recording that is being opened.
#[derive(Resource, Default)]
pub struct Recordings {
    opening: Job<Result<OpenedRecording, String>>,
    /// When it was asked for, unless the player has since turned to something else.
    wanted_since: Option<Duration>,
}

impl Recordings {
    pub fn is_busy(&self) -> bool {
        self.opening.is_busy()
    }

    pub fn abandon(&mut self) {
        self.opening.abandon();
        self.wanted_since = None;
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recordings>()
        .add_systems(Update, offer.in_set(Phase::Collect));
}

/// The recording that [`Dialog::Recording`] offers.
#[derive(Resource)]
pub struct OpenedRecording {
    /// Its file, unless it came as a code or was handed to a page.
    pub path: Option<PathBuf>,
    pub recording: Replay,
}

#[derive(Clone)]
pub enum OpenRecording {
    File(InputFile),
    Code(String),
}

impl OpenRecording {
    fn open(self, store: &Store) -> Result<OpenedRecording, String> {
        let (path, recording) = match self {
            Self::File(InputFile { path, bytes: None }) => {
                let recording = store.open_replay(&path).map_err(sentence)?;
                (Some(path), recording)
            }
            Self::File(InputFile {
                path,
                bytes: Some(bytes),
            }) => (None, parse_replay(&path, &bytes).map_err(sentence)?),
            Self::Code(code) => (None, Replay::from_code(&code).map_err(sentence)?),
        };
        Ok(OpenedRecording { path, recording })
    }
}

impl Request for OpenRecording {
    fn apply(&self, world: &mut World) {
        let (request, now) = (self.clone(), world.resource::<Time<Real>>().elapsed());
        let store = world.resource::<Disk>().store().clone();
        let mut recordings = world.resource_mut::<Recordings>();
        recordings.opening.replace(move || request.open(&store));
        recordings.wanted_since = Some(now);
    }
}

fn offer(
    mut commands: Commands,
    mut recordings: ResMut<Recordings>,
    mut notices: ResMut<Notices>,
    time: Res<Time<Real>>,
) {
    if let Some(opened) = recordings.opening.poll() {
        recordings.wanted_since = None;
        if let Some(opened) = notices.check(opened) {
            commands.insert_resource(opened);
            commands.queue(|world: &mut World| enter(world, Dialog::Recording));
        }
    } else if (recordings.wanted_since).is_some_and(|since| time.elapsed() > since + NOTICEABLE) {
        notices.tell("Checking the recording…");
    }
}
