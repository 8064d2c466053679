//! The widgets that the panel, the drawers and the dialogs share.

mod controls;
mod fields;
mod frames;

pub use controls::*;
pub use fields::*;
pub use frames::*;
