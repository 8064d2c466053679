//! Ctrl+C, and other requests to stop.

use crate::file;

/// The status by which shells report Ctrl+C.
const INTERRUPTED: i32 = 130;

/// From now on, an interruption deletes every half-written file before the process ends.
pub fn leave_no_drafts() {
    // This fails where the caller has a signal ignored, as `nohup` does, and that wish stands.
    let _ = ctrlc::try_set_handler(|| {
        file::abandon_drafts();
        end_as_interrupted();
    });
}

fn end_as_interrupted() -> ! {
    // A shell stops its loop only if the signal itself ends the process, and nothing but `exec`
    // takes a handler off again without `unsafe`.
    #[cfg(unix)]
    let _ = std::os::unix::process::CommandExt::exec(
        std::process::Command::new("/bin/sh").args(["-c", "kill -INT $$"]),
    );
    std::process::exit(INTERRUPTED)
}
