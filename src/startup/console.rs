//! Gets rid of the console that Windows opens for a double click.
//!
//! The program is a console program, because no shell waits for any other kind, and the commands must
//! print, pipe and give exit codes. `FreeConsole` would close the console too, but it leaves the
//! standard handles dangling, so that a later message could be written into one of the player's files.

use std::{
    env,
    io::{self, IsTerminal},
    os::windows::process::CommandExt,
    process::{Command, Stdio},
};

const DETACHED_PROCESS: u32 = 0x8;

/// If the console was opened just for this process, starts the same command again with none.
///
/// Gives whether it did. This process should then end, which closes the console.
pub fn hand_over() -> bool {
    is_ours_alone() && start_detached().is_ok()
}

/// A shell has printed at least its prompt, so only in a new console is the cursor still in the corner.
fn is_ours_alone() -> bool {
    let screen = winapi_util::console::screen_buffer_info(io::stdout());
    screen.is_ok_and(|screen| screen.cursor_position() == (0, 0))
        && io::stdin().is_terminal()
        && io::stderr().is_terminal()
}

fn start_detached() -> io::Result<()> {
    Command::new(env::current_exe()?)
        .args(env::args_os().skip(1))
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .creation_flags(DETACHED_PROCESS)
        .spawn()
        .map(drop)
}
