//! What a dungeon is: tiles on a grid, rooms, and the walking distances between them.

mod area_map;
mod areas;
mod bits;
mod chambers;
mod distance;
mod flood;
mod geometry;
mod grid;
mod layout;
mod level;
mod links;
mod lock;
mod metrics;
pub(crate) mod named;
pub mod outline;
mod place;
mod prop;
mod regions;
mod stored;
mod tile;
mod word;

pub(crate) use areas::{is_ground, open_floor};
pub(crate) use bits::{BitGrid, Counts};
pub use distance::Distances;
pub(crate) use flood::{Strips, flood};
pub use geometry::{BadSize, Dir, Pos, Rect, Size};
pub use grid::Grid;
pub use layout::{Area, AreaId, AreaKind, Door, Layout, Link, Purpose};
pub use level::{BadLevel, Level, Room, RoomKind};
pub use lock::{KeyKind, Lock};
pub use metrics::{Contents, Metric, Metrics};
pub(crate) use place::district;
pub use place::{Liquid, Place, Setting};
pub use prop::{Bulk, Glow, Prop, PropKind, Props};
pub(crate) use regions::{Groups, Labels, Regions, Run};
pub use tile::Tile;
