//! Storage in a browser's localStorage, where a file is the text `MILLISECONDS BASE64-OF-ZLIB`.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
    time::Duration,
};

use base64::{Engine, engine::general_purpose::STANDARD};
use jiff::Timestamp;
use miniz_oxide::{
    deflate::compress_to_vec_zlib,
    inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit},
};
use wasm_bindgen::JsValue;

use super::{Entry, Lock, Storage, StoreError};
use crate::file::{Existing, FileError};

/// Quick, because a save is written between two frames.
const COMPRESSION: u8 = 3;

mod page {
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen(raw_module = "./storage.js")]
    extern "C" {
        #[wasm_bindgen(catch)]
        pub fn read(path: &str) -> Result<Option<String>, JsValue>;
        #[wasm_bindgen(catch)]
        pub fn write(path: &str, text: Option<&str>) -> Result<(), JsValue>;
        #[wasm_bindgen(catch)]
        pub fn paths() -> Result<Vec<String>, JsValue>;
        #[wasm_bindgen(catch)]
        pub fn lock(path: &str) -> Result<bool, JsValue>;
        pub fn unlock(path: &str);
    }
}

/// The storage that a browser keeps for the page's host. All its tabs share it.
#[derive(Debug)]
pub struct Browser(());

impl Browser {
    /// Fails if the browser keeps nothing for this site.
    pub fn open() -> Result<Self, FileError> {
        page::paths().map_err(unwritable(Path::new("settings, saves or replays")))?;
        Ok(Self(()))
    }
}

impl Storage for Browser {
    fn read(&self, path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
        let (text, path) = (stored(path)?, path.to_owned());
        let Some(text) = text else {
            let source = ErrorKind::NotFound.into();
            return Err(FileError::Read { path, source });
        };
        let bytes = unpack(text, limit.saturating_add(1));
        match bytes.len() as u64 <= limit {
            true => Ok(bytes),
            false => Err(FileError::TooLarge { path, limit }),
        }
    }

    fn head(&self, path: &Path, length: u64) -> Vec<u8> {
        let text = stored(path).ok().flatten();
        text.map_or_else(Vec::new, |text| unpack(text, length))
    }

    fn write(&self, path: &Path, existing: Existing, bytes: &[u8]) -> Result<(), FileError> {
        if existing == Existing::Keep && stored(path)?.is_some() {
            let path = path.to_owned();
            return Err(FileError::Exists { path });
        }
        let packed = STANDARD.encode(compress_to_vec_zlib(bytes, COMPRESSION));
        let text = format!("{} {packed}", Timestamp::now().as_millisecond());
        page::write(&path.to_string_lossy(), Some(&text)).map_err(unwritable(path))
    }

    fn remove(&self, path: &Path) -> Result<(), FileError> {
        page::write(&path.to_string_lossy(), None).map_err(unwritable(path))
    }

    fn list(&self, folder: &Path) -> Result<Vec<Entry>, FileError> {
        let paths = page::paths().map_err(unreadable(folder))?;
        let entry = |path: PathBuf| {
            let written = stored(&path)?.and_then(|text| written(&text));
            let written = written.unwrap_or(Timestamp::UNIX_EPOCH);
            Ok(Entry { path, written })
        };
        (paths.into_iter().map(PathBuf::from))
            .filter(|path| path.parent() == Some(folder))
            .map(entry)
            .collect()
    }

    /// A page cannot wait, and need not: other tabs see only the locks that outlast a frame.
    fn lock(&self, path: &Path, _: Duration) -> Result<Lock, StoreError> {
        let name = path.to_string_lossy().into_owned();
        if !page::lock(&name).map_err(unwritable(path))? {
            let path = path.to_owned();
            return Err(StoreError::Busy { path });
        }
        Ok(Box::new(Locked(name)))
    }
}

#[derive(Debug)]
struct Locked(String);

impl Drop for Locked {
    fn drop(&mut self) {
        page::unlock(&self.0);
    }
}

fn stored(path: &Path) -> Result<Option<String>, FileError> {
    page::read(&path.to_string_lossy()).map_err(unreadable(path))
}

fn written(text: &str) -> Option<Timestamp> {
    Timestamp::from_millisecond(text.split_once(' ')?.0.parse().ok()?).ok()
}

/// Up to `length` bytes. A damaged text is given as it is, so that it is treated like any damaged file.
fn unpack(text: String, length: u64) -> Vec<u8> {
    let length = usize::try_from(length).unwrap_or(usize::MAX);
    let unpacked = || {
        let packed = STANDARD.decode(text.split_once(' ')?.1).ok()?;
        match decompress_to_vec_zlib_with_limit(&packed, length) {
            Ok(bytes) => Some(bytes),
            Err(cut) => (cut.status == TINFLStatus::HasMoreOutput).then_some(cut.output),
        }
    };
    let mut bytes = unpacked().unwrap_or_else(|| text.into_bytes());
    bytes.truncate(length);
    bytes
}

fn cause(thrown: &JsValue) -> io::Error {
    io::Error::other(thrown.as_string().unwrap_or_else(|| format!("{thrown:?}")))
}

fn unreadable(path: &Path) -> impl FnOnce(JsValue) -> FileError {
    |thrown| FileError::Read {
        path: path.to_owned(),
        source: cause(&thrown),
    }
}

fn unwritable(path: &Path) -> impl FnOnce(JsValue) -> FileError {
    |thrown| FileError::Write {
        path: path.to_owned(),
        source: cause(&thrown),
    }
}
