//! Finding the rooms whose tiles stand for a circle.

use super::marks::{Point, corner, length, middle, minus, moved};
use crate::dungeon::{Area, AreaId, AreaKind, Layout, Level, Pos, Rect, Tile};

/// A smaller room shows no shape.
const LEAST_BLOCKS: i32 = 5;
/// How much floor shows beyond the middle of the farthest tile.
const CLEARANCE: f32 = 0.2;

#[derive(Clone, Copy)]
pub struct Circle {
    pub centre: Point,
    pub radius: f32,
}

/// The circle of each area that is a round room.
pub fn find(level: &Level, layout: &Layout) -> Vec<Option<Circle>> {
    let areas = (0..).map(AreaId).zip(&layout.areas);
    // Wide halls stretch each tile of the plan to a block.
    let circle = |(id, area)| (1..=3).find_map(|block| fit(level, layout, id, area, block));
    areas.map(circle).collect()
}

fn fit(level: &Level, layout: &Layout, id: AreaId, area: &Area, block: i32) -> Option<Circle> {
    let bounds @ Rect { width, height, .. } = area.bounds;
    let is_built = area.kind == AreaKind::Room && area.floor != Tile::Cave;
    if !is_built || width != height || width % block != 0 || width < LEAST_BLOCKS * block {
        return None;
    }
    let mut radius = width as f32 / 2.0;
    let centre = moved(corner(bounds.corner()), [1.0; 2], radius);
    let (rim, mut has_corners) = (radius / block as f32, true);
    for pos in bounds.positions() {
        let first = Pos::new(
            pos.x - (pos.x - bounds.x) % block,
            pos.y - (pos.y - bounds.y) % block,
        );
        let block_middle = moved(corner(first), [0.5; 2], block as f32);
        let beyond = length(minus(block_middle, centre)) / block as f32 - rim;
        let is_own = layout.id_at(pos) == Some(id);
        let is_wall = level.tiles[pos].is_wall();
        if (is_own && beyond > 0.25) || (is_wall && beyond < -0.15) {
            return None;
        }
        has_corners &= !is_wall;
        if is_own {
            radius = radius.max(length(minus(middle(pos), centre)) + CLEARANCE);
        }
    }
    (!has_corners).then_some(Circle { centre, radius })
}
