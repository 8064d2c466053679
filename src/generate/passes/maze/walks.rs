//! The two random walks that make every maze equally likely: Aldous–Broder and Wilson.
//!
//! A random walk has no last step that can be promised, so each has a budget of steps.

use super::{Cell, Maze, per_cell};
use crate::{
    dice::Dice,
    dungeon::{Dir, Pos},
    generate::{Mark, canvas::Canvas},
};

/// After this many steps, Aldous–Broder leaves the rest to Wilson. On a square map that happens
/// from about 800 tiles a side.
const WANDERING_STEPS: u64 = 1 << 25;
/// After this many steps, Wilson's walks make straight for the maze. That is over a hundred for
/// each cell of the largest map, where a dozen or so are usual.
const SEEKING_STEPS: u64 = 1 << 29;

/// What a walker finds in a cell. Below `OUTSIDE`, it is the way by which a walk last left it.
const OUTSIDE: u8 = 4;
const IN_MAZE: u8 = 5;
const BEDROCK: u8 = 6;

/// The state of either walk.
struct Walk {
    ground: Vec<u8>,
    /// The first cell of the maze.
    root: Cell,
    steps: u64,
    /// Random directions, two bits each, under a leading one.
    turns: u64,
}

impl Walk {
    fn new(maze: &mut Maze, root: Pos) -> Self {
        let mut ground = per_cell(maze.cells, OUTSIDE, BEDROCK);
        let root = maze.break_ground(root);
        ground[root] = IN_MAZE;
        Self {
            ground,
            root,
            steps: 0,
            turns: 1,
        }
    }

    /// A random way from `cell` that stays on the map, and the cell that it leads to.
    #[inline(always)]
    fn step(&mut self, maze: &Maze, cell: Cell, dice: &mut Dice) -> (Dir, Cell) {
        loop {
            if self.turns == 1 {
                self.turns = dice.bits() >> 2 | 1 << 62;
            }
            let dir = Dir::numbered(self.turns as u32);
            self.turns >>= 2;
            let next = maze.next(cell, dir);
            if self.ground[next] != BEDROCK {
                self.steps += 1;
                return (dir, next);
            }
        }
    }
}

impl Maze {
    /// Aldous–Broder: wanders at random, and digs whenever it steps into a cell for the first time.
    pub fn dig_by_aldous_broder(&mut self, canvas: &mut Canvas, dice: &mut Dice) {
        let start = self.random_place(dice);
        let mut walk = Walk::new(self, start);
        let (mut cell, mut left) = (walk.root, self.cells.area() - 1);
        let shows_marks = self.shows_marks(canvas);
        for (until, caption) in [
            (
                left * 7 / 8,
                "Wander at random, and dig only on stepping into a cell for the first time.",
            ),
            (
                left / 8,
                "More and more steps cross cells that are already dug, and change nothing.",
            ),
            (
                0,
                "Finding the last few cells by luck takes most of the walk.",
            ),
        ] {
            canvas.phase(caption);
            while left > until && walk.steps < WANDERING_STEPS {
                let (dir, next) = walk.step(self, cell, dice);
                if walk.ground[next] == OUTSIDE {
                    walk.ground[next] = IN_MAZE;
                    self.dig(canvas, cell, dir);
                    left -= 1;
                } else if shows_marks {
                    canvas.mark(Mark::Wander(self.tile_of(next)));
                }
                cell = next;
            }
        }
        if left > 0 {
            canvas.phase(
                "On a map this big that would take too long, so Wilson's method joins the rest.",
            );
            self.join_by_walks(canvas, &mut walk, usize::MAX, dice);
        }
    }

