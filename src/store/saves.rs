//! The adventure's saved runs, each in a file of its own.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use jiff::Timestamp;

use super::{Document, Entry, Filed, Lock, Shelf, Store, StoreError, document, folders::numbered};
use crate::{
    dice::Seed,
    file::Existing,
    rules::{Adventure, Game, Replay, Save, Summary},
};

/// Long enough for another copy of the game to finish listing the runs.
const GLANCE: Duration = Duration::from_millis(50);

impl Document for Save {
    const KIND: &'static str = "save";
    const VERSION: u64 = Replay::VERSION;
    const LIMIT: u64 = Replay::LIMIT;
    const IS_FOR_PEOPLE: bool = false;

    fn fault(&self) -> Option<String> {
        Some(self.check_limits().err()?.to_string())
    }
}

/// A file that holds a run.
#[derive(Debug)]
pub struct SaveListing {
    /// Where it is.
    pub path: PathBuf,
    /// When it was last played.
    pub written: Timestamp,
    /// How far it had come, or why it cannot be read.
    pub summary: Result<Summary, StoreError>,
    /// Whether a copy of the game is playing it now.
    pub in_use: bool,
}

/// Where one run is saved. It never writes over another run.
#[derive(Debug)]
pub struct SaveSlot {
    store: Store,
    place: Mutex<Place>,
}

#[derive(Debug)]
enum Place {
    /// The first write finds a free name.
    Nowhere,
    /// Read, with this checksum, from a folder that could not be written to.
    Unclaimed(PathBuf, u32),
    /// This copy of the game alone may write there.
    Claimed { path: PathBuf, _lock: Lock },
}

/// A run to go on with, and where to save it.
#[derive(Debug)]
pub struct Resumed {
    /// The run as it was saved.
    pub run: Adventure,
    /// Its file.
    pub slot: SaveSlot,
}

/// What a search of the saved runs came to.
#[derive(Debug, Default)]
pub struct Search {
    /// The run, if there was one.
    pub found: Option<Resumed>,
    /// Saves that could not be read. They were left alone, and the player should be told.
    pub unreadable: Vec<StoreError>,
}

impl Store {
    /// Every saved run, the last played first. Each is played through to check it.
    pub fn saved_runs(&self) -> Result<Vec<SaveListing>, StoreError> {
        let listing = |Entry { path, written }| {
            let claim = self.storage.lock(&path, Duration::ZERO).map(drop);
            let save = document::read::<Save>(&*self.storage, &path);
            SaveListing {
                summary: save.map(|save| save.summary().clone()),
                in_use: matches!(claim, Err(StoreError::Busy { .. })),
                path,
                written,
            }
        };
        Ok(self.save_files()?.into_iter().map(listing).collect())
    }

    /// Takes up the run in one file. In a read-only folder it can be played, though not saved.
    pub fn resume(&self, path: &Path) -> Result<Resumed, StoreError> {
        let lock = match self.storage.lock(path, GLANCE) {
            Err(busy @ StoreError::Busy { .. }) => return Err(busy),
            lock => lock.ok(),
        };
        let bytes = self.storage.read(path, Save::LIMIT)?;
        let run = Adventure::resume(&document::decode::<Save, _>(path, &bytes)?);
        let path = path.to_owned();
        let slot = self.slot(match lock {
            Some(_lock) => Place::Claimed { path, _lock },
            None => Place::Unclaimed(path, crc32fast::hash(&bytes)),
        });
        Ok(Resumed { run, slot })
    }

    /// Takes up the last played run that nobody else is playing: the last with `seed`, if one is given.
    pub fn resume_latest(&self, seed: Option<Seed>) -> Result<Search, StoreError> {
        let mut search = Search::default();
        for listing in self.saved_runs()? {
            match listing.summary {
                Err(trouble) => search.unreadable.push(trouble),
                Ok(summary) if seed.is_some_and(|seed| seed != summary.seed) => {}
                Ok(_) if search.found.is_some() => {}
                Ok(_) => match self.resume(&listing.path) {
                    Ok(resumed) => search.found = Some(resumed),
                    Err(StoreError::Busy { .. }) => {}
                    Err(trouble) => search.unreadable.push(trouble),
                },
            }
        }
        Ok(search)
    }

