//! From the steps of a tile outline to the line that a pen would draw: straight where it was
//! built, round in a round room, and rough in a cave.

use super::{
    circles::Circle,
    marks::{Point, between, corner, dot, length, minus, moved, wobble},
};
use crate::dungeon::{Dir, Pos, Rect};

/// The longest step of a stair that is drawn as a slanting wall.
const LONGEST_STEP: f32 = 3.5;
/// How far a natural edge strays from the tile's.
const STRAY: f32 = 0.14;

/// How the edge of one tile is drawn.
#[derive(Clone, Copy)]
pub enum Edge {
    /// Straight. In a room, a stair of such edges is one slanting wall.
    Built {
        in_room: bool,
    },
    Round(Circle),
    /// Rough, and on average this much further out.
    Natural(f32),
}

/// A point of a shaped outline.
#[derive(Clone, Copy)]
pub struct Vertex {
    at: Point,
    kind: Joint,
}

#[derive(Clone, Copy, PartialEq)]
enum Joint {
    Fixed,
    /// A corner of a room.
    Nook,
    /// A corner of rock that juts into a room.
    Jut,
    Soft,
}

#[derive(Clone, Copy)]
struct Step {
    from: Pos,
    dir: Dir,
    edge: Edge,
}

fn vector(dir: Dir) -> Point {
    corner(Pos::default().step(dir))
}

/// 1 for a turn toward the inside, -1 for one away from it.
fn turn(from: Dir, to: Dir) -> i8 {
    i8::from(to == from.right()) - i8::from(to == from.left())
}

/// Shapes one loop, which is to run `out` beyond the tiles' edges. `edge` is asked about each
/// inside tile and the way out of it.
pub fn shape(corners: &[Pos], out: f32, edge: impl Fn(Pos, Dir) -> Edge) -> Vec<Vertex> {
    let count = corners.len();
    let heading = |nth: usize| {
        let (from, to) = (corners[nth], corners[(nth + 1) % count]);
        match (to.x - from.x, to.y - from.y) {
            (1.., _) => Dir::East,
            (..=-1, _) => Dir::West,
            (_, 1..) => Dir::South,
            _ => Dir::North,
        }
    };
    let step = |from: Pos, dir: Dir| {
        let (dx, dy) = [(0, -1), (0, 0), (-1, 0), (-1, -1)][dir as usize];
        let edge = edge(from.offset(dx, dy), dir.left());
        Step { from, dir, edge }
    };
    let mut line = Vec::with_capacity(count);
    let mut last = step(
        corners[0].step(heading(count - 1).back()),
        heading(count - 1),
    );
    let mut dir = heading(0);
    for nth in 0..count {
        let next = if nth + 1 == count { 0 } else { nth + 1 };
        let (mut from, end, next_dir) = (corners[nth], corners[next], heading(next));
        while from != end {
            let here = step(from, dir);
            from = from.step(dir);
            line.extend(joint(last, here, out));
            let turn_ahead = if from == end { turn(dir, next_dir) } else { 0 };
            along(&mut line, here, [turn(last.dir, dir), turn_ahead], out);
            last = here;
        }
        dir = next_dir;
    }
    slant_stairs(&mut line);
    line
}

/// The point where two steps meet, if the line has one there.
#[inline]
fn joint(before: Step, after: Step, out: f32) -> Option<Vertex> {
    let beside = |step: Step| moved(corner(after.from), vector(step.dir.left()), out);
    let (at, kind) = match (before.edge, after.edge) {
        (Edge::Built { in_room: a }, Edge::Built { in_room: b }) => {
            let kind = match turn(before.dir, after.dir) {
                0 => return None,
                1 if a && b => Joint::Nook,
                _ if a && b => Joint::Jut,
                _ => Joint::Fixed,
            };
            (moved(beside(before), vector(after.dir.left()), out), kind)
        }
        (Edge::Built { .. }, other) => (meet(beside(before), before.dir, other, out), Joint::Fixed),
        (other, Edge::Built { .. }) => (meet(beside(after), after.dir, other, out), Joint::Fixed),
        _ => return None,
    };
    Some(Vertex { at, kind })
}

