//! The pictures and sounds, embedded in the program, and the rules for choosing among them.

mod autotile;
pub mod palette;
mod picture;
mod shape;
mod sound;
mod sprite;
mod theme;
mod thumbnail;

pub use autotile::{DoorState, TileArt, tile_art};
pub use picture::{CAPS_FONT, Picture, SHEET_COLUMNS, TILE, icon, logo, sprite_sheet, tile_sheet};
pub use sound::Sound;
pub use sprite::{Glaze, Pose, Sign, Sprite};
pub use theme::{Theme, overview_colour};
pub use thumbnail::{Overview, thumbnail};
