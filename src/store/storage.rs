//! The seam between the store and whatever keeps its bytes: files on a desktop, or a browser's storage.

use std::{
    fmt::Debug,
    path::{Path, PathBuf},
    time::Duration,
};

use jiff::Timestamp;

use super::StoreError;
use crate::file::{Existing, FileError};

/// Whole files by path. Folders come into being as they are needed.
pub trait Storage: Debug + Send + Sync {
    /// A file's bytes, unless it has more than `limit`. No such file is [`FileError::is_missing`].
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, FileError>;

    /// Up to `length` bytes from the start of a file; none of one that cannot be read.
    fn head(&self, path: &Path, length: u64) -> Vec<u8>;

    /// Writes a file whole or not at all. When this returns, the bytes are safe.
    fn write(&self, path: &Path, existing: Existing, bytes: &[u8]) -> Result<(), FileError>;

    /// Deletes a file, if it is there.
    fn remove(&self, path: &Path) -> Result<(), FileError>;

    /// The files that lie directly in a folder, in any order.
    fn list(&self, folder: &Path) -> Result<Vec<Entry>, FileError>;

    /// The sole right to write `path`, or [`StoreError::Busy`] if another copy of the game keeps it
    /// for longer than `patience`.
    fn lock(&self, path: &Path, patience: Duration) -> Result<Lock, StoreError>;
}

/// A file in a folder.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Where it is.
    pub path: PathBuf,
    /// When it was last written.
    pub written: Timestamp,
}

/// A right that lasts until it is dropped, or its process ends.
pub type Lock = Box<dyn Debug + Send + Sync>;
