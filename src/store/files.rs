//! Storage in the computer's own files.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read},
    path::Path,
    thread,
    time::{Duration, Instant},
};

use jiff::Timestamp;

use super::{Entry, Lock, Storage, StoreError};
use crate::file::{self, Existing, FileError};

/// The file system.
#[derive(Debug)]
pub struct Files;

impl Storage for Files {
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
        file::read(path, limit)
    }

    fn head(&self, path: &Path, length: u64) -> Vec<u8> {
        let mut bytes = Vec::new();
        // What is read from a pipe is gone from it.
        if path.is_file() {
            let _ = File::open(path).and_then(|file| file.take(length).read_to_end(&mut bytes));
        }
        bytes
    }

    fn write(&self, path: &Path, existing: Existing, bytes: &[u8]) -> Result<(), FileError> {
        make_folder_for(path)?;
        file::write(path, existing, bytes)
    }

    fn remove(&self, path: &Path) -> Result<(), FileError> {
        match fs::remove_file(path) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(unwritable(path, error)),
            _ => Ok(()),
        }
    }

    fn list(&self, folder: &Path) -> Result<Vec<Entry>, FileError> {
        let entry = |found: fs::DirEntry| {
            let path = found.path();
            let file = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
            let written = file.modified().ok().and_then(|time| time.try_into().ok());
            let written = written.unwrap_or(Timestamp::UNIX_EPOCH);
            Some(Entry { path, written })
        };
        match fs::read_dir(folder) {
            Ok(entries) => Ok(entries.flatten().filter_map(entry).collect()),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            Err(source) => {
                let path = folder.to_owned();
                Err(FileError::Read { path, source })
            }
        }
    }

    fn lock(&self, path: &Path, patience: Duration) -> Result<Lock, StoreError> {
        Ok(Box::new(LockFile::take(path, patience)?))
    }
}

#[derive(Debug)]
struct LockFile(File);

impl LockFile {
    /// Locks a file beside `path`, since `path` itself is swapped for another at every write.
    fn take(path: &Path, patience: Duration) -> Result<Self, StoreError> {
        make_folder_for(path)?;
        let file = File::create(path.with_extension("lock"));
        let file = file.map_err(|source| unwritable(path, source))?;
        let deadline = Instant::now() + patience;
        // Any other failure means a share that has no locks, where saving unlocked beats not saving.
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            if Instant::now() >= deadline {
                let path = path.to_owned();
                return Err(StoreError::Busy { path });
            }
            thread::sleep(Duration::from_millis(2));
        }
        Ok(Self(file))
    }
}

impl Drop for LockFile {
    /// Closing is not enough: a process that another thread is starting holds a copy of the handle.
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

fn make_folder_for(path: &Path) -> Result<(), FileError> {
    (path.parent().map_or(Ok(()), fs::create_dir_all)).map_err(|source| unwritable(path, source))
}

fn unwritable(path: &Path, source: io::Error) -> FileError {
    let path = path.to_owned();
    FileError::Write { path, source }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_lock_is_free_even_while_a_copy_of_its_handle_is_open() {
        let folder = tempfile::tempdir().unwrap();
        let take = || LockFile::take(&folder.path().join("save.json"), Duration::ZERO);
        let lock = take().unwrap();
        let _inherited = lock.0.try_clone().unwrap();
        std::assert_matches!(take(), Err(StoreError::Busy { .. }));
        drop(lock);
        take().unwrap();
    }
}
