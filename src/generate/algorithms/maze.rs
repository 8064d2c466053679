//! The textbook mazes.

use super::backtracker::{LOOPS, loop_and_paint};
use crate::{
    dice::Dice,
    dungeon::Setting,
    generate::{Generator, Knob, KnobValues, Preset, canvas::Canvas, passes::Maze},
};

type Dig = fn(&mut Maze, &mut Canvas, &mut Dice);

/// Each method's name, its bias, and how it digs. Share codes hold the place in this list.
const METHODS: [(&str, &str, Dig); 9] = [
    (
        "Prim",
        "Short dead ends everywhere, and halls that run out from the first cell like spokes.",
        Maze::dig_by_prim,
    ),
    (
        "Kruskal",
        "Many short dead ends, spread evenly, with no grain in any direction.",
        Maze::dig_by_kruskal,
    ),
    (
        "Wilson",
        "No bias at all: every possible maze is equally likely.",
        Maze::dig_by_wilson,
    ),
    (
        "Aldous-Broder",
        "No bias, like Wilson, but it is quick to start and slow to finish.",
        Maze::dig_by_aldous_broder,
    ),
    (
        "Eller",
        "A slight grain, and a bottom row of long halls where all that is left is joined.",
        Maze::dig_by_eller,
    ),
    (
        "Hunt-and-kill",
        "Long winding halls and few dead ends, like the backtracker.",
        Maze::dig_by_hunting,
    ),
    (
        "Sidewinder",
        "One hall along the top, and from anywhere the way to it never turns south.",
        Maze::dig_by_sidewinder,
    ),
    (
        "Binary tree",
        "Halls along the top and the right, and everything slants toward that corner.",
        Maze::dig_by_binary_tree,
    ),
    (
        "Division",
        "Long straight walls and boxes within boxes, each with few ways in.",
        Maze::dig_by_division,
    ),
];

/// The names, then the biases.
const WORDS: [[&str; METHODS.len()]; 2] = {
    let (mut words, mut at) = ([[""; METHODS.len()]; 2], 0);
    while at < METHODS.len() {
        (words[0][at], words[1][at]) = (METHODS[at].0, METHODS[at].1);
        at += 1;
    }
    words
};

const METHOD: Knob = Knob::choice("method", "Method", "How the maze is dug", &WORDS[0])
    .rolls(0..=METHODS.len() as i32 - 1)
    .explained(&WORDS[1]);
const MAZE_LOOPS: Knob = LOOPS.rolls(0..=40).starts_at(0);

pub static MAZE: Generator = Generator {
    name: "maze",
    title: "Textbook mazes",
    about: "Nine classic ways to dig a perfect maze, each with a bias of its own. Watch one being built to see its idea.",
    min_size: Generator::SMALLEST,
    original_size: None,
    knobs: &[METHOD, MAZE_LOOPS],
    presets: &[
        Preset {
            name: "Fair maze",
            values: &[(&METHOD, 2)],
            in_window: &[],
        },
        Preset {
            name: "Labyrinth",
            values: &[(&METHOD, 5), (&MAZE_LOOPS, 15)],
            in_window: &[Preset::setting(Setting::Temple)],
        },
        Preset {
            name: "The stacks",
            values: &[(&METHOD, 8), (&MAZE_LOOPS, 35)],
            in_window: &[Preset::setting(Setting::Library)],
        },
    ],
    carve,
    roll_together: None,
    pocket_switch: None,
};

fn carve(canvas: &mut Canvas, knobs: &KnobValues, dice: &mut Dice) {
    let mut maze = Maze::new(canvas.inside());
    let (.., dig) = METHODS[knobs.get(&METHOD) as usize];
    dig(&mut maze, canvas, dice);
    loop_and_paint(maze, canvas, knobs.get(&MAZE_LOOPS), dice);
}
