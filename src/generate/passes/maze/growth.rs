//! Mazes that grow cell by cell: the backtracker, hunt-and-kill, Prim and Kruskal.

use std::hint::select_unpredictable;

use super::{Cell, Maze, Ways};
use crate::{
    dice::Dice,
    dungeon::{Dir, Groups, Pos},
    generate::{Mark, canvas::Canvas},
};

impl Maze {
    /// The recursive backtracker: digs to a random undug neighbour until there is none, then
    /// goes back along its string. It keeps its heading `straight` times in a hundred if it can.
    pub fn dig_by_backtracking(
        &mut self,
        canvas: &mut Canvas,
        start: Pos,
        straight: i32,
        dice: &mut Dice,
    ) {
        let mut cell = self.break_ground(start);
        let (mut heading, mut picking) = (Ways::NONE, dice.quick());
        // The string has a knot only where another way was left, unless someone is watching it wind back.
        let knot_everywhere = canvas.is_recording();
        let (mut string, mut knots) = (vec![0u32; 64], 0);
        loop {
            let ways = self.undug_ways(cell);
            if ways == Ways::NONE {
                if knots == 0 {
                    return;
                }
                knots -= 1;
                self.mark(canvas, [string[knots] as Cell, cell], Mark::Erase);
                (cell, heading) = (string[knots] as Cell, Ways::NONE);
                if knot_everywhere {
                    canvas.mark(Mark::Backtrack(self.tile_of(cell)));
                }
                continue;
            }
            if knots >= string.len() {
                string.resize(2 * knots, 0);
            }
            string[knots] = cell as u32;
            knots += usize::from(ways.has_several() | knot_everywhere);
            let mut choices = ways;
            if straight > 0 {
                let keeps_on = dice.percent(straight) & ways.meets(heading);
                choices = select_unpredictable(keeps_on, heading, ways);
            }
            let dir = choices.pick_by(picking.below(Ways::FACES));
            self.mark(canvas, [cell, self.next(cell, dir)], Mark::Thread);
            cell = self.dig(canvas, cell, dir);
            heading = Ways::only(dir);
        }
    }

    /// Hunt-and-kill: digs at random until it is stuck, then hunts at random among the dug cells
    /// for one to dig on from.
    pub fn dig_by_hunting(&mut self, canvas: &mut Canvas, dice: &mut Dice) {
        canvas.phase("Dig at random until stuck. There is no string to follow back: hunt here and there for a dug cell beside solid rock, and dig on from it.");
        let mut cell = self.break_ground(self.random_place(dice));
        let mut picking = dice.quick();
        // Only a cell that was left with another way open is worth a look, and each look uses it up.
        let (mut haunts, mut count) = (vec![0u32; 64], 0);
        let (shows_marks, mut run) = (self.shows_marks(canvas), Vec::new());
        loop {
            let ways = self.undug_ways(cell);
            if ways == Ways::NONE {
                if count == 0 {
                    return;
                }
                let chosen = picking.below(count);
                count -= 1;
                cell = haunts[chosen] as Cell;
                haunts[chosen] = haunts[count];
                if shows_marks {
                    run.drain(..)
                        .for_each(|step| self.mark(canvas, step, Mark::Erase));
                    canvas.mark(Mark::Wander(self.tile_of(cell)));
                }
                continue;
            }
            if count >= haunts.len() {
                haunts.resize(2 * count, 0);
            }
            haunts[count] = cell as u32;
            count += usize::from(ways.has_several());
            let dir = ways.pick_by(picking.below(Ways::FACES));
            if shows_marks {
                let step = [cell, self.next(cell, dir)];
                self.tint(canvas, step, 0);
                run.push(step);
            }
            cell = self.dig(canvas, cell, dir);
        }
    }

