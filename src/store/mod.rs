//! What is kept on disk.

mod document;
pub mod file;
mod folders;
mod presets;
mod records;
mod replays;
mod saves;

pub use document::{Document, StoreError};
pub use folders::{Kept, Shelf, Store};
pub use presets::Presets;
pub use records::{Board, Counted, Record, Records, Tally};
pub use replays::{Listing, is_replay, open_replay};
pub use saves::{SaveSlot, SavedRun};
