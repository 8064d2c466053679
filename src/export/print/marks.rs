//! What a drawing is made of. A map's unit is the tile, and a page's is the point.

use tiny_skia::{Path, PathBuilder, Transform};

use super::{font::Face, symbols::Stamp};
use crate::dungeon::Pos;

/// Across and down from the top left.
pub type Point = [f32; 2];

/// A grey, from black (0) to white (255).
pub type Shade = u8;

pub const INK: Shade = 0;
pub const PAPER: Shade = 255;
/// The grid's lines.
pub const GRID: Shade = 170;
pub const GRID_WIDTH: f32 = 0.035;

/// One thing on the paper. Later marks cover earlier ones.
pub enum Mark {
    Shape(Shape),
    /// A symbol in the square of side `size` whose top left is `at`.
    Stamp {
        stamp: Stamp,
        at: Point,
        size: f32,
    },
    /// Lines along the edges of tiles, each from its top or left end.
    Grid(Vec<[Pos; 2]>),
    Text(Text),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Pen {
    pub shade: Shade,
    pub width: f32,
    /// Whether its corners are pointed and its ends flat. Otherwise both are round.
    pub is_sharp: bool,
}

impl Pen {
    pub const fn round(shade: Shade, width: f32) -> Self {
        Self {
            shade,
            width,
            is_sharp: false,
        }
    }

    pub const fn sharp(shade: Shade, width: f32) -> Self {
        Self {
            is_sharp: true,
            ..Self::round(shade, width)
        }
    }
}

/// A sharp corner is cut off where it would be more than this many pen widths long.
pub const MITRE_LIMIT: f32 = 2.0;

/// A path, filled and then outlined.
pub struct Shape {
    pub path: Path,
    pub fill: Option<Shade>,
    pub pen: Option<Pen>,
}

impl Shape {
    /// None if the path is empty.
    pub fn new(path: PathBuilder, fill: Option<Shade>, pen: Option<Pen>) -> Option<Self> {
        let path = path.finish()?;
        Some(Self { path, fill, pen })
    }

    /// The shape after a transform that multiplies lengths by `zoom`.
    pub fn transformed(self, transform: Transform, zoom: f32) -> Option<Self> {
        Some(Self {
            path: self.path.transform(transform)?,
            fill: self.fill,
            pen: self.pen.map(|pen| Pen {
                width: pen.width * zoom,
                ..pen
            }),
        })
    }
}

/// One line of writing.
pub struct Text {
    pub text: String,
    /// The left end of its baseline.
    pub at: Point,
    pub face: Face,
    pub size: f32,
}

/// Marks, bottom first.
#[derive(Default)]
pub struct Drawing {
    pub marks: Vec<Mark>,
}

impl Drawing {
    pub fn shape(&mut self, path: PathBuilder, fill: Option<Shade>, pen: Option<Pen>) {
        let shape = Shape::new(path, fill, pen);
        self.marks.extend(shape.map(Mark::Shape));
    }

    pub fn line(&mut self, from: Point, to: Point, pen: Pen) {
        self.shape(path_of([[from, to]], Ends::Open), None, Some(pen));
    }

    pub fn block(&mut self, from: Point, to: Point, fill: Option<Shade>, pen: Option<Pen>) {
        self.shape(path_of([rectangle(from, to)], Ends::Joined), fill, pen);
    }

    pub fn stamp(&mut self, stamp: impl Into<Stamp>, at: Point, size: f32) {
        let stamp = stamp.into();
        self.marks.push(Mark::Stamp { stamp, at, size });
    }

    /// Writes from `at`, and returns where the writing ends.
    pub fn write(&mut self, text: &str, at: Point, face: Face, size: f32) -> f32 {
        self.marks.push(Mark::Text(Text {
            text: text.to_owned(),
            at,
            face,
            size,
        }));
        at[0] + face.width(text) * size
    }

    /// Writes so that capitals and digits are centred on `middle`.
    pub fn write_around(&mut self, text: &str, middle: Point, face: Face, size: f32) {
        let shift = [-face.width(text), Face::CAPITAL_HEIGHT];
        self.write(text, moved(middle, shift, size / 2.0), face, size);
    }
}

/// Whether a line comes back to its first point.
#[derive(Clone, Copy, PartialEq)]
pub enum Ends {
    Open,
    Joined,
}

/// Straight lines through each list of points.
pub fn path_of(lines: impl IntoIterator<Item: AsRef<[Point]>>, ends: Ends) -> PathBuilder {
    let mut path = PathBuilder::new();
    for line in lines {
        if let [[x, y], rest @ ..] = line.as_ref() {
            path.move_to(*x, *y);
            rest.iter().for_each(|&[x, y]| path.line_to(x, y));
            if ends == Ends::Joined {
                path.close();
            }
        }
    }
    path
}

pub fn rectangle([left, top]: Point, [right, bottom]: Point) -> [Point; 4] {
    [[left, top], [right, top], [right, bottom], [left, bottom]]
}

/// The top left of a tile.
pub fn corner(pos: Pos) -> Point {
    [pos.x as f32, pos.y as f32]
}

pub fn middle(pos: Pos) -> Point {
    corner(pos).map(|edge| edge + 0.5)
}

/// The point `times` a `step` from `from`.
pub fn moved(from: Point, step: Point, times: f32) -> Point {
    [from[0] + step[0] * times, from[1] + step[1] * times]
}

/// The point `share` of the way from `a` to `b`.
pub fn between(a: Point, b: Point, share: f32) -> Point {
    moved(a, minus(b, a), share)
}

pub fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

pub fn dot(a: Point, b: Point) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}

pub fn length(step: Point) -> f32 {
    dot(step, step).sqrt()
}

/// From -1 to 1, fixed for this tile and `salt`.
pub fn wobble(pos: Pos, salt: u64) -> f32 {
    (pos.scatter(salt) >> 16) as f32 / 32_768.0 - 1.0
}
