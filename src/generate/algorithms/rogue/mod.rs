//! Rogue 5.4's room grid: a room, maze or bare junction in each cell, joined between neighbours.

mod maze;

use self::maze::MazeRoom;
use super::{
    cells::{CELL_WIDTH, CellLink, Cells, cell_height, dig_z_corridor, pick_dir, steps_along},
    walled_room::{add_door, carve_room},
};
use crate::{
    dice::Dice,
    dungeon::{Dir, Grid, Pos, Rect, Setting, Size, Tile},
    generate::{Generator, Knob, KnobValues, Pipeline, Preset, canvas::Canvas},
};

const DEPTH: Knob = Knob::number(
    "depth",
    "Depth",
    "Deeper levels have more dark rooms and mazes; from 11 on, every room is dark",
)
.allows(1..=26)
.rolls(1..=11)
.starts_at(1)
.slides(|_| 1..=11)
.suggests(4);
const CELL_HEIGHT: Knob = cell_height(8);
const GONE: Knob = Knob::number(
    "gone",
    "Junctions",
    "The most cells in nine that hold a bare junction instead of a room",
)
.allows(0..=8)
.rolls(1..=5)
.starts_at(3);
const EXTRA: Knob = Knob::number(
    "extra",
    "Extra corridors",
    "The most tries, for every nine cells, at a corridor that makes a loop",
)
.allows(0..=16)
.rolls(0..=8)
.starts_at(4);
const MAZES: Knob = Knob::number(
    "mazes",
    "Mazes",
    "Dark cells in fifteen that hold a maze; at depth 1 no cell is dark",
)
.allows(0..=15)
.rolls(0..=4)
.starts_at(1)
.needs(&DEPTH, 2..=26);

pub static ROGUE: Generator = Generator {
    name: "rogue",
    title: "Rogue",
    about: "Rogue's grid of cells, each with a room, a maze or a bare junction, joined between neighbours.",
    min_size: Generator::SMALLEST,
    original_size: Some(Size::new(80, 24)),
    knobs: &[DEPTH, CELL_WIDTH, CELL_HEIGHT, GONE, EXTRA, MAZES],
    presets: &[
        Preset {
            name: "Amulet level",
            values: &[(&DEPTH, 26)],
            in_window: &[Preset::setting(Setting::Temple), (&Pipeline::LOCKS, 3)],
        },
        Preset {
            name: "Maze country",
            values: &[(&DEPTH, 10), (&MAZES, 9), (&GONE, 1)],
            in_window: &[Preset::setting(Setting::Library)],
        },
        Preset {
            name: "Catacombs",
            values: &[(&DEPTH, 6), (&CELL_WIDTH, 11), (&GONE, 5), (&EXTRA, 2)],
            in_window: &[
                Preset::setting(Setting::Crypt),
                (&Pipeline::PROPS, 80),
                (&Pipeline::WATER, 15),
                (&Pipeline::SECRETS, 60),
                (&CELL_HEIGHT, 9),
            ],
        },
        Preset {
            name: "Great halls",
            values: &[(&CELL_HEIGHT, 16), (&GONE, 0), (&EXTRA, 10)],
            in_window: &[Preset::setting(Setting::Keep), (&CELL_WIDTH, 20)],
        },
    ],
    carve,
    roll_together: None,
    pocket_switch: None,
};

/// What a cell holds.
#[derive(Clone, Copy)]
enum CellContent {
    Junction(Pos),
    Room { floor: Rect },
    Maze(MazeRoom),
}

fn carve(canvas: &mut Canvas, knobs: &KnobValues, dice: &mut Dice) {
    let least = Size::new(knobs.get(&CELL_WIDTH), knobs.get(&CELL_HEIGHT));
    let mut cells = Cells::cut(canvas, least);

    canvas.phase_among_pieces(
        "Each cell gets a room or a maze, unless it is gone and holds only a junction.",
    );
    let gone = choose_gone(&cells, knobs.get(&GONE), &mut dice.fork());
    let contents = furnish(canvas, &cells, &gone, knobs, &mut dice.fork());

    canvas.phase(
        "Grow a tree of corridors: one cell after another joins all its unjoined neighbours.",
    );
    for link in spanning_tree(&mut cells, dice) {
        dig(canvas, &contents, link, dice);
    }

    canvas.phase("A few extra corridors make loops.");
    for _ in 0..per_nine_cells(&cells, knobs.get(&EXTRA), &mut dice.fork()) {
        let cell = cells.random(dice);
        if let Some(dir) = pick_dir(cells.unlinked(cell), dice) {
            dig(canvas, &contents, cells.link(cell, dir), dice);
        }
    }
}

