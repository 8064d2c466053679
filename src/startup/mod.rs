//! What differs between systems as the game starts.

mod advice;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub mod allocator;
#[cfg(windows)]
pub mod console;

pub use advice::{Distribution, Failure, System};
