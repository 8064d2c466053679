//! Recursive division, the one method that builds walls instead of digging.

use std::{hint::select_unpredictable, sync::LazyLock};

use super::{Maze, rows::Row};
use crate::{
    dice::{Dice, QuickDice},
    dungeon::{Dir, Pos, Rect, Tile},
    generate::{Mark, canvas::Canvas},
};

// Every cell ends up in one strip, a hall that is one cell wide. Noting only the ends of strips
// and the gaps in walls spares the division any loop or branch, and the rows are dug afterwards.
const GAP_EAST: u8 = 1;
const GAP_SOUTH: u8 = 2;
const TOP_OF_UPRIGHT_STRIP: u8 = 4;
const END_OF_STRIP: u8 = 8;

/// A hall of at most this many cells is small. Most halls are.
const SMALL: u32 = 9;
/// The ways to divide a small hall to the end all have odds that are whole parts of this.
const FATES: u32 = 192;
const STAMP_SIDE: usize = 4;

/// The notes of a small hall, from its top left.
type Stamp = [u8; STAMP_SIDE * STAMP_SIDE];

/// Every fate of every small hall, by [`Hall::shape`].
static STAMPS: LazyLock<Vec<[Stamp; FATES as usize]>> = LazyLock::new(|| {
    let stamp = |hall: Hall, fate: usize| {
        let mut notes = Stamp::default();
        if hall.is_small() {
            hall.divide_to_end(
                &mut notes,
                STAMP_SIDE as u32,
                &mut (fate as u32),
                &mut |_| {},
            );
        }
        notes
    };
    let sizes = (2..=4).flat_map(|width| (2..=4).map(move |height| (width, height)));
    let halls = sizes.map(|(width, height)| Hall {
        first: 0,
        width,
        height,
    });
    halls
        .map(|hall| std::array::from_fn(|fate| stamp(hall, fate)))
        .collect()
});

/// A block of cells.
#[derive(Clone, Copy, Default)]
struct Hall {
    first: u32,
    width: u16,
    height: u16,
}

/// One wall across a hall.
#[derive(Clone, Copy)]
struct Wall {
    hall: Hall,
    is_upright: bool,
    /// The cell above its gap, or to the left of it.
    gap: u32,
    halves: [Hall; 2],
}

impl Hall {
    #[inline]
    fn is_strip(self) -> bool {
        self.width.min(self.height) == 1
    }

    #[inline]
    fn is_small(self) -> bool {
        u32::from(self.width) * u32::from(self.height) <= SMALL
    }

    fn shape(self) -> usize {
        usize::from(3 * (self.width - 2) + self.height - 2)
    }

    /// Builds a wall across its longer side. `below` rolls a number below the one that it is given.
    #[inline(always)]
    fn divide(self, notes: &mut [u8], pitch: u32, mut below: impl FnMut(u32) -> u32) -> Wall {
        let (width, height) = (u32::from(self.width), u32::from(self.height));
        let is_upright = width + below(1 + u32::from(width == height)) > height;
        let either = |upright: u32, flat: u32| select_unpredictable(is_upright, upright, flat);
        let (length, breadth) = (width.max(height), width.min(height));
        let (onward, along_wall) = (either(1, pitch), either(pitch, 1));
        let cut = 1 + below(length - 1);
        let gap = self.first + (cut - 1) * onward + below(breadth) * along_wall;
        notes[gap as usize] |= either(GAP_EAST.into(), GAP_SOUTH.into()) as u8;
        let mut half = |first: u32, length: u32| {
            let is_strip = u8::from(length == 1);
            notes[first as usize] |= is_strip * u8::from(is_upright) * TOP_OF_UPRIGHT_STRIP;
            notes[(first + (breadth - 1) * along_wall) as usize] |= is_strip * END_OF_STRIP;
            Self {
                first,
                width: either(length, breadth) as u16,
                height: either(breadth, length) as u16,
            }
        };
        let halves = [
            half(self.first, cut),
            half(self.first + cut * onward, length - cut),
        ];
        Wall {
            hall: self,
            is_upright,
            gap,
            halves,
        }
    }

    /// Divides a small hall into strips, taking each roll from the digits of `fate`.
    fn divide_to_end(
        self,
        notes: &mut [u8],
        pitch: u32,
        fate: &mut u32,
        see: &mut dyn FnMut(Wall),
    ) {
        let wall = self.divide(notes, pitch, |faces| {
            std::mem::replace(fate, *fate / faces) % faces
        });
        see(wall);
        for half in wall.halves.into_iter().filter(|half| !half.is_strip()) {
            half.divide_to_end(notes, pitch, fate, see);
        }
    }
}

impl Maze {
    /// Recursive division: parts an open hall by a wall with one gap, then each half likewise.
    pub fn dig_by_division(&mut self, canvas: &mut Canvas, dice: &mut Dice) {
        canvas.phase("Start with one open hall. Build a wall across it with one gap, then do the same to each half, until every hall is one cell wide.");
        if canvas.is_recording() {
            canvas.fill(self.area, Tile::Corridor);
        }
        let mut notes = vec![0; self.states.len() + STAMP_SIDE * self.pitch];
        // Each wall takes at least two cells off a large hall, and a small one has at least four.
        let mut large = vec![Hall::default(); self.cells.area() / 2 + 2];
        let mut small = vec![Hall::default(); self.cells.area() / 4 + 2];
        large[0] = Hall {
            first: self.cell(Pos::default()) as u32,
            width: self.cells.width as u16,
            height: self.cells.height as u16,
        };
        let (mut done, mut larges, mut smalls, mut picking) = (0, 1, 0, dice.quick());
        while done < larges {
            let below = |faces: u32| picking.below(faces as usize) as u32;
            let wall = large[done].divide(&mut notes, self.pitch as u32, below);
            for half in wall.halves {
                (large[larges], small[smalls]) = (half, half);
                larges += usize::from(!half.is_strip() & !half.is_small());
                smalls += usize::from(!half.is_strip() & half.is_small());
            }
            if canvas.is_recording() {
                self.show_wall(canvas, wall);
            }
            done += 1;
        }
        self.finish_small_halls(canvas, &small[..smalls], &mut notes, &mut picking);
        self.open_strips(&notes);
    }

    fn finish_small_halls(
        &self,
        canvas: &mut Canvas,
        halls: &[Hall],
        notes: &mut [u8],
        picking: &mut QuickDice,
    ) {
        let stamps = &STAMPS[..];
        for hall in halls {
            let fate = picking.below(FATES as usize);
            if canvas.is_recording() {
                let see = &mut |wall| self.show_wall(canvas, wall);
                hall.divide_to_end(notes, self.pitch as u32, &mut (fate as u32), see);
                continue;
            }
            let (rows, _) = stamps[hall.shape()][fate].as_chunks::<STAMP_SIDE>();
            for (y, &row) in rows.iter().enumerate() {
                if let Some(notes) = notes[hall.first as usize + y * self.pitch..].first_chunk_mut()
                {
                    *notes = (u32::from_ne_bytes(*notes) | u32::from_ne_bytes(row)).to_ne_bytes();
                }
            }
        }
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

    #[cold]
    fn show_wall(&self, canvas: &mut Canvas, wall: Wall) {
        let Pos { x, y } = self.place(wall.hall.first as usize);
        let hall = Rect::new(x, y, wall.hall.width.into(), wall.hall.height.into());
        let gap = self.place(wall.gap as usize);
        let dir = if wall.is_upright {
            Dir::East
        } else {
            Dir::South
        };
        let last = hall.far_corner();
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
