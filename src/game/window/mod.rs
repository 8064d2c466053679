//! Where the game is shown: a desktop's window, or a page's canvas.

#[cfg(not(target_family = "wasm"))]
mod desktop;
mod engine;
#[cfg(target_family = "wasm")]
mod page;
#[cfg(target_family = "wasm")]
mod reports;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(not(target_family = "wasm"))]
pub use desktop::plugin;
#[cfg(target_family = "wasm")]
pub use page::{launch_from_link, plugin};
