//! One building: an axis from the entrance to the sanctum, and wings that grow from it.

use std::collections::VecDeque;

use super::{
    SYMMETRY,
    frame::{Frame, Mirrored},
    motif::Motif,
    style::{Station, Style},
};
use crate::{
    dice::Dice,
    dungeon::{BitGrid, Dir, Pos, Rect},
    generate::{KnobValues, canvas::Canvas},
};

/// How much smaller each try at a motif is than the architect would like.
const SHRINKING: &[i32] = &[0, 0, 1, 2, 2];
/// A wing is worth more tries than a side room.
const WING_SHRINKING: &[i32] = &[0, 0, 0, 1, 1, 2, 2, 4];

/// Doorways that may yet lead somewhere.
#[derive(Clone, Copy)]
pub struct Bud {
    pub doorways: Mirrored,
    /// The number of the motif that they lead out of, and of the one that leads to that.
    lineage: [u32; 2],
    /// How many corners one turns to get here from the main axis.
    turns: i32,
}

impl Bud {
    /// Whether their rooms are already next door to each other.
    pub fn adjoins(&self, other: &Self) -> bool {
        self.lineage[0] == other.lineage[1] || self.lineage[1] == other.lineage[0]
    }
}

pub struct Building {
    /// Where one comes in.
    pub entrance: Frame,
    /// The porch and the sanctum, which no loop may break into.
    pub ends: [Rect; 2],
    /// The doorways that lead nowhere yet.
    pub spare: Vec<Bud>,
    pub dice: Dice,
    plot: Rect,
    style: Style,
    symmetry: i32,
    buds: VecDeque<Bud>,
}

/// What all the buildings share while they go up.
pub struct Builder<'a> {
    pub canvas: &'a mut Canvas,
    /// The bounds of every room and passage.
    taken: BitGrid,
    motif: Motif,
    /// How many motifs have been built.
    built: u32,
}

impl<'a> Builder<'a> {
    pub fn new(canvas: &'a mut Canvas) -> Self {
        Self {
            taken: BitGrid::new(canvas.tiles().size()),
            canvas,
            motif: Motif::default(),
            built: 0,
        }
    }

    /// Whether the motif would lie inside `plot` at each doorway, with a wall all round it.
    fn fits(&self, doorways: &Mirrored, plot: Rect) -> bool {
        let frames = doorways.frames();
        frames.iter().enumerate().all(|(nth, frame)| {
            let whole = frame.rect(self.motif.bounds);
            let is_apart = |other: &Frame| {
                let theirs = other.rect(self.motif.bounds);
                theirs.grown(1).overlap(whole).is_empty()
            };
            // The wall behind the doorway belongs to the room that it leads out of.
            let beyond = Rect {
                y: 0,
                ..self.motif.bounds.grown(1)
            };
            plot.covers(whole)
                && frames[..nth].iter().all(is_apart)
                && self.motif.parts.iter().all(|part| {
                    let walled = part.bounds.grown(1).overlap(beyond);
                    self.taken.is_clear(frame.rect(walled))
                })
        })
    }

    fn build(&mut self, doorways: &Mirrored) {
        self.built += 1;
        for part in &self.motif.parts {
            for &frame in doorways.frames() {
                self.taken.fill(frame.rect(part.bounds));
                part.carve(self.canvas, frame);
            }
        }
    }
}

impl Building {
    /// Lays out the rooms from the entrance, which faces `ahead` across the plot, to the sanctum.
    pub fn along_axis(
        builder: &mut Builder,
        plot: Rect,
        ahead: Dir,
        knobs: &KnobValues,
        mut dice: Dice,
    ) -> Self {
        let entrance = Frame::entering(plot, ahead);
        let (breadth, length) = match ahead {
            Dir::North | Dir::South => (plot.width, plot.height),
            Dir::East | Dir::West => (plot.height, plot.width),
        };
        let reach = (breadth - 1) / 2;
        let mut building = Self {
            entrance,
            ends: [Rect::default(); 2],
            spare: Vec::new(),
            plot: entrance.block(reach, length),
            style: Style::roll(knobs, &mut dice),
            symmetry: knobs.get(&SYMMETRY),
            buds: VecDeque::new(),
            dice,
        };
        building.lay_axis(builder, reach, length);
        building
    }

