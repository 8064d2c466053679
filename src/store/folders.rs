//! Where things are kept, and how two copies of the game share them.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use super::document::{self, Document, StoreError};
use crate::file::Existing;

/// How long an update waits for another copy of the game, which may be suspended, to finish its own.
const PATIENCE: Duration = Duration::from_secs(10);

/// One of the store's two folders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// What the user chose: `~/.config/darkways` on Linux.
    Config,
    /// What the user did: `~/.local/share/darkways` on Linux.
    Data,
}

/// A document that the store has exactly one of, named `KIND.json`.
pub trait Kept: Document + Default {
    /// The folder that it lies in.
    const SHELF: Shelf;
}

/// The folders that hold settings, presets, records, replays and saves. They are made when needed.
#[derive(Clone, Debug)]
pub struct Store {
    config: PathBuf,
    data: PathBuf,
}

impl Store {
    /// The platform's usual folders.
    pub fn platform() -> Result<Self, StoreError> {
        let folders = directories::ProjectDirs::from("", "", "Darkways");
        let folders = folders.ok_or(StoreError::NoHome)?;
        Ok(Self {
            config: folders.config_dir().to_owned(),
            data: folders.data_dir().to_owned(),
        })
    }

    /// A store that keeps everything in one folder.
    pub fn at(folder: &Path) -> Self {
        Self {
            config: folder.to_owned(),
            data: folder.to_owned(),
        }
    }

    /// One of its folders.
    pub fn folder(&self, shelf: Shelf) -> &Path {
        match shelf {
            Shelf::Config => &self.config,
            Shelf::Data => &self.data,
        }
    }

    /// The file that holds `D`.
    pub fn path<D: Kept>(&self) -> PathBuf {
        self.folder(D::SHELF).join(format!("{}.json", D::KIND))
    }

    /// Reads `D`, or gives its default if there is no file yet.
    pub fn load<D: Kept>(&self) -> Result<D, StoreError> {
        match document::read(&self.path::<D>()) {
            Err(error) if error.is_missing() => Ok(D::default()),
            read => read,
        }
    }

    /// Reads `D`, changes it and writes it back, while other copies of the game wait their turn.
    ///
    /// Gives what was written. A file that cannot be read is not written to.
    pub fn update<D: Kept>(&self, change: impl FnOnce(&mut D)) -> Result<D, StoreError> {
        let path = self.path::<D>();
        let _turn = Lock::take(&path, PATIENCE)?;
        let mut value = self.load()?;
        change(&mut value);
        document::write(&path, Existing::Replace, &value)?;
        Ok(value)
    }
}

/// The sole right to write one file. The system takes it back if the process dies.
#[derive(Debug)]
pub(super) struct Lock(File);

impl Lock {
    /// Locks a file beside `path`, since `path` itself is swapped for another at every write.
    pub(super) fn take(path: &Path, patience: Duration) -> Result<Self, StoreError> {
        let failed = |source| StoreError::writing(path, source);
        make_folder_for(path)?;
        let file = File::create(path.with_extension("lock")).map_err(failed)?;
        let deadline = Instant::now() + patience;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self(file)),
                Err(TryLockError::Error(source)) => return Err(failed(source)),
                Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                    thread::sleep(Duration::from_millis(2));
                }
                Err(TryLockError::WouldBlock) => {
                    let path = path.to_owned();
                    return Err(StoreError::Busy { path });
                }
            }
        }
    }
}

impl Drop for Lock {
    /// Closing is not enough: a process that another thread is starting holds a copy of the handle.
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

pub(super) fn make_folder_for(path: &Path) -> Result<(), StoreError> {
    (path.parent().map_or(Ok(()), fs::create_dir_all))
        .map_err(|source| StoreError::writing(path, source))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_lock_is_free_even_while_a_copy_of_its_handle_is_open() {
        let folder = tempfile::tempdir().unwrap();
        let take = || Lock::take(&folder.path().join("save.json"), Duration::ZERO);
        let lock = take().unwrap();
        let _inherited = lock.0.try_clone().unwrap();
        assert!(matches!(take(), Err(StoreError::Busy { .. })));
        drop(lock);
        take().unwrap();
    }
}
