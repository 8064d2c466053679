//! A level as a graph: areas, and the links between them.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Grid, KeyKind, Pos, Rect, Tile, area_map::AreaMap};

/// An area's place in [`Layout::areas`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AreaId(pub u32);

impl AreaId {
    /// Its place in [`Layout::areas`].
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Whether an area is somewhere to be, or a way between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AreaKind {
    /// A room, or a chamber of a cave.
    Room,
    /// A corridor, a maze or a crack.
    Passage,
}

/// What a room is to the dungeon, whatever the setting calls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    /// It holds the start, or is the first room that one comes to.
    Entrance,
    /// It is large, or many ways meet in it.
    Hall,
    /// Any other room.
    Side,
    /// A dead end behind a lock.
    Vault,
    /// It lies behind a secret door.
    Hidden,
    /// It holds the Flame, or the stairs down.
    Sanctum,
}

/// A room or a passage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area {
    /// Room or passage.
    pub kind: AreaKind,
    /// The smallest block that holds it.
    pub bounds: Rect,
    /// How many tiles it has.
    pub tiles: u32,
    /// Its commonest floor, which also lies under its furniture.
    pub floor: Tile,
    /// A room's number, from 1 in walking order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u32>,
    /// With a setting, what a room is to the dungeon.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub purpose: Option<Purpose>,
    /// With a setting, what a room was used for, such as `ossuary`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub role: Option<Cow<'static, str>>,
    /// With a setting, a room's name, such as `Bone Gallery`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<Cow<'static, str>>,
    /// One line on a room, where there is something to say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<Box<str>>,
}

/// What stands in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    /// Nothing: the areas touch.
    None,
    /// A door that anyone can open.
    Plain,
    /// A door that takes this key.
    Locked(KeyKind),
    /// A door that looks like wall.
    Secret,
}

impl Door {
    /// The permanent name.
    pub const fn key(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Plain => "plain",
            Self::Locked(_) => "locked",
            Self::Secret => "secret",
        }
    }
}

/// A way between areas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link<'a> {
    /// The areas that it joins, lowest first. An opening joins two; a door may join more, or one
    /// if it opens on rock.
    pub areas: &'a [AreaId],
    /// The leaves of its door, or else the tiles on one side of the opening.
    pub tiles: &'a [Pos],
    /// What stands in it.
    pub door: Door,
}

/// Where a link's areas and tiles end in the layout's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct LinkEnds {
    areas: u32,
    tiles: u32,
    door: Door,
}

/// The links of a level, in three lists however many there are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Links {
    ends: Vec<LinkEnds>,
    areas: Vec<AreaId>,
    tiles: Vec<Pos>,
}

impl Links {
    /// Secret doors come last.
    pub fn drop_secrets(&mut self) {
        while self.ends.pop_if(|link| link.door == Door::Secret).is_some() {}
        let last = self.ends.last();
        self.areas
            .truncate(last.map_or(0, |link| link.areas as usize));
        self.tiles
            .truncate(last.map_or(0, |link| link.tiles as usize));
    }

    pub fn push(&mut self, link: Link) {
        self.areas.extend_from_slice(link.areas);
        self.tiles.extend_from_slice(link.tiles);
        self.ends.push(LinkEnds {
            areas: self.areas.len() as u32,
            tiles: self.tiles.len() as u32,
            door: link.door,
        });
    }
}

/// A level's areas and links. [`Level::layout`](super::Level::layout) gives it.
///
/// Every walkable tile that is not a door lies in exactly one area, and so does the floor under
/// a solid prop. Every door is in exactly one link, and any two areas that touch have one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The rooms and passages. An [`AreaId`] is an index into this.
    pub areas: Vec<Area>,
    pub(super) links: Links,
    pub(super) marks: AreaMap,
}

impl Layout {
    /// One with no areas and no links.
    #[cfg(feature = "gui")]
    pub(crate) fn empty() -> Self {
        Self {
            areas: Vec::new(),
            links: Links::default(),
            marks: AreaMap::Plain(Grid::filled(super::Size::new(0, 0), 0)),
        }
    }

