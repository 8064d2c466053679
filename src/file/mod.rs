//! The one way to write a file, whole or not at all, and the one way to read a file, up to a limit.

mod stand_in;

use std::{
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, Read, Write},
    path::{self, Component, Path, PathBuf, Prefix},
};

use stand_in::StandIn;
pub use stand_in::abandon_drafts;

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// What a write does when the file is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// Puts the new file in its place.
    Replace,
    /// Leaves it alone and fails with [`FileError::Exists`].
    Keep,
}

/// Why a file could not be read or written.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its fields hold")]
pub enum FileError {
    #[error("cannot read {path}: {source}")]
    Read { path: PathBuf, source: io::Error },
    #[error("{path} is too large: the limit is {} MB", *limit as f64 / 1e6)]
    TooLarge { path: PathBuf, limit: u64 },
    #[error("cannot write {path}: {source}")]
    Write { path: PathBuf, source: io::Error },
    #[error("{path} already exists")]
    Exists { path: PathBuf },
}

impl FileError {
    /// Whether there was no such file to read.
    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Read { source, .. } if source.kind() == ErrorKind::NotFound)
    }

    fn writing(path: &Path, source: io::Error) -> Self {
        let path = path.to_owned();
        match source.kind() {
            ErrorKind::AlreadyExists => Self::Exists { path },
            _ => Self::Write { path, source },
        }
    }
}

/// Reads a file, a pipe or a device, unless it holds more than `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let within_limit = || {
        let file = File::open(path)?;
        let length = file.metadata()?.len();
        if length > limit {
            return Ok(None);
        }
        // A pipe reports no length, so the read itself is limited too.
        let mut bytes = Vec::with_capacity(length as usize);
        file.take(limit + 1).read_to_end(&mut bytes)?;
        Ok((bytes.len() as u64 <= limit).then_some(bytes))
    };
    let path = path.to_owned();
    match within_limit() {
        Ok(bytes) => bytes.ok_or(FileError::TooLarge { path, limit }),
        Err(source) => Err(FileError::Read { path, source }),
    }
}

/// Whether two paths lead to one ordinary file, by whatever links or spelling.
pub fn is_same(a: &Path, b: &Path) -> bool {
    // Comparing opens both, which would wait for ever on a pipe.
    a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
}

/// Writes `bytes` to a file. If anything fails, an earlier file is left whole.
pub fn write(path: &Path, existing: Existing, bytes: &[u8]) -> Result<(), FileError> {
    let mut draft = Draft::begin(path, existing)?;
    draft.append(|out| out.write_all(bytes))?;
    draft.commit()
}

/// A file being written in pieces. Nothing changes at its path until it is committed.
///
/// A link is followed, and stays a link. A pipe or a device is written to directly.
pub struct Draft {
    path: PathBuf,
    existing: Existing,
    out: BufWriter<File>,
    /// A pipe or a device has none.
    stand_in: Option<StandIn>,
}

impl Draft {
    /// Starts the file, or says why it could never be committed.
    pub fn begin(path: &Path, existing: Existing) -> Result<Self, FileError> {
        let open = || match ordinary_file(path)? {
            Some(target) => {
                let (file, stand_in) = StandIn::create(target, existing)?;
                Ok((file, Some(stand_in)))
            }
            None => Ok((File::options().append(true).open(path)?, None)),
        };
        let (file, stand_in) = open().map_err(|source| FileError::writing(path, source))?;
        Ok(Self {
            path: path.to_owned(),
            existing,
            out: BufWriter::with_capacity(1 << 16, file),
            stand_in,
        })
    }

