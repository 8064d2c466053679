//! The one way to write a file, whole or not at all, and the one way to read a file, up to a limit.

use std::{
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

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
    /// The temporary file and the name it will take; a pipe or a device has neither.
    swap: Option<(tempfile::TempPath, PathBuf)>,
}

impl Draft {
    /// Starts the file, or says why it could never be committed.
    pub fn begin(path: &Path, existing: Existing) -> Result<Self, FileError> {
        let open = || match ordinary_file(path)? {
            Some(target) => {
                let (file, temporary) = stand_in(&target, existing)?.into_parts();
                Ok((file, Some((temporary, target))))
            }
            None => Ok((File::options().append(true).open(path)?, None)),
        };
        let (file, swap) = open().map_err(|source| FileError::writing(path, source))?;
        Ok(Self {
            path: path.to_owned(),
            existing,
            out: BufWriter::with_capacity(1 << 16, file),
            swap,
        })
    }

    /// Whether it goes to a pipe or a device, so that no other file can lie beside it.
    pub fn is_stream(&self) -> bool {
        self.swap.is_none()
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
            let Some((temporary, target)) = self.swap else {
                return Ok(());
            };
            self.out.get_ref().sync_all()?;
            drop(self.out);
            Ok(match self.existing {
                Existing::Replace => temporary.persist(target),
                Existing::Keep => temporary.persist_noclobber(target),
            }?)
        };
        finish().map_err(|source| FileError::writing(&self.path, source))
    }
}

/// The ordinary file, there or not, that `path` leads to; none if it leads to anything else.
fn ordinary_file(path: &Path) -> io::Result<Option<PathBuf>> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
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

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// An empty file beside `target`, with the permissions that `target` has or would be given.
fn stand_in(target: &Path, existing: Existing) -> io::Result<NamedTempFile> {
    let earlier = fs::metadata(target).ok();
    if earlier.is_some() {
        if existing == Existing::Keep {
            return Err(ErrorKind::AlreadyExists.into());
        }
        // Renaming would get round a file's own write protection.
        File::options().write(true).open(target)?;
    }
    let temporary = tempfile::Builder::new()
        .prefix(".darkways-")
        .make_in(folder_of(target), |path| File::create_new(path))?;
    if let Some(earlier) = earlier {
        temporary.as_file().set_permissions(earlier.permissions())?;
    }
    Ok(temporary)
}
