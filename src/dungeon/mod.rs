//! What a dungeon is: tiles on a grid, rooms, and the walking distances between them.

mod distance;
mod geometry;
mod grid;
mod level;
mod metrics;
mod tile;

pub use distance::Distances;
pub use geometry::{BadSize, Dir, Pos, Rect, Size};
pub use grid::Grid;
pub use level::{Level, Room, RoomKind};
pub use metrics::{Metric, Metrics};
pub use tile::Tile;
