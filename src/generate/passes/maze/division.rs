//! Recursive division, the one method that builds walls instead of digging.

use std::hint::select_unpredictable;

use super::{Maze, rows::Row};
use crate::{
    dice::Dice,
    dungeon::{Dir, Pos, Rect, Tile},
    generate::{Mark, canvas::Canvas},
};

// Every cell ends up in one strip, a hall that is one cell wide. Noting only the ends of strips
// and the gaps in walls spares the division any loop or branch, and the rows are dug afterwards.
const GAP_EAST: u8 = 1;
const GAP_SOUTH: u8 = 2;
const TOP_OF_UPRIGHT_STRIP: u8 = 4;
const END_OF_STRIP: u8 = 8;

/// A block of cells, at least two each way.
#[derive(Clone, Copy, Default)]
struct Hall {
    first: u32,
    width: u16,
    height: u16,
}

impl Maze {
    /// Recursive division: parts an open hall by a wall with one gap, then each half likewise.
    pub fn dig_by_division(&mut self, canvas: &mut Canvas, dice: &mut Dice) {
        canvas.phase("Start with one open hall. Build a wall across it with one gap, then do the same to each half, until every hall is one cell wide.");
        if canvas.is_recording() {
            canvas.fill(self.area, Tile::Corridor);
        }
        let mut notes = vec![0; self.states.len()];
        let mut halls = vec![Hall {
            first: self.cell(Pos::default()) as u32,
            width: self.cells.width as u16,
            height: self.cells.height as u16,
        }];
        let mut halves = Vec::new();
        while !halls.is_empty() {
            self.divide_each(canvas, &halls, &mut halves, &mut notes, dice);
            std::mem::swap(&mut halls, &mut halves);
        }
        self.open_strips(&notes);
    }

    /// Divides every hall once, and lists the halves that are not yet strips.
    fn divide_each(
        &self,
        canvas: &mut Canvas,
        halls: &[Hall],
        halves: &mut Vec<Hall>,
        notes: &mut [u8],
        dice: &mut Dice,
    ) {
        halves.resize(2 * halls.len(), Hall::default());
        let (mut count, pitch) = (0, self.pitch as u32);
        for &hall in halls {
            let luck = dice.bits();
            let below = |shift: u32, bound: u32| {
                (((luck >> shift & 0x7fff_ffff) * u64::from(bound)) >> 31) as u32
            };
            let (width, height) = (u32::from(hall.width), u32::from(hall.height));
            let is_upright = width + (luck & 1) as u32 > height;
            let either = |upright: u32, flat: u32| select_unpredictable(is_upright, upright, flat);
            let (length, breadth) = (either(width, height), either(height, width));
            let (onward, along_wall) = (either(1, pitch), either(pitch, 1));
            let cut = 1 + below(1, length - 1);
            let gap = hall.first + (cut - 1) * onward + below(32, breadth) * along_wall;
            notes[gap as usize] |= either(GAP_EAST.into(), GAP_SOUTH.into()) as u8;
            for (first, length) in [(hall.first, cut), (hall.first + cut * onward, length - cut)] {
                let is_strip = u8::from(length == 1);
                notes[first as usize] |= is_strip * u8::from(is_upright) * TOP_OF_UPRIGHT_STRIP;
                notes[(first + (breadth - 1) * along_wall) as usize] |= is_strip * END_OF_STRIP;
                halves[count] = Hall {
                    first,
                    width: either(length, breadth) as u16,
                    height: either(breadth, length) as u16,
                };
                count += usize::from(length > 1);
            }
            if canvas.is_recording() {
                let Pos { x, y } = self.place(hall.first as usize);
                let dir = if is_upright { Dir::East } else { Dir::South };
                let hall = Rect::new(x, y, width as i32, height as i32);
                self.show_wall(canvas, hall, self.place(gap as usize), dir);
            }
        }
        halves.truncate(count);
    }

    fn open_strips(&mut self, notes: &[u8]) {
        let width = self.cells.width as usize;
        let mut row = Row::new(width);
        // For each column, a one while an upright strip runs on down it.
        let mut running = vec![0u8; width];
        for y in 0..self.cells.height {
            let first = self.row_ends(y)[0];
            let (here, above) = (
                &notes[first..][..width],
                &notes[first - self.pitch..][..width],
            );
            let (east, north) = (&mut row.east[..width], &mut row.north[..width]);
            for x in 0..width {
                let has = |note: u8| u8::from(here[x] & note != 0);
                let (is_upright, goes_on) = (
                    running[x] | has(TOP_OF_UPRIGHT_STRIP),
                    has(END_OF_STRIP) ^ 1,
                );
                north[x] = running[x] | u8::from(above[x] & GAP_SOUTH != 0);
                east[x] = has(GAP_EAST) | goes_on & !is_upright;
                running[x] = is_upright & goes_on;
            }
            self.open_row(y, &row);
        }
    }

    /// Builds the wall across `hall` whose gap leads in `dir` from the cell at `gap`.
    #[cold]
    fn show_wall(&self, canvas: &mut Canvas, hall: Rect, gap: Pos, dir: Dir) {
        let last = Pos::new(hall.right(), hall.bottom());
        let tiles = Rect::spanning(self.tile(hall.corner()), self.tile(last));
        let (near, far) = (self.tile(gap), self.tile(gap.step(dir)));
        let way = Rect::spanning(near.step(dir), far.step(dir.back()));
        let wall = match dir {
            Dir::East => Rect::new(way.x, tiles.y, way.width, tiles.height),
            _ => Rect::new(tiles.x, way.y, tiles.width, way.height),
        };
        let shows_marks = self.shows_marks(canvas);
        if shows_marks {
            canvas.mark(Mark::Tint(tiles, 0));
        }
        canvas.fill(wall, Tile::Rock);
        canvas.fill(way, Tile::Corridor);
        if shows_marks {
            canvas.mark(Mark::Erase(tiles));
        }
    }
}
