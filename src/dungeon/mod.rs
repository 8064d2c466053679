//! What a dungeon is: tiles on a grid, rooms, and the walking distances between them.

mod bits;
mod distance;
mod flood;
mod geometry;
mod grid;
mod level;
mod metrics;
mod regions;
mod tile;
mod word;

pub(crate) use bits::{BitGrid, Counts};
pub use distance::Distances;
pub(crate) use flood::{Strips, flood};
pub use geometry::{BadSize, Dir, Pos, Rect, Size};
pub use grid::Grid;
pub use level::{Level, Room, RoomKind};
pub use metrics::{Metric, Metrics};
pub(crate) use regions::{Groups, Regions, Run};
pub use tile::Tile;
