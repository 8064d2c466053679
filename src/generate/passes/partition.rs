//! Binary space partitioning: cutting the map into pieces, and joining every cut back up.
//!
//! A cut is a line of tiles that belongs to neither half, and whatever fills a piece stays a
//! tile away from its edges. A corridor runs from one piece straight to the cut, along it, and
//! straight into a piece on the other side. With one corridor to a cut no two can meet, so the
//! dungeon has no loop that was not asked for.

use crate::{
    dice::Dice,
    dungeon::{Pos, Rect, Tile},
    generate::{Mark, canvas::Canvas},
};

/// Which way a cut runs. The code is written for cuts that run down, and swaps x and y for the others.
#[derive(Clone, Copy)]
enum Axis {
    Down,
    Across,
}

impl Axis {
    #[inline]
    fn pos(self, pos: Pos) -> Pos {
        match self {
            Self::Down => pos,
            Self::Across => Pos::new(pos.y, pos.x),
        }
    }

    #[inline]
    fn rect(self, rect: Rect) -> Rect {
        match self {
            Self::Down => rect,
            Self::Across => Rect::new(rect.y, rect.x, rect.height, rect.width),
        }
    }
}

/// A part of the map, by its number among the canvas's pieces or the partition's cuts.
#[derive(Clone, Copy)]
enum Part {
    Piece(u32),
    Cut(u32),
}

struct Cut {
    axis: Axis,
    /// The line of tiles, as if it ran down.
    line: Rect,
    halves: [Part; 2],
}

/// The cuts that made the canvas's pieces.
pub struct Partition {
    /// Each comes after all those inside its halves.
    cuts: Vec<Cut>,
}

/// Where a corridor meets a cut, from the piece on either side, as if the cut ran down.
#[derive(Clone, Copy)]
struct Crossing {
    rows: [i32; 2],
    /// The columns of the first floor that it meets.
    ends: [i32; 2],
}

impl Partition {
    /// Cuts the canvas into pieces at least `least_side` tiles each way, and never under five.
    pub fn cut(canvas: &mut Canvas, least_side: i32, dice: &mut Dice) -> Self {
        canvas.phase("Cut the map in two at a random spot, then each half, until the pieces are about room-sized.");
        let least_side = least_side.max(5);
        let whole = canvas.tiles().size().rect();
        let expected = whole.size().area() / (2 * least_side * least_side) as usize + 4;
        canvas.pieces.reserve(expected);
        canvas.rooms.reserve(expected);
        let mut partition = Self {
            cuts: Vec::with_capacity(expected),
        };
        canvas.mark(Mark::Outline(whole));
        partition.halve(canvas, whole, least_side, dice);
        partition
    }

    fn halve(&mut self, canvas: &mut Canvas, area: Rect, least_side: i32, dice: &mut Dice) -> Part {
        let axis = if area.width > area.height {
            Axis::Down
        } else {
            Axis::Across
        };
        let Rect {
            x,
            y,
            width,
            height,
        } = axis.rect(area);
        if width <= 2 * least_side {
            canvas.pieces.push(area);
            return Part::Piece(canvas.pieces.len() as u32 - 1);
        }
        let least = least_side.max(width / 4);
        let left = dice.between(least, width - 1 - least);
        let first = axis.rect(Rect::new(x, y, left, height));
        let second = axis.rect(Rect::new(x + left + 1, y, width - left - 1, height));
        canvas.mark(Mark::Outline(first));
        canvas.mark(Mark::Erase(area));
        canvas.mark(Mark::Outline(second));
        let halves = [
            self.halve(canvas, first, least_side, dice),
            self.halve(canvas, second, least_side, dice),
        ];
        self.cuts.push(Cut {
            axis,
            line: Rect::new(x + left, y, 1, height),
            halves,
        });
        Part::Cut(self.cuts.len() as u32 - 1)
    }

    /// Runs one corridor over every cut, then joins `extra` in a hundred of the other pieces
    /// that face each other.
    ///
    /// # Panics
    ///
    /// Unless the canvas's rooms match its pieces one for one, each room all of one region, with
    /// its true bounds, and at least a tile from its piece's edges.
    pub fn join(&self, canvas: &mut Canvas, extra: i32, dice: &mut Dice) {
        canvas.phase_among_pieces("Walk back up the tree, and run one corridor over every cut, so that everything connects.");
        let mut joined = Vec::with_capacity(self.cuts.len());
        for cut in &self.cuts {
            let pieces = self.pieces_beside(cut, dice.between(cut.line.y, cut.line.bottom()));
            let crossing = cut.crossing(canvas, pieces, dice);
            cut.dig(canvas, crossing);
            joined.push(pieces);
        }
        if extra > 0 {
            canvas.phase_among_pieces(
                "So far there is one way between any two places. Extra corridors make loops.",
            );
            for (cut, joined) in self.cuts.iter().zip(joined) {
                self.add_corridors(canvas, cut, joined, extra, dice);
            }
        }
    }

