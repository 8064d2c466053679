//! Where a place is entered and where it ends: in rooms, a long walk apart.

use super::{courts, promise::Promise, widen};
use crate::{
    dice::Dice,
    dungeon::{Dir, Distances, Grid, Pos, Rect, Tile},
    generate::{
        Site,
        build::{LEAST_FLOOR, count_floor},
        site::Origin,
        spots::{FarSpot, any_spot},
    },
};

/// The least share of the longest walk, in hundredths, at which a room will do for the Flame.
/// The promise is 50, and water and furniture may yet change the ways.
const FAR_ENOUGH: u32 = 62;

/// Places the start and the Flame on the plan, unless it is hopeless.
pub(in crate::generate) fn place(site: &mut Site, dice: &mut Dice) -> Option<Promise> {
    let is_drawn = site.origin == Origin::Drawn;
    if !is_drawn && count_floor(&site.level.tiles) < LEAST_FLOOR {
        return None;
    }
    if let Some(landing) = site.storey.landing {
        land(site, widen::on_plan(landing, site.halls));
    } else if let Some([start, _]) = site.suggested {
        site.level.start = start;
    } else if !is_drawn {
        site.level.start = room_middle(&site.level.tiles, any_spot(&site.level.tiles, dice)?);
    }
    let mut distances = site.take_distances();
    if is_drawn && site.storey.landing.is_none() {
        let promise = Promise::of_plan(site, &distances);
        site.keep_distances(distances);
        return Some(promise);
    }
    let is_connected = distances.reached() == count_floor(&site.level.tiles);
    if !is_connected && !is_drawn {
        return None;
    }
    let wants_rooms = site.setting.is_some() && !is_drawn;
    if wants_rooms && courts::open(site, &distances, dice) {
        // One field at a time is memory enough.
        drop(distances);
        distances = site.level.distances();
    }
    // If a handsome spot has failed twice, only distance counts.
    let is_choosy = site.attempt < 2;
    let least = distances.farthest() * FAR_ENOUGH / 100;
    let is_far = |&pos: &Pos| distances.to(pos).is_some_and(|steps| steps >= least.max(1));
    let suggested = site.suggested.map(|[_, flame]| flame).filter(is_far);
    let in_room = suggested.or_else(|| far_room(site, &distances, least, dice));
    if let Some(flame) = in_room.filter(|_| is_choosy) {
        site.level.flame = flame;
        site.keep_distances(distances);
    } else {
        let court = (is_choosy && wants_rooms).then(|| courts::open_far(site, &distances, least));
        let anywhere = || Some(FarSpot::seek(&site.level.tiles, site.level.start, dice)?.pos);
        site.level.flame = court.flatten().or_else(anywhere)?;
    }
    Some(Promise {
        is_connected,
        ..Promise::WHOLE
    })
}

#[inline]
pub(super) fn is_room_floor(tile: Tile) -> bool {
    tile.is_plain_floor() & (tile != Tile::Corridor)
}

fn is_in_the_open(tiles: &Grid<Tile>, pos: Pos) -> bool {
    is_room_floor(tiles.at(pos))
        && Rect::around(pos, 1)
            .positions()
            .all(|pos| is_room_floor(tiles.at(pos)))
}

/// The middle of the room around `pos`, or of the nearest stretch of a vast one.
pub(super) fn room_middle(tiles: &Grid<Tile>, mut pos: Pos) -> Pos {
    if !is_room_floor(tiles[pos]) {
        return pos;
    }
    for dir in [Dir::East, Dir::South, Dir::East, Dir::South] {
        let reach = |dir: Dir| {
            (1..=16)
                .take_while(|&steps| is_room_floor(tiles.at(pos.steps(dir, steps))))
                .count() as i32
        };
        pos = pos.steps(dir, (reach(dir) - reach(dir.back()) + 1).div_euclid(2));
    }
    pos
}

/// Tiles spread evenly over the map, a few thousand at most.
pub(super) fn lattice(area: Rect) -> impl Iterator<Item = Pos> {
    let step = |side: i32| (side as usize / 48).max(2) & !1;
    let rows = (area.y..=area.bottom()).step_by(step(area.height));
    rows.flat_map(move |y| {
        (area.x..=area.right())
            .step_by(step(area.width))
            .map(move |x| Pos::new(x, y))
    })
}

/// The middle of a room at least `least` steps away. Far is good, and so is spacious.
fn far_room(site: &Site, distances: &Distances, least: u32, dice: &mut Dice) -> Option<Pos> {
    let (tiles, salt) = (&site.level.tiles, dice.bits());
    let tenth = distances.farthest() / 10 + 1;
    let worth = |pos: Pos| {
        let steps = distances
            .to(pos)
            .filter(|&steps| steps >= least && is_in_the_open(tiles, pos))?;
        let has_room = |dir: Dir| is_room_floor(tiles.at(pos.steps(dir, 2)));
        let is_spacious = Dir::ALL.into_iter().all(has_room);
        let is_built = tiles[pos] != Tile::Cave;
        Some((
            steps
                + tenth * (2 * u32::from(is_spacious) + u32::from(is_built))
                + pos.scatter(salt) % tenth,
            pos,
        ))
    };
    let (_, best) = lattice(site.inside()).filter_map(worth).max()?;
    let is_far = |&pos: &Pos| distances.to(pos).is_some_and(|steps| steps >= least.max(1));
    [room_middle(tiles, best), best].into_iter().find(is_far)
}

/// Starts the level at the foot of the stairs, digging a landing and a way on if need be.
fn land(site: &mut Site, at: Pos) {
    site.level.start = at;
    let tiles = &site.level.tiles;
    if is_in_the_open(tiles, at) || (site.origin == Origin::Drawn && tiles[at].is_plain_floor()) {
        return;
    }
    let (inside, landing) = (site.inside(), Rect::around(at, 1).overlap(site.inside()));
    let reaches = std::iter::successors(Some(2), |reach| Some(reach * 2));
    let nearest = reaches.take(13).find_map(|reach| {
        let near = Rect::around(at, reach).overlap(inside).positions();
        near.filter(|&pos| tiles[pos].is_plain_floor())
            .min_by_key(|pos| pos.manhattan(at))
    });
    site.phase("Dig a landing for the stairs from above, and a way on from it.");
    let mut dig = |block: Rect, tile: Tile| {
        for pos in block.positions() {
            let old = site.level.tiles[pos];
            if old.is_wall() || (tile == Tile::Room && !is_room_floor(old)) {
                site.set(pos, tile);
            }
        }
    };
    dig(landing, Tile::Room);
    if let Some(floor) = nearest {
        let bend = Pos::new(floor.x, at.y);
        dig(Rect::spanning(at, bend), Tile::Corridor);
        dig(Rect::spanning(bend, floor), Tile::Corridor);
    }
}
