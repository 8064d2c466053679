//! What a dungeon is: tiles on a grid, rooms, and the walking distances between them.

mod bits;
mod distance;
mod geometry;
mod grid;
mod level;
mod metrics;
mod regions;
mod tile;

pub(crate) use bits::{BitGrid, Counts};
pub use distance::Distances;
pub(crate) use distance::flood;
pub use geometry::{BadSize, Dir, Pos, Rect, Size};
pub use grid::Grid;
pub use level::{Level, Room, RoomKind};
pub use metrics::{Metric, Metrics};
pub(crate) use regions::{Groups, Regions, Run};
pub use tile::Tile;
