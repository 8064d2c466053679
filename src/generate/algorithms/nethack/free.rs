//! The list of free rectangles that NetHack drops its rooms into. They may overlap.

use crate::{
    dice::Dice,
    dungeon::{Pos, Rect, Size},
    generate::{Mark, canvas::Canvas},
};

const MOST_RECTANGLES: usize = 50;

pub struct FreeSpace {
    sector: Rect,
    margin: Size,
    rectangles: Vec<Rect>,
}

impl FreeSpace {
    /// The whole sector, for rooms that keep `margin` clear around them.
    pub fn new(canvas: &mut Canvas, sector: Rect, margin: Size) -> Self {
        let mut free = Self {
            sector,
            margin,
            rectangles: Vec::with_capacity(MOST_RECTANGLES),
        };
        free.add(canvas, sector);
        free
    }

    pub fn is_empty(&self) -> bool {
        self.rectangles.is_empty()
    }

    /// Any rectangle, whatever its area.
    pub fn pick(&self, dice: &mut Dice) -> Option<Rect> {
        dice.pick(&self.rectangles)
    }

    /// Replaces `chosen`, and every other rectangle under the footprint, by the strips beside it.
    pub fn cut(&mut self, canvas: &mut Canvas, chosen: Rect, footprint: Rect) {
        let mut taken = Vec::new();
        self.rectangles.retain(|&old| {
            let is_hit = !old.overlap(footprint).is_empty();
            if is_hit && old != chosen {
                taken.push(old);
            }
            !is_hit && old != chosen
        });
        taken.push(chosen);
        for &old in &taken {
            canvas.mark(Mark::Erase(old));
        }
        for old in taken {
            for strip in self.strips(old, footprint) {
                self.add(canvas, strip);
            }
        }
    }

    /// Rubs out the outlines that are left.
    pub fn close(self, canvas: &mut Canvas) {
        for rectangle in self.rectangles {
            canvas.mark(Mark::Erase(rectangle));
        }
    }

    /// The parts of `old` above, left of, below and right of `cut` that are worth keeping.
    fn strips(&self, old: Rect, cut: Rect) -> impl Iterator<Item = Rect> + use<> {
        let (sector, margin) = (self.sector, self.margin);
        let (left, top, right, bottom) = (old.x, old.y, old.right(), old.bottom());
        // As in NetHack, each threshold looks at the edge opposite its strip.
        let least = |margin: i32, at_edge| if at_edge { margin + 7 } else { 2 * margin + 6 };
        [
            (
                cut.y - top >= least(margin.height, bottom == sector.bottom()),
                [left, top, right, cut.y - 2],
            ),
            (
                cut.x - left >= least(margin.width, right == sector.right()),
                [left, top, cut.x - 2, bottom],
            ),
            (
                bottom - cut.bottom() >= least(margin.height, top == sector.y),
                [left, cut.bottom() + 2, right, bottom],
            ),
            (
                right - cut.right() >= least(margin.width, left == sector.x),
                [cut.right() + 2, top, right, bottom],
            ),
        ]
        .into_iter()
        .filter(|&(is_worth_keeping, _)| is_worth_keeping)
        .map(|(_, [left, top, right, bottom])| {
            Rect::spanning(Pos::new(left, top), Pos::new(right, bottom))
        })
    }

    fn add(&mut self, canvas: &mut Canvas, new: Rect) {
        let is_covered = self.rectangles.iter().any(|old| old.covers(new));
        if !is_covered && self.rectangles.len() < MOST_RECTANGLES {
            self.rectangles.push(new);
            canvas.mark(Mark::Outline(new));
        }
    }
}
