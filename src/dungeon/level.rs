//! A finished dungeon.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{
    Distances, Glow, Grid, Layout, Lock, Place, Pos, Prop, PropKind, Props, Rect, Setting, Size,
    Tile,
};

/// One floor of a dungeon, with a start and a Flame. Its outermost ring of tiles is always solid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// The map.
    pub tiles: Grid<Tile>,
    /// Where Pot begins.
    pub start: Pos,
    /// Where the Flame burns, or the stairs go down if there is a floor below.
    pub flame: Pos,
    /// Steps on the shortest way to the Flame, with locks open and secret doors shut, as of the
    /// last [`edit`](Self::edit). Only a level that was not generated can have no way.
    pub shortest: Option<u32>,
    /// The rooms that the generator placed. [`layout`](Self::layout) has those of the finished map.
    pub rooms: Vec<Room>,
    /// How many rooms the knobs asked for, where a generator can fall short.
    pub rooms_asked: Option<u32>,
    /// The pieces, cells or sectors that the generator cut the map into.
    pub pieces: Vec<Rect>,
    /// How many dungeons were thrown away before this one.
    pub rerolls: u32,
    /// The locked doors and their keys, in an order in which they can be opened.
    pub locks: Vec<Lock>,
    /// Furniture, growth and lights.
    pub props: Props,
    /// The setting, the rooms' roles and the words, if it has a setting.
    pub place: Option<Place>,
}

/// Why tiles, a start and a Flame do not make a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its fields hold")]
pub enum BadLevel {
    #[error("a level is from 3x3 to {max}x{max} tiles, not {0}", max = Size::MAX_SIDE)]
    Size(Size),
    #[error("a level's border is solid, but ({}, {}) is not", .0.x, .0.y)]
    OpenBorder(Pos),
    #[error("the {what} at ({}, {}) is not on the floor", at.x, at.y)]
    OffFloor { what: &'static str, at: Pos },
    #[error("the locked door at ({}, {}) does not match the level's locks", .0.x, .0.y)]
    Lock(Pos),
}

impl Level {
    /// A level of these tiles, with no setting. Its Flame may be out of reach.
    pub fn new(tiles: Grid<Tile>, start: Pos, flame: Pos) -> Result<Self, BadLevel> {
        Self::unmeasured(tiles, start, flame).edit(|_| {})
    }

    pub(crate) fn unmeasured(tiles: Grid<Tile>, start: Pos, flame: Pos) -> Self {
        Self {
            props: Props::new(tiles.size()),
            tiles,
            start,
            flame,
            shortest: None,
            rooms: Vec::new(),
            rooms_asked: None,
            pieces: Vec::new(),
            rerolls: 0,
            locks: Vec::new(),
            place: None,
        }
    }

    /// Makes a change, checks the result, and brings up to date all that follows from the tiles.
    /// Rooms that have been filled in are dropped, and so are props that have lost their floor or
    /// their wall. The other rooms keep their words.
    pub fn edit(mut self, change: impl FnOnce(&mut Self)) -> Result<Self, BadLevel> {
        change(&mut self);
        self.check()?;
        let (tiles, whole) = (&self.tiles, self.size().rect());
        self.rooms.retain_mut(|room| {
            room.bounds = room.bounds.overlap(whole);
            room.bounds.positions().any(|pos| tiles.is_walkable(pos))
        });
        self.pieces.retain(|&piece| whole.covers(piece));
        let mut props = Props::new(tiles.size());
        for Prop { kind, at } in self.props.within(whole) {
            props.set(at, kind.suits(tiles[at]).then_some(kind));
        }
        self.props = props;
        let distances = self.distances();
        if let Some(mut place) = self.place.take() {
            place.layout = Layout::find_along(&self, &distances).with_words_of(&place.layout);
            place.layout.shrink();
            self.place = Some(place);
        }
        self.shortest = distances.to(self.flame);
        Ok(self)
    }

    /// Whether it can be played: the border is solid, and markers, keys and locks are in place.
    pub fn check(&self) -> Result<(), BadLevel> {
        let (size, whole) = (self.size(), self.size().rect());
        if ![size.width, size.height]
            .iter()
            .all(|side| (3..=Size::MAX_SIDE).contains(side))
        {
            return Err(BadLevel::Size(size));
        }
        let across = (0..whole.width).flat_map(|x| [0, whole.bottom()].map(|y| Pos::new(x, y)));
        let down = (0..whole.height).flat_map(|y| [0, whole.right()].map(|x| Pos::new(x, y)));
        if let Some(open) = across.chain(down).find(|&pos| !self.tiles[pos].is_wall()) {
            return Err(BadLevel::OpenBorder(open));
        }
        let keys = self.locks.iter().map(|lock| ("key", lock.key_at));
        let mut markers = [("start", self.start), ("Flame", self.flame)]
            .into_iter()
            .chain(keys);
        if let Some((what, at)) = markers.find(|&(_, at)| !self.tiles.is_walkable(at)) {
            return Err(BadLevel::OffFloor { what, at });
        }
        let mut leaves = self.locks.iter().flat_map(|lock| &lock.door);
        match leaves.find(|&&pos| self.tiles.at(pos) != Tile::LockedDoor) {
            Some(&pos) => Err(BadLevel::Lock(pos)),
            None => Ok(()),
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

    /// What kind of place it is, if it has a setting.
    pub fn setting(&self) -> Option<Setting> {
        self.place.as_ref().map(|place| place.setting)
    }

    /// Whether the `flame` tile holds stairs down.
    pub fn has_floor_below(&self) -> bool {
        self.place.as_ref().is_some_and(Place::has_floor_below)
    }

    /// Its areas and links. With no setting they are found now, in time proportional to the area.
    pub fn layout(&self) -> Cow<'_, Layout> {
        match &self.place {
            Some(place) => Cow::Borrowed(&place.layout),
            None => Cow::Owned(Layout::find(self)),
        }
    }

    /// The steps from the start to every tile, with locks open and secret doors shut.
    pub fn distances(&self) -> Distances {
        Distances::measure(&self.tiles, self.start)
    }

    /// The lock that has a leaf of its door at `pos`.
    pub fn lock_at(&self, pos: Pos) -> Option<&Lock> {
        self.locks.iter().find(|lock| lock.door.contains(&pos))
    }

    /// Puts a prop at `pos`, and makes the tile solid if the prop is.
    #[inline]
    pub fn put_prop(&mut self, pos: Pos, kind: PropKind) {
        self.props.set(pos, Some(kind));
        if let Some(tile) = kind.solid_tile() {
            self.tiles[pos] = tile;
        }
    }

    /// The tile at `pos` with any solid prop taken off it.
    #[inline]
    pub fn ground(&self, pos: Pos) -> Tile {
        match self.tiles.at(pos) {
            Tile::LowProp | Tile::TallProp => {
                let area = self
                    .place
                    .as_ref()
                    .and_then(|place| place.layout.area_at(pos));
                area.map_or(Tile::Room, |area| area.floor)
            }
            tile => tile,
        }
    }

    /// The light that the prop or the liquid at `pos` gives, if any.
    #[inline]
    pub fn glow_at(&self, pos: Pos) -> Option<Glow> {
        match self.tiles.at(pos) {
            Tile::Water => self.setting()?.liquid().glow(),
            _ => self.props.at(pos)?.glow(),
        }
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
