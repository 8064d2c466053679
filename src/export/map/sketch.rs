//! One floor as a file shows it, which may still lack a start or a Flame.

use std::collections::BTreeSet;

use super::{
    error::Fault,
    text::outline,
    words::{Label, Words},
};
use crate::{
    dice::Seed,
    dungeon::{
        Bulk, Grid, KeyKind, Level, Lock, Pos, Prop, PropKind, Rect, Room, RoomKind, Size, Tile,
    },
    export::floor::one_line,
    generate::Markers,
};

/// What a file shows. Its methods take positions as the file gives them.
#[derive(Debug)]
pub struct Sketch {
    pub tiles: Grid<Tile>,
    pub start: Option<Pos>,
    pub flame: Option<Pos>,
    /// The file's position for the top left tile.
    pub origin: Pos,
    pub rooms: Vec<Room>,
    pub locks: Vec<Lock>,
    pub props: Vec<Prop>,
    pub words: Words,
    /// How the file was taken, as parts of a sentence.
    pub remarks: Vec<String>,
}

impl Sketch {
    pub fn new(tiles: Grid<Tile>) -> Self {
        Self {
            tiles,
            start: None,
            flame: None,
            origin: Pos::new(0, 0),
            rooms: Vec::new(),
            locks: Vec::new(),
            props: Vec::new(),
            words: Words::default(),
            remarks: Vec::new(),
        }
    }

    /// Puts the markers that are missing in the gaps of the outer wall, if those leave no choice.
    pub fn enter_by_gaps(&mut self) {
        let mut ring = Vec::from_iter(outline(self.tiles.size()));
        let is_open = |pos: &Pos| self.tiles.is_walkable(*pos);
        let wall = ring.iter().position(|pos| !is_open(pos)).unwrap_or(0);
        ring.rotate_left(wall);
        if 3 * ring.iter().filter(|pos| is_open(pos)).count() > ring.len() {
            return;
        }
        let is_marked = |pos: &Pos| [self.start, self.flame].contains(&Some(*pos));
        let gaps = ring.split(|pos| !is_open(pos));
        let free = gaps.filter(|gap| !gap.iter().any(is_marked));
        let mut free = Vec::from_iter(free.filter_map(|gap| gap.get(gap.len() / 2).copied()));
        free.sort_by_key(|pos| (pos.y, pos.x));
        // In our own notation, a lone marker has its partner from the seed.
        let is_foreign = !self.remarks.is_empty();
        let what = match (self.start, self.flame, &free[..]) {
            (None, None, &[start, flame]) => {
                (self.start, self.flame) = (Some(start), Some(flame));
                "two gaps in the outer wall as the start and the Flame"
            }
            (Some(_), None, &[flame]) if is_foreign => {
                self.flame = Some(flame);
                "gap in the outer wall as the Flame"
            }
            (None, Some(_), &[start]) if is_foreign => {
                self.start = Some(start);
                "gap in the outer wall as the start"
            }
            _ => return,
        };
        self.remarks.push(format!("took the {what}"));
    }

    /// Adds a wall all round, unless there is one. It comes before anything is put on the tiles.
    pub fn walled(self) -> Result<Self, Fault> {
        if outline(self.tiles.size()).all(|pos| self.tiles[pos].is_wall()) {
            return Ok(self);
        }
        let size = self.tiles.size().rect().grown(1).size();
        if size.width.max(size.height) > Size::MAX_SIDE {
            return Err(Fault::TooLarge);
        }
        let mut tiles = Grid::filled(size, Tile::Rock);
        for (y, row) in (1..).zip(self.tiles.rows()) {
            tiles.row_mut(y)[1..=row.len()].copy_from_slice(row);
        }
        Ok(Self {
            tiles,
            start: self.start.map(|pos| pos.offset(1, 1)),
            flame: self.flame.map(|pos| pos.offset(1, 1)),
            origin: self.origin.offset(-1, -1),
            ..self
        })
    }

