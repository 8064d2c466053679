//! The print style, described once as [`marks`] that SVG, PDF and PNG each draw.

pub mod caption;
mod circles;
mod edges;
pub mod font;
mod furniture;
mod hatch;
pub mod legend;
pub mod marks;
pub mod numbers;
mod placing;
pub mod plan;
pub mod raster;
pub mod route;
mod sketch;
pub mod symbols;
mod terrain;
