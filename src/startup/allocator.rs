//! Makes glibc give a large map's memory back.
//!
//! Left alone, it keeps freed blocks of up to 32 MB, which adds over 100 MB to a window on the largest
//! maps. Without `unsafe`, it can be told otherwise only through the environment that a program starts in.

use std::{env, os::unix::process::CommandExt, process::Command};

/// The first is above the tiles of a 1025×1025 map, which are worth reusing, and below a 4097×4097 map's bits.
/// The last lets every thread reuse what another has freed.
const SETTINGS: [(&str, &str); 3] = [
    ("MALLOC_MMAP_THRESHOLD_", "1500000"),
    ("MALLOC_TRIM_THRESHOLD_", "6000000"),
    ("MALLOC_ARENA_MAX", "1"),
];

/// If this command opens the window, starts it again in this process with those settings.
/// Call it before anything is read.
pub fn restart_for_the_window() {
    let is_playing = env::args_os()
        .nth(1)
        .is_none_or(|command| command == "play");
    if is_playing
        && env::var_os(SETTINGS[0].0).is_none()
        && let Ok(program) = env::current_exe()
    {
        // It returns only if it fails, and then the game runs as it is.
        let _ = Command::new(program)
            .args(env::args_os().skip(1))
            .envs(SETTINGS)
            .exec();
    }
}
