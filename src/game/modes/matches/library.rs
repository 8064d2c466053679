//! The records, saved runs and recordings that the lobbies list.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::{
    file::Existing,
    game::{
        disk::Disk,
        notice::Notices,
        platform::write_file,
        request::{Apply, Request},
        states::{Dialog, Lobby, enter, state},
    },
    store::{Listing, Records, SaveListing, Store, StoreError},
};

/// What was on disk when a lobby was last opened.
#[derive(Resource, Default)]
pub struct Library {
    pub records: Records,
    /// The last played first.
    pub saved_runs: Vec<SaveListing>,
    pub replays: Vec<Listing>,
    /// How many readings have yet to come in.
    awaited: usize,
}

impl Library {
    pub fn is_being_read(&self) -> bool {
        self.awaited > 0
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .add_systems(Last, read.run_if(state_changed::<Dialog>).after(Apply));
}

fn read(world: &mut World) {
    let Dialog::Lobby(lobby) = state(world) else {
        return;
    };
    let list = move |store: &Store| {
        let saved_runs = (lobby == Lobby::Adventure).then(|| store.saved_runs());
        let replays = matches!(lobby, Lobby::Guess | Lobby::Replays).then(|| store.replays());
        (store.load::<Records>(), saved_runs, replays)
    };
    let mut library = world.resource_mut::<Library>();
    library.awaited += 1;
    library.saved_runs.clear();
    world
        .resource_mut::<Disk>()
        .run(list, |(records, saved_runs, replays), world| {
            let awaited = world.resource::<Library>().awaited - 1;
            let mut notices = world.resource_mut::<Notices>();
            let library = Library {
                records: notices.check(records).unwrap_or_default(),
                saved_runs: (saved_runs.and_then(|runs| notices.check(runs))).unwrap_or_default(),
                replays: (replays.and_then(|replays| notices.check(replays))).unwrap_or_default(),
                awaited,
            };
            world.insert_resource(library);
        });
}

/// Ends the saved run in this file, and no other. It takes its place in the records.
pub struct EndRun(pub PathBuf);

impl Request for EndRun {
    fn apply(&self, world: &mut World) {
        let path = self.0.clone();
        let end = move |store: &Store| store.end_run(&path)?;
        world.resource_mut::<Disk>().run(end, |ended, world| {
            world.resource_mut::<Notices>().check(ended);
        });
        enter(world, Dialog::Lobby(Lobby::Adventure));
    }
}

pub struct DeleteRecording(pub PathBuf);

impl Request for DeleteRecording {
    fn apply(&self, world: &mut World) {
        let path = self.0.clone();
        let delete = move |store: &Store| store.delete_replay(&path);
        world.resource_mut::<Disk>().run(delete, |deleted, world| {
            world.resource_mut::<Notices>().check(deleted);
        });
        enter(world, Dialog::Lobby(Lobby::Replays));
    }
}

/// Hands over a recording that lies in a browser's storage.
pub struct DownloadRecording(pub PathBuf);

impl Request for DownloadRecording {
    fn apply(&self, world: &mut World) {
        let path = self.0.clone();
        let download = move |store: &Store| -> Result<(), StoreError> {
            let name = Path::new(path.file_name().unwrap_or_default());
            Ok(write_file(
                name,
                Existing::Replace,
                &store.replay_file(&path)?,
            )?)
        };
        world.resource_mut::<Disk>().run(download, |done, world| {
            world.resource_mut::<Notices>().check(done);
        });
    }
}
