//! Finding doorways on any plan, and hanging doors in them.

use super::markers::is_room_floor;
use crate::{
    dice::Dice,
    dungeon::{BitGrid, Dir, Grid, Level, Pos, Rect, Tile},
    generate::{KnobValues, Pipeline, Site, site::Origin},
};

/// The most leaves that a door has.
const WIDEST: i32 = 3;
const LONGEST_PORCH: u32 = 7;

/// A straight line of floor from wall to wall, with floor before it and behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::generate) struct Doorway {
    pub leaves: Rect,
    /// The way through it; into the room, where it is a room's.
    pub inward: Dir,
}

impl Doorway {
    /// The doorway that one passes by walking over `pos` toward `inward`, if a door would fit.
    pub fn at(level: &Level, pos: Pos, inward: Dir) -> Option<Self> {
        let tiles = &level.tiles;
        let is_leaf = |pos: Pos| {
            (level.is_free(pos) || tiles[pos] == Tile::Door)
                && level.props.at(pos).is_none()
                && [inward, inward.back()]
                    .iter()
                    .all(|&dir| tiles.at(pos.step(dir)).is_plain_floor())
        };
        let end = |dir: Dir| {
            let mut last = pos;
            for _ in 0..WIDEST {
                if tiles[last] != tiles[pos] || !is_leaf(last) {
                    return None;
                }
                if tiles[last.step(dir)].is_wall() {
                    return Some(last);
                }
                last = last.step(dir);
            }
            None
        };
        let leaves = Rect::spanning(end(inward.left())?, end(inward.right())?);
        (leaves.width.max(leaves.height) <= WIDEST).then_some(Self { leaves, inward })
    }

    /// The wall at each end.
    pub fn jambs(self) -> [Pos; 2] {
        let (first, last) = (self.leaves.corner(), self.leaves.far_corner());
        match self.inward {
            Dir::North | Dir::South => [first.step(Dir::West), last.step(Dir::East)],
            Dir::East | Dir::West => [first.step(Dir::North), last.step(Dir::South)],
        }
    }

    /// The tile just inside.
    pub fn threshold(self) -> Pos {
        self.leaves.corner().step(self.inward)
    }
}

pub(super) fn hang(site: &mut Site, knobs: &KnobValues, dice: &mut Dice) {
    site.phase("Hang doors where corridors meet rooms.");
    let (share, salt) = (knobs.get(&Pipeline::DOORS) as u32, dice.bits());
    let distances = site.take_distances();
    if site.origin == Origin::Generated {
        take_doors_off(site);
    }
    let tiles = &site.level.tiles;
    let rooms = BitGrid::of(tiles, is_room_floor);
    let ways = BitGrid::of(tiles, |tile| {
        (tile == Tile::Corridor) | (tile == Tile::Door)
    });
    let mouths = ways.select(|word| word.here() & word.within(&rooms).beside());
    let necks = necks(tiles);
    let starts_in_passage = !is_room_floor(tiles[site.level.start]);
    for pos in mouths.union(&necks).tiles() {
        for inward in Dir::ALL.into_iter().filter(|&dir| rooms.has(pos.step(dir))) {
            let Some(doorway) =
                Doorway::at(&site.level, pos, inward).filter(|found| found.leaves.corner() == pos)
            else {
                continue;
            };
            site.doorways.push(doorway);
            let is_cave = site.level.tiles[doorway.threshold()] == Tile::Cave;
            // From a porch one should see into the first room.
            let is_porch = starts_in_passage
                && distances
                    .to(pos)
                    .is_some_and(|steps| steps <= LONGEST_PORCH);
            let odds = if is_cave {
                share.pow(3) / 10_000
            } else {
                share
            };
            // Each doorway has its own luck, so that turning the knob up only adds doors.
            if !is_porch && pos.scatter(salt) % 100 < odds {
                site.fill(doorway.leaves, Tile::Door);
            }
        }
    }
    site.keep_distances(distances);
}

/// The gaps of one tile by which caves open into each other.
fn necks(tiles: &Grid<Tile>) -> BitGrid {
    let caves = BitGrid::of(tiles, |tile| tile == Tile::Cave);
    let onward = caves
        .dead_ends()
        .select(|end| end.within(&caves).here() & !end.here());
    onward.select(|word| {
        let [north, east, south, west] = word.neighbours();
        word.here() & (north & south & !(east | west) | east & west & !(north | south))
    })
}

/// The knob decides for a generator's own doorways too. A door that opens on rock is walled up,
/// for the secrets to make something of.
fn take_doors_off(site: &mut Site) {
    for door in BitGrid::of(&site.level.tiles, |tile| tile == Tile::Door).tiles() {
        let tiles = &site.level.tiles;
        let way_in = Dir::ALL
            .into_iter()
            .find(|&dir| tiles.is_walkable(door.step(dir.back())));
        match way_in.filter(|_| tiles.is_dead_end(door)) {
            Some(dir) => {
                site.set(door, Tile::Rock);
                site.blind_doors.push((door, dir));
            }
            None => site.set(door, Tile::Corridor),
        }
    }
}
