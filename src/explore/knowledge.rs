//! What one explorer has seen.

use std::collections::{BTreeMap, BTreeSet};

use super::{KeyRing, Sight, lit_rooms::LitRooms};
use crate::dungeon::{Dir, Grid, KeyKind, Level, Pos, Rect, Size, Tile};

// A cell is one more than its tile's number, or zero while unseen, with these flags above that.
const TILE: u8 = (1 << Tile::BITS) - 1;
const IN_VIEW: u8 = 1 << Tile::BITS;
const STOOD: u8 = 1 << (Tile::BITS + 1);
const DARKWAY: u8 = 1 << (Tile::BITS + 2);
/// Part of a lit room that has been measured.
const MEASURED: u8 = 1 << (Tile::BITS + 3);

/// Darkways are counted in square blocks of this side, so that listing them skips empty blocks.
const BLOCK: i32 = 16;

/// One explorer's memory of a level, and its present view.
#[derive(Clone, Debug)]
pub struct Knowledge {
    cells: Grid<u8>,
    darkways_by_block: Grid<u16>,
    here: Pos,
    heading: Option<Dir>,
    sight: Option<Sight>,
    view: Vec<Pos>,
    /// The lit room that it is in, walls included.
    lit_room: Rect,
    lit_rooms: LitRooms,
    revealed: Vec<Pos>,
    /// Tiles learnt without sight, which the next look reports as revealed.
    told: Vec<Pos>,
    seen_bounds: Rect,
    seen: usize,
    goal: Option<Pos>,
    /// The leaves of locked doors that it has seen, and the key that each takes.
    locks: BTreeMap<Pos, KeyKind>,
    /// The keys that it has seen, and where they lay.
    keys_seen: Vec<(KeyKind, Pos)>,
    keys: KeyRing,
    tells: BTreeSet<Pos>,
}

impl Knowledge {
    /// Knowing nothing of a map of this size. Memory is touched only as tiles are seen.
    pub fn new(size: Size) -> Self {
        let blocks = Size::new(size.width / BLOCK + 1, size.height / BLOCK + 1);
        Self {
            cells: Grid::filled(size, 0),
            darkways_by_block: Grid::filled(blocks, 0),
            here: Pos::default(),
            heading: None,
            sight: None,
            view: Vec::new(),
            lit_room: Rect::default(),
            lit_rooms: LitRooms::default(),
            revealed: Vec::new(),
            told: Vec::new(),
            seen_bounds: Rect::default(),
            seen: 0,
            goal: None,
            locks: BTreeMap::new(),
            keys_seen: Vec::new(),
            keys: KeyRing::default(),
            tells: BTreeSet::new(),
        }
    }

    /// The size of the map.
    pub fn size(&self) -> Size {
        self.cells.size()
    }

    #[inline]
    fn cell(&self, pos: Pos) -> u8 {
        self.cells.get(pos).unwrap_or(0)
    }

    /// The tile at `pos`, if it has been seen. A secret door is rock until it has been found.
    #[inline]
    pub fn tile(&self, pos: Pos) -> Option<Tile> {
        let number = (self.cell(pos) & TILE).checked_sub(1)?;
        Some(Tile::ALL[usize::from(number)])
    }

    /// Whether `pos` is known to be somewhere that it can stand, with the keys that it has.
    #[inline]
    pub fn is_walkable(&self, pos: Pos) -> bool {
        match self.tile(pos) {
            Some(Tile::LockedDoor) => self.lock_at(pos).is_some_and(|key| self.keys.has(key)),
            tile => tile.is_some_and(Tile::is_walkable),
        }
    }

    /// Whether `pos` is in view now.
    #[inline]
    pub fn in_view(&self, pos: Pos) -> bool {
        self.cell(pos) & IN_VIEW != 0 || self.lit_room.contains(pos)
    }

    /// Whether the explorer has stood at `pos`. A door is open once it has.
    #[inline]
    pub fn has_stood(&self, pos: Pos) -> bool {
        self.cell(pos) & STOOD != 0
    }

