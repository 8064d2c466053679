//! What one explorer has seen.

use super::Sight;
use crate::dungeon::{Dir, Grid, Level, Pos, Rect, Size, Tile};

// A cell is one more than its tile's number, or zero while unseen, with these flags above that.
const TILE: u8 = (1 << Tile::BITS) - 1;
const IN_VIEW: u8 = 1 << Tile::BITS;
const STOOD: u8 = 1 << (Tile::BITS + 1);
const DARKWAY: u8 = 1 << (Tile::BITS + 2);
const IN_LIT_ROOM: u8 = 1 << (Tile::BITS + 3);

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
    /// The lit room that it is in. That is gone over only on entering and leaving, since it may be vast.
    lit_room: Rect,
    revealed: Vec<Pos>,
    /// Tiles learnt without sight, which the next look reports as revealed.
    told: Vec<Pos>,
    seen_bounds: Rect,
    seen: usize,
    goal: Option<Pos>,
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
            revealed: Vec::new(),
            told: Vec::new(),
            seen_bounds: Rect::default(),
            seen: 0,
            goal: None,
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

    /// The tile at `pos`, if it has been seen.
    #[inline]
    pub fn tile(&self, pos: Pos) -> Option<Tile> {
        let number = (self.cell(pos) & TILE).checked_sub(1)?;
        Some(Tile::ALL[usize::from(number)])
    }

    /// Whether `pos` is known to be somewhere that one can stand.
    #[inline]
    pub fn is_walkable(&self, pos: Pos) -> bool {
        is_floor(self.cell(pos))
    }

    /// Whether `pos` is in view now.
    #[inline]
    pub fn in_view(&self, pos: Pos) -> bool {
        self.cell(pos) & (IN_VIEW | IN_LIT_ROOM) != 0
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
        for &pos in &view {
            self.see(level, pos, IN_VIEW);
        }
        self.view = view;

        let room = lit_room_at(&level.tiles, here).unwrap_or_default();
        if room != self.lit_room {
            for pos in std::mem::replace(&mut self.lit_room, room).positions() {
                self.cells[pos] &= !IN_LIT_ROOM;
            }
            for pos in room.positions() {
                self.see(level, pos, IN_LIT_ROOM);
            }
        }
    }

    #[inline]
    fn see(&mut self, level: &Level, pos: Pos, flag: u8) {
        self.cells[pos] |= flag;
        if self.cells[pos] & TILE == 0 {
            self.learn(level, pos);
            self.revealed.push(pos);
        }
    }

    fn learn(&mut self, level: &Level, pos: Pos) {
        self.cells[pos] |= level.tiles[pos] as u8 + 1;
        if pos == level.flame {
            self.goal = Some(pos);
        }
        self.seen_bounds = self.seen_bounds.including(pos);
        self.seen += 1;

        if is_floor(self.cells[pos]) && self.touches_dark(pos) {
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
fn is_floor(cell: u8) -> bool {
    (cell & TILE)
        .checked_sub(1)
        .is_some_and(|number| Tile::ALL[usize::from(number)].is_walkable())
}

#[inline]
fn block_of(pos: Pos) -> Pos {
    Pos::new(pos.x / BLOCK, pos.y / BLOCK)
}

/// The lit room, walls included, that `here` is in or is a doorway of.
fn lit_room_at(tiles: &Grid<Tile>, here: Pos) -> Option<Rect> {
    let is_lit = |pos| tiles[pos] == Tile::LitRoom;
    let inside = std::iter::once(here)
        .chain(here.neighbours())
        .find(|&pos| is_lit(pos))?;
    let [north, east, south, west] = Dir::ALL.map(|dir| {
        let mut wall = inside;
        while is_lit(wall) {
            wall = wall.step(dir);
        }
        wall
    });
    Some(Rect::spanning(
        Pos::new(west.x, north.y),
        Pos::new(east.x, south.y),
    ))
}
