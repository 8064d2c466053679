//! The parts that buildings are composed of, each drawn from the doorway that leads into it.

use super::{
    frame::Frame,
    shape::{Outline, Shape},
};
use crate::{
    dungeon::{Rect, Room, RoomKind, Tile},
    generate::canvas::Canvas,
};

/// One room or one straight passage.
#[derive(Clone, Copy)]
pub struct Part {
    pub bounds: Rect,
    fill: Fill,
}

#[derive(Clone, Copy)]
enum Fill {
    Way(Tile),
    Room(Frame, Outline),
}

impl Part {
    pub fn carve(&self, canvas: &mut Canvas, frame: Frame) {
        let bounds = frame.rect(self.bounds);
        match self.fill {
            Fill::Way(tile) => canvas.fill(bounds, tile),
            Fill::Room(own, outline) => {
                let (frame, mut row) = (frame.place(own), 0);
                while row < outline.depth {
                    let reach = outline.reach_at(row);
                    let alike =
                        (row..outline.depth).take_while(|&row| outline.reach_at(row) == reach);
                    let rows = alike.count() as i32;
                    canvas.fill(frame.on(row).block(reach, rows), Tile::Room);
                    row += rows;
                }
                let kind = RoomKind::Dark;
                canvas.rooms.push(Room { bounds, kind });
            }
        }
    }
}

/// Rooms and passages that are built together or not at all.
#[derive(Default)]
pub struct Motif {
    pub parts: Vec<Part>,
    /// The smallest block that holds them.
    pub bounds: Rect,
    /// The doorway by which its axis goes on.
    pub onward: Option<Frame>,
    /// Pairs of doorways to either side.
    pub sides: Vec<[Frame; 2]>,
}

/// How the cells of a gallery are laid out.
#[derive(Clone, Copy)]
pub struct Gallery {
    pub outline: Outline,
    pub pairs: i32,
    /// Whether the way between them is a hall and not a passage.
    pub has_hall: bool,
}

impl Motif {
    /// Starts afresh with a passage, and gives the frame at its end.
    pub fn begin(&mut self, passage: i32) -> Frame {
        self.parts.clear();
        self.sides.clear();
        (self.bounds, self.onward) = (Rect::default(), None);
        self.passage(Frame::PLAIN, passage)
    }

    fn add(&mut self, bounds: Rect, fill: Fill) {
        self.bounds = self.bounds.union(bounds);
        self.parts.push(Part { bounds, fill });
    }

    pub fn passage(&mut self, at: Frame, length: i32) -> Frame {
        if length > 0 {
            self.add(at.block(0, length), Fill::Way(Tile::Corridor));
        }
        at.on(length)
    }

    pub fn door(&mut self, at: Frame) -> Frame {
        self.add(at.block(0, 1), Fill::Way(Tile::Door));
        at.on(1)
    }

    /// A room that leads nowhere.
    pub fn room(&mut self, at: Frame, outline: Outline) {
        self.add(
            at.block(outline.reach, outline.depth),
            Fill::Room(at, outline),
        );
    }

    /// A room with a doorway in the middle of each side wall.
    pub fn chapel(&mut self, at: Frame, outline: Outline) {
        self.room(at, outline);
        self.sides
            .push(at.on(outline.waist()).sides(outline.reach + 1));
    }

    /// A room with a doorway in the middle of every wall.
    pub fn chamber(&mut self, at: Frame, outline: Outline) {
        self.chapel(at, outline);
        self.onward = Some(at.on(outline.depth));
    }

    /// A way between two rows of cells.
    pub fn gallery(&mut self, at: Frame, cells: Gallery) {
        let Gallery { outline, pairs, .. } = cells;
        let pitch = 2 * outline.reach + 2;
        let length = pairs * pitch - 1;
        if cells.has_hall {
            self.room(at, Outline::new(Shape::Square, 3, length));
        } else {
            self.passage(at, length);
        }
        for pair in 0..pairs {
            let between = at.on(outline.reach + pair * pitch);
            for side in between.sides(1 + i32::from(cells.has_hall)) {
                let inside = self.door(side);
                self.room(inside, outline);
            }
        }
        self.onward = Some(at.on(length));
    }

    /// A passage all the way round a room, whose door is on the far side or else on both.
    pub fn cloister(&mut self, at: Frame, court: Outline, is_open: bool) {
        let (reach, depth) = (court.reach + 2, court.depth + 4);
        for row in [0, depth - 1] {
            self.add(at.on(row).block(reach, 1), Fill::Way(Tile::Corridor));
        }
        for side in at.sides(reach) {
            let walk = Rect::spanning(side.origin, side.pos(depth - 1, 0));
            self.add(walk, Fill::Way(Tile::Corridor));
        }
        if is_open {
            self.passage(at.on(1), 1);
        }
        self.room(at.on(2), court);
        self.door(at.on(depth - 2));
        self.sides.push(at.on(depth / 2).sides(reach + 1));
        self.onward = Some(at.on(depth));
    }

    /// Two rooms on the axis with no door between them. The way goes round, by four corner rooms.
    pub fn quadrangle(&mut self, at: Frame, hall: Outline, corner: Outline, gap: i32) {
        let pitch = hall.depth.max(corner.depth) + gap;
        let first = self.passage(at, (corner.waist() - hall.waist()).max(0));
        for (is_front, at) in [(true, first), (false, first.on(pitch))] {
            self.room(at, hall);
            let middle = at.on(hall.waist());
            for side in middle.sides(hall.reach + 1) {
                let inside = self.passage(side, 1);
                self.room(inside, corner);
                if is_front {
                    let [onward, _] = inside.on(corner.waist()).sides(corner.reach + 1);
                    self.passage(onward, pitch - corner.depth);
                }
            }
            self.sides.push(middle.sides(hall.reach + 2 + corner.depth));
            self.onward = Some(at.on(hall.depth));
        }
    }

    /// A passage that parts to two rooms, one on either hand.
    pub fn fork(&mut self, at: Frame, arm: i32, outline: Outline) {
        let junction = self.passage(at, outline.reach + 1).on(-1);
        for side in junction.sides(1) {
            let inside = self.passage(side, arm);
            self.room(inside, outline);
        }
    }

    /// Turns a corner, and gives the frame of whatever has room to stand there.
    pub fn elbow(&mut self, at: Frame, reach: i32, hand: usize, arm: i32) -> Frame {
        let corner = self.passage(at, reach + 1).on(-1);
        self.passage(corner.sides(1)[hand], arm)
    }
}
