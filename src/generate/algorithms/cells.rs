//! What the two room grids share: the cells, the links between them, and their corridors.

use crate::{
    dice::Dice,
    dungeon::{Dir, Grid, Pos, Rect, Size, Tile},
    generate::{Knob, Mark, canvas::Canvas},
};

/// The originals' cells are wide because a terminal's letters are tall. Our tiles are square, so
/// squarer cells are suggested.
pub const CELL_WIDTH: Knob = Knob::number(
    "cell-width",
    "Cell width",
    "The least width of a cell, which holds at most one room",
)
.allows(8..=60)
.rolls(12..=26)
.starts_at(26)
.in_tiles()
.slides(|_| 8..=28)
.suggests(15);

/// The knob for the cells' height, which the two games set differently.
pub const fn cell_height(original: i32) -> Knob {
    Knob::number("cell-height", "Cell height", "The least height of a cell")
        .allows(6..=30)
        .rolls(7..=12)
        .starts_at(original)
        .in_tiles()
        .slides(|_| 6..=18)
        .suggests(12)
}

/// A map cut into equal cells. A cell goes by its column and row.
pub struct Cells {
    /// The top-left cell's tiles.
    first: Rect,
    /// For each cell, a bit for each direction in which it has a link.
    links: Grid<u8>,
}

impl Cells {
    /// Cuts the canvas into as many cells of at least `least` tiles as fit, and outlines them.
    pub fn cut(canvas: &mut Canvas, least: Size) -> Self {
        let map = canvas.tiles().size();
        let share = |length: i32, least: i32| {
            let count = (length / least).max(1);
            (count, length / count, length % count / 2)
        };
        let (columns, width, left) = share(map.width - 2, least.width);
        let (rows, height, top) = share(map.height, least.height);
        let cells = Self {
            first: Rect::new(left + 1, top, width, height),
            links: Grid::filled(Size::new(columns, rows), 0),
        };
        canvas.pieces = cells.all().map(|cell| cells.area(cell)).collect();
        canvas.phase("Cut the map into a grid of cells.");
        for cell in cells.all() {
            canvas.mark(Mark::Outline(cells.area(cell)));
        }
        cells
    }

    /// The columns and rows.
    pub fn count(&self) -> Size {
        self.links.size()
    }

    /// Every cell, in reading order.
    pub fn all(&self) -> impl Iterator<Item = Pos> + use<> {
        self.count().rect().positions()
    }

    pub fn random(&self, dice: &mut Dice) -> Pos {
        self.links.pos_of(dice.below(self.count().area()))
    }

    /// The cell's tiles.
    pub fn area(&self, cell: Pos) -> Rect {
        Rect {
            x: self.first.x + cell.x * self.first.width,
            y: self.first.y + cell.y * self.first.height,
            ..self.first
        }
    }

    pub fn has_links(&self, cell: Pos) -> bool {
        self.links[cell] != 0
    }

    /// The ways from `cell` to the neighbours that it has no direct link with.
    pub fn unlinked(&self, cell: Pos) -> impl Iterator<Item = Dir> {
        Dir::ALL.into_iter().filter(move |&dir| {
            self.links[cell] & 1 << dir as u8 == 0 && self.count().rect().contains(cell.step(dir))
        })
    }

    /// Links `cell` to its neighbour in the direction `dir`.
    pub fn link(&mut self, cell: Pos, dir: Dir) -> CellLink {
        let other = cell.step(dir);
        self.links[cell] |= 1 << dir as u8;
        self.links[other] |= 1 << dir.back() as u8;
        let (from, to, dir) = match dir {
            Dir::East | Dir::South => (cell, other, dir),
            Dir::West | Dir::North => (other, cell, dir.back()),
        };
        CellLink { from, to, dir }
    }
}

/// Two neighbouring cells to join, the left or upper one first.
#[derive(Clone, Copy)]
pub struct CellLink {
    pub from: Pos,
    pub to: Pos,
    /// East or south.
    pub dir: Dir,
}

/// One of up to four directions, at random.
pub fn pick_dir(choices: impl Iterator<Item = Dir>, dice: &mut Dice) -> Option<Dir> {
    let (mut found, mut count) = (Dir::ALL, 0);
    for dir in choices {
        found[count] = dir;
        count += 1;
    }
    dice.pick(&found[..count])
}

/// How many steps east or south it is from `from` to level with `to`.
pub fn steps_along(dir: Dir, from: Pos, to: Pos) -> i32 {
    let (dx, dy) = dir.delta();
    (to.x - from.x) * dx + (to.y - from.y) * dy
}

/// Digs from `from` for `jog` steps east or south, sideways until level with `to`, and on to it.
pub fn dig_z_corridor(canvas: &mut Canvas, from: Pos, to: Pos, dir: Dir, jog: i32) {
    let rest = steps_along(dir, from, to) - jog;
    let turns = [from, from.steps(dir, jog), to.steps(dir, -rest), to];
    for leg in turns.windows(2) {
        canvas.mark(Mark::Digger(leg[1]));
        canvas.fill(Rect::spanning(leg[0], leg[1]), Tile::Corridor);
    }
}
