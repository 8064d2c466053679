//! Storage that lasts as long as the process, and can be made to fail.

use std::{
    collections::BTreeMap,
    io::ErrorKind,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::Duration,
};

use jiff::Timestamp;

use super::{Entry, Lock, Storage, StoreError};
use crate::file::{Existing, FileError};

/// Files in memory.
#[derive(Debug, Default)]
pub struct Memory(Mutex<State>);

#[derive(Debug, Default)]
struct State {
    files: BTreeMap<PathBuf, (Timestamp, Vec<u8>)>,
    locks: BTreeMap<PathBuf, Weak<()>>,
    refusal: Option<ErrorKind>,
}

impl Memory {
    /// Fails every change from now on for this reason, as a full disk or a read-only folder does;
    /// with none, works again.
    pub fn refuse_changes(&self, reason: Option<ErrorKind>) {
        self.state().refusal = reason;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn to_change(&self, path: &Path) -> Result<MutexGuard<'_, State>, FileError> {
        let state = self.state();
        state.refusal.map_or(Ok(state), |reason| {
            let (path, source) = (path.to_owned(), reason.into());
            Err(FileError::Write { path, source })
        })
    }
}

impl Storage for Memory {
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
        let path = path.to_owned();
        match self.state().files.get(&path) {
            Some((_, bytes)) if bytes.len() as u64 <= limit => Ok(bytes.clone()),
            Some(_) => Err(FileError::TooLarge { path, limit }),
            None => {
                let source = ErrorKind::NotFound.into();
                Err(FileError::Read { path, source })
            }
        }
    }

    fn head(&self, path: &Path, length: u64) -> Vec<u8> {
        let mut bytes = self.read(path, u64::MAX).unwrap_or_default();
        bytes.truncate(length as usize);
        bytes
    }

    fn write(&self, path: &Path, existing: Existing, bytes: &[u8]) -> Result<(), FileError> {
        let (mut state, path) = (self.to_change(path)?, path.to_owned());
        if existing == Existing::Keep && state.files.contains_key(&path) {
            return Err(FileError::Exists { path });
        }
        state.files.insert(path, (Timestamp::now(), bytes.to_vec()));
        Ok(())
    }

    fn remove(&self, path: &Path) -> Result<(), FileError> {
        self.to_change(path)?.files.remove(path);
        Ok(())
    }

    fn list(&self, folder: &Path) -> Result<Vec<Entry>, FileError> {
        let state = self.state();
        let inside = (state.files.iter()).filter(|(path, _)| path.parent() == Some(folder));
        let entries = inside.map(|(path, &(written, _))| Entry {
            path: path.clone(),
            written,
        });
        Ok(entries.collect())
    }

    fn lock(&self, path: &Path, _: Duration) -> Result<Lock, StoreError> {
        let (mut state, path) = (self.to_change(path)?, path.to_owned());
        if state.locks.get(&path).and_then(Weak::upgrade).is_some() {
            return Err(StoreError::Busy { path });
        }
        let lock = Arc::new(());
        state.locks.insert(path, Arc::downgrade(&lock));
        Ok(Box::new(lock))
    }
}
