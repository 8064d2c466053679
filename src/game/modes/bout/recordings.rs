//! Opens a recording, and asks what to do with it. It is played through to check it, which a long
//! one is too slow for in a frame.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;

use crate::{
    game::{
        Phase,
        command::{Command, Dialog, Orders},
        job::Job,
        notice::Notices,
    },
    rules::Replay,
    store::{StoreError, is_replay, open_replay},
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
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Recordings>()
        .add_systems(Update, offer.in_set(Phase::Collect));
}

/// Takes the orders to open a recording, and leaves those to open a map.
pub(super) fn take_orders(
    mut orders: ResMut<Orders>,
    mut recordings: ResMut<Recordings>,
    time: Res<Time<Real>>,
) {
    orders.retain(|order| {
        match order {
            Command::Open(path) if is_replay(path) => {
                let path = path.clone();
                let open = move || open_replay(&path).map(|recording| (path, recording));
                recordings.opening.replace(open);
                recordings.wanted_since = Some(time.elapsed());
                return false;
            }
            Command::Open(_) | Command::Begin(_) => {
                recordings.opening.abandon();
                recordings.wanted_since = None;
            }
            _ => {}
        }
        true
    });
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
            commands.insert_resource(Dialog::Recording(path, recording));
        }
    } else if (recordings.wanted_since).is_some_and(|since| time.elapsed() > since + NOTICEABLE) {
        notices.tell("Checking the recording…");
    }
}
