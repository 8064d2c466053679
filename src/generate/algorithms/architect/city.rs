//! A big map is a city: streets cut it into plots, and each plot has a street to face.

use crate::{
    dice::Dice,
    dungeon::{Dir, Pos, Rect, Tile},
    generate::{Mark, canvas::Canvas},
};

/// A shorter axis has no room for much between the porch and the sanctum.
const LEAST_AXIS: i32 = 24;

/// The land for one building.
#[derive(Clone, Copy)]
pub struct Plot {
    pub area: Rect,
    /// Which of its sides, clockwise from north, have a street.
    streets: [bool; 4],
}

/// The plots, and the streets between them. Each street meets one that comes before it.
pub struct City {
    pub plots: Vec<Plot>,
    streets: Vec<Rect>,
}

impl City {
    /// Digs streets until no plot has a side much over twice `least_side`, or none would connect.
    pub fn lay_out(canvas: &mut Canvas, least_side: i32, dice: &mut Dice) -> Self {
        let mut city = Self {
            plots: Vec::new(),
            streets: Vec::new(),
        };
        let whole = Plot {
            area: canvas.inside(),
            streets: [false; 4],
        };
        city.divide(canvas, whole, least_side, dice);
        city
    }

    fn divide(&mut self, canvas: &mut Canvas, plot: Plot, least_side: i32, dice: &mut Dice) {
        let (area, [north, east, south, west]) = (plot.area, plot.streets);
        let is_first = self.streets.is_empty();
        let can_run_down = (is_first || north || south) && area.width > 2 * least_side + 12;
        let can_run_across = (is_first || east || west) && area.height > 2 * least_side + 12;
        // A long strip is split lengthwise, so that side streets have something to leave from.
        let is_strip = area.width.max(area.height) > 4 * least_side
            && area.width.min(area.height) > least_side;
        let runs_down = match (can_run_down, can_run_across) {
            (true, true) => area.width > area.height,
            (false, false) if is_strip => area.width < area.height,
            (false, false) => return self.plots.push(plot),
            _ => can_run_down,
        };
        let side = if runs_down { area.width } else { area.height };
        let least = least_side.max(side / 3).min((side - 3) / 2);
        let at = dice.between(least, side - 3 - least) + 1;
        let (mut first, mut second, mut street) = (plot, plot, area);
        if runs_down {
            (street.x, street.width) = (area.x + at, 1);
            first.area.width = at - 1;
            (second.area.x, second.area.width) = (street.x + 2, side - at - 2);
            // A street runs on through the walls at its ends, to meet the streets beyond them.
            street = Rect::spanning(
                street.corner().offset(0, -i32::from(north)),
                Pos::new(street.x, street.bottom() + i32::from(south)),
            );
        } else {
            (street.y, street.height) = (area.y + at, 1);
            first.area.height = at - 1;
            (second.area.y, second.area.height) = (street.y + 2, side - at - 2);
            street = Rect::spanning(
                street.corner().offset(-i32::from(west), 0),
                Pos::new(street.right() + i32::from(east), street.y),
            );
        }
        let towards_second = if runs_down { Dir::East } else { Dir::South };
        first.streets[towards_second as usize] = true;
        second.streets[towards_second.back() as usize] = true;
        canvas.fill(street, Tile::Corridor);
        self.streets.push(street);
        self.divide(canvas, first, least_side, dice);
        self.divide(canvas, second, least_side, dice);
    }

    pub fn has_streets(&self) -> bool {
        !self.streets.is_empty()
    }

    /// Fills in the ends of streets, beyond their last doors and turnings.
    pub fn trim_streets(&self, canvas: &mut Canvas) {
        for street in self.streets.iter().rev() {
            let dir = if street.width == 1 {
                Dir::South
            } else {
                Dir::East
            };
            let last = street.far_corner();
            for (mut pos, dir) in [(street.corner(), dir), (last, dir.back())] {
                while street.contains(pos) && canvas.tiles().is_dead_end(pos) {
                    canvas.mark(Mark::Digger(pos));
                    canvas.set(pos, Tile::Rock);
                    pos = pos.step(dir);
                }
            }
        }
    }
}

impl Plot {
    /// Which way one walks in: from a street if there is any, and more often the long way.
    pub fn way_in(&self, dice: &mut Dice) -> Dir {
        let Rect { width, height, .. } = self.area;
        let has_street = self.streets.contains(&true);
        let claims = Dir::ALL.map(|ahead| {
            let length = match ahead {
                Dir::North | Dir::South => height,
                Dir::East | Dir::West => width,
            };
            let is_open = !has_street || self.streets[ahead.back() as usize];
            let claim = length * dice.between(10, 30);
            (is_open, length >= LEAST_AXIS, claim, ahead as usize)
        });
        let (.., best) = claims.into_iter().max().unwrap_or_default();
        Dir::ALL[best]
    }
}