    /// Whether `pos` is a darkway: known floor with an unseen tile on one of its four sides.
    #[inline]
    pub fn is_darkway(&self, pos: Pos) -> bool {
        self.cell(pos) & DARKWAY != 0
    }

    /// The darkways within `area`. Parts of the map that have none cost next to nothing.
    pub fn darkways(&self, area: Rect) -> impl Iterator<Item = Pos> {
        let area = area.overlap(self.seen_bounds);
        let last = Pos::new(area.right(), area.bottom());
        Rect::spanning(block_of(area.corner()), block_of(last))
            .positions()
            .filter(|&block| self.darkways_by_block.get(block).is_some_and(|n| n > 0))
            .map(|block| Rect::new(block.x * BLOCK, block.y * BLOCK, BLOCK, BLOCK))
            .flat_map(move |block| block.overlap(area).positions())
            .filter(|&pos| self.is_darkway(pos))
    }

    /// Where the explorer last looked from.
    #[inline]
    pub fn here(&self) -> Pos {
        self.here
    }

    /// The direction of the step that brought it here, if one did.
    pub fn heading(&self) -> Option<Dir> {
        self.heading
    }

    /// How far it saw when it last looked; none before its first look.
    pub fn sight(&self) -> Option<Sight> {
        self.sight
    }

    /// The tiles that the last look added to what is known.
    pub fn revealed(&self) -> &[Pos] {
        &self.revealed
    }

    /// The smallest block that holds every known tile.
    pub fn seen_bounds(&self) -> Rect {
        self.seen_bounds
    }

    /// How many tiles are known.
    pub fn seen(&self) -> usize {
        self.seen
    }

    /// Where the Flame is, once its tile is known.
    pub fn goal(&self) -> Option<Pos> {
        self.goal
    }

    /// The keys that it has picked up.
    pub fn keys(&self) -> KeyRing {
        self.keys
    }

    /// The keys that it has seen and not picked up, and where they lie.
    pub fn keys_lying(&self) -> impl Iterator<Item = (KeyKind, Pos)> {
        (self.keys_seen.iter().copied()).filter(|&(key, _)| !self.keys.has(key))
    }

    /// The key that the door at `pos` takes, if it has seen a lock there.
    pub fn lock_at(&self, pos: Pos) -> Option<KeyKind> {
        self.locks.get(&pos).copied()
    }

    /// A leaf of the door that `key` fits, if it has seen that door and not been through it.
    pub fn lock_for(&self, key: KeyKind) -> Option<Pos> {
        let leaves = || (self.locks.iter()).filter_map(|(&pos, &it)| (it == key).then_some(pos));
        let nearest = leaves().min_by_key(|leaf| leaf.manhattan(self.here));
        nearest.filter(|_| !leaves().any(|leaf| self.has_stood(leaf)))
    }

    /// Whether the wall at `pos` showed the small tell of a secret door, and is yet to be pushed.
    pub fn has_tell(&self, pos: Pos) -> bool {
        self.tells.contains(&pos)
    }

    /// Learns that it has these keys. It needs no telling of a key that it has stood on.
    pub fn learn_keys(&mut self, keys: KeyRing) {
        if keys != self.keys {
            self.keys = keys.iter().fold(self.keys, KeyRing::with);
        }
    }

    /// Stands at `here` and looks around, unless that would show just what the last look did.
    /// Says whether it looked.
    #[inline]
    pub fn look(&mut self, level: &Level, here: Pos, sight: Sight) -> bool {
        let changed = here != self.here || self.sight != Some(sight) || !self.told.is_empty();
        if changed {
            self.look_afresh(level, here, sight);
        }
        changed
    }

    /// Learns tiles without seeing them, as from a map. The next look lists them as revealed.
    pub fn reveal(&mut self, level: &Level, tiles: impl IntoIterator<Item = Pos>) {
        for pos in tiles {
            if self.cells.get(pos).is_some_and(|cell| cell & TILE == 0) {
                self.learn(level, pos);
                self.told.push(pos);
            }
        }
    }

