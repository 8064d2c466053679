//! What the game needs to know of where it runs.

use std::path::Path;

use crate::file::{self, Existing, FileError};

/// Whether this is the browser's build.
pub const IN_A_PAGE: bool = cfg!(target_family = "wasm");

pub fn is_mac() -> bool {
    cfg_select! {
        target_family = "wasm" => crate::browser::is_mac(),
        _ => cfg!(target_os = "macos"),
    }
}

/// The name of the key that is held for a shortcut such as paste.
pub fn command_key() -> &'static str {
    if is_mac() { "Cmd" } else { "Ctrl" }
}

/// A Mac keeps F11 for itself.
pub fn full_screen_key() -> &'static str {
    if is_mac() { "Ctrl+Cmd+F" } else { "F11" }
}

/// What to give a friend for a code: a link to this page, or else the code itself.
pub fn shareable(code: &str) -> String {
    cfg_select! {
        target_family = "wasm" => crate::browser::link_to(code),
        _ => code.into(),
    }
}

/// Writes a file for the player to keep. A page hands it to the browser, as a download.
pub fn write_file(path: &Path, existing: Existing, bytes: &[u8]) -> Result<(), FileError> {
    #[cfg(target_family = "wasm")]
    if existing == Existing::Replace {
        crate::browser::download(&path.to_string_lossy(), bytes);
        return Ok(());
    }
    file::write(path, existing, bytes)
}
