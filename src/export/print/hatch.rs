//! The hatching on the rock beside walls: a repeating patchwork of parallel strokes.

use std::{f32::consts::PI, sync::LazyLock};

use super::{
    marks::{
        Drawing, Ends, INK, Pen, Point, Shape, between, corner, dot, length, minus, moved, path_of,
        wobble,
    },
    symbols::Symbol,
};
use crate::dungeon::{Grid, Pos, Rect, Tile};

/// The pattern repeats after this many tiles.
const PERIOD: i32 = 9;
const PATCHES_ACROSS: i32 = 12;
const PATCH_SIDE: f32 = PERIOD as f32 / PATCHES_ACROSS as f32;
const SPACING: f32 = 0.175;
const PEN: Pen = Pen::round(INK, 0.045);
/// A patch shows if its centre is about this near the floor.
const REACH: f32 = 0.82;
/// A patch on the floor is hidden unless its centre is this near the rock.
const OVERHANG: f32 = 0.35;
/// A tile and its eight neighbours, a bit each, column by column.
type Block = u16;
const ALL_OPEN: Block = (1 << 9) - 1;

/// A patch's centre, in the repeat at the origin or beside it.
fn centre(patch: Pos) -> Point {
    let own = Pos::new(
        patch.x.rem_euclid(PATCHES_ACROSS),
        patch.y.rem_euclid(PATCHES_ACROSS),
    );
    let shift = [1, 2].map(|salt| 0.5 + 0.27 * wobble(own, salt));
    moved(corner(patch), shift, 1.0).map(|at| at * PATCH_SIDE)
}

fn place(number: u8) -> Pos {
    let number = i32::from(number);
    Pos::new(number % PATCHES_ACROSS, number / PATCHES_ACROSS)
}

/// The tile of the repeat that a patch's centre is in.
fn home(patch: Pos) -> Pos {
    centre(patch).map(|at| at as i32).into()
}

/// One patch, from the corner of its home. Each stroke ends where another patch is nearer.
pub fn strokes(number: u8) -> Option<Shape> {
    let patch = place(number);
    let middle = centre(patch);
    // Neighbours run roughly crosswise, so that no two patches blend into one.
    let angle = PI * (0.25 + 0.5 * ((patch.x + patch.y) % 2) as f32 + 0.2 * wobble(patch, 3));
    let along = [angle.cos(), angle.sin()];
    let stroke = |nth: i8| {
        let through = moved(middle, [-along[1], along[0]], f32::from(nth) * SPACING);
        let (mut from, mut to) = (-PATCH_SIDE, PATCH_SIDE);
        for other in Rect::around(patch, 1).positions().filter(|&it| it != patch) {
            let outward = minus(centre(other), middle);
            let border = between(middle, centre(other), 0.48);
            let (room, approach) = (dot(minus(border, through), outward), dot(along, outward));
            if approach >= 0.0 {
                to = to.min(room / approach);
            } else {
                from = from.max(room / approach);
            }
        }
        let end = |at| minus(moved(through, along, at), corner(home(patch)));
        (to - from > SPACING).then(|| [end(from), end(to)])
    };
    let path = path_of((-3..=3).filter_map(stroke), Ends::Open);
    Shape::new(path, None, Some(PEN))
}

struct Patch {
    number: u8,
    within_reach: Block,
    overhung: Block,
}

/// The patches that are at home in each tile of the repeat.
static PATCHES: LazyLock<Vec<Vec<Patch>>> = LazyLock::new(|| {
    let mut tiles = Vec::from_iter((0..PERIOD * PERIOD).map(|_| Vec::new()));
    for number in 0..(PATCHES_ACROSS * PATCHES_ACROSS) as u8 {
        let (patch, home) = (place(number), home(place(number)));
        let [x, y] = minus(centre(patch), corner(home));
        let within = |reach: f32| {
            let gap = |at: f32, tile: i32| (tile as f32 - at).max(at - 1.0 - tile as f32).max(0.0);
            let is_near = |bit: &i32| length([gap(x, bit / 3 - 1), gap(y, bit % 3 - 1)]) < reach;
            (0..9).filter(is_near).map(|bit| 1 << bit).sum()
        };
        tiles[(home.y * PERIOD + home.x) as usize].push(Patch {
            number,
            within_reach: within(REACH + 0.12 * wobble(patch, 4)),
            overhung: within(OVERHANG),
        });
    }
    tiles
});

/// Hatches the rock in `window`. The floor is to be drawn over it.
pub fn draw(drawing: &mut Drawing, tiles: &Grid<Tile>, window: Rect) {
    let patches = &*PATCHES;
    for y in window.y..=window.bottom() {
        let column = |x| -> Block {
            let is_open = |dy: i32| Block::from(!tiles.at(Pos::new(x, y + dy)).is_wall());
            is_open(-1) | is_open(0) << 1 | is_open(1) << 2
        };
        let mut open = column(window.x - 1) << 3 | column(window.x) << 6;
        for x in window.x..=window.right() {
            open = open >> 3 | column(x + 1) << 6;
            // Most tiles have no wall near them, or nothing else.
            if open == 0 || open == ALL_OPEN {
                continue;
            }
            let home = y.rem_euclid(PERIOD) * PERIOD + x.rem_euclid(PERIOD);
            for patch in &patches[home as usize] {
                if open & patch.within_reach != 0 && !open & patch.overhung != 0 {
                    drawing.stamp(Symbol::Hatch(patch.number), [x as f32, y as f32], 1.0);
                }
            }
        }
    }
}
