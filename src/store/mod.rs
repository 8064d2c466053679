//! What is kept between launches, on any [`Storage`].

#[cfg(target_family = "wasm")]
mod browser;
mod document;
mod fields;
mod files;
mod folders;
mod memory;
mod presets;
mod records;
mod replays;
mod saves;
mod storage;
mod tallies;

pub use document::{Document, StoreError};
pub use fields::{Piecemeal, Salvage};
pub use files::Files;
pub use folders::{Kept, Shelf, Store};
pub use memory::Memory;
pub use presets::Presets;
pub use records::{Board, Record, Records};
pub use replays::{Filed, Listing, claims_replay, is_replay, open_replay, parse_replay};
pub use saves::{Resumed, SaveListing, SaveSlot, Search};
pub use storage::{Entry, Lock, Storage};
pub use tallies::{Counted, Tally};
