//! A point of view. A part of a building is drawn once, and each frame turns or mirrors it.

use crate::dungeon::{Dir, Pos, Rect};

/// Where someone stands in a doorway, and which way they face.
///
/// In a frame's own coordinates y runs `ahead` and x runs `aside`. The two frames of a mirrored
/// pair have `aside` on opposite hands.
#[derive(Clone, Copy)]
pub struct Frame {
    pub origin: Pos,
    pub ahead: Dir,
    pub aside: Dir,
}

impl Frame {
    /// The frame that changes nothing.
    pub const PLAIN: Self = Self {
        origin: Pos::new(0, 0),
        ahead: Dir::South,
        aside: Dir::East,
    };

    /// In the middle of one edge of `plot`, facing `ahead` across it.
    pub fn entering(plot: Rect, ahead: Dir) -> Self {
        let middle = plot.centre();
        let origin = match ahead {
            Dir::North => Pos::new(middle.x, plot.bottom()),
            Dir::East => Pos::new(plot.x, middle.y),
            Dir::South => Pos::new(middle.x, plot.y),
            Dir::West => Pos::new(plot.right(), middle.y),
        };
        Self {
            origin,
            ahead,
            aside: ahead.right(),
        }
    }

    #[inline]
    pub fn pos(self, aside: i32, ahead: i32) -> Pos {
        self.origin
            .steps(self.ahead, ahead)
            .steps(self.aside, aside)
    }

    /// Where `pos` lies in this frame.
    #[inline]
    pub fn sees(self, pos: Pos) -> Pos {
        let (x, y) = (pos.x - self.origin.x, pos.y - self.origin.y);
        let along = |(dx, dy)| x * dx + y * dy;
        Pos::new(along(self.aside.delta()), along(self.ahead.delta()))
    }

    #[inline]
    pub fn rect(self, own: Rect) -> Rect {
        Rect::spanning(self.pos(own.x, own.y), self.pos(own.right(), own.bottom()))
    }

    /// The block that starts here, `depth` tiles deep and `reach` tiles to either side.
    #[inline]
    pub fn block(self, reach: i32, depth: i32) -> Rect {
        Rect::spanning(self.pos(-reach, 0), self.pos(reach, depth - 1))
    }

    /// A frame that was given in this one's coordinates.
    #[inline]
    pub fn place(self, own: Self) -> Self {
        let turned = [self.ahead.back(), self.aside, self.ahead, self.aside.back()];
        Self {
            origin: self.pos(own.origin.x, own.origin.y),
            ahead: turned[own.ahead as usize],
            aside: turned[own.aside as usize],
        }
    }

    #[inline]
    pub fn on(self, steps: i32) -> Self {
        Self {
            origin: self.pos(0, steps),
            ..self
        }
    }

    /// The mirrored pair that face outward, `steps` to either side.
    #[inline]
    pub fn sides(self, steps: i32) -> [Self; 2] {
        [self.aside, self.aside.back()].map(|ahead| {
            let outward = Self {
                origin: self.origin,
                ahead,
                aside: self.ahead,
            };
            outward.on(steps)
        })
    }
}

/// The same doorway in up to four places that mirror each other. Neighbours in the list mirror
/// each other across the building's axis.
#[derive(Clone, Copy)]
pub struct Mirrored {
    frames: [Frame; 4],
    count: usize,
}

impl Mirrored {
    pub fn of(frames: impl IntoIterator<Item = Frame>) -> Self {
        let mut all = Self {
            frames: [Frame::PLAIN; 4],
            count: 0,
        };
        for frame in frames {
            all.frames[all.count] = frame;
            all.count += 1;
        }
        all
    }

    pub fn frames(&self) -> &[Frame] {
        &self.frames[..self.count]
    }

    /// The frames `own`, as given in each of these.
    pub fn place(&self, own: &[Frame]) -> Self {
        let in_each = |&own| self.frames().iter().map(move |frame| frame.place(own));
        Self::of(own.iter().flat_map(in_each))
    }

    pub fn halves(&self) -> [Self; 2] {
        let (first, second) = self.frames().split_at(self.count / 2);
        [first, second].map(|half| Self::of(half.iter().copied()))
    }
}
