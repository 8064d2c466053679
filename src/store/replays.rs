//! Recorded games, one to a file.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use serde::de::DeserializeOwned;

use super::{
    Board, Document, Entry, Files, Records, Shelf, Storage, Store, StoreError, document,
    folders::numbered,
};
use crate::{
    file::FileError,
    rules::{Replay, Summary},
};

/// How much of a file is enough to hold its kind, version and summary.
const HEAD: u64 = 4096;

impl Document for Replay {
    const KIND: &'static str = "replay";
    const VERSION: u64 = Self::FORMAT_VERSION;
    const LIMIT: u64 = 64_000_000;
    const IS_FOR_PEOPLE: bool = false;

    fn fault(&self) -> Option<String> {
        Some(self.check_limits().err()?.to_string())
    }
}

/// A file in the replays folder.
#[derive(Debug)]
pub struct Listing {
    /// Where it is.
    pub path: PathBuf,
    /// When it was written.
    pub written: Timestamp,
    /// What it says that it holds, which prints as one line, or why it cannot be read.
    pub summary: Result<Summary, StoreError>,
}

/// A kept game's place on its board if it has one, or why the records could not take it.
pub type Filed = Result<Option<usize>, StoreError>;

/// Reads a replay from anywhere, and plays it through to check it.
pub fn open_replay(path: &Path) -> Result<Replay, StoreError> {
    document::read(&Files, path)
}

/// As [`open_replay`], for the contents of a file called `name`.
pub fn parse_replay(name: &Path, bytes: &[u8]) -> Result<Replay, StoreError> {
    if bytes.len() as u64 > Replay::LIMIT {
        let (path, limit) = (name.to_owned(), Replay::LIMIT);
        return Err(FileError::TooLarge { path, limit }.into());
    }
    document::decode::<Replay, _>(name, bytes)
}

/// Whether a file says that it is a replay, as no map does. Only its start is read.
pub fn is_replay(path: &Path) -> bool {
    claims_replay(&Files.head(path, HEAD))
}

/// Whether the contents of a file say that it is a replay.
pub fn claims_replay(bytes: &[u8]) -> bool {
    field::<String>(bytes, "darkways").is_some_and(|kind| kind == Replay::KIND)
}

impl Store {
    /// The folder that finished games are kept in.
    pub fn replay_folder(&self) -> PathBuf {
        self.folder(Shelf::Data).join("replays")
    }

    /// Keeps a replay in a new file named for its mode and the time in UTC, and gives its path.
    pub fn save_replay(&self, replay: &Replay) -> Result<PathBuf, StoreError> {
        let time = Timestamp::now().strftime("%Y-%m-%d-%H%M%S");
        let stem = format!("{}-{time}", replay.summary().kind.name());
        let folder = self.replay_folder();
        let json = document::encode(&numbered(&folder, &stem, 1), replay)?;
        self.write_new(&folder, &stem, &json)
    }

    /// Keeps a finished game's replay, and then its record.
    pub fn file_away(&self, replay: &Replay) -> Result<Filed, StoreError> {
        let path = self.save_replay(replay)?;
        Ok(match Board::of(replay.summary()) {
            Some(_) => (self.add_record(replay.summary(), Some(&path))).map(|(_, place)| place),
            None => Ok(None),
        })
    }

    /// Reads one of its own replays, and plays it through to check it.
    pub fn open_replay(&self, path: &Path) -> Result<Replay, StoreError> {
        document::read(&*self.storage, path)
    }

    /// The bytes of one of its own replays, to hand to the player as a file.
    pub fn replay_file(&self, path: &Path) -> Result<Vec<u8>, StoreError> {
        Ok(self.storage.read(path, Replay::LIMIT)?)
    }

    /// Deletes a file in the replays folder. Its game stays in the records.
    pub fn delete_replay(&self, path: &Path) -> Result<(), StoreError> {
        let name = path.file_name().unwrap_or_default();
        self.storage.remove(&self.replay_folder().join(name))?;
        self.update(|records: &mut Records| records.forget_replay(name))?;
        Ok(())
    }

    /// Every `.json` file in the replays folder, newest first.
    pub fn replays(&self) -> Result<Vec<Listing>, StoreError> {
        let mut files = self.json_files(&self.replay_folder())?;
        files.sort_by_cached_key(|file| Reverse((file.written, file.path.clone())));
        Ok(files.into_iter().map(|file| self.listing(file)).collect())
    }

    fn listing(&self, Entry { path, written }: Entry) -> Listing {
        let head = self.storage.head(&path, HEAD);
        let is_known = claims_replay(&head)
            && field(&head, "version").is_some_and(|version: u64| version <= Replay::VERSION);
        // Anything unusual is read whole, which gives either its summary or the proper refusal.
        let summary = match field(&head, "summary").filter(|_| is_known) {
            Some(summary) => Ok(summary),
            None => (self.open_replay(&path)).map(|replay| replay.summary().clone()),
        };
        Listing {
            path,
            written,
            summary,
        }
    }
}

/// The value of the first `key` in the head of some JSON, which may be cut short after it.
fn field<T: DeserializeOwned>(json: &[u8], key: &str) -> Option<T> {
    let head = String::from_utf8_lossy(json.get(..HEAD as usize).unwrap_or(json));
    let (_, rest) = head.split_once(&format!("\"{key}\""))?;
    let value = rest.trim_start().strip_prefix(':')?;
    let mut values = serde_json::Deserializer::from_str(value).into_iter();
    values.next()?.ok()
}