    /// The area that `pos` lies in. Walls, doors, water and chasms lie in none.
    #[inline]
    pub fn id_at(&self, pos: Pos) -> Option<AreaId> {
        self.marks.at(pos).checked_sub(1).map(AreaId)
    }

    /// The area that `pos` lies in.
    #[inline]
    pub fn area_at(&self, pos: Pos) -> Option<&Area> {
        self.id_at(pos).map(|id| &self.areas[id.index()])
    }

    /// How many tiles of `block`, which is inside the map, an area has.
    pub(crate) fn count_in(&self, id: AreaId, block: Rect) -> usize {
        let in_row = |y: i32| {
            let marks = &self.marks.row(y)[block.x as usize..][..block.width as usize];
            marks.iter().filter(|&&mark| mark == id.0 + 1).count()
        };
        (block.y..=block.bottom()).map(in_row).sum()
    }

    /// Gives back the memory that a finished layout does not need.
    pub(crate) fn shrink(&mut self) {
        self.marks.shrink();
        self.areas.shrink_to_fit();
        self.links.ends.shrink_to_fit();
        self.links.areas.shrink_to_fit();
        self.links.tiles.shrink_to_fit();
    }

    /// Takes a tile out of its area.
    pub(crate) fn remove(&mut self, pos: Pos) {
        if let Some(id) = self.id_at(pos) {
            self.areas[id.index()].tiles -= 1;
            self.marks.plain()[pos] = 0;
        }
    }

    /// The rooms, by their numbers.
    pub fn rooms(&self) -> Vec<(AreaId, &Area)> {
        self.room_ids()
            .into_iter()
            .map(|id| (id, &self.areas[id.index()]))
            .collect()
    }

    pub(crate) fn room_ids(&self) -> Vec<AreaId> {
        let rooms = (0..)
            .map(AreaId)
            .zip(&self.areas)
            .filter(|(_, area)| area.kind == AreaKind::Room);
        let mut rooms = Vec::from_iter(rooms.map(|(id, area)| (area.number, id)));
        rooms.sort_unstable();
        rooms.into_iter().map(|(_, id)| id).collect()
    }

    /// Every link.
    pub fn links(&self) -> impl ExactSizeIterator<Item = Link<'_>> {
        (0..self.links.ends.len()).map(|index| self.link(index))
    }

    /// One of the [`links`](Self::links).
    #[inline]
    pub fn link(&self, index: usize) -> Link<'_> {
        let Links { ends, areas, tiles } = &self.links;
        let (first_area, first_tile) = match index.checked_sub(1) {
            Some(before) => (ends[before].areas, ends[before].tiles),
            None => (0, 0),
        };
        let end = ends[index];
        Link {
            areas: &areas[first_area as usize..end.areas as usize],
            tiles: &tiles[first_tile as usize..end.tiles as usize],
            door: end.door,
        }
    }

    /// The walkable tiles of each area, as runs one tile high in reading order.
    pub fn spans(&self, tiles: &Grid<Tile>) -> Vec<Vec<Rect>> {
        let mut spans = vec![Vec::<Rect>::new(); self.areas.len()];
        for (y, row) in (0..).zip(tiles.rows()) {
            let (marks, mut last) = (self.marks.row(y), 0);
            for (x, (&mark, tile)) in (0..).zip(marks.iter().zip(row)) {
                let mark = if tile.is_walkable() { mark } else { 0 };
                if mark != 0 {
                    let spans = &mut spans[mark as usize - 1];
                    match spans.last_mut() {
                        Some(span) if mark == last => span.width += 1,
                        _ => spans.push(Rect::new(x, y, 1, 1)),
                    }
                }
                last = mark;
            }
        }
        spans
    }

    /// A tile of an area near its middle, for a number or a name.
    pub fn middle(&self, id: AreaId) -> Pos {
        let bounds = self.areas[id.index()].bounds;
        let centre = bounds.centre();
        if self.id_at(centre) == Some(id) {
            return centre;
        }
        let inside = bounds
            .positions()
            .filter(|&pos| self.id_at(pos) == Some(id));
        inside
            .min_by_key(|pos| pos.distance_squared(centre))
            .unwrap_or(centre)
    }
}
