//! A page: drawings, each at a place and a size of its own.

use crate::{
    dungeon::Rect,
    export::{
        floor::Floor,
        print::{
            font::Face,
            marks::{Drawing, INK, Pen, Point, corner, moved},
        },
    },
};

pub const INCH: f32 = 72.0;
pub const MARGIN: f32 = 34.0;
/// The room for the share code.
pub const FOOT: f32 = 16.0;
pub const GAP: f32 = 10.0;
pub const RULE: Pen = Pen::sharp(INK, 0.5);
/// The size of the small print.
pub const SMALL: f32 = 7.5;

pub struct Page {
    pub size: Point,
    pub map: Option<Inset>,
    /// In points, over the map.
    pub drawing: Drawing,
}

/// A drawing in tiles.
pub struct Inset {
    pub drawing: Drawing,
    pub view: View,
    /// The corners of the part of the page that it keeps to.
    pub frame: Option<[Point; 2]>,
}

/// Where tiles fall on a page.
#[derive(Clone, Copy)]
pub struct View {
    /// The top left of the level.
    pub origin: Point,
    /// The side of a tile.
    pub square: f32,
}

impl View {
    /// The view that puts the middle of `tiles` at `middle`.
    pub fn centred(tiles: Rect, square: f32, middle: Point) -> Self {
        let centre = moved(corner(tiles.corner()), extent(tiles), 0.5);
        Self {
            origin: moved(middle, centre, -square),
            square,
        }
    }

    /// The top left and the bottom right of a block.
    pub fn corners(self, tiles: Rect) -> [Point; 2] {
        let first = moved(self.origin, corner(tiles.corner()), self.square);
        [first, moved(first, extent(tiles), self.square)]
    }
}

pub fn extent(tiles: Rect) -> Point {
    [tiles.width as f32, tiles.height as f32]
}

/// The largest side of a tile at which a block fits in `room`.
pub fn fitting_square(tiles: Rect, room: Point) -> f32 {
    let [across, down] = extent(tiles);
    (room[0] / across).min(room[1] / down)
}

impl Page {
    pub fn new(size: Point) -> Self {
        Self {
            size,
            map: None,
            drawing: Drawing::default(),
        }
    }

    /// Writes a line from `at`, no larger than `size` and no wider than `width`.
    pub fn write_within(&mut self, text: &str, at: Point, face: Face, size: f32, width: f32) {
        let size = size.min(width / face.width(text));
        self.drawing.write(text, at, face, size);
    }

    /// Writes a line in the middle, and returns the height that it takes.
    pub fn write_centred(&mut self, text: &str, top: f32, face: Face, size: f32) -> f32 {
        let left = (self.size[0] - face.width(text) * size) / 2.0;
        self.drawing
            .write(text, [left, top + 0.9 * size], face, size);
        1.25 * size
    }

    /// Writes the share code at the foot, and `remark` opposite it.
    pub fn sign(&mut self, floor: &Floor, remark: &str) {
        let (baseline, right) = (self.size[1] - MARGIN, self.size[0] - MARGIN);
        let left = right - Face::Regular.width(remark) * SMALL;
        if !remark.is_empty() {
            self.drawing
                .write(remark, [left, baseline], Face::Regular, SMALL);
        }
        if let Some(code) = floor.code() {
            let room = left - MARGIN - 2.0 * SMALL;
            self.write_within(&code, [MARGIN, baseline], Face::Regular, SMALL, room);
        }
    }
}
