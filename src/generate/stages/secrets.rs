//! Hidden rooms dug in spare rock, and hidden short cuts. Neither is ever needed.

use super::{blocks, furnish, markers::is_room_floor, spot};
use crate::{
    dice::Dice,
    dungeon::{AreaKind, Dir, Distances, Level, Pos, Rect, Tile},
    generate::{KnobValues, Pipeline, Site},
};

/// There is at most one secret in each block of about this side.
const BLOCK: i32 = 21;
/// Across and deep, the best first.
const ROOM_SIZES: [(i32, i32); 4] = [(5, 5), (5, 3), (3, 3), (3, 2)];
const THICKEST_WALL: i32 = 7;
/// A short cut saves this many steps or more, and at most the second.
const SAVING: (u32, u32) = (16, 72);
const TRIES: usize = 24;

pub(super) fn hide(site: &mut Site, knobs: &KnobValues, dice: &mut Dice) {
    site.phase("Dig hidden rooms and short cuts behind doors that look like wall.");
    let amount = knobs.get(&Pipeline::SECRETS);
    let Some(distances) = site.unfurnished.take().filter(|_| amount > 0) else {
        return;
    };
    let mut dug = Vec::new();
    for (door, dir) in std::mem::take(&mut site.blind_doors) {
        if site.level.is_free(door.step(dir.back())) {
            dug.extend(dig_room(site, door, dir));
        }
    }
    for (block, mut dice) in blocks(site.inside(), BLOCK, amount, dice) {
        let prefers_room = dice.percent(65);
        for attempt in 0..2 * TRIES {
            let Some((wall, dir)) =
                wall_near(&site.level, &distances, spot(block, &mut dice), &mut dice)
            else {
                continue;
            };
            let secret = if prefers_room == (attempt < TRIES) {
                dig_room(site, wall, dir)
            } else {
                dig_short_cut(site, &distances, wall, dir)
            };
            if let Some(secret) = secret {
                dug.push(secret);
                break;
            }
        }
    }
    let Some(mut place) = site.level.place.take() else {
        return;
    };
    let mut rooms = Vec::new();
    for Secret { door, floor, kind } in dug.into_iter().filter(|secret| !secret.floor.is_empty()) {
        let id = place
            .layout
            .add_hidden(floor, kind, site.level.tiles[floor.corner()]);
        rooms.extend((kind == AreaKind::Room).then_some((id, door)));
    }
    place.layout.link_secrets(&site.level);
    furnish::furnish_hidden(site, &mut place, &rooms, knobs, dice);
    site.level.place = Some(place);
}

/// A secret door, and the floor behind it, if any.
struct Secret {
    door: Pos,
    floor: Rect,
    kind: AreaKind,
}

/// The wall that one comes to by walking straight from `pos`, and the way that one then faces.
fn wall_near(
    level: &Level,
    distances: &Distances,
    mut pos: Pos,
    dice: &mut Dice,
) -> Option<(Pos, Dir)> {
    let dir = Dir::ALL[dice.below(4)];
    for _ in 0..8 {
        if !level.tiles[pos].is_plain_floor() {
            return None;
        }
        if level.tiles[pos.step(dir)].is_wall() {
            return distances
                .to(pos)
                .filter(|_| level.is_free(pos))
                .map(|_| (pos.step(dir), dir));
        }
        pos = pos.step(dir);
    }
    None
}

/// Whether `block` could be the inside of something new, and `margin` that with its walls.
fn is_spare_rock(site: &Site, block: Rect, margin: Rect) -> bool {
    site.inside().covers(block)
        && margin
            .positions()
            .all(|pos| site.level.tiles[pos] == Tile::Rock)
}

fn dig_room(site: &mut Site, door: Pos, dir: Dir) -> Option<Secret> {
    let rooms = ROOM_SIZES.map(|(across, deep)| {
        let near = door.step(dir).steps(dir.left(), across / 2);
        Rect::spanning(near, door.steps(dir, deep).steps(dir.right(), across / 2))
    });
    // The smallest fails soonest.
    let fits = |room: &&Rect| {
        site.level.props.at(door).is_none() && is_spare_rock(site, **room, room.grown(1))
    };
    let room = *rooms.iter().rev().take_while(fits).last()?;
    let is_cave = site.level.tiles[door.step(dir.back())] == Tile::Cave;
    site.fill(room, if is_cave { Tile::Cave } else { Tile::Room });
    site.set(door, Tile::SecretDoor);
    site.hidden.extend([room, Rect::around(door, 0)]);
    Some(Secret {
        door,
        floor: room,
        kind: AreaKind::Room,
    })
}

fn dig_short_cut(site: &mut Site, distances: &Distances, door: Pos, dir: Dir) -> Option<Secret> {
    let level = &site.level;
    let thickness =
        (1..=THICKEST_WALL).find(|&steps| !level.tiles.at(door.steps(dir, steps)).is_wall())?;
    let (last, ends) = (
        door.steps(dir, thickness - 1),
        [door.step(dir.back()), door.steps(dir, thickness)],
    );
    let tunnel = Rect::spanning(door, last);
    let sides = Rect::spanning(door.step(dir.left()), last.step(dir.right()));
    // Two doors back to back would be one door.
    let is_worth_it = thickness != 2
        && is_spare_rock(site, tunnel, sides)
        && level.is_free(ends[1])
        && level.props.within(tunnel).next().is_none()
        && (thickness == 1 || ends.iter().any(|&end| is_room_floor(level.tiles[end])))
        && walk_between(level, distances, ends)
            .is_some_and(|steps| steps >= SAVING.0 + thickness as u32);
    is_worth_it.then(|| {
        site.fill(tunnel, Tile::Corridor);
        site.set(door, Tile::SecretDoor);
        site.set(last, Tile::SecretDoor);
        site.hidden.push(tunnel);
        let between =
            (thickness > 2).then(|| Rect::spanning(door.step(dir), last.step(dir.back())));
        Secret {
            door,
            floor: between.unwrap_or_default(),
            kind: AreaKind::Passage,
        }
    })
}

/// How many steps two tiles are apart by way of where their walks from the start part. It gives
/// none if that is too far, or passes a lock, which a short cut must not get round.
fn walk_between(level: &Level, distances: &Distances, ends: [Pos; 2]) -> Option<u32> {
    let mut walkers = [
        (distances.to(ends[0])?, ends[0]),
        (distances.to(ends[1])?, ends[1]),
    ];
    if walkers[0].0.abs_diff(walkers[1].0) >= SAVING.1 {
        return None;
    }
    for walked in 0..SAVING.1 {
        walkers.sort_unstable();
        let [(_, nearer), (steps, farther)] = walkers;
        if level.tiles[farther] == Tile::LockedDoor {
            return None;
        }
        if nearer == farther
            || (nearer.manhattan(farther) == 1 && level.tiles[nearer] != Tile::LockedDoor)
        {
            return Some(walked);
        }
        let back = farther
            .neighbours()
            .into_iter()
            .filter(|&pos| distances.to(pos) == Some(steps - 1));
        walkers[1] = (steps - 1, back.min_by_key(|pos| pos.manhattan(nearer))?);
    }
    None
}