    /// Wilson: from each cell, walks at random until it meets the maze, and digs that walk less
    /// its loops.
    pub fn dig_by_wilson(&mut self, canvas: &mut Canvas, dice: &mut Dice) {
        // Any first cell gives the same odds, and the middle one is found soonest.
        let middle = self.cells.rect().centre();
        let mut walk = Walk::new(self, middle);
        canvas.phase("The maze is one cell. Walk at random until you meet it, erasing each loop as it closes, then dig that trail.");
        if canvas.is_recording() {
            self.show_dig(canvas, walk.root, walk.root);
        }
        self.join_by_walks(canvas, &mut walk, 1, dice);
        canvas.phase("Do the same from each cell that is left. The bigger the maze, the sooner a walk meets it.");
        self.join_by_walks(canvas, &mut walk, usize::MAX, dice);
    }

    fn join_by_walks(
        &mut self,
        canvas: &mut Canvas,
        walk: &mut Walk,
        most: usize,
        dice: &mut Dice,
    ) {
        let shows_marks = self.shows_marks(canvas);
        let (mut trail, mut walks) = (Vec::new(), 0);
        for start in 0..walk.ground.len() {
            if walk.ground[start] > OUTSIDE {
                continue;
            }
            // Keeping only the last way out of each cell is what erases the loops.
            let mut cell = start;
            while walk.ground[cell] != IN_MAZE {
                let (dir, next) = match walk.steps < SEEKING_STEPS {
                    true => walk.step(self, cell, dice),
                    false => self.step_towards(cell, walk.root),
                };
                walk.ground[cell] = dir as u8;
                if shows_marks {
                    self.show_trail(canvas, &mut trail, cell, next);
                }
                cell = next;
            }
            cell = start;
            while walk.ground[cell] != IN_MAZE {
                let dir = Dir::numbered(walk.ground[cell].into());
                walk.ground[cell] = IN_MAZE;
                self.mark(canvas, [cell, self.next(cell, dir)], Mark::Erase);
                cell = self.dig(canvas, cell, dir);
            }
            trail.clear();
            walks += 1;
            if walks == most {
                return;
            }
        }
    }

    #[cold]
    fn step_towards(&self, cell: Cell, goal: Cell) -> (Dir, Cell) {
        let (here, goal) = (self.place(cell), self.place(goal));
        let nearest = Dir::ALL
            .into_iter()
            .min_by_key(|&dir| here.step(dir).manhattan(goal));
        let dir = nearest.unwrap_or(Dir::North);
        (dir, self.next(cell, dir))
    }

    /// Lengthens the thread by one step, or takes up the loop that the step closes.
    #[cold]
    fn show_trail(&self, canvas: &mut Canvas, trail: &mut Vec<Cell>, from: Cell, to: Cell) {
        trail.push(from);
        match trail.iter().rposition(|&cell| cell == to) {
            None => self.mark(canvas, [from, to], Mark::Thread),
            Some(knot) => {
                for pair in trail[knot..].windows(2) {
                    self.mark(canvas, [pair[0], pair[1]], Mark::Erase);
                }
                trail.truncate(knot);
            }
        }
        canvas.mark(Mark::Wander(self.tile_of(to)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dice::Seed,
        dungeon::{Level, Metrics, Size},
    };

    #[test]
    fn walks_that_run_out_of_steps_still_leave_a_perfect_maze() {
        let mut canvas = Canvas::new(Size::new(41, 31));
        let mut maze = Maze::new(canvas.inside());
        let mut walk = Walk::new(&mut maze, Pos::new(7, 7));
        walk.steps = SEEKING_STEPS - 50;
        let dice = &mut Dice::new(Seed(1), "walk");
        maze.join_by_walks(&mut canvas, &mut walk, usize::MAX, dice);
        assert_eq!(walk.steps, SEEKING_STEPS);
        maze.paint(&mut canvas);
        let level = Level::new(canvas.tiles().clone(), Pos::new(1, 1), Pos::new(39, 29)).unwrap();
        let metrics = Metrics::of(&level);
        assert_eq!((metrics.floor_tiles, metrics.loops), (2 * 20 * 15 - 1, 0));
    }
}
