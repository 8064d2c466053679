//! The outlines of rooms. Every side is odd, so that every wall has a middle for its door.

/// A room as someone sees it from its first door.
#[derive(Clone, Copy)]
pub struct Outline {
    pub shape: Shape,
    /// Tiles to either side of its axis.
    pub reach: i32,
    pub depth: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Square,
    Round,
    Octagon,
    Cross,
    /// The far end narrows to a half circle.
    Apse,
}

impl Outline {
    /// A room of about this width and depth, and plain if it is too small to show the shape.
    pub fn new(shape: Shape, width: i32, depth: i32) -> Self {
        let (mut width, mut depth) = (width.max(3) | 1, depth.max(3) | 1);
        if shape == Shape::Round {
            width = width.min(depth);
            depth = width;
        }
        let least = if shape == Shape::Cross { 7 } else { 5 };
        let shows = width.min(depth) >= least;
        Self {
            shape: if shows { shape } else { Shape::Square },
            reach: width / 2,
            depth,
        }
    }

    /// The row in which the doors of the side walls stand.
    pub fn waist(self) -> i32 {
        self.depth / 2
    }

    /// Tiles to either side of the axis, in one row.
    pub fn reach_at(self, row: i32) -> i32 {
        let from_end = row.min(self.depth - 1 - row);
        let narrowest = (2 * self.reach + 1).min(self.depth);
        match self.shape {
            Shape::Square => self.reach,
            Shape::Round => arc(self.reach, self.reach - from_end),
            Shape::Octagon => self.reach - (narrowest / 3 - from_end).max(0),
            Shape::Cross => {
                let notch = (narrowest + 1) / 4;
                self.reach - if from_end < notch { notch } else { 0 }
            }
            Shape::Apse => {
                // A wide room has shoulders beside its apse.
                let shoulder = if self.reach >= 5 { 2 } else { 0 };
                let radius = (self.reach - shoulder).min(self.waist());
                match row - (self.depth - 1 - radius) {
                    ..=0 => self.reach,
                    out => arc(radius, out),
                }
            }
        }
    }
}

/// How far a circle reaches to either side, `out` rows from its middle.
fn arc(radius: i32, out: i32) -> i32 {
    // At these sizes a true circle would come out as an octagon, so it is a little fuller.
    let fullness = if radius >= 5 { 2 } else { 0 };
    (radius * radius + radius + fullness - out * out)
        .isqrt()
        .min(radius)
}
