//! Wide halls. The plan is stretched evenly, so no wall is ever breached, in a maze either.

use super::markers::room_middle;
use crate::{
    dungeon::{
        BitGrid, Dir, Grid, Pos, Props, Rect, RoomKind, Size, Tile, is_ground, open_floor,
        outline::door_lies_along_x,
    },
    generate::{Site, site::Origin},
};

/// The size of a plan once all but its border is stretched.
pub(in crate::generate) fn stretched(plan: Size, halls: i32) -> Size {
    Size::new((plan.width - 2) * halls + 2, (plan.height - 2) * halls + 2)
}

/// The largest plan that stretches to no more than `size`.
pub(in crate::generate) fn shrunk(size: Size, halls: i32) -> Size {
    Size::new((size.width - 2) / halls + 2, (size.height - 2) / halls + 2)
}

/// The tile of the plan that `pos` was stretched from.
pub(super) fn on_plan(pos: Pos, halls: i32) -> Pos {
    Pos::new((pos.x - 1) / halls + 1, (pos.y - 1) / halls + 1)
}

/// What a block of the plan is stretched to.
pub(super) fn on_map(block: Rect, halls: i32) -> Rect {
    let start = |at: i32| (at - 1) * halls + 1;
    Rect::new(
        start(block.x),
        start(block.y),
        block.width * halls,
        block.height * halls,
    )
}

pub(in crate::generate) fn widen(site: &mut Site) {
    if site.setting.is_some() {
        put_out_lit_rooms(site);
    }
    if site.origin == Origin::Drawn || site.halls > 1 {
        pave_narrow_ways(site);
    }
    if site.halls == 1 {
        return;
    }
    let (halls, plan) = (site.halls, site.level.clone());
    let block = |pos: Pos| on_map(Rect::around(pos, 0), halls);
    site.phase("Stretch the plan, so that its halls are wide.");
    site.forget_distances();
    site.level.props = Props::new(site.size);
    site.level.tiles = stretch(site, &plan.tiles);

    let level = &mut site.level;
    let whole = level.tiles.size().rect();
    level
        .rooms
        .iter_mut()
        .for_each(|room| room.bounds = on_map(room.bounds, halls).overlap(whole));
    level
        .pieces
        .iter_mut()
        .for_each(|piece| *piece = on_map(*piece, halls).overlap(whole));
    let is_drawn = site.origin == Origin::Drawn;
    let marker = |pos: Pos| match block(pos).centre() {
        centre if is_drawn => centre,
        centre => Some(room_middle(&level.tiles, centre))
            .filter(|middle| middle.manhattan(centre) <= halls)
            .unwrap_or(centre),
    };
    (level.start, level.flame) = (
        site.storey.landing.unwrap_or(marker(plan.start)),
        marker(plan.flame),
    );

    for door in BitGrid::of(&plan.tiles, Tile::is_door).tiles() {
        // One layer of leaves is enough.
        let (mut rest, across) = (block(door), door_lies_along_x(&plan.tiles, door));
        match across {
            true => (rest.y, rest.height) = (rest.y + 1, rest.height - 1),
            false => (rest.x, rest.width) = (rest.x + 1, rest.width - 1),
        }
        site.fill(rest, Tile::Corridor);
    }
    for lock in &mut site.level.locks {
        lock.key_at = block(lock.key_at).centre();
        let leaves = lock.door.iter().flat_map(|&leaf| block(leaf).positions());
        lock.door = leaves
            .filter(|&pos| site.level.tiles[pos].is_door())
            .collect();
    }
    for prop in plan.props.iter() {
        if prop.kind.solid_tile().is_some() {
            site.fill(block(prop.at), Tile::Room);
        }
        let at = block(prop.at);
        if site.inside().contains(at.centre()) {
            site.put_prop(Pos::new(at.x, at.bottom()), prop.kind);
        }
    }
    round_cave_corners(site, &plan.tiles);
}

fn stretch(site: &mut Site, plan: &Grid<Tile>) -> Grid<Tile> {
    let (halls, plan_size) = (site.halls, plan.size());
    let mut tiles = Grid::filled(site.size, Tile::Rock);
    let mut row = vec![Tile::Rock; site.size.width as usize];
    // The playback shows the plan in the top left corner, and stretches it from the bottom up.
    if site.recorder.is_some() {
        for (y, old) in (0..).zip(plan.rows()) {
            tiles.row_mut(y)[..old.len()].copy_from_slice(old);
        }
    }
    for y in (0..site.size.height).rev() {
        let from = if y == 0 {
            0
        } else {
            ((y - 1) / halls + 1).min(plan_size.height - 1)
        };
        let inner = &plan.row(from)[1..plan_size.width as usize - 1];
        for (wide, &tile) in row[1..].chunks_exact_mut(halls as usize).zip(inner) {
            (wide[0], wide[1], wide[halls as usize - 1]) = (tile, tile, tile);
        }
        if let Some(recorder) = &mut site.recorder {
            recorder.row(Pos::new(0, y), tiles.row(y), &row);
        }
        tiles.row_mut(y).copy_from_slice(&row);
    }
    tiles
}

/// A place has lamps of its own, and furniture that a room's light would have to go round.
fn put_out_lit_rooms(site: &mut Site) {
    let mut any = site.origin == Origin::Drawn;
    for room in site
        .level
        .rooms
        .iter_mut()
        .filter(|room| room.kind == RoomKind::Lit)
    {
        (room.kind, any) = (RoomKind::Dark, true);
    }
    if any {
        for run in BitGrid::of(&site.level.tiles, |tile| tile == Tile::LitRoom).runs() {
            site.fill(run, Tile::Room);
        }
    }
}

/// People draw corridors and rooms with one symbol, and once stretched they would look alike.
fn pave_narrow_ways(site: &mut Site) {
    let tiles = &site.level.tiles;
    let open = open_floor(tiles, &BitGrid::of(tiles, is_ground));
    let paved = BitGrid::of(tiles, |tile| tile == Tile::Room);
    for run in paved
        .select(|word| word.here() & !word.within(&open).here())
        .runs()
    {
        site.fill(run, Tile::Corridor);
    }
}

/// Knocks the corners off stretched crags, where there is cave on three sides to take them.
fn round_cave_corners(site: &mut Site, plan: &Grid<Tile>) {
    let caves = BitGrid::of(plan, |tile| tile == Tile::Cave);
    let beside = caves.select(|word| {
        !word.here() & (word.west() | word.east()) & (word.above().here() | word.below().here())
    });
    for crag in beside.tiles().filter(|&pos| plan[pos].is_wall()) {
        let block = on_map(Rect::around(crag, 0), site.halls);
        for (side, end) in [(Dir::West, block.x), (Dir::East, block.right())] {
            for (face, y) in [(Dir::North, block.y), (Dir::South, block.bottom())] {
                let around = [crag.step(side), crag.step(face), crag.step(side).step(face)];
                if around.iter().all(|&pos| caves.has(pos)) {
                    site.set(Pos::new(end, y), Tile::Cave);
                }
            }
        }
    }
}
