//! Little courts in a maze, so that it has rooms to remember.

use super::markers::{is_room_floor, lattice};
use crate::{
    dice::Dice,
    dungeon::{Dir, Distances, Pos, Rect, Tile},
    generate::Site,
};

/// One court is tried in each block of this many tiles of the finished map.
const BLOCK: (i32, i32) = (20, 16);

/// Opens courts wherever there is nothing but maze, and says whether it opened any.
pub(super) fn open(site: &mut Site, distances: &Distances, dice: &mut Dice) -> bool {
    site.phase("Open courts in the maze, as landmarks to steer by.");
    let inside = site.inside();
    let (sides, (across, down)) = match site.halls {
        1 => ([5, 5, 7], BLOCK),
        _ => ([3, 3, 5], (BLOCK.0 * 2 / 3, BLOCK.1 * 3 / 4)),
    };
    let first = around(site, site.level.start);
    let mut any = try_court(site, first, distances);
    if any && site.storey.landing.is_none() {
        site.level.start = first.centre();
    }
    for y in (inside.y..inside.bottom()).step_by(down as usize) {
        for x in (inside.x..inside.right()).step_by(across as usize) {
            let [width, height] = [(); 2].map(|()| sides[dice.below(sides.len())]);
            let corner = Pos::new(
                x + dice.between(0, across - width),
                y + dice.between(0, down - height),
            );
            any |= try_court(
                site,
                Rect::new(corner.x | 1, corner.y | 1, width, height),
                distances,
            );
        }
    }
    any
}

/// Opens a court of which no tile is nearer than `least` steps, and gives its middle.
pub(super) fn open_far(site: &mut Site, distances: &Distances, least: u32) -> Option<Pos> {
    let is_far = |&pos: &Pos| distances.to(pos).is_some_and(|steps| steps >= least);
    let courts = lattice(site.inside())
        .filter(is_far)
        .map(|pos| around(site, pos));
    let nearest = |court: Rect| court.positions().filter_map(|pos| distances.to(pos)).min();
    let (steps, court) = (courts.filter(|&court| is_all_maze(site, court, 1)))
        .filter_map(|court| Some((nearest(court)?, court)))
        .max_by_key(|&(steps, _)| steps)?;
    (steps >= least).then(|| {
        dig(site, court, distances);
        court.centre()
    })
}

/// A square court that holds `pos`, on the odd tiles where mazes have their cells.
fn around(site: &Site, pos: Pos) -> Rect {
    let (side, inside) = (if site.halls == 1 { 5 } else { 3 }, site.inside());
    let fit = |at: i32, last: i32| ((at - side / 2) | 1).min((last - side) | 1).max(1);
    Rect::new(
        fit(pos.x, inside.right()),
        fit(pos.y, inside.bottom()),
        side,
        side,
    )
}

/// Whether `court` is thick with corridors, and has no room or door within `margin`.
fn is_all_maze(site: &Site, court: Rect, margin: i32) -> bool {
    let (tiles, inside) = (&site.level.tiles, site.inside());
    let near = court.grown(margin).overlap(inside);
    let rows = |block: Rect| {
        (block.y..=block.bottom())
            .map(move |y| &tiles.row(y)[block.x as usize..][..block.width as usize])
    };
    let corridors = |row: &[Tile]| row.iter().filter(|&&tile| tile == Tile::Corridor).count();
    inside.covers(court)
        && !rows(near)
            .flatten()
            .any(|&tile| is_room_floor(tile) | tile.is_door())
        && rows(court).map(corridors).sum::<usize>() * 3 >= court.size().area()
}

fn try_court(site: &mut Site, court: Rect, distances: &Distances) -> bool {
    let fits = is_all_maze(site, court, 4);
    if fits {
        dig(site, court, distances);
    }
    fits
}

/// Of the ways that led in from the start, only the nearest stays open. So the maze gains no loop.
fn dig(site: &mut Site, court: Rect, distances: &Distances) {
    let nearest = court.positions().filter_map(|pos| distances.to(pos)).min();
    site.fill(court, Tile::Room);
    for inner in court.positions() {
        for dir in Dir::ALL {
            let (gap, tiles) = (inner.step(dir), &site.level.tiles);
            if court.contains(gap) || tiles[gap] != Tile::Corridor {
                continue;
            }
            let is_plain_gap = [dir.left(), dir.right()]
                .iter()
                .all(|&side| tiles[gap.step(side)].is_wall());
            let steps = distances.to(gap);
            let is_spare = steps < distances.to(inner) && steps >= nearest;
            if is_plain_gap && is_spare && gap != site.level.start {
                site.set(gap, Tile::Rock);
            }
        }
    }
}
