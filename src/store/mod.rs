//! What is kept on disk.

mod document;
mod folders;
mod presets;
mod records;
mod replays;
mod saves;
mod tallies;

pub use document::{Document, StoreError};
pub use folders::{Kept, Shelf, Store};
pub use presets::Presets;
pub use records::{Board, Record, Records};
pub use replays::{Listing, is_replay, open_replay};
pub use saves::{SaveSlot, SavedRun};
pub use tallies::{Counted, Tally};
