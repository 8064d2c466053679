//! The techniques that the generators are put together from, for yours too.
//!
//! | To | Use |
//! |---|---|
//! | Dig a maze by any of ten methods, then trim or loop its dead ends | [`Maze`] |
//! | Wear caves out of static, or grow rooms lumpy | [`Patch`] |
//! | Make one dungeon of separate pockets | [`Pockets`] |
//! | Cut the map into pieces, and join them up again | [`Partition`] |
//! | Fill one piece | [`room_within`], [`roughen`], [`carve_grotto`], [`carve_maze`] |
//!
//! Each shows its work in the playback. Every block that you give one must lie within
//! [`Canvas::inside`](super::Canvas::inside).
//!
//! ```
//! use darkways::{
//!     dungeon::Tile,
//!     generate::{Generator, Recipe, passes::Patch},
//! };
//!
//! static BURROWS: Generator = Generator::new("burrows", "Little caves.", &[], |canvas, _, dice| {
//!     canvas.phase("Wear little caves out of static.");
//!     let mut patch = Patch::noise(canvas.inside(), 58, dice);
//!     patch.erode_by_five_of_nine();
//!     patch.erode_by_five_of_nine();
//!     patch.paint(canvas, Tile::Cave);
//!     canvas.phase("Tunnel between them.");
//!     patch.pockets().tunnel(canvas, 20, dice);
//! });
//!
//! let level = Recipe::new(&BURROWS).build()?;
//! assert!(level.tiles.cells().contains(&Tile::Corridor));
//! # Ok::<(), darkways::generate::RecipeError>(())
//! ```

mod automata;
mod maze;
mod partition;
mod patch;
mod rooms;
mod tunnels;

pub use maze::{Cell, Maze, Ways};
pub use partition::Partition;
pub use patch::{Patch, Pockets};
pub use rooms::{carve_grotto, carve_maze, room_within, roughen};

use super::Recipe;
use crate::dungeon::Size;

/// A count that was chosen for a map of the default size, scaled to the area of this one.
/// Only a count of none becomes none.
pub fn scaled_to_area(count: i32, size: Size) -> u32 {
    let usual = Recipe::DEFAULT_SIZE.area() as u64;
    let scaled = (count as u64 * size.area() as u64 + usual / 2) / usual;
    scaled.max(u64::from(count > 0)) as u32
}
