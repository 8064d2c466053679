//! The game's own art as pixels.

pub mod art;
pub mod indexed;
