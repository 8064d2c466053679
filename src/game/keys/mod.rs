//! What each key does, on any keyboard layout.

mod bindings;
mod layout;

pub use bindings::{Action, Bindings, Key, REBINDABLE};
pub use layout::{KeyboardLayout, PLACES, letter_of};