/// The end of a straight wall, slid along `dir` to meet a round one.
fn meet(end: Point, dir: Dir, other: Edge, out: f32) -> Point {
    let Edge::Round(Circle { centre, radius }) = other else {
        return end;
    };
    let spoke = minus(end, centre);
    let ahead = dot(spoke, vector(dir));
    let reach = ((radius + out).powi(2) - dot(spoke, spoke) + ahead * ahead).max(0.0);
    let slide = reach.sqrt().copysign(ahead) - ahead;
    moved(end, vector(dir), slide.clamp(-1.0, 1.0))
}

/// The points of one step itself, given the turns at its ends.
#[inline]
fn along(line: &mut Vec<Vertex>, step: Step, turns: [i8; 2], out: f32) {
    let part = |share| moved(corner(step.from), vector(step.dir), share);
    match step.edge {
        Edge::Built { .. } => {}
        Edge::Round(Circle { centre, radius }) => line.extend([0.3, 0.7].map(|share| {
            let spoke = minus(part(share), centre);
            Vertex {
                at: moved(centre, spoke, (radius + out) / length(spoke)),
                kind: Joint::Fixed,
            }
        })),
        Edge::Natural(further) => {
            // Beside one corner the line leans into the turn, which rounds off long stairs.
            let lean = match turns {
                [0, turn] | [turn, 0] => -0.15 * f32::from(turn),
                _ => 0.0,
            };
            let stray = STRAY * wobble(step.from, step.dir as u64);
            let shift = out + further + lean + stray;
            line.push(Vertex {
                at: moved(part(0.5), vector(step.dir.left()), shift),
                kind: Joint::Soft,
            });
        }
    }
}

/// Cuts the juts off stairs of two short, square steps or more. No floor is lost.
fn slant_stairs(line: &mut Vec<Vertex>) {
    let count = line.len();
    let is_step = |nth: usize| {
        let jut = line[nth % count];
        let [one, other] = [nth + 1, nth + count - 1].map(|side| line[side % count]);
        let [tread, riser] = [one, other].map(|nook| length(minus(nook.at, jut.at)));
        [one.kind, jut.kind, other.kind] == [Joint::Nook, Joint::Jut, Joint::Nook]
            && (tread - riser).abs() < 0.5
            && tread < LONGEST_STEP
    };
    let is_cut = |nth: usize| {
        line[nth].kind == Joint::Jut
            && is_step(nth)
            && (is_step(nth + 2) || is_step(nth + count - 2))
    };
    let mut cut = Vec::from_iter((0..count).map(is_cut)).into_iter();
    line.retain(|_| cut.next() == Some(false));
}

/// Cuts each natural corner in two, and shakes the halves by up to `roughness`.
pub fn refine(line: &[Vertex], roughness: f32) -> Vec<Vertex> {
    let mut finer = Vec::with_capacity(2 * line.len());
    for (nth, &vertex) in line.iter().enumerate() {
        if vertex.kind != Joint::Soft {
            finer.push(vertex);
            continue;
        }
        finer.extend([nth + line.len() - 1, nth + 1].map(|side| {
            let at = between(vertex.at, line[side % line.len()].at, 0.25);
            let spot = at.map(|at| (at * 16.0) as i32).into();
            let at = moved(at, [5, 6].map(|salt| wobble(spot, salt)), roughness);
            Vertex { at, ..vertex }
        }));
    }
    finer
}

pub fn points(line: Vec<Vertex>) -> Vec<Point> {
    line.into_iter().map(|vertex| vertex.at).collect()
}

/// Loops that are the same within `window`, with short cuts outside it.
pub fn cropped(loops: &[Vec<Point>], window: Rect) -> Vec<Vec<Point>> {
    let [left, top] = corner(window.corner());
    let [right, bottom] = corner(window.corner().offset(window.width, window.height));
    let beyond = |[x, y]: Point| {
        u8::from(x < left)
            | u8::from(x > right) << 1
            | u8::from(y < top) << 2
            | u8::from(y > bottom) << 3
    };
    let crop = |line: &Vec<Point>| {
        // The sides that all the points since the last one kept are beyond.
        let (mut kept, mut shared, mut always) = (Vec::new(), 0, u8::MAX);
        let mut last = None;
        for &point in line {
            let sides = beyond(point);
            always &= sides;
            if shared & sides == 0 {
                kept.extend(last.take());
                kept.push(point);
                shared = sides;
            } else {
                shared &= sides;
                last = Some(point);
            }
        }
        kept.extend(last);
        (always == 0).then_some(kept)
    };
    loops.iter().filter_map(crop).collect()
}
