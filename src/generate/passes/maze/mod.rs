//! A maze of cells, and how its lines become tiles of rock.
//!
//! Mazes are dug in a small grid of cells, one byte each, and turned into tiles at the end.

mod division;
mod growth;
mod rows;
mod show;
mod walks;
mod ways;

use self::ways::State;
pub use self::ways::Ways;
use crate::{
    dice::Dice,
    dungeon::{BitGrid, Dir, Pos, Rect, Size, Tile},
    generate::canvas::Canvas,
};

/// A cell's place in a [`Maze`].
pub type Cell = usize;

/// Cells to dig passages between, two tiles apart.
///
/// Dig a new maze by one of the `dig_by` methods or by your own, and then [`paint`](Self::paint) it.
pub struct Maze {
    /// The tiles that it covers, with a cell in each corner.
    area: Rect,
    cells: Size,
    /// Cells in a row, counting the ring of bedrock around the maze.
    pitch: usize,
    /// What to add to a cell to get its neighbour, in sixteen bits for each direction. Each step
    /// of a digger waits for the last, and a shift is over sooner than a look in an array.
    offsets: u64,
    states: Vec<State>,
}

/// Where a cell lies along a side of `tiles`. An even side has a tile to spare, which thickens
/// the middle wall rather than the border.
#[inline]
fn tile_offset(cell: i32, tiles: i32) -> i32 {
    2 * cell + i32::from(tiles % 2 == 0 && cell >= tiles / 4)
}

/// `inside` for every cell, in a ring of `bedrock`.
fn per_cell<T: Copy>(cells: Size, inside: T, bedrock: T) -> Vec<T> {
    let (pitch, rows) = (cells.width as usize + 2, cells.height as usize + 2);
    let mut values = vec![bedrock; pitch * rows];
    for row in values.chunks_exact_mut(pitch).take(rows - 1).skip(1) {
        row[1..pitch - 1].fill(inside);
    }
    values
}

impl Maze {
    /// Undug cells covering `area`, which is at least three tiles each way.
    ///
    /// # Panics
    ///
    /// If it is smaller.
    pub fn new(area: Rect) -> Self {
        assert!(area.width.min(area.height) >= 3, "a maze needs 3x3 tiles");
        let cells = Size::new((area.width + 1) / 2, (area.height + 1) / 2);
        let pitch = cells.width as usize + 2;
        let offsets = [-(pitch as i16), 1, pitch as i16, -1]
            .into_iter()
            .rfold(0, |all, offset| all << 16 | u64::from(offset as u16));
        Self {
            area,
            cells,
            pitch,
            offsets,
            states: per_cell(cells, State::UNDUG, State::SPENT),
        }
    }

    /// The columns and rows of cells.
    pub fn cells(&self) -> Size {
        self.cells
    }

    /// The cell in a column and row.
    #[inline]
    fn cell(&self, place: Pos) -> Cell {
        (place.y + 1) as usize * self.pitch + (place.x + 1) as usize
    }

    /// The column and row of a cell.
    #[inline]
    fn place(&self, cell: Cell) -> Pos {
        let (cell, pitch) = (cell as u32, self.pitch as u32);
        Pos::new((cell % pitch) as i32 - 1, (cell / pitch) as i32 - 1)
    }

    /// The tile of the cell in a column and row.
    pub fn tile(&self, place: Pos) -> Pos {
        self.area.corner().offset(
            tile_offset(place.x, self.area.width),
            tile_offset(place.y, self.area.height),
        )
    }

    #[inline]
    fn passages(&self, cell: Cell) -> Ways {
        self.states[cell].passages()
    }

    #[inline]
    fn is_hall(&self, cell: Cell) -> bool {
        self.passages(cell) != Ways::NONE
    }

    #[inline]
    fn next(&self, cell: Cell, dir: Dir) -> Cell {
        cell.wrapping_add_signed(((self.offsets >> (16 * dir as u32)) as i16).into())
    }

    /// The cells that are floor.
    pub(crate) fn halls(&self) -> BitGrid {
        let rows = self.states[self.pitch + 1..].chunks(self.pitch);
        BitGrid::from_rows(self.cells, rows, |cell| cell.passages() != Ways::NONE)
    }

    /// The column and row of any cell.
    pub fn random_place(&self, dice: &mut Dice) -> Pos {
        Pos::new(
            dice.between(0, self.cells.width - 1),
            dice.between(0, self.cells.height - 1),
        )
    }

    /// Puts a digger down in the cell in a column and row.
    pub fn break_ground(&mut self, place: Pos) -> Cell {
        let cell = self.cell(place);
        self.states[cell] = State::SPENT;
        cell
    }

    /// The ways from `cell` to cells that no digger has reached.
    #[inline]
    pub fn undug_ways(&self, cell: Cell) -> Ways {
        let (pitch, north) = (self.pitch, cell - self.pitch);
        let around = &self.states[north..][..2 * pitch + 1];
        State::undug_among([0, pitch + 1, 2 * pitch, pitch - 1].map(|side| around[side]))
    }

    /// The ways from `cell` to cells that are floor.
    #[inline]
    fn hall_ways(&self, cell: Cell) -> Ways {
        Ways::from_sides(Dir::ALL.map(|dir| self.is_hall(self.next(cell, dir))))
    }

    /// The first and last cells of a row.
    #[inline]
    fn row_ends(&self, y: i32) -> [Cell; 2] {
        [0, self.cells.width - 1].map(|x| self.cell(Pos::new(x, y)))
    }