    fn lay_axis(&mut self, builder: &mut Builder, reach: i32, length: i32) {
        let sanctum = (self.style).sanctum(2 * reach + 1, length * 2 / 5, &mut self.dice);
        let approach = (length - sanctum.depth - 1).max(0);
        let before_sanctum = self.entrance.block(reach, approach);
        let porch = builder.motif.begin((length / 16).min(2));
        builder.build(&Mirrored::of([self.entrance]));
        let mut here = self.entrance.place(porch);
        let (mut station, mut wings) = (Station::Vestibule, Vec::new());
        loop {
            let doorway = Mirrored::of([here]);
            let fits = (0..=12).step_by(2).any(|less| {
                self.style
                    .station(&mut builder.motif, station, less, &mut self.dice);
                builder.fits(&doorway, before_sanctum)
            });
            if let Some(onward) = builder.motif.onward.filter(|_| fits) {
                builder.build(&doorway);
                let grandeur = builder.motif.bounds.size().area();
                let (lineage, turns) = ([builder.built, builder.built - 1], 1);
                for doorways in builder.motif.sides.iter().map(|pair| doorway.place(pair)) {
                    wings.push((
                        grandeur,
                        Bud {
                            doorways,
                            lineage,
                            turns,
                        },
                    ));
                }
                here = here.place(onward);
            } else if station == Station::Antechamber {
                break;
            }
            let left = approach - self.entrance.sees(here.origin).y;
            station = match fits && left > 6 {
                true => self.station_after(station),
                false => Station::Antechamber,
            };
        }

        let doorway = Mirrored::of([here]);
        let left = approach - self.entrance.sees(here.origin).y;
        let door = builder.motif.begin(left.max(0));
        let inside = builder.motif.door(door);
        builder.motif.room(inside, sanctum);
        builder.build(&doorway);
        self.ends = [
            self.entrance.block(0, 5),
            here.place(inside).block(sanctum.reach, sanctum.depth),
        ];

        // The grandest rooms get their wings first, while there is most space.
        wings.sort_by_key(|&(grandeur, _)| std::cmp::Reverse(grandeur));
        (self.buds).extend((wings.into_iter()).map(|(_, bud)| bud));
    }

    fn station_after(&mut self, last: Station) -> Station {
        use Station::{Cloister, Crossing, Gallery, Nave, Quadrangle, Vestibule};
        let choices: &[Station] = match last {
            Nave | Gallery => &[
                Crossing, Crossing, Crossing, Quadrangle, Quadrangle, Cloister,
            ],
            Crossing | Cloister => &[Nave, Nave, Gallery, Quadrangle, Vestibule],
            Quadrangle => &[Nave, Crossing, Gallery],
            _ => &[
                Nave, Nave, Crossing, Crossing, Gallery, Cloister, Quadrangle, Quadrangle,
            ],
        };
        choices[self.dice.below(choices.len())]
    }

    /// Grows wings from the doorways that are at most so many turns off the main axis.
    pub fn grow_wings(&mut self, builder: &mut Builder, most_turns: i32) {
        while let Some(bud) = self.buds.pop_front_if(|bud| bud.turns <= most_turns) {
            let copies = bud.doorways.frames().len();
            // A whole wing differs from its twin less often than a side room does.
            let whim = 100 - self.symmetry;
            let breaks = self.dice.percent(whim) && (bud.turns > 1 || self.dice.percent(whim));
            if copies > 1 && breaks {
                self.part_ways(bud);
            } else if !self.style.builds_on(bud.turns, &mut self.dice) {
                self.spare.push(bud);
            } else if !self.grow(builder, bud) {
                match copies {
                    4 => self.part_ways(bud),
                    _ => self.spare.push(bud),
                }
            }
        }
    }

    fn part_ways(&mut self, bud: Bud) {
        for doorways in bud.doorways.halves() {
            self.buds.push_front(Bud { doorways, ..bud });
        }
    }

    /// Builds one motif at the bud if any fits, and says whether one did.
    fn grow(&mut self, builder: &mut Builder, bud: Bud) -> bool {
        let doorways = bud.doorways;
        let first = doorways.frames()[0];
        let least = first.block(2, 5);
        if !self.plot.grown(1).covers(least) || !builder.taken.is_clear(least) {
            return false;
        }
        let tries = if bud.turns == 1 {
            WING_SHRINKING
        } else {
            SHRINKING
        };
        let fits = tries.iter().any(|&less| {
            self.style.wing(&mut builder.motif, less, &mut self.dice);
            builder.fits(&doorways, self.plot)
        });
        if !fits {
            return false;
        }
        builder.build(&doorways);
        let bud = Bud {
            lineage: [builder.built, bud.lineage[0]],
            ..bud
        };
        // A wing runs its whole length before its side rooms take the space.
        if let Some(onward) = builder.motif.onward {
            let doorways = doorways.place(&[onward]);
            self.buds.push_front(Bud { doorways, ..bud });
        }
        let turns = bud.turns + 1;
        for pair in &builder.motif.sides {
            let together = if doorways.frames().len() > 2 { 1 } else { 2 };
            let doorways = pair.chunks(together).map(|own| doorways.place(own));
            (self.buds).extend(doorways.map(|doorways| Bud {
                doorways,
                turns,
                ..bud
            }));
        }
        true
    }

    /// Where the Flame belongs.
    pub fn heart(&self) -> Pos {
        self.ends[1].centre()
    }
}
