//! A level as it is to be drawn.

use super::{Atlas, DoorState, Stack, Theme, autotile, places};
use crate::dungeon::{Bulk, Dir, Grid, Level, Pos, PropKind, Tile};

/// Picks the picture of each tile of a level. It costs nothing to make.
#[derive(Clone, Copy)]
pub struct Scenery<'a> {
    pub(super) level: &'a Level,
    pub(super) tiles: &'a Grid<Tile>,
    pub(super) shows_way_down: bool,
}

impl<'a> Scenery<'a> {
    /// The whole of a level.
    pub fn new(level: &'a Level) -> Self {
        Self {
            level,
            tiles: &level.tiles,
            shows_way_down: true,
        }
    }

    /// With other tiles than the level's own: those built so far, or those with what is secret
    /// turned to rock. Props and stairs show only where these tiles can hold them.
    pub fn showing(self, tiles: &'a Grid<Tile>) -> Self {
        Self { tiles, ..self }
    }

    /// With plain floor where the stairs go down.
    pub fn hiding_way_down(self) -> Self {
        Self {
            shows_way_down: false,
            ..self
        }
    }

    /// The image that the cells are in.
    pub fn atlas(&self, theme: Theme) -> Atlas {
        Atlas::of(self.level, theme)
    }

    /// The picture of the tile at `pos`, which may be beyond the map's edge, with its props and
    /// stairs. `door` is the state of the door on this tile, and changes no other tile.
    pub fn stack(&self, pos: Pos, door: DoorState) -> Stack {
        let is_locked = self.tiles.at(pos) == Tile::LockedDoor;
        let lock = is_locked.then(|| self.level.lock_at(pos)).flatten();
        let key = lock.map(|lock| lock.key);
        match &self.level.place {
            Some(place) => places::stack(self, place, pos, door, key),
            None => autotile::stack(self.tiles, pos, door, key),
        }
    }

    /// What the tile at `pos` seems to be, with any solid prop taken off it.
    #[inline]
    pub(super) fn ground(&self, pos: Pos) -> Tile {
        match self.tiles.at(pos) {
            Tile::LowProp | Tile::TallProp => self.level.ground(pos),
            tile => tile.disguised(),
        }
    }

    #[inline]
    pub(super) fn is_wall(&self, pos: Pos) -> bool {
        self.tiles.at(pos).disguised().is_wall()
    }

    /// The prop that shows at `pos`.
    #[inline]
    pub fn prop(&self, pos: Pos) -> Option<PropKind> {
        self.level.props.at(pos).filter(|kind| match kind.bulk() {
            Bulk::Flat => self.tiles.is_walkable(pos) && !self.is_wall(pos),
            Bulk::Low | Bulk::Tall => kind.solid_tile() == Some(self.tiles.at(pos)),
            Bulk::Hung => self.is_wall(pos) && !self.is_wall(pos.step(Dir::South)),
        })
    }
}
