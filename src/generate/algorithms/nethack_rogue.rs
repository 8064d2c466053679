//! NetHack 3.6's Rogue-style level: a room or a junction in each cell, joined by a wandering walk.

use super::{
    cells::{CELL_WIDTH, CellLink, Cells, cell_height, dig_z_corridor, pick_dir, steps_along},
    walled_room::{add_door, carve_room},
};
use crate::{
    dice::Dice,
    dungeon::{Dir, Grid, Pos, Rect, Setting, Size, Tile},
    generate::{Generator, Knob, KnobValues, Pipeline, Preset, canvas::Canvas},
};

const CELL_HEIGHT: Knob = cell_height(7);
const JUNCTIONS: Knob = Knob::percent(
    "junctions",
    "Junctions",
    "Cells that hold a bare junction instead of a room",
)
.rolls(5..=45)
.starts_at(20);
const RELINK: Knob = Knob::percent(
    "relink",
    "Loops",
    "The chance that the walk may step into a cell it has already reached, which makes a loop",
)
.rolls(0..=35)
.starts_at(10);

pub static NETHACK_ROGUE: Generator = Generator {
    name: "nethack-rogue",
    title: "NetHack's Rogue level",
    about: "NetHack's homage to Rogue: a grid of rooms and junctions, joined by a wandering walk.",
    min_size: Generator::SMALLEST,
    original_size: Some(Size::new(80, 21)),
    knobs: &[CELL_WIDTH, CELL_HEIGHT, JUNCTIONS, RELINK],
    presets: &[
        Preset {
            name: "No way round",
            values: &[(&CELL_WIDTH, 15), (&CELL_HEIGHT, 10), (&RELINK, 0)],
            in_window: &[
                Preset::setting(Setting::Keep),
                (&Pipeline::LOCKS, 3),
                (&Pipeline::SECRETS, 0),
            ],
        },
        Preset {
            name: "Mine galleries",
            values: &[(&CELL_WIDTH, 11), (&JUNCTIONS, 70), (&RELINK, 20)],
            in_window: &[Preset::setting(Setting::Mine)],
        },
        Preset {
            name: "Cell block",
            values: &[(&CELL_WIDTH, 9), (&JUNCTIONS, 0), (&RELINK, 60)],
            in_window: &[
                Preset::setting(Setting::Keep),
                (&Pipeline::DOORS, 100),
                (&Pipeline::LOCKS, 4),
                (&Pipeline::WATER, 0),
                (&CELL_HEIGHT, 8),
            ],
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
}

fn carve(canvas: &mut Canvas, knobs: &KnobValues, dice: &mut Dice) {
    let least = Size::new(knobs.get(&CELL_WIDTH), knobs.get(&CELL_HEIGHT));
    let mut cells = Cells::cut(canvas, least);

    canvas.phase_among_pieces("Each cell gets a room or a bare junction.");
    let contents = furnish(canvas, &cells, knobs.get(&JUNCTIONS), dice);

    canvas.phase("A walk from cell to cell digs the corridors, and sometimes meets its own trail.");
    for CellLink { from, to, dir } in walk(&mut cells, knobs.get(&RELINK), &mut dice.fork()) {
        let from = open_end(canvas, contents[from], dir, dice);
        let to = open_end(canvas, contents[to], dir.back(), dice);
        let jog = dice.between(0, steps_along(dir, from, to));
        dig_z_corridor(canvas, from, to, dir, jog);
    }
}

fn furnish(
    canvas: &mut Canvas,
    cells: &Cells,
    junctions: i32,
    dice: &mut Dice,
) -> Grid<CellContent> {
    let all = cells.count().rect();
    let mut contents = Grid::filled(cells.count(), CellContent::Junction(Pos::default()));
    for cell in cells.all() {
        // Every cell makes every roll, so that a knob changes only the cells that it concerns.
        let (area, last_row) = (cells.area(cell), cell.y == all.bottom());
        let most = Size::new(area.width - 3, area.height - if last_row { 2 } else { 3 });
        let mut roll = || (dice.between(2, most.width), dice.between(2, most.height));
        let ((across, down), (width, height)) = (roll(), roll());
        let x = area.x + dice.between(1, most.width + 1 - width);
        let y = area.y + dice.between(1, most.height + 1 - height);
        let (bare, lit) = (dice.percent(junctions), dice.chance(1, 7));
        let needs_room = canvas.rooms.is_empty() && (last_row || cell.x == all.right());
        contents[cell] = if bare && !needs_room {
            let junction = area.corner().offset(across, down);
            canvas.set(junction, Tile::Corridor);
            CellContent::Junction(junction)
        } else {
            let floor = Rect::new(x, y, width, height);
            carve_room(canvas, floor, lit);
            CellContent::Room { floor }
        };
    }
    contents
}

/// Nearly a depth-first search, but a cell is left at most twice for each time it is entered.
fn walk(cells: &mut Cells, relink: i32, dice: &mut Dice) -> Vec<CellLink> {
    let mut links = Vec::with_capacity(cells.count().area());
    let mut stack = vec![cells.random(dice)];
    let mut missed = Missed::new(cells);
    loop {
        let (cell, dir) = if let Some(cell) = stack.pop() {
            missed.note_around(cells, cell);
            let mut relinking = Dir::ALL.map(|_| dice.percent(relink)).into_iter();
            let open =
                |&dir: &Dir| relinking.next() == Some(true) || !cells.has_links(cell.step(dir));
            match pick_dir(cells.unlinked(cell).filter(open), dice) {
                Some(dir) => (cell, dir),
                None => continue,
            }
        } else if let Some(way_in) = missed.way_in(cells, dice) {
            way_in
        } else {
            return links;
        };
        links.push(cells.link(cell, dir));
        stack.extend([cell.step(dir); 2]);
    }
}

/// Cells that the walk has passed by. On three by three it always comes back for them.
struct Missed {
    cells: Vec<Pos>,
    listed: Grid<bool>,
}

impl Missed {
    fn new(cells: &Cells) -> Self {
        Self {
            cells: Vec::new(),
            listed: Grid::filled(cells.count(), false),
        }
    }

    fn note_around(&mut self, cells: &Cells, cell: Pos) {
        for neighbour in cell.neighbours() {
            if self.listed.get(neighbour) == Some(false) && !cells.has_links(neighbour) {
                self.listed[neighbour] = true;
                self.cells.push(neighbour);
            }
        }
    }

    /// A reached cell, and the direction from it to a random one that is still missed.
    fn way_in(&mut self, cells: &Cells, dice: &mut Dice) -> Option<(Pos, Dir)> {
        while let Some(cell) = dice.draw(&mut self.cells) {
            if !cells.has_links(cell) {
                let reached = |&dir: &Dir| cells.has_links(cell.step(dir));
                let dir = pick_dir(cells.unlinked(cell).filter(reached), dice)?;
                return Some((cell.step(dir), dir.back()));
            }
        }
        None
    }
}

/// The tile on one side of a cell's content where a corridor starts.
fn open_end(canvas: &mut Canvas, content: CellContent, side: Dir, dice: &mut Dice) -> Pos {
    match content {
        CellContent::Junction(junction) => junction,
        CellContent::Room { floor } => add_door(canvas, floor, side, dice).step(side),
    }
}
