//! A walk, as a dotted line through the middles of its tiles.

use super::marks::{Drawing, Ends, INK, PAPER, Pen, between, length, middle, minus, path_of};
use crate::dungeon::{Pos, Rect};

/// Each step of a walk once, from the top down.
pub struct Route(Vec<[Pos; 2]>);

impl Route {
    pub fn new(walk: &[Pos]) -> Self {
        let steps = walk
            .windows(2)
            .map(|step| [step[0].min(step[1]), step[0].max(step[1])]);
        let mut steps = Vec::from_iter(steps);
        steps.sort_unstable_by_key(|&step| (step[0].y, step));
        steps.dedup();
        Self(steps)
    }

    /// Draws the steps in `window` on a pale band, which keeps off the tiles that are `spared`.
    pub fn draw(&self, drawing: &mut Drawing, window: Rect, spared: &[Pos]) {
        let above = |y: i32| self.0.partition_point(|step| step[0].y < y);
        let steps = self.0[above(window.y - 1)..above(window.bottom() + 1)].iter();
        let steps = steps.filter(|step| step.iter().any(|&pos| window.contains(pos)));
        let lines = Vec::from_iter(steps.map(|&[one, other]| {
            let end = |pos: Pos, far| {
                between(
                    middle(pos),
                    middle(far),
                    if spared.contains(&pos) { 0.5 } else { 0.0 },
                )
            };
            [end(one, other), end(other, one)]
        }));
        drawing.shape(
            path_of(&lines, Ends::Open),
            None,
            Some(Pen::round(PAPER, 0.34)),
        );
        let dots = lines.iter().flat_map(|&[from, to]| {
            let halves = (2.0 * length(minus(to, from))).round() as u8;
            (0..=halves).map(move |nth| {
                let [x, y] = between(from, to, f32::from(nth) / f32::from(halves.max(1)));
                [[x - 0.01, y], [x + 0.01, y]]
            })
        });
        drawing.shape(path_of(dots, Ends::Open), None, Some(Pen::round(INK, 0.22)));
    }
}
