//! The pictures and sounds, embedded in the program, and the rules for choosing among them.

mod atlas;
mod autotile;
mod door;
mod face;
pub mod light;
pub mod palette;
mod picture;
mod places;
mod props;
mod rays;
mod scenery;
mod shape;
mod sound;
mod sprite;
mod stack;
mod theme;
mod thumbnail;

pub use atlas::Atlas;
pub use autotile::{TileArt, tile_art};
pub use door::DoorState;
pub use face::{Face, Mood};
pub use picture::{Picture, SHEET_COLUMNS, TILE, TYPEFACE, icon, logo, sprite_sheet, tile_sheet};
pub use scenery::Scenery;
pub use sound::{Sound, ambience};
pub use sprite::{Glaze, Pose, Sign, Sprite};
pub use stack::{Cell, Stack};
pub use theme::{Theme, overview_colour};
pub use thumbnail::Overview;