    /// Where a block lies on the tiles, if all of it does.
    pub fn inside(&self, block: Rect) -> Option<Rect> {
        let fit = |from: i32, origin: i32, length: i32, side: i32| {
            let from = from.checked_sub(origin)?;
            (from >= 0 && length > 0 && length <= side - from).then_some(from)
        };
        let size = self.tiles.size();
        Some(Rect {
            x: fit(block.x, self.origin.x, block.width, size.width)?,
            y: fit(block.y, self.origin.y, block.height, size.height)?,
            ..block
        })
    }

    pub fn locate(&self, pos: Pos) -> Option<Pos> {
        self.inside(Rect::new(pos.x, pos.y, 1, 1)).map(Rect::corner)
    }

    fn on_floor(&self, what: &'static str, pos: Pos) -> Result<Pos, Fault> {
        let found = self.locate(pos).filter(|&pos| self.tiles.is_walkable(pos));
        found.ok_or(Fault::OffFloor(what, pos.x, pos.y))
    }

    pub fn mark(&mut self, start: Option<Pos>, flame: Option<Pos>) -> Result<(), Fault> {
        let agreed = |what, drawn: Option<Pos>, given: Option<Pos>| match given
            .map(|pos| self.on_floor(what, pos))
            .transpose()?
        {
            Some(pos) if drawn.is_some_and(|drawn| drawn != pos) => Err(Fault::TwoPlaces(what)),
            given => Ok(given.or(drawn)),
        };
        let start = agreed("start", self.start, start)?;
        (self.start, self.flame) = (start, agreed("Flame", self.flame, flame)?);
        match start.is_some() && start == self.flame {
            true => Err(Fault::SameTile),
            false => Ok(()),
        }
    }

    /// Rows show lit floor as plain floor; the rooms say which it is.
    pub fn set_rooms(&mut self, rooms: impl IntoIterator<Item = Room>) -> Result<(), Fault> {
        // The bounds of caves overlap a little.
        let mut left = 16 * self.tiles.size().area();
        for (number, room) in (1..).zip(rooms) {
            let bounds = self.inside(room.bounds).ok_or(Fault::RoomOutside(number))?;
            left = (left.checked_sub(bounds.size().area())).ok_or(Fault::RoomsOverlap)?;
            let is_lit = room.kind == RoomKind::Lit;
            for pos in bounds.positions().take_while(|_| is_lit) {
                if self.tiles[pos] == Tile::Room {
                    self.tiles[pos] = Tile::LitRoom;
                }
            }
            self.rooms.push(Room { bounds, ..room });
        }
        Ok(())
    }

    /// Makes doors of one kind of those of `leaves` that are still doors, and returns them.
    pub fn set_doors(&mut self, leaves: &[Pos], kind: Tile) -> Vec<Pos> {
        let found = leaves.iter().filter_map(|&pos| self.locate(pos));
        let doors = Vec::from_iter(found.filter(|&pos| self.tiles[pos].is_door()));
        for &pos in &doors {
            self.tiles[pos] = kind;
        }
        doors
    }

    /// A key whose door is gone goes with it.
    pub fn add_lock(&mut self, key: KeyKind, key_at: Pos, leaves: &[Pos]) -> Result<(), Fault> {
        let door = self.set_doors(leaves, Tile::LockedDoor);
        if door.is_empty() {
            return Ok(());
        } else if self.locks.iter().any(|lock| lock.key == key) {
            return Err(Fault::LikeKeys);
        }
        let key_at = self.on_floor("key", key_at)?;
        self.locks.push(Lock { key, key_at, door });
        Ok(())
    }

    /// Checks that every locked door has a key.
    pub fn check_locks(&self) -> Result<(), Fault> {
        let leaves = BTreeSet::from_iter(self.locks.iter().flat_map(|lock| &lock.door));
        let mut tiles = self.tiles.size().rect().positions();
        match tiles.find(|pos| self.tiles[*pos] == Tile::LockedDoor && !leaves.contains(pos)) {
            Some(pos) => Err(Fault::NoKey(pos.x + self.origin.x, pos.y + self.origin.y)),
            None => Ok(()),
        }
    }

