//! Drawing maps: the print style's design, and both styles as pixels.

pub mod art;
pub mod figure;
pub mod hatch;
pub mod indexed;
pub mod lettering;
pub mod notes;
pub mod pens;
pub mod print;
pub mod raster;
pub mod symbols;
