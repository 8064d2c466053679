//! Passages between doorways that growth left over.

use super::{building::Building, frame::Frame};
use crate::{
    dungeon::{Pos, Rect, Tile},
    generate::canvas::Canvas,
};

/// No loop takes more steps than this, either ahead or aside.
const REACH: i32 = 14;

/// A way out of a doorway: ahead, then aside, then to another doorway. All is in the first's frame.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    length: i32,
    /// The row in which it runs aside.
    out: i32,
    end: Pos,
}

/// Gives `percent` in a hundred of the spare doorways a passage, where one fits.
pub fn add_loops(canvas: &mut Canvas, building: &mut Building, percent: i32) {
    let inside = canvas.inside();
    // Sorted along the axis, so that even a very long building finds neighbours at once.
    let along = |frame: Frame| building.entrance.sees(frame.origin).y;
    let mut all = Vec::new();
    for bud in &building.spare {
        let frames = bud.doorways.frames().iter();
        let frames = frames.filter(|frame| inside.contains(frame.origin));
        all.extend(frames.map(|&frame| (along(frame), frame, bud)));
    }
    all.sort_by_key(|&(along, ..)| along);
    for bud in &building.spare {
        if !building.dice.percent(percent) {
            continue;
        }
        for &from in bud.doorways.frames() {
            if !inside.contains(from.origin) || !is_rock(canvas, from.block(1, 1)) {
                continue;
            }
            let bent = || {
                let [first, last] = [-REACH, REACH + 1]
                    .map(|by| all.partition_point(|&(at, ..)| at < along(from) + by));
                let others = all[first..last]
                    .iter()
                    .filter(|(.., other)| !bud.adjoins(other));
                let routes = others.filter_map(|&(_, to, _)| Route::between(from, to));
                routes.filter(|route| route.is_clear(canvas, from)).min()
            };
            if let Some(route) = Route::straight(canvas, from, building.ends).or_else(bent) {
                for leg in route.legs() {
                    canvas.fill(from.rect(leg), Tile::Corridor);
                }
            }
        }
    }
}

fn is_rock(canvas: &Canvas, area: Rect) -> bool {
    area.positions().all(|pos| canvas.tiles().at(pos).is_wall())
}

impl Route {
    /// Straight on to the side of a passage or a flat wall, unless that is `sacred`.
    fn straight(canvas: &Canvas, from: Frame, sacred: [Rect; 2]) -> Option<Self> {
        let length = (1..REACH).find(|&steps| !is_rock(canvas, from.on(steps).block(1, 1)))?;
        let (met, tiles) = (from.on(length), canvas.tiles());
        let is_flat = (met.block(1, 1).positions()).all(|pos| tiles.at(pos).is_plain_floor());
        (is_flat && !sacred.iter().any(|block| block.contains(met.origin))).then_some(Self {
            length,
            out: length - 1,
            end: Pos::new(0, length - 1),
        })
    }

    /// Round one corner, or round two to a doorway that faces the same way.
    fn between(from: Frame, to: Frame) -> Option<Self> {
        let end = from.sees(to.origin);
        if !(2..=REACH).contains(&end.x.abs()) || end.y.abs() > REACH / 2 {
            return None;
        }
        let towards_us = if end.x > 0 {
            from.aside.back()
        } else {
            from.aside
        };
        let out = if to.ahead == towards_us && end.y > 0 {
            end.y
        } else if to.ahead == from.ahead && end.y.abs() <= 3 {
            end.y.max(0) + 1
        } else {
            return None;
        };
        let length = 2 * out - end.y + end.x.abs();
        Some(Self { length, out, end })
    }

    fn legs(self) -> [Rect; 3] {
        let corners = [Pos::new(0, self.out), Pos::new(self.end.x, self.out)];
        [
            Rect::spanning(Pos::default(), corners[0]),
            Rect::spanning(corners[0], corners[1]),
            Rect::spanning(corners[1], self.end),
        ]
    }

    /// Whether a bent route would have a wall on both sides all the way.
    fn is_clear(self, canvas: &Canvas, from: Frame) -> bool {
        let [first, across, _] = self.legs();
        let (across, last) = if self.end.y == self.out {
            // It ends in the wall of the other room, whose floor is just beyond.
            let across = Rect::spanning(
                Pos::new(0, self.out),
                self.end.offset(-self.end.x.signum(), 0),
            );
            (across, across)
        } else {
            (
                across,
                Rect::spanning(Pos::new(self.end.x, self.out), self.end.offset(0, 1)),
            )
        };
        let first = Rect::spanning(Pos::new(0, 1), Pos::new(0, first.bottom()));
        [first, across, last].into_iter().all(|leg| {
            let leg = from.rect(leg);
            canvas.inside().covers(leg) && is_rock(canvas, leg.grown(1))
        })
    }
}