    /// A draft of the small file that `fill` writes; none if `path` already holds just that.
    pub fn unless_held(
        path: &Path,
        existing: Existing,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Option<Self>, FileError> {
        let mut bytes = Vec::new();
        fill(&mut bytes).map_err(|source| FileError::writing(path, source))?;
        if path.is_file() && read(path, bytes.len() as u64).is_ok_and(|held| held == bytes) {
            return Ok(None);
        }
        let mut draft = Self::begin(path, existing)?;
        draft.append(|out| out.write_all(&bytes))?;
        Ok(Some(draft))
    }

    /// Whether it goes to a pipe or a device, so that no other file can lie beside it.
    pub fn is_stream(&self) -> bool {
        self.stand_in.is_none()
    }

    /// Adds whatever `fill` writes.
    pub fn append(
        &mut self,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), FileError> {
        fill(&mut self.out).map_err(|source| FileError::writing(&self.path, source))
    }

    /// Puts the finished file in place.
    pub fn commit(mut self) -> Result<(), FileError> {
        let finish = || {
            self.out.flush()?;
            let Some(stand_in) = self.stand_in else {
                return Ok(());
            };
            unless_unsupported(self.out.get_ref().sync_all())?;
            drop(self.out);
            stand_in.take_place(self.existing)
        };
        finish().map_err(|source| FileError::writing(&self.path, source))
    }
}

/// The ordinary file, there or not, that `path` leads to; none if it leads to anything else.
fn ordinary_file(path: &Path) -> io::Result<Option<PathBuf>> {
    if is_windows_device(path) || fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Ok(None);
    }
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let folder = folder_of(&path);
        let real_folder = folder.canonicalize().map_err(|error| match error.kind() {
            ErrorKind::NotFound => io::Error::new(
                ErrorKind::NotFound,
                format!("there is no folder {}", folder.display()),
            ),
            _ => error,
        })?;
        // Here `/dev/stdout` leads to a file that the shell holds open, which must not be swapped.
        if real_folder.starts_with("/proc") || real_folder == Path::new("/dev/fd") {
            return Ok(None);
        }
        match fs::read_link(&path) {
            Ok(link) => path = real_folder.join(link),
            Err(_) => return Ok(Some(path)),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// Whether it is `NUL`, a named pipe or their like, of which Windows gives no metadata.
fn is_windows_device(path: &Path) -> bool {
    let whole = path::absolute(path).unwrap_or_default();
    let Some(Component::Prefix(prefix)) = whole.components().next() else {
        return false;
    };
    // A drive can be spelled as a device too.
    matches!(prefix.kind(), Prefix::DeviceNS(name) if !name.as_encoded_bytes().ends_with(b":"))
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Passes over a step that this file system cannot do at all, as some network shares cannot.
fn unless_unsupported(step: io::Result<()>) -> io::Result<()> {
    /// What Rust has no kind for: Windows' "incorrect function" and "not supported", and macOS's
    /// ENOTTY and ENOTSUP.
    const CODES: &[i32] = match (cfg!(windows), cfg!(target_os = "macos")) {
        (true, _) => &[1, 50],
        (_, true) => &[25, 45],
        _ => &[],
    };
    step.or_else(|error| {
        let by_kind = matches!(
            error.kind(),
            ErrorKind::Unsupported | ErrorKind::InvalidInput
        );
        let by_code = error
            .raw_os_error()
            .is_some_and(|code| CODES.contains(&code));
        if by_kind || by_code {
            Ok(())
        } else {
            Err(error)
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_without_fsync_is_no_failure_but_a_full_one_is() {
        let sync = |kind: ErrorKind| unless_unsupported(Err(kind.into()));
        assert!(sync(ErrorKind::Unsupported).is_ok() && sync(ErrorKind::InvalidInput).is_ok());
        assert!(sync(ErrorKind::StorageFull).is_err());
    }

    #[test]
    fn the_null_device_is_written_to_and_not_replaced() {
        let null = Path::new(if cfg!(windows) { "NUL" } else { "/dev/null" });
        assert!(Draft::begin(null, Existing::Keep).unwrap().is_stream());
        write(null, Existing::Replace, b"gone").unwrap();
    }
}