    /// Digs from `cell` to the next one, which must be in the maze, and returns that.
    #[inline(always)]
    pub fn dig(&mut self, canvas: &mut Canvas, cell: Cell, dir: Dir) -> Cell {
        let next = self.next(cell, dir);
        self.states[cell].open(dir);
        self.states[next].open(dir.back());
        if canvas.is_recording() {
            self.show_dig(canvas, cell, next);
        }
        next
    }

    fn dead_ends(&self) -> Vec<u32> {
        let (mut found, mut count) = (Vec::new(), 0);
        for (y, row) in self.states.chunks_exact(self.pitch).enumerate() {
            found.resize(count + self.pitch, 0);
            for (x, cell) in row.iter().enumerate() {
                found[count] = (y * self.pitch + x) as u32;
                count += usize::from(cell.passages().is_single());
            }
        }
        found.truncate(count);
        found
    }

    /// Fills in the last cell of every dead end of a perfect maze, `passes` times over.
    /// It stops early rather than leave fewer than `least_cells`.
    pub fn trim_dead_ends(&mut self, canvas: &mut Canvas, passes: i32, least_cells: usize) {
        let (mut tips, mut left) = (self.dead_ends(), self.cells.area());
        for _ in 0..passes {
            if left < least_cells + tips.len() {
                return;
            }
            left -= tips.len();
            let mut new_tips = 0;
            for at in 0..tips.len() {
                let tip = tips[at] as Cell;
                let way_out = self.passages(tip).first();
                self.states[tip] = State::SPENT;
                let behind = self.next(tip, way_out);
                self.states[behind].close(way_out.back());
                tips[new_tips] = behind as u32;
                new_tips += usize::from(self.passages(behind).is_single());
                if canvas.is_recording() {
                    let (tip, behind) = (self.tile_of(tip), self.tile_of(behind));
                    canvas.fill(without_end(Rect::spanning(tip, behind), behind), Tile::Rock);
                }
            }
            tips.truncate(new_tips);
        }
    }

    /// Lets `percent` in a hundred dead ends dig on until they break into another hall,
    /// turning `turns` times in a hundred steps.
    pub fn loop_dead_ends(
        &mut self,
        canvas: &mut Canvas,
        percent: i32,
        turns: i32,
        dice: &mut Dice,
    ) {
        if percent == 0 {
            return;
        }
        for tip in self.dead_ends() {
            let tip = tip as Cell;
            if dice.percent(percent) && self.passages(tip).is_single() {
                self.dig_on(canvas, tip, turns, dice);
            }
        }
    }

    fn dig_on(&mut self, canvas: &mut Canvas, mut cell: Cell, turns: i32, dice: &mut Dice) {
        let homeward = self.passages(cell).first();
        let (mut place, mut heading) = (self.place(cell), homeward.back());
        loop {
            let Size { width, height } = self.cells;
            let inside = [
                place.y > 0,
                place.x < width - 1,
                place.y < height - 1,
                place.x > 0,
            ];
            let ways = Ways::from_sides(inside).without(heading.back());
            if !ways.has(heading) || dice.percent(turns) {
                // A digger that heads home only when cornered does not curl into its own trail.
                let choices = [
                    ways.without(heading).without(homeward),
                    ways.without(homeward),
                ];
                heading = choices
                    .into_iter()
                    .find(|&ways| ways != Ways::NONE)
                    .unwrap_or(ways)
                    .pick(dice);
            }
            let arrives = self.is_hall(self.next(cell, heading));
            (cell, place) = (self.dig(canvas, cell, heading), place.step(heading));
            if arrives {
                return;
            }
        }
    }

    /// Gives every cell, and every line between two, a tile of its own.
    pub fn paint(&self, canvas: &mut Canvas) {
        let floor_if = |open: bool| if open { Tile::Corridor } else { Tile::Rock };
        for row in 0..self.cells.height {
            let cells = &self.states[self.cell(Pos::new(0, row))..][..self.cells.width as usize];
            let top = self.tile(Pos::new(0, row));
            self.paint_row(canvas, top, cells, |ways| {
                [floor_if(ways != Ways::NONE), floor_if(ways.has(Dir::East))]
            });
            for y in top.y + 1..self.tile(Pos::new(0, row + 1)).y.min(self.area.bottom()) {
                self.paint_row(canvas, Pos::new(top.x, y), cells, |ways| {
                    [floor_if(ways.has(Dir::South)), Tile::Rock]
                });
            }
        }
    }

    /// Writes a row of tiles, given those under each cell and to its right.
    #[inline]
    fn paint_row(
        &self,
        canvas: &mut Canvas,
        start: Pos,
        cells: &[State],
        tiles: impl Fn(Ways) -> [Tile; 2],
    ) {
        canvas.write_row(start, self.area.width, |row| {
            let width = row.len();
            let (pairs, last) = row.as_chunks_mut();
            for (pair, cell) in pairs.iter_mut().zip(cells) {
                *pair = tiles(cell.passages());
            }
            match last {
                [last] => *last = tiles(cells[cells.len() - 1].passages())[0],
                _ => {
                    let thick_wall = width / 4 * 2 - 1;
                    row.copy_within(thick_wall..width - 1, thick_wall + 1);
                }
            }
        });
    }
}

/// A straight line of tiles, less the one at one of its ends.
fn without_end(line: Rect, end: Pos) -> Rect {
    let (dx, dy) = if line.width > 1 { (1, 0) } else { (0, 1) };
    let corner = if end == line.corner() {
        end.offset(dx, dy)
    } else {
        line.corner()
    };
    Rect::new(corner.x, corner.y, line.width - dx, line.height - dy)
}