    fn add_corridors(
        &self,
        canvas: &mut Canvas,
        cut: &Cut,
        joined: [usize; 2],
        percent: i32,
        dice: &mut Dice,
    ) {
        let mut row = cut.line.y;
        while row <= cut.line.bottom() {
            let pieces = self.pieces_beside(cut, row);
            let [first, second] = pieces.map(|piece| cut.axis.rect(canvas.pieces[piece]).bottom());
            row = first.min(second) + 2;
            // Each pair has dice of its own, so turning the knob up only adds corridors.
            let (wanted, mut dice) = (dice.percent(percent), dice.fork());
            if wanted && pieces != joined {
                let crossing = cut.crossing(canvas, pieces, &mut dice);
                if cut.has_room_for(canvas, crossing) {
                    cut.dig(canvas, crossing);
                }
            }
        }
    }

    /// The pieces on either side of a cut, at one row of it.
    #[inline]
    fn pieces_beside(&self, cut: &Cut, row: i32) -> [usize; 2] {
        let on_line = cut.axis.pos(Pos::new(cut.line.x, row));
        cut.halves.map(|mut part| {
            loop {
                match part {
                    Part::Piece(piece) => return piece as usize,
                    Part::Cut(inner) => {
                        let inner = &self.cuts[inner as usize];
                        part = inner.halves[usize::from(inner.axis.pos(on_line).x > inner.line.x)];
                    }
                }
            }
        })
    }
}

impl Cut {
    /// Chooses where to join two pieces: in a straight line if they face each other.
    #[inline]
    fn crossing(&self, canvas: &Canvas, pieces: [usize; 2], dice: &mut Dice) -> Crossing {
        let floors @ [first, second] =
            pieces.map(|piece| self.axis.rect(canvas.rooms[piece].bounds));
        let (top, bottom) = (first.y.max(second.y), first.bottom().min(second.bottom()));
        let mut roll = || {
            let rows = if top <= bottom {
                [dice.between(top, bottom); 2]
            } else {
                floors.map(|floor| dice.between(floor.y, floor.bottom()))
            };
            let ends = self.ends(canvas, floors, rows);
            Crossing { rows, ends }
        };
        // A cave or a maze does not fill its bounds, so look for a row where its floor comes near.
        let rock_within_bounds =
            |crossing: Crossing| first.right() - crossing.ends[0] + crossing.ends[1] - second.x;
        let mut best = roll();
        for _ in 0..6 {
            if rock_within_bounds(best) == 0 {
                break;
            }
            best = std::cmp::min_by_key(best, roll(), |&crossing| rock_within_bounds(crossing));
        }
        best
    }

    /// The columns of the first floor that a corridor would meet on either side.
    /// Floor that is all one region crosses every row of its bounds, so there is always some.
    #[inline]
    fn ends(&self, canvas: &Canvas, floors: [Rect; 2], rows: [i32; 2]) -> [i32; 2] {
        let first_floor = |mut pos: Pos, dx| {
            while !self.is_floor(canvas, pos) {
                pos.x += dx;
            }
            pos.x
        };
        [
            first_floor(Pos::new(floors[0].right(), rows[0]), -1),
            first_floor(Pos::new(floors[1].x, rows[1]), 1),
        ]
    }

    #[inline]
    fn is_floor(&self, canvas: &Canvas, pos: Pos) -> bool {
        canvas.tiles()[self.axis.pos(pos)].is_walkable()
    }

    /// Whether a corridor would stay clear of the others over this cut.
    fn has_room_for(&self, canvas: &Canvas, Crossing { rows: [a, b], .. }: Crossing) -> bool {
        (a.min(b) - 1..=a.max(b) + 1).all(|row| !self.is_floor(canvas, Pos::new(self.line.x, row)))
    }

    #[inline]
    fn dig(&self, canvas: &mut Canvas, crossing: Crossing) {
        let ([left, right], [first, second], x) = (crossing.ends, crossing.rows, self.line.x);
        let mut dig = |leg| canvas.fill(self.axis.rect(leg), Tile::Corridor);
        if first == second {
            dig(Rect::new(left + 1, first, right - left - 1, 1));
        } else {
            dig(Rect::new(left + 1, first, x - left, 1));
            dig(Rect::spanning(Pos::new(x, first), Pos::new(x, second)));
            dig(Rect::new(x, second, right - x, 1));
        }
    }
}
