//! Jamis Buck's dungeon: a maze of long halls, thinned out, looped, and given rooms.

use crate::{
    dice::Dice,
    dungeon::{BitGrid, Dir, Pos, Rect, Room, RoomKind, Setting, Size, Tile},
    generate::{
        Generator, Knob, KnobValues, Mark, Pipeline, Preset,
        canvas::Canvas,
        passes::{Cell, Maze, Ways, scaled_to_area},
    },
};

const TURNS: Knob = Knob::percent(
    "turns",
    "Corridor turns",
    "The chance that the digger turns at each step",
)
.starts_at(5);
const TRIMS: Knob = Knob::number(
    "trims",
    "Dead-end trims",
    "Times that the tip of every dead end is filled back in",
)
.allows(0..=30)
.rolls(1..=15)
.starts_at(6)
.slides(|_| 0..=20);
const LOOPS: Knob = Knob::percent(
    "loops",
    "Loops",
    "Dead ends that dig on until they break into another hall",
)
.rolls(0..=100)
.starts_at(50);
const ROOMS: Knob = Knob::number(
    "rooms",
    "Rooms",
    "Rooms to place, for every 81x51 tiles of map",
)
.allows(0..=30)
.starts_at(8);
const ROOM_MIN: Knob = Knob::number(
    "room-min",
    "Smallest room",
    "The shortest side of a room, in maze cells of two tiles",
)
.allows(2..=10)
.starts_at(3)
.in_tiles()
.needs(&ROOMS, 1..=30)
.slides(|knobs| 2..=knobs.get(&ROOM_WIDTH).max(knobs.get(&ROOM_HEIGHT)).max(3));
const ROOM_WIDTH: Knob = Knob::number(
    "room-width",
    "Widest room",
    "The greatest width of a room, in maze cells",
)
.allows(2..=10)
.starts_at(6)
.in_tiles()
.needs(&ROOMS, 1..=30);
const ROOM_HEIGHT: Knob = Knob::number(
    "room-height",
    "Tallest room",
    "The greatest height of a room, in maze cells",
)
.allows(2..=10)
.starts_at(5)
.in_tiles()
.needs(&ROOMS, 1..=30);

/// A stuck digger jumps to one of this many of the latest cells. That is all of them on an
/// ordinary map, and keeps it from leaping all over a huge one.
const JUMP_CHOICES: usize = 4096;
/// Trimming stops short of leaving fewer cells than this.
const LEAST_CELLS: usize = 16;
/// Places compared for each room.
const ROOM_SAMPLES: usize = 32;

pub static BUCK: Generator = Generator {
    name: "buck",
    title: "Jamis Buck's dungeon",
    about: "Digs long straight halls into a maze, trims its dead ends, loops some of the rest, and puts rooms in the quiet corners.",
    min_size: Generator::SMALLEST,
    original_size: Some(Size::new(53, 69)),
    knobs: &[
        TURNS,
        TRIMS,
        LOOPS,
        ROOMS,
        ROOM_MIN,
        ROOM_WIDTH,
        ROOM_HEIGHT,
    ],
    presets: &[
        Preset {
            name: "Raw maze",
            values: &[(&TRIMS, 0), (&LOOPS, 0), (&ROOMS, 0)],
            in_window: &[],
        },
        Preset {
            name: "Twisty passages",
            values: &[
                (&TURNS, 70),
                (&TRIMS, 4),
                (&LOOPS, 30),
                (&ROOM_MIN, 2),
                (&ROOM_WIDTH, 4),
                (&ROOM_HEIGHT, 3),
            ],
            in_window: &[Preset::setting(Setting::Mine)],
        },
        Preset {
            name: "Lonely halls",
            values: &[
                (&TRIMS, 14),
                (&LOOPS, 100),
                (&ROOM_WIDTH, 7),
                (&ROOM_HEIGHT, 8),
            ],
            in_window: &[Preset::setting(Setting::Crypt), (&Pipeline::PROPS, 35)],
        },
        Preset {
            name: "Barracks",
            values: &[
                (&TRIMS, 9),
                (&ROOMS, 26),
                (&ROOM_MIN, 2),
                (&ROOM_WIDTH, 4),
                (&ROOM_HEIGHT, 3),
            ],
            in_window: &[
                Preset::setting(Setting::Keep),
                (&Pipeline::DOORS, 100),
                (&Pipeline::WATER, 10),
            ],
        },
    ],
    carve,
    roll_together: Some(roll_rooms_to_suit_trims),
    pocket_switch: None,
};

fn carve(canvas: &mut Canvas, knobs: &KnobValues, dice: &mut Dice) {
    let mut maze = Maze::new(canvas.inside());
    canvas.phase("Dig straight on, turning now and then. When stuck, jump to a random cell that is already dug.");
    dig_by_jumping(&mut maze, canvas, knobs.get(&TURNS), dice);
    canvas.phase("The maze is perfect. Fill in the tip of every dead end, over and over, and whole wings go solid.");
    maze.trim_dead_ends(canvas, knobs.get(&TRIMS), LEAST_CELLS);
    canvas.phase("Some of the dead ends that are left dig on until they break into another hall.");
    maze.loop_dead_ends(canvas, knobs.get(&LOOPS), knobs.get(&TURNS), dice);
    maze.paint(canvas);
    canvas.phase(
        "Each room goes where it touches the fewest halls. If it touches none, it digs out to one.",
    );
    add_rooms(&maze, canvas, knobs, dice);
}

