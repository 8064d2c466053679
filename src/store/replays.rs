//! Recorded games, one to a file.

use std::{
    cmp::Reverse,
    fs::{self, File},
    io::{ErrorKind, Read},
    path::{Path, PathBuf},
    time::SystemTime,
};

use serde::de::DeserializeOwned;

use super::{Document, Shelf, Store, StoreError, document, folders::make_folder_for};
use crate::file::{Existing, FileError};
use crate::rules::{Replay, Summary};

/// How much of a file is enough to hold its kind, version and summary.
const HEAD: u64 = 4096;

impl Document for Replay {
    const KIND: &'static str = "replay";
    const VERSION: u64 = 1;
    const LIMIT: u64 = 16_000_000;
}

/// A file in the replays folder.
#[derive(Debug)]
pub struct Listing {
    /// Where it is.
    pub path: PathBuf,
    /// When it was written.
    pub written: SystemTime,
    /// What it says that it holds, which prints as one line, or why it cannot be read.
    pub summary: Result<Summary, StoreError>,
}

/// Reads a replay from anywhere, and plays it through to check it.
pub fn open_replay(path: &Path) -> Result<Replay, StoreError> {
    document::read(path)
}

/// Whether a file says that it is a replay, as no map does. Only its start is read.
pub fn is_replay(path: &Path) -> bool {
    claims_replay(&head(path))
}

impl Store {
    /// The folder that finished games are kept in.
    pub fn replay_folder(&self) -> PathBuf {
        self.folder(Shelf::Data).join("replays")
    }

    /// Keeps a replay in a new file named for its mode and the time in UTC, and gives its path.
    pub fn save_replay(&self, replay: &Replay) -> Result<PathBuf, StoreError> {
        let time = jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S");
        let stem = format!("{}-{time}", replay.summary().kind.name());
        let mut copy = 1;
        loop {
            let path = numbered(&self.replay_folder(), &stem, copy);
            make_folder_for(&path)?;
            match document::write(&path, Existing::Keep, replay) {
                Err(StoreError::File(FileError::Exists { .. })) => copy += 1,
                written => return written.map(|()| path),
            }
        }
    }

    /// Every `.json` file in the replays folder, newest first.
    pub fn replays(&self) -> Result<Vec<Listing>, StoreError> {
        let path = self.replay_folder();
        let entries = match fs::read_dir(&path) {
            Ok(entries) => entries,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            Err(source) => return Err(FileError::Read { path, source }.into()),
        };
        let mut found: Vec<_> = entries
            .flatten()
            .filter_map(|entry| Listing::of(entry.path()))
            .collect();
        found.sort_by_cached_key(|listing| Reverse((listing.written, listing.path.clone())));
        Ok(found)
    }
}

impl Listing {
    fn of(path: PathBuf) -> Option<Self> {
        let is_json = path.extension()?.eq_ignore_ascii_case("json");
        let file = fs::metadata(&path)
            .ok()
            .filter(|file| is_json && file.is_file())?;
        let head = head(&path);
        let is_current = claims_replay(&head) && field(&head, "version") == Some(Replay::VERSION);
        // Anything unusual is read whole, which gives either its summary or the proper refusal.
        let summary = match field(&head, "summary").filter(|_| is_current) {
            Some(summary) => Ok(summary),
            None => open_replay(&path).map(|replay| replay.summary().clone()),
        };
        let written = file.modified().unwrap_or(SystemTime::UNIX_EPOCH);
        Some(Self {
            path,
            written,
            summary,
        })
    }
}

/// `STEM.json` for the first of a name, then `STEM-2.json` and so on.
pub(super) fn numbered(folder: &Path, stem: &str, number: u32) -> PathBuf {
    folder.join(match number {
        1 => format!("{stem}.json"),
        _ => format!("{stem}-{number}.json"),
    })
}

/// The start of an ordinary file; nothing for whatever cannot be read.
fn head(path: &Path) -> String {
    let mut bytes = Vec::new();
    let read = path.is_file()
        && File::open(path)
            .and_then(|file| file.take(HEAD).read_to_end(&mut bytes))
            .is_ok();
    String::from_utf8_lossy(if read { &bytes } else { &[] }).into_owned()
}

fn claims_replay(head: &str) -> bool {
    field::<String>(head, "darkways").is_some_and(|kind| kind == Replay::KIND)
}

/// The value of the first `key` in JSON that may be cut short after it.
fn field<T: DeserializeOwned>(json: &str, key: &str) -> Option<T> {
    let (_, rest) = json.split_once(&format!("\"{key}\""))?;
    let value = rest.trim_start().strip_prefix(':')?;
    serde_json::Deserializer::from_str(value)
        .into_iter()
        .next()?
        .ok()
}
