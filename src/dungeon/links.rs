//! Finding the doors and openings between areas.

use super::{AreaId, BitGrid, Door, Grid, Level, Link, Pos, Tile, layout::Links};

/// Openings between the same two areas that are this near are one.
const SAME_OPENING: i32 = 2;
/// How many of a pair's latest openings a tile may continue. Reading order interleaves them.
const OPEN_AT_ONCE: usize = 8;

/// The links of a level whose areas are in `marks`: doors, openings, then secret doors.
pub(super) fn find(level: &Level, marks: &Grid<u32>) -> Links {
    let mut links = Links::default();
    let doors = BitGrid::of(&level.tiles, |tile| tile.disguised().is_door());
    add_doors(level, &doors, marks, &mut links);
    add_openings(&level.tiles, marks, &mut links);
    add_secrets(level, marks, &mut links);
    links
}

pub(super) fn add_secrets(level: &Level, marks: &Grid<u32>, links: &mut Links) {
    let doors = BitGrid::of(&level.tiles, |tile| tile == Tile::SecretDoor);
    add_doors(level, &doors, marks, links);
}

fn add_doors(level: &Level, doors: &BitGrid, marks: &Grid<u32>, links: &mut Links) {
    let tiles = &level.tiles;
    let mut left = doors.clone();
    let (mut leaves, mut areas) = (Vec::new(), Vec::new());
    for first in doors.tiles() {
        if !left.take(first) {
            continue;
        }
        leaves.clear();
        areas.clear();
        leaves.push(first);
        let mut done = 0;
        while let Some(&leaf) = leaves.get(done) {
            done += 1;
            for near in leaf.neighbours() {
                let tile = tiles.at(near);
                if tile == tiles[first] && left.take(near) {
                    leaves.push(near);
                } else if tile.is_walkable() {
                    areas.extend(marks[near].checked_sub(1).map(AreaId));
                }
            }
        }
        areas.sort_unstable();
        areas.dedup();
        let door = match tiles[first] {
            Tile::SecretDoor => Door::Secret,
            Tile::LockedDoor => level
                .lock_at(first)
                .map_or(Door::Plain, |lock| Door::Locked(lock.key)),
            _ => Door::Plain,
        };
        links.push(Link {
            areas: &areas,
            tiles: &leaves,
            door,
        });
    }
}

fn add_openings(tiles: &Grid<Tile>, marks: &Grid<u32>, links: &mut Links) {
    let mut contacts = contacts(tiles, marks);
    contacts.sort_unstable();
    contacts.dedup();
    let mut openings: [Vec<Pos>; OPEN_AT_ONCE] = Default::default();
    for pair in contacts.chunk_by(|a, b| a.0 == b.0) {
        let areas = [pair[0].0 >> 32, pair[0].0].map(|mark| AreaId(mark as u32 - 1));
        let mut close = |opening: &mut Vec<Pos>| {
            if !opening.is_empty() {
                links.push(Link {
                    areas: &areas,
                    tiles: opening,
                    door: Door::None,
                });
                opening.clear();
            }
        };
        let mut count = 0;
        for &(_, index) in pair {
            let pos = marks.pos_of(index as usize);
            let continues = |opening: &Vec<Pos>| {
                let mut recent = opening
                    .iter()
                    .rev()
                    .take_while(|tile| tile.y >= pos.y - SAME_OPENING);
                recent.any(|tile| (tile.x - pos.x).abs() <= SAME_OPENING)
            };
            let slot = openings.iter().position(continues).unwrap_or_else(|| {
                count += 1;
                close(&mut openings[(count - 1) % OPEN_AT_ONCE]);
                (count - 1) % OPEN_AT_ONCE
            });
            openings[slot].push(pos);
        }
        openings.iter_mut().for_each(close);
    }
}

/// Where walkable tiles of two areas touch: both marks, and the index of the lower area's tile.
fn contacts(tiles: &Grid<Tile>, marks: &Grid<u32>) -> Vec<(u64, u32)> {
    const AT_ONCE: usize = 32;
    let (cells, width) = (marks.cells(), marks.size().width as usize);
    let mut found = Vec::new();
    for offset in [1, width] {
        let pairs = cells.chunks(AT_ONCE).zip(cells[offset..].chunks(AT_ONCE));
        for (first, (here, there)) in (0..).step_by(AT_ONCE).zip(pairs) {
            let touch = |(&a, &b): (&u32, &u32)| (a != b) & (a != 0) & (b != 0);
            if !here
                .iter()
                .zip(there)
                .fold(false, |any, pair| any | touch(pair))
            {
                continue;
            }
            for (at, (&a, &b)) in (first..).zip(here.iter().zip(there)) {
                if touch((&a, &b))
                    && [at, at + offset]
                        .iter()
                        .all(|&at| tiles.cells()[at].is_walkable())
                {
                    let side = if a < b { at } else { at + offset };
                    found.push((u64::from(a.min(b)) << 32 | u64::from(a.max(b)), side as u32));
                }
            }
        }
    }
    found
}
