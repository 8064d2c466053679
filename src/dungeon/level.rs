//! A finished dungeon.

use serde::{Deserialize, Serialize};

use super::{Distances, Grid, Pos, Rect, Size, Tile};

/// A dungeon with a start and a Flame. Its outermost ring of tiles is always solid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// The map.
    pub tiles: Grid<Tile>,
    /// Where Pot begins.
    pub start: Pos,
    /// Where the Flame burns.
    pub flame: Pos,
    /// Steps on the shortest way to the Flame. Only a map from a file can have no way.
    pub shortest: Option<u32>,
    /// The rooms that the generator placed.
    pub rooms: Vec<Room>,
    /// How many rooms the knobs asked for, where a generator can fall short.
    pub rooms_asked: Option<u32>,
    /// The pieces, cells or sectors that the generator cut the map into.
    pub pieces: Vec<Rect>,
    /// How many dungeons were thrown away before this one.
    pub rerolls: u32,
}

impl Level {
    /// A level that has no rooms and says nothing of how it was made. Its border must be solid.
    pub fn bare(tiles: Grid<Tile>, start: Pos, flame: Pos) -> Self {
        Self {
            shortest: Distances::measure(&tiles, start).to(flame),
            tiles,
            start,
            flame,
            rooms: Vec::new(),
            rooms_asked: None,
            pieces: Vec::new(),
            rerolls: 0,
        }
    }

    /// Whether something may be put here: plain floor that holds neither the start nor the Flame.
    pub(crate) fn is_free(&self, pos: Pos) -> bool {
        self.tiles[pos].is_plain_floor() && pos != self.start && pos != self.flame
    }

    /// The width and height, border included.
    pub fn size(&self) -> Size {
        self.tiles.size()
    }
}

/// A room, or a cave or maze that stands in for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// The smallest block that holds its floor.
    #[serde(flatten)]
    pub bounds: Rect,
    /// What fills it.
    pub kind: RoomKind,
}

/// What fills a [`Room`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RoomKind {
    /// A room with no light of its own.
    Dark,
    /// A room of [`Tile::LitRoom`].
    Lit,
    /// A cave.
    Cave,
    /// A small maze.
    Maze,
}