    fn look_afresh(&mut self, level: &Level, here: Pos, sight: Sight) {
        if here != self.here {
            self.heading = self.sight.and(self.here.dir_to(here));
        }
        (self.here, self.sight) = (here, Some(sight));
        self.cells[here] |= STOOD;

        let mut view = std::mem::take(&mut self.view);
        for pos in view.drain(..) {
            self.cells[pos] &= !IN_VIEW;
        }
        let blocks_light = |pos| level.tiles[pos].blocks_light(|| self.cells[pos] & STOOD != 0);
        sight.look(here, blocks_light, |pos| view.push(pos));

        self.revealed.clear();
        self.revealed.append(&mut self.told);
        if self.tells.remove(&here) {
            self.cells[here] &= !TILE;
            self.seen -= 1;
        }
        for &pos in &view {
            self.cells[pos] |= IN_VIEW;
            self.see(level, pos);
        }
        self.view = view;

        let underfoot = self.keys_seen.iter().filter(|&&(_, at)| at == here);
        self.keys = underfoot.fold(self.keys, |ring, &(key, _)| ring.with(key));
        if !self.lit_room.grown(-1).contains(here) {
            self.lit_room = self.lit_room_at(level, here).unwrap_or_default();
        }
    }

    /// The lit room, walls included, that `here` is in or is a doorway of. It is seen whole the
    /// first time.
    fn lit_room_at(&mut self, level: &Level, here: Pos) -> Option<Rect> {
        let mut near = std::iter::once(here).chain(here.neighbours());
        let inside = near.find(|&pos| level.tiles[pos] == Tile::LitRoom)?;
        if let Some(room) = self.lit_rooms.at(inside) {
            return Some(room.grown(1));
        }
        let claim = |pos: Pos| {
            let is_new = self.cells[pos] & MEASURED == 0;
            self.cells[pos] |= MEASURED;
            is_new
        };
        let room = self
            .lit_rooms
            .measure(&level.tiles, inside, claim)?
            .grown(1);
        room.positions().for_each(|pos| self.see(level, pos));
        Some(room)
    }

    #[inline]
    fn see(&mut self, level: &Level, pos: Pos) {
        if self.cells[pos] & TILE == 0 {
            self.learn(level, pos);
            self.revealed.push(pos);
        }
    }

    fn learn(&mut self, level: &Level, pos: Pos) {
        let mut tile = level.tiles[pos];
        if tile == Tile::SecretDoor && !self.has_stood(pos) {
            self.tells.insert(pos);
            tile = tile.disguised();
        }
        self.cells[pos] |= tile as u8 + 1;
        if pos == level.flame {
            self.goal = Some(pos);
        }
        for lock in &level.locks {
            if lock.key_at == pos {
                self.keys_seen.push((lock.key, pos));
            }
            if tile == Tile::LockedDoor && lock.door.contains(&pos) {
                self.locks.entry(pos).or_insert(lock.key);
            }
        }
        self.seen_bounds = self.seen_bounds.including(pos);
        self.seen += 1;

        if tile.is_walkable() && self.touches_dark(pos) {
            self.cells[pos] |= DARKWAY;
            self.darkways_by_block[block_of(pos)] += 1;
        }
        for next in pos.neighbours() {
            if self.is_darkway(next) && !self.touches_dark(next) {
                self.cells[next] &= !DARKWAY;
                self.darkways_by_block[block_of(next)] -= 1;
            }
        }
    }

    #[inline]
    fn touches_dark(&self, floor: Pos) -> bool {
        Dir::ALL
            .iter()
            .any(|&dir| self.cells[floor.step(dir)] & TILE == 0)
    }
}

#[inline]
fn block_of(pos: Pos) -> Pos {
    Pos::new(pos.x / BLOCK, pos.y / BLOCK)
}