/// Adds up one roll of 0 to `most` for every nine cells.
fn per_nine_cells(cells: &Cells, most: i32, dice: &mut Dice) -> usize {
    let rolls = ((cells.count().area() + 4) / 9).max(1);
    (0..rolls).map(|_| dice.between(0, most) as usize).sum()
}

fn choose_gone(cells: &Cells, most: i32, dice: &mut Dice) -> Grid<bool> {
    let mut gone = Grid::filled(cells.count(), false);
    let mut left: Vec<Pos> = cells.all().collect();
    for _ in 0..per_nine_cells(cells, most, dice).min(left.len() - 1) {
        gone[left.swap_remove(dice.below(left.len()))] = true;
    }
    gone
}

fn furnish(
    canvas: &mut Canvas,
    cells: &Cells,
    gone: &Grid<bool>,
    knobs: &KnobValues,
    dice: &mut Dice,
) -> Grid<CellContent> {
    let (gloom, mazes) = (knobs.get(&DEPTH) - 1, knobs.get(&MAZES));
    let mut maze_dice = dice.fork();
    let mut contents = Grid::filled(cells.count(), CellContent::Junction(Pos::default()));
    for cell in cells.all() {
        // Every cell makes every roll, so that a knob changes only the cells that it concerns.
        let (area, top_row) = (cells.area(cell), cell.y == 0);
        let floor = roll_floor(area, top_row, dice);
        let junction = area.corner().offset(
            dice.between(1, area.width - 2),
            dice.between(1, area.height - 2),
        );
        let (dark, maze) = (dice.chance(gloom, 10), dice.chance(mazes, 15));
        contents[cell] = if gone[cell] {
            canvas.set(junction, Tile::Corridor);
            CellContent::Junction(junction)
        } else if dark && maze {
            CellContent::Maze(MazeRoom::carve(canvas, area, top_row, &mut maze_dice))
        } else {
            carve_room(canvas, floor, !dark);
            CellContent::Room { floor }
        };
    }
    contents
}

fn roll_floor(cell: Rect, top_row: bool, dice: &mut Dice) -> Rect {
    loop {
        let width = dice.between(4, cell.width - 1);
        let height = dice.between(4, cell.height - 1);
        let x = dice.between(0, cell.width - 1 - width);
        let y = dice.between(0, cell.height - 1 - height);
        // Rogue keeps the screen's first line for its messages.
        if y > 0 || !top_row {
            return Rect::new(cell.x + x, cell.y + y, width, height).grown(-1);
        }
    }
}

/// The current cell stays put while it has an unjoined neighbour, which makes the tree bushy.
fn spanning_tree(cells: &mut Cells, dice: &mut Dice) -> Vec<CellLink> {
    let mut links = Vec::with_capacity(cells.count().area());
    let mut joined = vec![cells.random(dice)];
    while let Some(cell) = dice.draw(&mut joined) {
        while let Some(dir) = pick_dir(
            cells
                .unlinked(cell)
                .filter(|&dir| !cells.has_links(cell.step(dir))),
            dice,
        ) {
            links.push(cells.link(cell, dir));
            joined.push(cell.step(dir));
        }
    }
    // The tree grows all over a huge map at once, but is far quicker to dig a band at a time.
    links.sort_by_key(|link| link.from.y / 16);
    links
}

fn dig(canvas: &mut Canvas, contents: &Grid<CellContent>, link: CellLink, dice: &mut Dice) {
    let dir = link.dir;
    let from = open_end(canvas, contents[link.from], dir, dice).step(dir);
    let to = open_end(canvas, contents[link.to], dir.back(), dice).step(dir.back());
    let length = steps_along(dir, from, to);
    dig_z_corridor(canvas, from, to, dir, dice.between(length.min(1), length));
}

/// The tile on one side of a cell's content that a corridor leaves by.
fn open_end(canvas: &mut Canvas, content: CellContent, side: Dir, dice: &mut Dice) -> Pos {
    match content {
        CellContent::Junction(junction) => junction,
        CellContent::Room { floor } => add_door(canvas, floor, side, dice),
        CellContent::Maze(maze) => maze.exit(canvas, side, dice),
    }
}