fn dig_by_jumping(maze: &mut Maze, canvas: &mut Canvas, turns: i32, dice: &mut Dice) {
    // The dug cells that may still have an undug neighbour.
    let mut dug = vec![maze.break_ground(maze.random_place(dice)) as u32];
    while !dug.is_empty() {
        let choice = dug.len() - 1 - dice.below(dug.len().min(JUMP_CHOICES));
        let mut cell = dug[choice] as Cell;
        let ways = maze.undug_ways(cell);
        if ways == Ways::NONE {
            dug.swap_remove(choice);
            continue;
        }
        let mut heading = ways.pick(dice);
        if ways.without(heading) == Ways::NONE {
            dug.swap_remove(choice);
        }
        loop {
            cell = maze.dig(canvas, cell, heading);
            let ways = maze.undug_ways(cell);
            if ways == Ways::NONE {
                break;
            }
            let side_ways = ways.without(heading);
            if side_ways != Ways::NONE {
                dug.push(cell as u32);
                if dice.percent(turns) {
                    heading = side_ways.pick(dice);
                } else if !ways.has(heading) {
                    break;
                }
            }
        }
    }
}

/// Which cells are taken, while the rooms go in.
struct Plan<'a> {
    maze: &'a Maze,
    /// Halls and rooms.
    floor: BitGrid,
    rooms: BitGrid,
}

fn add_rooms(maze: &Maze, canvas: &mut Canvas, knobs: &KnobValues, dice: &mut Dice) {
    let asked = scaled_to_area(knobs.get(&ROOMS), canvas.tiles().size());
    canvas.rooms_asked = Some(asked);
    let cells = maze.cells();
    let mut plan = Plan {
        maze,
        floor: maze.halls(),
        rooms: BitGrid::new(cells),
    };
    let some_hall = cells
        .rect()
        .positions()
        .find(|&place| plan.floor.has(place))
        .unwrap_or_default();
    let [least, widest, tallest] =
        [&ROOM_MIN, &ROOM_WIDTH, &ROOM_HEIGHT].map(|knob| knobs.get(knob));
    for _ in 0..asked {
        let mut side =
            |most: i32, space: i32| dice.between(least.min(most), most).min(space * 2 / 3);
        let size = Size::new(side(widest, cells.width), side(tallest, cells.height));
        let Some(room) = plan.quietest_spot(size, dice) else {
            continue;
        };
        let bounds = Rect::spanning(maze.tile(room.corner()), maze.tile(room.far_corner()));
        canvas.fill(bounds, Tile::Room);
        canvas.rooms.push(Room {
            bounds,
            kind: RoomKind::Dark,
        });
        if plan.floor.is_clear(room) {
            let from = Pos::new(
                dice.between(room.x, room.right()),
                dice.between(room.y, room.bottom()),
            );
            let hall = plan.nearest_in_line(from).unwrap_or(some_hall);
            plan.dig_out(canvas, room, from, hall);
        }
        plan.floor.fill(room);
        plan.rooms.fill(room);
    }
}

impl Plan<'_> {
    /// Of a few random places clear of the other rooms, the one that touches the fewest halls.
    fn quietest_spot(&self, size: Size, dice: &mut Dice) -> Option<Rect> {
        let cells = self.maze.cells();
        let samples = (0..ROOM_SAMPLES).map(|_| {
            let (x, y) = (
                dice.between(0, cells.width - size.width),
                dice.between(0, cells.height - size.height),
            );
            Rect::new(x, y, size.width, size.height)
        });
        samples
            .filter(|room| self.rooms.is_clear(room.grown(1)))
            .min_by_key(|&room| self.floor.count(room))
    }

    /// The nearest floor in the same row or column.
    fn nearest_in_line(&self, from: Pos) -> Option<Pos> {
        let cells = self.maze.cells();
        let at_distance = |far: i32| Dir::ALL.map(|dir| from.steps(dir, far));
        (1..cells.width.max(cells.height))
            .flat_map(at_distance)
            .find(|&place| self.floor.has(place))
    }

    /// Digs from a cell of `room` toward `hall`, until it meets any floor.
    fn dig_out(&mut self, canvas: &mut Canvas, room: Rect, mut here: Pos, hall: Pos) {
        loop {
            let (dx, dy) = ((hall.x - here.x).signum(), (hall.y - here.y).signum());
            let next = if dx == 0 {
                here.offset(0, dy)
            } else {
                here.offset(dx, 0)
            };
            if !room.contains(next) {
                let (from, to) = (self.maze.tile(here), self.maze.tile(next));
                canvas.mark(Mark::Digger(to));
                canvas.tunnel(Rect::spanning(from, to));
                if self.floor.has(next) {
                    return;
                }
                self.floor.put(next);
            }
            here = next;
        }
    }
}

/// The table that the 2011 game rolled from: the thicker the halls, the fewer and smaller the rooms.
fn roll_rooms_to_suit_trims(knobs: &mut KnobValues, dice: &mut Dice) {
    let ((fewest, most), least_side, widest, tallest) = match knobs.get(&TRIMS) {
        ..=5 => ((1, 3), 2, 3, 3),
        6..=10 => ((2, 5), 3, 5, 5),
        _ => ((3, 8), 3, 7, 8),
    };
    knobs.set(&ROOMS, dice.between(fewest, most));
    knobs.set(&ROOM_MIN, least_side);
    knobs.set(&ROOM_WIDTH, widest);
    knobs.set(&ROOM_HEIGHT, tallest);
}