    /// A prop that no longer suits its tile is left out: the tiles are what was edited.
    pub fn add_prop(&mut self, Prop { kind, at }: Prop) {
        let suits = |&at: &Pos| match kind.bulk() {
            Bulk::Low | Bulk::Tall => matches!(self.tiles[at], Tile::LowProp | Tile::TallProp),
            Bulk::Flat => self.tiles[at].is_walkable(),
            Bulk::Hung => self.tiles[at].is_wall() && !self.tiles.at(at.offset(0, 1)).is_wall(),
        };
        if let Some(at) = self.locate(at).filter(suits) {
            self.props.push(Prop { kind, at });
        }
    }

    pub fn add_label(&mut self, mut label: Label) {
        let mut is_telling = label.purpose.is_some();
        for text in [&mut label.role, &mut label.name, &mut label.note] {
            *text = text.as_deref().map(one_line).filter(|it| !it.is_empty());
            is_telling |= text.is_some();
        }
        label.blocks = Vec::from_iter(label.blocks.iter().filter_map(|&block| self.inside(block)));
        self.words.labels.extend(is_telling.then_some(label));
    }

    /// The level without its words, with any missing marker placed by `seed`.
    pub fn plan(&self, seed: Seed) -> Result<Level, Fault> {
        let markers =
            Markers::place(&self.tiles, self.start, self.flame, seed).ok_or(Fault::NoRoom)?;
        let mut level = Level {
            shortest: markers.shortest,
            rooms: self.rooms.clone(),
            locks: self.locks.clone(),
            ..Level::unmeasured(self.tiles.clone(), markers.start, markers.flame)
        };
        for (index, &tile) in self.tiles.cells().iter().enumerate() {
            match tile {
                Tile::LowProp => level.put_prop(self.tiles.pos_of(index), PropKind::Crate),
                Tile::TallProp => level.put_prop(self.tiles.pos_of(index), PropKind::Pillar),
                _ => {}
            }
        }
        for prop in &self.props {
            level.put_prop(prop.at, prop.kind);
        }
        if level.rooms.is_empty() {
            return Ok(level);
        }
        // Rooms that were filled in go.
        Ok(level.edit(|_| {})?)
    }

    /// How the file was taken, and what is left to the seed.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let missing = match (self.start, self.flame) {
            (None, None) => Some("the start and the Flame"),
            (None, Some(_)) => Some("the start"),
            (Some(_), None) => Some("the Flame"),
            (Some(_), Some(_)) => None,
        };
        let placed = missing.map(|markers| format!("placed {markers} by the seed"));
        let further = placed.into_iter().chain(self.words.remark());
        self.remarks.iter().cloned().chain(further)
    }

    /// Whether it shows `built`, words apart.
    pub fn shows(&self, built: &Level) -> bool {
        let look = |tile: Tile| (tile.symbol(), tile.is_door().then_some(tile));
        let mut tiles = self.tiles.cells().iter().zip(built.tiles.cells());
        let keys =
            |locks: &[Lock]| Vec::from_iter(locks.iter().map(|lock| (lock.key, lock.key_at)));
        let mut doors = self.locks.iter().zip(&built.locks);
        self.tiles.size() == built.size()
            && (self.start, self.flame) == (Some(built.start), Some(built.flame))
            && (self.rooms == built.rooms || self.rooms.is_empty() && built.place.is_some())
            && tiles.all(|(&drawn, &built)| look(drawn) == look(built))
            && keys(&self.locks) == keys(&built.locks)
            && doors.all(|(drawn, built)| built.door.iter().all(|leaf| drawn.door.contains(leaf)))
            && self.props.iter().copied().eq(built.props.iter())
            && (built.place.is_none() || self.words.setting == built.setting())
    }
}
