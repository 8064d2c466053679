//! The hidden file that a draft is written to, until it takes its target's place.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use tempfile::TempPath;

use super::{Existing, folder_of};

/// The waits between tries at a rename, in all about 2½ seconds.
const PAUSES_MS: [u64; 8] = [10, 20, 40, 80, 160, 320, 640, 1280];

/// Every stand-in of this process; none once they have been abandoned.
static LIVE: Mutex<Option<Vec<PathBuf>>> = Mutex::new(Some(Vec::new()));

fn live() -> MutexGuard<'static, Option<Vec<PathBuf>>> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Deletes every half-written file and lets no other begin, for a process that is about to end.
pub fn abandon_drafts() {
    for path in live().take().into_iter().flatten() {
        fs::remove_file(path).ok();
    }
}

/// Deleted when it is dropped.
pub(super) struct StandIn {
    temporary: TempPath,
    target: PathBuf,
    _listed: Listed,
}

/// A path's place in [`LIVE`].
struct Listed(PathBuf);

impl Drop for Listed {
    fn drop(&mut self) {
        if let Some(paths) = live().as_mut() {
            paths.retain(|path| *path != self.0);
        }
    }
}

impl StandIn {
    /// An empty file beside `target`, with the permissions that `target` has or would be given.
    pub(super) fn create(target: PathBuf, existing: Existing) -> io::Result<(File, Self)> {
        let earlier = fs::metadata(&target).ok();
        if earlier.is_some() {
            if existing == Existing::Keep {
                return Err(ErrorKind::AlreadyExists.into());
            }
            // Renaming would get round a file's own write protection.
            let open = |()| {
                File::options()
                    .write(true)
                    .open(&target)
                    .map_err(|e| (e, ()))
            };
            patiently((), is_locked, open)?;
        }
        let (file, temporary) = {
            let mut live = live();
            let paths = live.as_mut().ok_or(ErrorKind::Interrupted)?;
            let made = tempfile::Builder::new()
                .prefix(".darkways-")
                .make_in(folder_of(&target), |path| File::create_new(path))?;
            paths.push(made.path().to_owned());
            made.into_parts()
        };
        let stand_in = Self {
            _listed: Listed(temporary.to_path_buf()),
            temporary,
            target,
        };
        if let Some(earlier) = earlier {
            super::unless_unsupported(file.set_permissions(earlier.permissions()))?;
        }
        Ok((file, stand_in))
    }

    /// Takes the target's name.
    pub(super) fn take_place(self, existing: Existing) -> io::Result<()> {
        let is_held = |error: &io::Error| {
            is_locked(error) || (cfg!(windows) && error.kind() == ErrorKind::PermissionDenied)
        };
        patiently(self.temporary, is_held, |temporary| {
            match existing {
                Existing::Replace => temporary.persist(&self.target),
                Existing::Keep => temporary.persist_noclobber(&self.target),
            }
            .map_err(|refusal| (refusal.error, refusal.path))
        })
    }
}

/// Whether another program has the file open for the moment, as Windows' scanners do.
fn is_locked(error: &io::Error) -> bool {
    const SHARING_OR_LOCK_VIOLATION: [Option<i32>; 2] = [Some(32), Some(33)];
    error.kind() == ErrorKind::ResourceBusy
        || (cfg!(windows) && SHARING_OR_LOCK_VIOLATION.contains(&error.raw_os_error()))
}

/// Tries `step` again, with what it handed back, while its error is one that `passes`.
fn patiently<S, T>(
    mut state: S,
    passes: impl Fn(&io::Error) -> bool,
    mut step: impl FnMut(S) -> Result<T, (io::Error, S)>,
) -> io::Result<T> {
    let mut pauses = PAUSES_MS.into_iter();
    loop {
        let error;
        (error, state) = match step(state) {
            Ok(done) => return Ok(done),
            Err(failure) => failure,
        };
        match pauses.next().filter(|_| passes(&error)) {
            Some(pause) => thread::sleep(Duration::from_millis(pause)),
            None => return Err(error),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_held_for_a_moment_is_tried_again_and_no_other_failure_is() {
        let third_time = |kind: ErrorKind| {
            patiently(1, is_locked, |tries| match tries {
                3 => Ok(tries),
                _ => Err((kind.into(), tries + 1)),
            })
        };
        assert_eq!(third_time(ErrorKind::ResourceBusy).unwrap(), 3);
        assert!(third_time(ErrorKind::StorageFull).is_err());
    }
}
