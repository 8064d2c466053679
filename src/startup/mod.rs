//! What differs between systems as the game starts.

mod advice;

pub use advice::{Distribution, Failure, System};
