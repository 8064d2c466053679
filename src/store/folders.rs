//! Where things are kept, and how two copies of the game share them.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use super::{Document, Entry, Files, Storage, StoreError, document};
use crate::file::{Existing, FileError};

/// How long an update waits for another copy of the game, which may be suspended, to finish its own.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);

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
    pub(super) storage: Arc<dyn Storage>,
    config: PathBuf,
    data: PathBuf,
}

impl Store {
    /// The platform's usual folders.
    #[cfg(not(target_family = "wasm"))]
    pub fn platform() -> Result<Self, StoreError> {
        let folders = directories::ProjectDirs::from("", "", "Darkways");
        let folders = folders.ok_or(StoreError::NoHome)?;
        Ok(Self {
            storage: Arc::new(Files),
            config: folders.config_dir().to_owned(),
            data: folders.data_dir().to_owned(),
        })
    }

    /// The browser's storage for this host.
    #[cfg(target_family = "wasm")]
    pub fn platform() -> Result<Self, StoreError> {
        let storage = super::browser::Browser::open()?;
        Ok(Self::on(Arc::new(storage), Path::new("")))
    }

    /// A store that keeps everything in one folder.
    pub fn at(folder: &Path) -> Self {
        Self::on(Arc::new(Files), folder)
    }

    /// A store that keeps everything in one folder of any storage.
    pub fn on(storage: Arc<dyn Storage>, folder: &Path) -> Self {
        Self {
            storage,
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
        match document::read(&*self.storage, &self.path::<D>()) {
            Err(error) if error.is_missing() => Ok(D::default()),
            read => read,
        }
    }

    /// Reads `D`, changes it and writes it back, while other copies of the game wait their turn.
    ///
    /// Gives what was written. A file that cannot be read is not written to.
    pub fn update<D: Kept>(&self, change: impl FnOnce(&mut D)) -> Result<D, StoreError> {
        let path = self.path::<D>();
        let _turn = self.storage.lock(&path, PATIENCE)?;
        let mut value = self.load()?;
        change(&mut value);
        document::write(&*self.storage, &path, Existing::Replace, &value)?;
        Ok(value)
    }

    /// Writes under the first [`numbered`] name that is free, and gives that.
    pub(super) fn write_new(
        &self,
        folder: &Path,
        stem: &str,
        bytes: &[u8],
    ) -> Result<PathBuf, StoreError> {
        let mut number = 1;
        loop {
            let path = numbered(folder, stem, number);
            match self.storage.write(&path, Existing::Keep, bytes) {
                Err(FileError::Exists { .. }) => number += 1,
                written => return Ok(written.map(|()| path)?),
            }
        }
    }

    pub(super) fn json_files(&self, folder: &Path) -> Result<Vec<Entry>, StoreError> {
        let mut files = self.storage.list(folder)?;
        files.retain(|file| {
            (file.path.extension()).is_some_and(|end| end.eq_ignore_ascii_case("json"))
        });
        Ok(files)
    }
}

/// `STEM.json` for the first of a name, then `STEM-2.json` and so on.
pub(super) fn numbered(folder: &Path, stem: &str, number: u32) -> PathBuf {
    folder.join(match number {
        1 => format!("{stem}.json"),
        _ => format!("{stem}-{number}.json"),
    })
}
