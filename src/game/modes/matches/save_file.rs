//! The file that holds a run in progress.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game::{job::Job, notice::Notices, settings::Disk},
    rules::Adventure,
    store::{SaveSlot, Store, StoreError},
};

/// Where the run in progress is saved.
pub struct SaveFile {
    pub slot: Arc<SaveSlot>,
    pub writing: Job<Result<(), StoreError>>,
}

impl SaveFile {
    /// A file to save to, and the run that it holds.
    pub fn claim(world: &mut World) -> (Option<Self>, Option<Adventure>) {
        let Some(found) = on_disk(world, Store::saved_run) else {
            return (None, None);
        };
        found
            .unreadable
            .iter()
            .for_each(|trouble| world.resource_mut::<Notices>().warn(trouble));
        (
            Some(Self {
                slot: Arc::new(found.slot),
                writing: Job::default(),
            }),
            found.save.as_ref().map(Adventure::resume),
        )
    }

    /// The slot, once no older save can still land in it.
    pub fn quiet_slot(&mut self) -> &SaveSlot {
        self.writing.wait();
        &self.slot
    }
}

pub fn on_disk<T>(
    world: &mut World,
    work: impl FnOnce(&Store) -> Result<T, StoreError>,
) -> Option<T> {
    let result = work(world.resource::<Disk>().0.as_ref()?);
    world.resource_mut::<Notices>().check(result)
}
