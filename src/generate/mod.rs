//! Turning a [`Recipe`] into a [`Level`](crate::dungeon::Level).

mod advice;
mod algorithms;
mod build;
mod canvas;
mod changes;
mod code;
mod error;
mod generator;
mod knob;
mod panel;
pub mod passes;
mod pipeline;
mod playback;
mod recipe;
mod recorder;
mod site;
mod spots;
mod stages;
mod storey;

pub use advice::FilledIn;
pub use algorithms::GENERATORS;
pub use canvas::Canvas;
pub use error::RecipeError;
pub(crate) use error::nearest;
pub use generator::{Generator, Preset};
pub use knob::{Knob, KnobKind, KnobValues};
pub use pipeline::Pipeline;
pub use playback::{Phase, Playback};
pub use recipe::Recipe;
pub use recorder::Mark;
pub use site::{Site, Stage};
pub use spots::Markers;
pub use stages::nooks::Nooks;
pub use storey::Storey;
