//! The mazes that stand in for some of Rogue's dark rooms.

use crate::{
    dice::Dice,
    dungeon::{Dir, Pos, Rect, Room, RoomKind, Tile},
    generate::{
        algorithms::walled_room::{random_spot, wall},
        canvas::Canvas,
        passes,
    },
};

#[derive(Clone, Copy)]
pub struct MazeRoom {
    /// Corridors leave from this box's edges. A top-row maze reaches one row below it.
    frame: Rect,
}

impl MazeRoom {
    /// Fills the cell with a depth-first maze.
    pub fn carve(canvas: &mut Canvas, cell: Rect, top_row: bool, dice: &mut Dice) -> Self {
        let odd_below = |length: i32| (length - 2) | 1;
        let drop = i32::from(top_row);
        let (width, height) = (odd_below(cell.width), odd_below(cell.height));
        let mut bounds = Rect::new(cell.x, cell.y + drop, width, height);
        if bounds.bottom() == canvas.tiles().size().height - 1 {
            bounds.height -= 2;
        }
        let frame = Rect {
            height: bounds.height - drop,
            ..bounds
        };
        let start = Pos::new(
            dice.between(0, frame.width - 1) / 2,
            dice.between(0, frame.height - 1) / 2,
        );
        let mut maze = passes::Maze::new(bounds);
        maze.dig_by_backtracking(canvas, start, 0, dice);
        maze.paint(canvas);
        canvas.rooms.push(Room {
            bounds,
            kind: RoomKind::Maze,
        });
        Self { frame }
    }

    /// A dug tile on one edge, not a corner.
    pub fn exit(self, canvas: &mut Canvas, side: Dir, dice: &mut Dice) -> Pos {
        let edge = wall(self.frame.grown(-1), side);
        let is_dug = |pos: Pos| canvas.tiles()[pos].is_walkable();
        // Where Rogue would search for ever, open the edge between two of the maze's nodes.
        let sealed = !edge.positions().any(is_dug);
        loop {
            let spot = random_spot(edge, dice);
            if is_dug(spot) || sealed && is_dug(spot.step(side.back())) {
                canvas.set(spot, Tile::Corridor);
                return spot;
            }
        }
    }
}