    /// Ends a saved run where it stands. Its file goes only once its replay is safe.
    pub fn end_run(&self, path: &Path) -> Result<Filed, StoreError> {
        let Resumed { mut run, slot } = self.resume(path)?;
        if !run.is_over() {
            run.finish_round(&run.lineup().round);
        }
        let filed = run
            .replay()
            .map(|replay| self.file_away(&replay))
            .transpose()?;
        slot.clear()?;
        Ok(filed.unwrap_or(Ok(None)))
    }

    /// A place for a new run. Nothing is touched until it is written to.
    pub fn new_slot(&self) -> SaveSlot {
        self.slot(Place::Nowhere)
    }

    fn slot(&self, place: Place) -> SaveSlot {
        SaveSlot {
            store: self.clone(),
            place: Mutex::new(place),
        }
    }

    /// `save.json`, `save-2.json` and their like, the newest first.
    fn save_files(&self) -> Result<Vec<Entry>, StoreError> {
        let mut files = self.json_files(self.folder(Shelf::Data))?;
        files.retain(|file| {
            let name = file.path.file_name().unwrap_or_default();
            name.to_string_lossy().starts_with(Save::KIND)
        });
        files.sort_by_cached_key(|file| (Reverse(file.written), file.path.clone()));
        Ok(files)
    }

    /// Saves under the first name that has no file and no owner.
    fn save_anew(&self, save: &Save) -> Result<Place, StoreError> {
        let mut number = 0;
        loop {
            number += 1;
            let path = numbered(self.folder(Shelf::Data), Save::KIND, number);
            let claimed = self.storage.lock(&path, Duration::ZERO).and_then(|_lock| {
                document::write(&*self.storage, &path, Existing::Keep, save)?;
                Ok(Place::Claimed { path, _lock })
            });
            if !claimed.as_ref().is_err_and(StoreError::is_taken) {
                return claimed;
            }
        }
    }
}

impl SaveSlot {
    /// Saves the run in place of its last save.
    pub fn write(&self, save: &Save) -> Result<(), StoreError> {
        let mut place = self.claim()?;
        match &*place {
            Place::Claimed { path, .. } => {
                document::write(&*self.store.storage, path, Existing::Replace, save)?
            }
            _ => *place = self.store.save_anew(save)?,
        }
        Ok(())
    }

    /// Forgets the saved run.
    pub fn clear(&self) -> Result<(), StoreError> {
        let mut place = self.claim()?;
        if let Place::Claimed { path, .. } = &*place {
            self.store.storage.remove(path)?;
        }
        *place = Place::Nowhere;
        Ok(())
    }

    /// Claims an unclaimed file, unless another copy of the game has taken it up meanwhile.
    fn claim(&self) -> Result<MutexGuard<'_, Place>, StoreError> {
        let mut place = self.place.lock().unwrap_or_else(PoisonError::into_inner);
        if let Place::Unclaimed(path, checksum) = &*place {
            let storage = &self.store.storage;
            let is_as_read = || {
                let bytes = storage.read(path, Save::LIMIT);
                bytes.is_ok_and(|bytes| crc32fast::hash(&bytes) == *checksum)
            };
            *place = match storage.lock(path, GLANCE) {
                Ok(_lock) if is_as_read() => {
                    let path = path.clone();
                    Place::Claimed { path, _lock }
                }
                Ok(_) | Err(StoreError::Busy { .. }) => Place::Nowhere,
                Err(error) => return Err(error),
            };
        }
        Ok(place)
    }
}
