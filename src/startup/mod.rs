//! What differs between systems as the game starts.

mod advice;
#[cfg(windows)]
pub mod console;

pub use advice::{Distribution, Failure, System};