    /// Prim: keeps a frontier of the cells beside the maze, and joins a random one at a time.
    pub fn dig_by_prim(&mut self, canvas: &mut Canvas, dice: &mut Dice) {
        canvas.phase("The tinted frontier is every solid cell beside the maze. Join a random one to the maze, and its neighbours join the frontier.");
        let first = self.break_ground(self.random_place(dice));
        let dir = self.undug_ways(first).pick(dice);
        let second = self.dig(canvas, first, dir);
        let (mut frontier, mut count) = (vec![0u32; 64], 0);
        let widen = |maze: &mut Self,
                     canvas: &mut Canvas,
                     frontier: &mut Vec<u32>,
                     count: &mut usize,
                     cell| {
            if *count + 4 > frontier.len() {
                frontier.resize(2 * frontier.len(), 0);
            }
            for dir in Dir::ALL {
                let next = maze.next(cell, dir);
                let is_new = maze.states[next].reach();
                frontier[*count] = next as u32;
                *count += usize::from(is_new);
                if maze.shows_marks(canvas) && is_new {
                    maze.tint(canvas, [next; 2], 0);
                }
            }
        };
        widen(self, canvas, &mut frontier, &mut count, first);
        widen(self, canvas, &mut frontier, &mut count, second);
        let mut picking = dice.quick();
        while count > 0 {
            let chosen = picking.below(count);
            let cell = frontier[chosen] as Cell;
            count -= 1;
            frontier[chosen] = frontier[count];
            let dir = self.hall_ways(cell).pick_by(picking.below(Ways::FACES));
            self.mark(canvas, [cell; 2], Mark::Erase);
            widen(self, canvas, &mut frontier, &mut count, cell);
            self.dig(canvas, self.next(cell, dir), dir.back());
        }
    }

    /// Kruskal: takes the walls in random order, and opens each whose two cells are not yet joined.
    pub fn dig_by_kruskal(&mut self, canvas: &mut Canvas, dice: &mut Dice) {
        canvas.phase("Take the walls in random order, and open one only if its two cells are in different sets. Each set has a colour, and the bigger swallows the smaller.");
        // A wall is twice its upper or left cell, and one more if it lies to the south.
        let mut walls = Vec::with_capacity(2 * self.cells.area());
        for y in 0..self.cells.height {
            let [first, last] = self.row_ends(y).map(|cell| cell as u32);
            walls.extend((first..last).map(|cell| 2 * cell));
            if y + 1 < self.cells.height {
                walls.extend((first..=last).map(|cell| 2 * cell + 1));
            }
        }
        for last in (1..walls.len()).rev() {
            walls.swap(last, dice.below(last + 1));
        }
        let mut sets = Groups::new(self.states.len());
        let mut colours = self.shows_marks(canvas).then(|| Colours::new(self));
        for wall in walls {
            let (cell, dir) = (wall as Cell / 2, Dir::numbered(1 + wall % 2));
            let next = self.next(cell, dir);
            if sets.merge(cell as u32, next as u32) {
                if let Some(colours) = &mut colours {
                    colours.merge(self, canvas, [cell, next]);
                }
                self.dig(canvas, cell, dir);
            }
        }
    }
}

/// Kruskal's sets as they are shown.
struct Colours {
    /// Each cell's set, which goes by the number of one of its cells.
    sets: Vec<Cell>,
    /// Each set's passages.
    passages: Vec<Vec<[Cell; 2]>>,
}

impl Colours {
    fn new(maze: &Maze) -> Self {
        Self {
            sets: (0..maze.states.len()).collect(),
            passages: vec![Vec::new(); maze.states.len()],
        }
    }

    fn merge(&mut self, maze: &Maze, canvas: &mut Canvas, passage: [Cell; 2]) {
        let mut sets = passage.map(|cell| self.sets[cell]);
        sets.sort_by_key(|&set| self.passages[set].len());
        let [smaller, bigger] = sets;
        let mut moved = std::mem::take(&mut self.passages[smaller]);
        moved.push(passage);
        for &ends in &moved {
            ends.into_iter().for_each(|cell| self.sets[cell] = bigger);
            maze.tint(canvas, ends, bigger);
        }
        self.passages[bigger].append(&mut moved);
    }
}
