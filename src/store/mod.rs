//! What is kept on disk.

mod document;
pub mod file;
mod folders;
mod presets;

pub use document::{Document, StoreError};
pub use folders::{Kept, Shelf, Store};
pub use presets::Presets;
