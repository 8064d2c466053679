//! Which rooms lie next to each other along the ways.

use std::collections::VecDeque;

use crate::{
    dungeon::{Grid, Level, Tile},
    export::floor::NumberedRoom,
};

/// For each room, the numbers of those that it shares a door or a stretch of passage with.
///
/// Every tile goes to the room that is the shortest walk away, and rooms whose tiles meet are
/// neighbours. So a maze that joins a thousand rooms does not make each the neighbour of all.
pub fn of(level: &Level, rooms: &[NumberedRoom]) -> Vec<Vec<u32>> {
    if rooms.is_empty() {
        return Vec::new();
    }
    const NOBODY: u32 = u32::MAX;
    let (tiles, layout) = (
        &level.tiles,
        level.place.as_ref().map(|place| &place.layout),
    );
    let (mut owners, mut waiting) = (Grid::filled(level.size(), NOBODY), VecDeque::new());
    for (index, room) in (0..).zip(rooms) {
        for pos in room.bounds.overlap(level.size().rect()).positions() {
            let is_own = match layout {
                Some(layout) => layout.id_at(pos) == room.area,
                None => tiles[pos] != Tile::Corridor || pos == room.bounds.centre(),
            };
            if is_own && tiles[pos].is_walkable() {
                owners[pos] = index;
                waiting.push_back(tiles.index_of(pos));
            }
        }
    }
    let mut neighbours = vec![Vec::new(); rooms.len()];
    let (owners, cells, width) = (
        owners.cells_mut(),
        tiles.cells(),
        level.size().width as usize,
    );
    while let Some(at) = waiting.pop_front() {
        let owner = owners[at];
        for near in [at - width, at - 1, at + 1, at + width] {
            match owners[near] {
                NOBODY if !cells[near].is_walkable() => {}
                NOBODY => {
                    owners[near] = owner;
                    waiting.push_back(near);
                }
                other if other != owner => {
                    neighbours[owner as usize].push(rooms[other as usize].number)
                }
                _ => {}
            }
        }
    }
    for numbers in &mut neighbours {
        numbers.sort_unstable();
        numbers.dedup();
    }
    neighbours
}
