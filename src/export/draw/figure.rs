//! Pen lines and filled shapes, which PNG and SVG both draw.

/// A place on the map, in tiles from its top left.
pub type Point = [f32; 2];

/// A grey, from black (0) to white (255).
pub type Shade = u8;

pub const INK: Shade = 0;
pub const PAPER: Shade = 255;

/// A line through some points, drawn with a round pen.
#[derive(Clone, Debug)]
pub struct Figure {
    pub points: Vec<Point>,
    /// The pen's width in tiles.
    pub width: f32,
    pub pen: Shade,
    /// The shade inside the line, whose last point is then its first.
    pub fill: Option<Shade>,
}

impl Figure {
    pub fn line(points: Vec<Point>, width: f32, pen: Shade) -> Self {
        Self {
            points,
            width,
            pen,
            fill: None,
        }
    }

    pub fn shape(mut points: Vec<Point>, width: f32, pen: Shade, fill: Shade) -> Self {
        points.push(points[0]);
        Self {
            fill: Some(fill),
            ..Self::line(points, width, pen)
        }
    }

    /// The figure at `zoom` times its size, with its origin moved to `to`.
    pub fn placed(mut self, to: Point, zoom: f32) -> Self {
        for point in &mut self.points {
            *point = [to[0] + point[0] * zoom, to[1] + point[1] * zoom];
        }
        self.width *= zoom;
        self
    }
}

/// The corners of a rectangle.
pub fn rectangle([left, top]: Point, [right, bottom]: Point) -> Vec<Point> {
    vec![[left, top], [right, top], [right, bottom], [left, bottom]]
}

/// The point `share` of the way from `a` to `b`.
pub fn between(a: Point, b: Point, share: f32) -> Point {
    [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * share)
}

pub fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

pub fn dot(a: Point, b: Point) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}

/// Reads a line such as `00 ~80 88`: each word is x and y as one base-36 digit each.
///
/// The line bends toward a point marked `~` instead of passing through it.
pub fn path(words: &str) -> Vec<Point> {
    const PIECES_OF_A_BEND: u8 = 5;
    let read = |word: &str| {
        let mut digits = word.chars().filter_map(|digit| digit.to_digit(36));
        let point = [(); 2].map(|()| digits.next().unwrap_or(0) as f32);
        (point, word.starts_with('~'))
    };
    let marks: Vec<(Point, bool)> = words.split_whitespace().map(read).collect();
    let mut points: Vec<Point> = Vec::new();
    for (index, &(mark, bends)) in marks.iter().enumerate() {
        match (points.last(), marks.get(index + 1)) {
            (Some(&from), Some(&(next, next_bends))) if bends => {
                let to = between(mark, next, if next_bends { 0.5 } else { 1.0 });
                points.extend((1..=PIECES_OF_A_BEND).map(|piece| {
                    let share = f32::from(piece) / f32::from(PIECES_OF_A_BEND);
                    between(between(from, mark, share), between(mark, to, share), share)
                }));
            }
            (Some(&from), _) if from == mark => {}
            _ => points.push(mark),
        }
    }
    points
}
