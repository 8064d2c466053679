//! Versioned JSON files: `{"darkways": KIND, "version": N, "data": …}`.

use std::{
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Storage;
use crate::file::{Existing, FileError};

/// Why a stored file could not be used. Nothing that it held is ever lost.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its fields hold")]
pub enum StoreError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{path} is damaged, or is not a Darkways {kind} file, and was left as it is: {cause}")]
    Damaged {
        path: PathBuf,
        kind: &'static str,
        cause: String,
    },
    #[error(
        "{path} comes from a newer Darkways ({kind} version {version}) and was left as it is; please upgrade"
    )]
    Newer {
        path: PathBuf,
        kind: &'static str,
        version: u64,
    },
    #[error("{path} was damaged: {fault}. What was good is in use, and the original is kept as {}", copy.file_name().unwrap_or_default().display())]
    SetAside {
        path: PathBuf,
        fault: String,
        copy: PathBuf,
    },
    #[error("cannot write {path}: it would pass its limit of {} MB", *limit as f64 / 1e6)]
    Full { path: PathBuf, limit: u64 },
    #[error("{path} is in use by another copy of Darkways")]
    Busy { path: PathBuf },
    #[error("there is no home folder to keep settings, records and replays in")]
    NoHome,
}

impl StoreError {
    pub(super) fn is_missing(&self) -> bool {
        matches!(self, Self::File(error) if error.is_missing())
    }

    /// Whether a name has a file or an owner already.
    pub(super) fn is_taken(&self) -> bool {
        matches!(
            self,
            Self::Busy { .. } | Self::File(FileError::Exists { .. })
        )
    }

    fn writing(path: &Path, source: io::Error) -> Self {
        let path = path.to_owned();
        FileError::Write { path, source }.into()
    }

    fn damaged<D: Document>(path: &Path, cause: impl ToString) -> Self {
        Self::Damaged {
            path: path.to_owned(),
            kind: D::KIND,
            cause: excerpt(cause),
        }
    }
}

/// A message quotes what it met, which in a bad file can be megabytes of anything.
pub(super) fn excerpt(text: impl ToString) -> String {
    let text = text.to_string();
    text.chars().filter(|c| !c.is_control()).take(200).collect()
}

/// A value that is stored as one versioned JSON file.
pub trait Document: Serialize + DeserializeOwned {
    /// What the file says that it holds, such as `settings`.
    const KIND: &'static str;
    /// The format's version. Older files must still deserialize.
    const VERSION: u64;
    /// The most bytes that the file may have.
    const LIMIT: u64 = 1_000_000;
    /// Whether it is laid out in lines, for people to read and edit.
    const IS_FOR_PEOPLE: bool = true;

    /// Why reading it back would be refused, if it would. Such a value is never written.
    fn fault(&self) -> Option<String> {
        None
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object that names its kind and version")]
struct Envelope<T> {
    darkways: String,
    version: u64,
    data: T,
}

#[derive(Deserialize)]
#[serde(expecting = "an object that names its kind and version")]
struct Label {
    darkways: String,
    version: u64,
}

pub(super) fn read<D: Document>(storage: &dyn Storage, path: &Path) -> Result<D, StoreError> {
    decode::<D, D>(path, &storage.read(path, D::LIMIT)?)
}

/// The data of a file of `D`'s kind.
pub(super) fn decode<D: Document, T: DeserializeOwned>(
    path: &Path,
    bytes: &[u8],
) -> Result<T, StoreError> {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let damaged = |error| StoreError::damaged::<D>(path, error);
    // The label comes first, because a newer file's data may have any shape.
    let Label { darkways, version } = serde_json::from_slice(json).map_err(damaged)?;
    if darkways != D::KIND {
        let cause = format!("its kind is '{darkways}'");
        return Err(StoreError::damaged::<D>(path, cause));
    }
    if version > D::VERSION {
        let (path, kind) = (path.to_owned(), D::KIND);
        return Err(StoreError::Newer {
            path,
            kind,
            version,
        });
    }
    let envelope: Envelope<T> = serde_json::from_slice(json).map_err(damaged)?;
    Ok(envelope.data)
}

pub(super) fn write<D: Document>(
    storage: &dyn Storage,
    path: &Path,
    existing: Existing,
    data: &D,
) -> Result<(), StoreError> {
    Ok(storage.write(path, existing, &encode(path, data)?)?)
}

/// The bytes of a document's file, unless they could not be read back.
pub(super) fn encode<D: Document>(path: &Path, data: &D) -> Result<Vec<u8>, StoreError> {
    match data.fault() {
        Some(fault) => Err(StoreError::writing(path, io::Error::other(fault))),
        None => wrap::<D>(path, data),
    }
}

/// The bytes of a file of `D`'s kind, unless they are too many to be read back.
pub(super) fn wrap<D: Document>(path: &Path, data: &impl Serialize) -> Result<Vec<u8>, StoreError> {
    let envelope = Envelope {
        darkways: D::KIND.to_owned(),
        version: D::VERSION,
        data,
    };
    let json = match D::IS_FOR_PEOPLE {
        true => serde_json::to_vec_pretty(&envelope),
        false => serde_json::to_vec(&envelope),
    };
    let mut json = json.map_err(|error| StoreError::writing(path, error.into()))?;
    json.push(b'\n');
    if json.len() as u64 > D::LIMIT {
        let (path, limit) = (path.to_owned(), D::LIMIT);
        return Err(StoreError::Full { path, limit });
    }
    Ok(json)
}
