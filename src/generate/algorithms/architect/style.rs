//! One architect's taste: which motifs go where, and at what size.

use super::{
    PACKING, ROOM, SHAPES,
    motif::{Gallery, Motif},
    shape::{Outline, Shape},
};
use crate::{dice::Dice, generate::KnobValues};

/// The choices that stay the same throughout a building, so that it looks all of a piece.
pub struct Style {
    /// The side of an ordinary room.
    room: i32,
    shapes: i32,
    packing: i32,
    favourite: Shape,
    cell: Outline,
}

/// What a room on the main axis is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Station {
    Vestibule,
    Nave,
    Crossing,
    Gallery,
    Cloister,
    Quadrangle,
    Antechamber,
}

const CENTRAL_SHAPES: [Shape; 3] = [Shape::Round, Shape::Octagon, Shape::Cross];

impl Style {
    pub fn roll(knobs: &KnobValues, dice: &mut Dice) -> Self {
        let room = knobs.get(&ROOM);
        let cell_width = room - 2 - dice.between(0, 1);
        let cell_depth = room - dice.between(0, 2);
        Self {
            room,
            shapes: knobs.get(&SHAPES),
            packing: knobs.get(&PACKING),
            favourite: CENTRAL_SHAPES[dice.below(3)],
            cell: Outline::new(Shape::Square, cell_width, cell_depth),
        }
    }

    /// The side of an ordinary room and `more` fifths, give or take. An even side falls either way.
    fn side(&self, more: i32, dice: &mut Dice) -> i32 {
        ((self.room + self.room * more / 5 + dice.between(-1, 2)).max(4) - 1) | 1
    }

    /// A shape for a room that is about as deep as it is wide. A `grand` one is seldom plain.
    fn central(&self, is_grand: bool, dice: &mut Dice) -> Shape {
        let odds = self.shapes * if is_grand { 2 } else { 1 };
        match (dice.percent(odds), dice.below(6)) {
            (false, _) => Shape::Square,
            (true, other @ 0..3) => CENTRAL_SHAPES[other],
            (true, _) => self.favourite,
        }
    }

    fn apse(&self, dice: &mut Dice) -> Shape {
        [Shape::Square, Shape::Apse][usize::from(dice.percent(2 * self.shapes))]
    }

    /// The length of the way to the next room: a mere doorway, if they are packed tight.
    pub fn passage(&self, dice: &mut Dice) -> i32 {
        if dice.percent(self.packing) {
            1
        } else {
            dice.between(3, 4 + (100 - self.packing) / 25)
        }
    }

    /// Whether a doorway so many turns off the main axis leads anywhere.
    pub fn builds_on(&self, turns: i32, dice: &mut Dice) -> bool {
        dice.percent(100 - (100 - self.packing) * (3 * turns - 2) / 4)
    }

    /// The last room, in at most this width and depth.
    pub fn sanctum(&self, width: i32, depth: i32, dice: &mut Dice) -> Outline {
        let side = self.side(4, dice);
        let (shape, longer) = match dice.chance(1, 2) {
            true => (self.apse(dice), 2),
            false => (self.central(true, dice), 0),
        };
        let within = |side: i32, most: i32| side.min((most - 1) | 1);
        let depth = within(side + longer, depth);
        Outline::new(shape, within(side, width).min(depth + 2 - longer), depth)
    }

    /// Draws a station of the main axis, `less` sizes smaller than it would like to be.
    pub fn station(&self, motif: &mut Motif, station: Station, less: i32, dice: &mut Dice) {
        let at = motif.begin(if less > 0 { 1 } else { self.passage(dice) });
        let (shape, width, depth) = match station {
            Station::Vestibule => (
                self.central(false, dice),
                self.side(1, dice),
                self.side(0, dice),
            ),
            Station::Antechamber => (Shape::Square, self.side(1, dice), self.side(-2, dice)),
            Station::Nave => (Shape::Square, self.side(2, dice), self.side(7, dice)),
            Station::Crossing => {
                let side = self.side(4, dice);
                (self.central(true, dice), side, side)
            }
            Station::Gallery => return motif.gallery(at, self.cells(less, dice)),
            Station::Quadrangle => {
                let side = self.side(-less / 2, dice);
                let corner = Outline::new(self.central(true, dice), side, side);
                let hall = Outline::new(Shape::Square, self.side(2 - less, dice), side);
                return motif.quadrangle(at, hall, corner, self.passage(dice));
            }
            Station::Cloister => {
                let side = self.side(1 - less, dice);
                let court = Outline::new(self.central(false, dice), side, side);
                return motif.cloister(at, court, true);
            }
        };
        motif.chamber(at, Outline::new(shape, width - less / 2, depth - less));
    }

    fn cells(&self, less: i32, dice: &mut Dice) -> Gallery {
        Gallery {
            outline: self.cell,
            pairs: (dice.between(2, 4) - less / 2).max(2),
            has_hall: dice.chance(1, 3),
        }
    }

    /// Draws the next part of a wing, `less` sizes smaller than it would like to be.
    pub fn wing(&self, motif: &mut Motif, less: i32, dice: &mut Dice) {
        let passage = if less > 1 { 1 } else { self.passage(dice) };
        let mut room = |shape, more_width, more_depth, dice: &mut Dice| {
            let width = self.side(more_width - less, dice);
            let depth = match shape {
                Shape::Square => self.side(more_depth - less, dice).min(2 * width + 1),
                _ => width + more_depth,
            };
            let outline = Outline::new(shape, width, depth);
            (motif.begin(passage), outline)
        };
        match dice.below(20) {
            0..6 => {
                let (at, outline) = room(Shape::Square, 0, 0, dice);
                // A closet leads nowhere.
                match outline.reach == 1 && outline.depth == 3 {
                    true => motif.room(at, outline),
                    false => motif.chamber(at, outline),
                }
            }
            6..8 => {
                let (at, outline) = room(Shape::Square, 0, 4, dice);
                motif.chamber(at, outline);
            }
            8..12 => {
                let (at, outline) = room(self.central(true, dice), 2, 0, dice);
                motif.chamber(at, outline);
            }
            12..14 => {
                let (at, outline) = room(self.apse(dice), 1, 2, dice);
                motif.chapel(at, outline);
            }
            14..17 => {
                let at = motif.begin(passage);
                motif.gallery(at, self.cells(less, dice));
            }
            17 => {
                let (at, outline) = room(self.central(false, dice), 0, 0, dice);
                motif.fork(at, dice.between(1, 2), outline);
            }
            18 => {
                let (at, outline) = room(self.central(false, dice), 1, 0, dice);
                let at = motif.elbow(at, outline.reach, dice.below(2), 2);
                motif.chamber(at, outline);
            }
            _ => {
                let (at, outline) = room(self.central(false, dice), 0, 0, dice);
                motif.cloister(at, outline, false);
            }
        }
    }
}
