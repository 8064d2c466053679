//! The adventure's saved run.

use std::{fs, io::ErrorKind, path::PathBuf, time::Duration};

use super::{Document, Shelf, Store, StoreError, document, folders::Lock, replays::numbered};
use crate::file::Existing;
use crate::rules::{Replay, Save};

/// How many files a run may be saved in. The later ones serve only while the earlier are damaged
/// or in use by other copies of the game.
const SLOTS: u32 = 16;

impl Document for Save {
    const KIND: &'static str = "save";
    const VERSION: u64 = 1;
    const LIMIT: u64 = Replay::LIMIT;
}

/// A file that this copy of the game alone may save to, for as long as it keeps the slot.
#[derive(Debug)]
pub struct SaveSlot {
    path: PathBuf,
    _claim: Lock,
}

/// What was found on looking for a saved run.
#[derive(Debug)]
pub struct SavedRun {
    /// Where to save from now on.
    pub slot: SaveSlot,
    /// The run that the slot holds, if any.
    pub save: Option<Save>,
    /// Saves that could not be read. They were left alone, and the player should be told.
    pub unreadable: Vec<StoreError>,
}

impl Store {
    /// Claims the first saved run that no other copy of the game is playing, or else an empty slot.
    pub fn saved_run(&self) -> Result<SavedRun, StoreError> {
        let path_of = |number| numbered(self.folder(Shelf::Data), Save::KIND, number);
        let (filled, empty): (Vec<_>, Vec<_>) =
            (1..=SLOTS).map(path_of).partition(|path| path.exists());
        let mut unreadable = Vec::new();
        for path in filled.into_iter().chain(empty) {
            let slot = match Lock::take(&path, Duration::ZERO) {
                Ok(claim) => SaveSlot {
                    path,
                    _claim: claim,
                },
                Err(StoreError::Busy { .. }) => continue,
                Err(error) => return Err(error),
            };
            let save = match document::read(&slot.path) {
                Ok(save) => Some(save),
                Err(error) if error.is_missing() => None,
                Err(error) => {
                    unreadable.push(error);
                    continue;
                }
            };
            return Ok(SavedRun {
                slot,
                save,
                unreadable,
            });
        }
        Err(unreadable
            .pop()
            .unwrap_or(StoreError::Busy { path: path_of(1) }))
    }
}

impl SaveSlot {
    /// Saves the run in place of what the slot held.
    pub fn write(&self, save: &Save) -> Result<(), StoreError> {
        document::write(&self.path, Existing::Replace, save)
    }

    /// Forgets the saved run.
    pub fn clear(&self) -> Result<(), StoreError> {
        match fs::remove_file(&self.path) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(StoreError::writing(&self.path, error))
            }
            _ => Ok(()),
        }
    }
}
