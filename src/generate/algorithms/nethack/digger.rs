//! One corridor between two rooms: its doors, and the digger that feels its way round the walls.

use std::collections::VecDeque;

use crate::{
    dice::Dice,
    dungeon::{Dir, Grid, Pos, Rect, Tile},
    generate::{
        Mark,
        algorithms::walled_room::{random_spot, wall},
        canvas::Canvas,
    },
};

const MOST_STEPS: u32 = 501;

/// How hard a digger tries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// It stops only when it is stuck or lost.
    Needed,
    /// It also gives up at one step in `patience`.
    Extra { patience: i32 },
}

/// A canvas whose rooms are all placed.
pub struct Digger<'a> {
    canvas: &'a mut Canvas,
    /// The rooms with their walls, which on the canvas are rock like any other.
    built: Grid<bool>,
}

/// Two spots for doors, and the tiles just outside them.
struct Ends {
    doors: [Pos; 2],
    start: Pos,
    goal: Pos,
}

impl<'a> Digger<'a> {
    pub fn new(canvas: &'a mut Canvas) -> Self {
        let mut built = Grid::filled(canvas.tiles().size(), false);
        for room in &canvas.rooms {
            built.fill(room.bounds.grown(1), true);
        }
        Self { canvas, built }
    }

    pub fn phase(&mut self, caption: &'static str) {
        self.canvas.phase(caption);
    }

    /// Sends a digger from one floor to another, inside the rim of `area`, and says whether it
    /// arrived. If not, its door and what it dug stay, as a dead end.
    pub fn join(
        &mut self,
        from: Rect,
        to: Rect,
        area: Rect,
        effort: Effort,
        dice: &mut Dice,
    ) -> bool {
        let Ends { doors, start, goal } = self.choose_ends(from, to, dice);
        if effort != Effort::Needed && self.canvas.tiles()[start].is_walkable() {
            return false;
        }
        self.cut(doors[0], Tile::Door);
        let arrived = self.dig(start, goal, area.grown(-1), effort, dice);
        if arrived {
            self.cut(doors[1], Tile::Door);
        }
        arrived
    }

    /// Digs a shortest way between two floors, inside the rim of `area`, where diggers have
    /// failed. There always is one, because no two rooms' walls touch.
    pub fn tunnel(&mut self, from: Rect, to: Rect, area: Rect, dice: &mut Dice) {
        let Ends { doors, start, goal } = self.choose_ends(from, to, dice);
        let inside = area.grown(-1);
        let local = |pos: Pos| pos.offset(-area.x, -area.y);
        let mut way_to_goal: Grid<Option<Dir>> = Grid::filled(area.size(), None);
        let mut queue = VecDeque::from([goal]);
        while let Some(here) = queue.pop_front().filter(|&here| here != start) {
            for dir in Dir::ALL {
                let next = here.step(dir);
                let is_new = next != goal && way_to_goal[local(next)].is_none();
                if is_new && inside.contains(next) && !self.built[next] {
                    way_to_goal[local(next)] = Some(dir.back());
                    queue.push_back(next);
                }
            }
        }
        let onward = |&here: &Pos| way_to_goal[local(here)].map(|dir| here.step(dir));
        self.cut(doors[0], Tile::Door);
        for here in std::iter::successors(Some(start), onward) {
            self.cut(here, Tile::Corridor);
        }
        self.cut(doors[1], Tile::Door);
    }

    fn choose_ends(&self, from: Rect, to: Rect, dice: &mut Dice) -> Ends {
        let side = if to.x > from.right() {
            Dir::East
        } else if to.bottom() < from.y {
            Dir::North
        } else if to.right() < from.x {
            Dir::West
        } else {
            Dir::South
        };
        let doors =
            [wall(from, side), wall(to, side.back())].map(|wall| self.door_spot(wall, dice));
        Ends {
            doors,
            start: doors[0].step(side),
            goal: doors[1].step(side.back()),
        }
    }

    /// A spot in the wall that is not beside a door, or else a door that is already there.
    fn door_spot(&self, wall: Rect, dice: &mut Dice) -> Pos {
        let is_door = |&pos: &Pos| self.canvas.tiles()[pos] == Tile::Door;
        let is_usable = |pos: &Pos| !is_door(pos) && !pos.neighbours().iter().any(is_door);
        let spot = random_spot(wall, dice);
        if is_usable(&spot) {
            return spot;
        }
        (wall.positions().find(is_usable))
            .or_else(|| wall.positions().find(is_door))
            .unwrap_or(spot)
    }

    fn dig(
        &mut self,
        start: Pos,
        goal: Pos,
        inside: Rect,
        effort: Effort,
        dice: &mut Dice,
    ) -> bool {
        let mut heading = if goal.x > start.x {
            Dir::East
        } else if goal.y > start.y {
            Dir::South
        } else if goal.x < start.x {
            Dir::West
        } else {
            Dir::North
        };
        let mut here = start;
        for _ in 0..MOST_STEPS {
            let gives_up = matches!(effort, Effort::Extra { patience } if dice.chance(1, patience));
            if gives_up || !inside.contains(here) || self.built[here] {
                return false;
            }
            self.cut(here, Tile::Corridor);
            if here == goal {
                return true;
            }
            heading = self.steer(here, heading, goal, dice);
            here = here.step(heading);
        }
        false
    }

    fn cut(&mut self, pos: Pos, tile: Tile) {
        self.canvas.mark(Mark::Digger(pos));
        self.canvas.set(pos, tile);
    }

    fn steer(&self, here: Pos, heading: Dir, goal: Pos, dice: &mut Dice) -> Dir {
        let (dx, dy) = (goal.x - here.x, goal.y - here.y);
        // The turn towards the goal, and how far there is to go that way and on the heading's axis.
        let (turn, sideways, lengthways) = match heading {
            Dir::East | Dir::West if dy < 0 => (Dir::North, -dy, dx.abs()),
            Dir::East | Dir::West => (Dir::South, dy, dx.abs()),
            Dir::North | Dir::South if dx < 0 => (Dir::West, -dx, dy.abs()),
            Dir::North | Dir::South => (Dir::East, dx, dy.abs()),
        };
        let lead = sideways - lengthways;
        let has_whim = lead != 0 && dx != 0 && dy != 0 && dice.chance(1, lead.abs() + 1);
        let wants_to_turn = (lead > 0) != has_whim;

        let is_open = |dir: Dir| !self.built[here.step(dir)];
        if wants_to_turn && is_open(turn) {
            turn
        } else if is_open(heading) {
            heading
        } else if is_open(turn) {
            turn
        } else {
            turn.back()
        }
    }
}
