//! The recursive backtracker: the puzzle-book maze.

use crate::{
    dice::Dice,
    dungeon::Setting,
    generate::{Generator, Knob, KnobValues, Preset, canvas::Canvas, passes::Maze},
};

const STRAIGHT: Knob = Knob::percent(
    "straight",
    "Straight runs",
    "How often the digger keeps its heading when it could turn",
)
.rolls(0..=85)
.starts_at(30);
pub(super) const LOOPS: Knob = Knob::percent(
    "loops",
    "Loops",
    "Dead ends that break through to the next hall",
)
.rolls(0..=70)
.starts_at(10);

pub static BACKTRACKER: Generator = Generator {
    name: "backtracker",
    title: "Recursive backtracker",
    about: "A digger with a ball of string dives as deep as it can, and winds back at each dead end until it finds a way on.",
    min_size: Generator::SMALLEST,
    original_size: None,
    knobs: &[STRAIGHT, LOOPS],
    presets: &[
        Preset {
            name: "Perfect maze",
            values: &[(&STRAIGHT, 0), (&LOOPS, 0)],
            in_window: &[],
        },
        Preset {
            name: "Long galleries",
            values: &[(&STRAIGHT, 85), (&LOOPS, 15)],
            in_window: &[Preset::setting(Setting::Mine)],
        },
        Preset {
            name: "Braid",
            values: &[(&STRAIGHT, 20), (&LOOPS, 100)],
            in_window: &[Preset::setting(Setting::Temple)],
        },
    ],
    carve,
    roll_together: None,
    pocket_switch: None,
};

fn carve(canvas: &mut Canvas, knobs: &KnobValues, dice: &mut Dice) {
    let mut maze = Maze::new(canvas.inside());
    canvas.phase("Dig to a random cell that is still solid. At a dead end, follow the string back until there is one.");
    maze.dig_by_backtracking(canvas, maze.random_place(dice), knobs.get(&STRAIGHT), dice);
    loop_and_paint(maze, canvas, knobs.get(&LOOPS), dice);
}

/// Finishes a perfect maze.
pub(super) fn loop_and_paint(mut maze: Maze, canvas: &mut Canvas, loops: i32, dice: &mut Dice) {
    canvas.phase("The maze is perfect: one way between any two cells. Now some dead ends break through, making loops.");
    maze.loop_dead_ends(canvas, loops, 0, dice);
    maze.paint(canvas);
}
