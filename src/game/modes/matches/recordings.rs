//! Opens a recording, and asks what to do with it. It is played through to check it, which a long
//! one is too slow for in a frame.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;

use crate::{
    game::{
        disk::Disk,
        job::Job,
        notice::Notices,
        request::Request,
        states::{Dialog, Phase, enter},
    },
    rules::Replay,
    store::StoreError,
};

/// A shorter wait needs no word.
const NOTICEABLE: Duration = Duration::from_millis(300);

/// The recording that is being opened.
#[derive(Resource, Default)]
pub struct Recordings {
    opening: Job<Result<(PathBuf, Replay), StoreError>>,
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
    pub path: PathBuf,
    pub recording: Replay,
}

pub struct OpenRecording(pub PathBuf);

impl Request for OpenRecording {
    fn apply(&self, world: &mut World) {
        let (path, now) = (self.0.clone(), world.resource::<Time<Real>>().elapsed());
        let store = world.resource::<Disk>().store().clone();
        let mut recordings = world.resource_mut::<Recordings>();
        recordings
            .opening
            .replace(move || store.open_replay(&path).map(|recording| (path, recording)));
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
        if let Some((path, recording)) = notices.check(opened) {
            commands.insert_resource(OpenedRecording { path, recording });
            commands.queue(|world: &mut World| enter(world, Dialog::Recording));
        }
    } else if (recordings.wanted_since).is_some_and(|since| time.elapsed() > since + NOTICEABLE) {
        notices.tell("Checking the recording…");
    }
}
