//! Recursive division, the one method that builds walls instead of digging.

use super::Maze;
use crate::{
    dice::Dice,
    dungeon::{Dir, Pos, Rect, Tile},
    generate::{Mark, canvas::Canvas},
};

impl Maze {
    /// Recursive division: parts an open hall by a wall with one gap, then each half likewise.
    pub fn dig_by_division(&mut self, canvas: &mut Canvas, dice: &mut Dice) {
        canvas.phase("Start with one open hall. Build a wall across it with one gap, then do the same to each half, until every hall is one cell wide.");
        if canvas.is_recording() {
            canvas.fill(self.area, Tile::Corridor);
        }
        let mut picking = dice.quick();
        let mut halls = vec![self.cells.rect()];
        while let Some(hall) = halls.pop() {
            let Rect { width, height, .. } = hall;
            if width == 1 || height == 1 {
                let dir = if width == 1 { Dir::South } else { Dir::East };
                let mut cell = self.cell(hall.corner());
                for _ in 1..width.max(height) {
                    cell = self.open(cell, dir);
                }
                continue;
            }
            let mut roll = |faces: i32| picking.below(faces as usize) as i32;
            let (mut first, mut second) = (hall, hall);
            let (gap, dir) = if width + roll(2) > height {
                first.width = 1 + roll(width - 1);
                (second.x, second.width) = (first.right() + 1, width - first.width);
                (Pos::new(first.right(), hall.y + roll(height)), Dir::East)
            } else {
                first.height = 1 + roll(height - 1);
                (second.y, second.height) = (first.bottom() + 1, height - first.height);
                (Pos::new(hall.x + roll(width), first.bottom()), Dir::South)
            };
            self.open(self.cell(gap), dir);
            if canvas.is_recording() {
                self.show_wall(canvas, hall, gap, dir);
            }
            halls.extend([second, first]);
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
