//! Picks a prop's picture. Which way it faces and what it joins follow from what is around it.

mod look;

pub(super) use look::OWN_CELLS;
use look::{Form, look, picture, top_of};

use super::{
    Cell, Scenery,
    shape::{EAST, NORTH, SOUTH, Shapes, WEST, mask, ring},
};
use crate::dungeon::{Dir, Pos, PropKind, Rect, Tile};

/// How far a prop looks for a wall to turn its back on, and a pew for an altar.
const WALL_REACH: i32 = 3;
const ALTAR_REACH: i32 = 16;
/// What runs on beneath furniture.
const UNDERLAYS: [PropKind; 4] = [
    PropKind::Rails,
    PropKind::Rug,
    PropKind::Mosaic,
    PropKind::Shallows,
];

/// The prop at `pos`.
pub(super) fn cell(scenery: &Scenery, pos: Pos) -> Option<Cell> {
    let kind = scenery.prop(pos)?;
    Some(picture(kind, number(scenery, kind, pos)))
}

/// The top of the prop at `pos`, if it is tall.
#[inline]
pub(super) fn top(scenery: &Scenery, pos: Pos) -> Option<Cell> {
    if scenery.tiles.at(pos) != Tile::TallProp {
        return None;
    }
    let kind = scenery.prop(pos)?;
    Some(top_of(kind, number(scenery, kind, pos)))
}

/// The rug or the rails that run on under whatever else is at `pos`.
pub(super) fn beneath(scenery: &Scenery, pos: Pos) -> Option<Cell> {
    let kind = underlay(scenery, pos)?;
    Some(picture(kind, number(scenery, kind, pos)))
}

fn underlay(scenery: &Scenery, pos: Pos) -> Option<PropKind> {
    if !scenery.ground(pos).is_plain_floor() {
        return None;
    }
    let (level, here) = (scenery.level, scenery.prop(pos));
    let is_taken = match here {
        Some(PropKind::Cart) => return Some(PropKind::Rails),
        Some(kind) => !UNDERLAYS.contains(&kind),
        None => pos == level.start || pos == level.flame,
    };
    if !is_taken {
        return here.is_none().then(|| patch_over(scenery, pos)).flatten();
    }
    let near = ring(pos).map(|at| scenery.prop(at));
    UNDERLAYS.into_iter().find(|&kind| {
        let like = mask(near, |other| other == Some(kind));
        // It lies on two opposite sides, or all round one corner.
        let corners = (0..4).map(|turn| 0x10 << turn | 1 << turn | 1 << ((turn + 1) % 4));
        let mut ways = [NORTH | SOUTH, EAST | WEST].into_iter().chain(corners);
        ways.any(|way| like & way == way)
    })
}

/// The rug or rails that an empty tile is a hole in. The hole would betray a key or the Flame
/// on a map that leaves them out.
fn patch_over(scenery: &Scenery, pos: Pos) -> Option<PropKind> {
    [Dir::North, Dir::East].into_iter().find_map(|along| {
        let kind = scenery.prop(pos.step(along))?;
        let is_like = |at: Pos| scenery.prop(at) == Some(kind);
        let is_gap =
            |at: Pos| !is_like(at) && is_like(at.step(along)) && is_like(at.step(along.back()));
        // A row of gaps is the floor between two strips.
        let is_hole =
            || is_gap(pos) && !is_gap(pos.step(along.left())) && !is_gap(pos.step(along.right()));
        let is_laid = UNDERLAYS.contains(&kind) && kind != PropKind::Shallows;
        (is_laid && is_hole()).then_some(kind)
    })
}

/// Whether a piece of `kind` runs on into `pos`.
fn joins(scenery: &Scenery, kind: PropKind, pos: Pos) -> bool {
    scenery.prop(pos) == Some(kind)
        || kind == PropKind::Shallows && matches!(scenery.tiles.at(pos), Tile::Water | Tile::Bridge)
        || UNDERLAYS.contains(&kind) && underlay(scenery, pos) == Some(kind)
}

/// Which of its kind's pictures fits at `pos`.
fn number(scenery: &Scenery, kind: PropKind, pos: Pos) -> u32 {
    let sides_of = |kind, pos: Pos| mask(pos.neighbours(), |at| joins(scenery, kind, at));
    match look(kind).form {
        Form::Loose(count) => pos.scatter(1) % count,
        Form::Facing => facing(scenery, pos, WALL_REACH) as u32,
        Form::Long => {
            let sides = sides_of(kind, pos);
            let partner = Dir::ALL.into_iter().find(|&dir| {
                sides == 1 << dir as u8 && sides_of(kind, pos.step(dir)).is_power_of_two()
            });
            partner.map_or_else(|| facing(scenery, pos, 1) as u32, |dir| 4 + dir as u32)
        }
        Form::Bench => {
            let sides = sides_of(kind, pos);
            let towards = bench_facing(scenery, pos, sides);
            let ends = match towards {
                Dir::North | Dir::South => [WEST, EAST],
                Dir::East | Dir::West => [NORTH, SOUTH],
            };
            4 * towards as u32 + u32::from(mask(ends, |end| sides & end != 0))
        }
        Form::Wheeled => u32::from(sides_of(PropKind::Rails, pos) & (NORTH | SOUTH) == 0),
        Form::Run => u32::from(sides_of(kind, pos)),
        Form::Patch => Shapes::BLOB.fitting(mask(ring(pos), |at| joins(scenery, kind, at))),
        Form::Corner => {
            let walls = |dir: Dir| mask([dir, dir.right()], |dir| scenery.is_wall(pos.step(dir)));
            let best = Dir::ALL.into_iter().max_by_key(|&dir| walls(dir));
            let corner = best.filter(|&dir| walls(dir) != 0);
            corner.map_or(4, |dir| dir as u32)
        }
    }
}

/// Away from the nearest wall within `reach`, or else toward the viewer.
fn facing(scenery: &Scenery, pos: Pos, reach: i32) -> Dir {
    let backs = [Dir::North, Dir::West, Dir::East, Dir::South];
    let mut tries = (1..=reach).flat_map(|far| backs.map(|back| (far, back)));
    let wall = tries.find(|&(far, back)| {
        let (dx, dy) = back.delta();
        scenery.is_wall(pos.offset(dx * far, dy * far))
    });
    wall.map_or(Dir::South, |(_, back)| back.back())
}

/// Across its own row, toward the room's altar.
fn bench_facing(scenery: &Scenery, pos: Pos, sides: u8) -> Dir {
    let place = scenery.level.place.as_ref();
    let room = place.and_then(|place| place.layout.area_at(pos));
    let near =
        Rect::around(pos, ALTAR_REACH).overlap(room.map_or(Rect::default(), |room| room.bounds));
    let mut props = scenery.level.props.within(near);
    let altar = props.find(|prop| matches!(prop.kind, PropKind::Altar | PropKind::Idol));
    let (dx, dy) = altar.map_or((0, -1), |altar| (altar.at.x - pos.x, altar.at.y - pos.y));
    let runs_across = sides & (EAST | WEST) != 0 || sides == 0 && dy.abs() >= dx.abs();
    match runs_across {
        true if dy > 0 => Dir::South,
        true => Dir::North,
        false if dx < 0 => Dir::West,
        false => Dir::East,
    }
}
