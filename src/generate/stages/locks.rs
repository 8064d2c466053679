//! Locked doors at true gates, and their keys.
//!
//! A doorway is a true gate when its two jambs belong to one mass of rock, for then no way leads
//! round it. Whatever is fewer steps from the start than a gate lies before it, so a key that is
//! nearer than its lock can always be fetched.

use super::{
    doors::Doorway,
    markers::is_room_floor,
    spot,
    square::{BitSquare, SIDE},
};
use crate::{
    dice::Dice,
    dungeon::{BitGrid, Dir, Distances, KeyKind, Labels, Level, Lock, Pos, Rect, Tile},
    generate::{KnobValues, Pipeline, Site},
};

/// No lock is nearer to the start, or to another lock, than this many steps.
const LEAST_STEPS: u32 = 6;
/// A key lies within this many tiles of its lock, however large the map.
const KEY_REACH: i32 = 48;
/// How many doorways or tiles are looked at in each search.
const TRIES: usize = 96;

struct Gates<'a> {
    level: &'a Level,
    distances: &'a Distances,
    walkable: BitGrid,
    masses: Labels,
    /// The shortest way to the Flame.
    way: Vec<Pos>,
    chosen: Vec<Gate>,
}

#[derive(Clone, Copy)]
struct Gate {
    doorway: Doorway,
    steps: u32,
}

pub(super) fn lock(site: &mut Site, knobs: &KnobValues, dice: &mut Dice) {
    let wanted = knobs.get(&Pipeline::LOCKS) as usize;
    // Someone else's locks may open in any order, which more of ours could upset.
    if wanted == 0 || !site.level.locks.is_empty() {
        return;
    }
    site.phase("Lock gates that cannot be walked round, and hide each key on the near side.");
    let distances = site.take_distances();
    let walkable = BitGrid::walkable(&site.level.tiles);
    let mut gates = Gates {
        level: &site.level,
        distances: &distances,
        masses: Labels::find(&walkable.select(|word| !word.here())),
        walkable,
        way: distances.way_to(site.level.flame).unwrap_or_default(),
        chosen: Vec::new(),
    };
    let first_key = dice.below(KeyKind::ALL.len());
    let mut locks: Vec<(Gate, Lock)> = Vec::new();
    // The last room is locked first, then a vault, then a gate half way, then another vault.
    for (turn, hundredths) in [100, 0, 60, 0].into_iter().enumerate().take(wanted) {
        let mut dice = dice.fork();
        let on_way = |gates: &Gates| gates.on_way(if hundredths == 0 { 35 } else { hundredths });
        let found = match hundredths {
            0 => gates
                .vault(&site.doorways, &mut dice)
                .or_else(|| on_way(&gates)),
            _ => on_way(&gates).or_else(|| gates.vault(&site.doorways, &mut dice)),
        };
        let Some(gate) = found.or_else(|| gates.aside(&site.doorways, &mut dice)) else {
            continue;
        };
        gates.chosen.push(gate);
        let taken = Vec::from_iter(locks.iter().map(|(_, lock)| lock.key_at));
        if let Some(key_at) = gates.key_spot(gate, &taken, &mut dice) {
            let key = KeyKind::ALL[(first_key + turn) % KeyKind::ALL.len()];
            let door = gate.doorway.leaves.positions().collect();
            locks.push((gate, Lock { key, key_at, door }));
        }
    }
    // An earlier key may lie where a later door now stands.
    let keys = Vec::from_iter(locks.iter().map(|(_, lock)| lock.key_at));
    locks.retain(|(gate, _)| !keys.iter().any(|&key| gate.doorway.leaves.contains(key)));
    locks.sort_by_key(|(gate, _)| gate.steps);
    let vaults = locks
        .iter()
        .map(|(gate, _)| gate.doorway)
        .filter(|&doorway| gates.is_vault(doorway));
    site.vaults = vaults.map(Doorway::threshold).collect();
    for (gate, lock) in locks {
        site.fill(gate.doorway.leaves, Tile::LockedDoor);
        site.level.locks.push(lock);
    }
    site.keep_distances(distances);
}

impl Gates<'_> {
    fn gate(&self, doorway: Doorway) -> Option<Gate> {
        let [left, right] = doorway.jambs().map(|jamb| self.masses.at(jamb));
        let steps = doorway
            .leaves
            .positions()
            .filter_map(|leaf| self.distances.to(leaf))
            .min()?;
        let is_apart = |other: &Gate| {
            other
                .doorway
                .leaves
                .corner()
                .manhattan(doorway.leaves.corner())
                > LEAST_STEPS as i32
        };
        (left == right && steps >= LEAST_STEPS && self.chosen.iter().all(is_apart))
            .then_some(Gate { doorway, steps })
    }

    /// The gate nearest before a point so many hundredths along the way; a room's if one is close.
    fn on_way(&self, hundredths: usize) -> Option<Gate> {
        let way = &self.way[..self.way.len() * hundredths / 100];
        let mut gates = way.windows(2).skip(way.len() / 3).rev().filter_map(|pair| {
            self.gate(Doorway::at(self.level, pair[0], pair[0].dir_to(pair[1])?)?)
        });
        let last = gates.next()?;
        let is_rooms = |gate: &Gate| self.level.tiles[gate.doorway.leaves.corner()] == Tile::Door;
        let mut close = [last]
            .into_iter()
            .chain(gates.take_while(|gate| gate.steps + 12 > last.steps));
        close.find(is_rooms).or(Some(last))
    }

    /// Some of `doorways`, each as a gate whose far side is inward.
    fn some_of(&self, doorways: &[Doorway], dice: &mut Dice) -> impl Iterator<Item = Gate> {
        let (before, after) = doorways.split_at(dice.below(doorways.len()));
        let leads_on = |gate: &Gate| self.distances.to(gate.doorway.threshold()) > Some(gate.steps);
        (after.iter().chain(before).take(8 * TRIES))
            .filter_map(|&doorway| self.gate(doorway))
            .filter(leads_on)
    }

    /// The only way into one small room that holds neither the Flame nor another lock.
    fn vault(&self, doorways: &[Doorway], dice: &mut Dice) -> Option<Gate> {
        self.some_of(doorways, dice)
            .take(TRIES)
            .find(|gate| self.is_vault(gate.doorway))
    }

    fn is_vault(&self, doorway: Doorway) -> bool {
        let corner = doorway.threshold().offset(-SIDE / 2, -SIDE / 2);
        let leaves = BitSquare::block(doorway.leaves.seen_from(corner));
        let room = (BitSquare::cut(&self.walkable, corner) & !leaves)
            .part_at(Pos::new(SIDE / 2, SIDE / 2));
        let mut floor = room.tiles().map(|pos| pos.offset(corner.x, corner.y));
        (room & BitSquare::rim()).is_empty()
            && room.count() >= 6
            && floor.all(|pos| is_room_floor(self.level.tiles[pos]) && pos != self.level.flame)
    }

    /// Any other gate: a doorway, or else a narrow place anywhere.
    fn aside(&self, doorways: &[Doorway], dice: &mut Dice) -> Option<Gate> {
        let doorway = self.some_of(doorways, dice).next();
        doorway.or_else(|| {
            let inside = self.level.size().rect().grown(-1);
            (0..8 * TRIES).find_map(|_| {
                let pos = Some(spot(inside, dice)).filter(|&pos| self.walkable.has(pos))?;
                let is_onward =
                    |dir: &_| self.distances.to(pos.step(*dir)) > self.distances.to(pos);
                let onward = Dir::ALL.into_iter().find(is_onward)?;
                let gate = self.gate(Doorway::at(self.level, pos, onward)?)?;
                // A lock on a mere nook is no prize.
                let mut beyond = Rect::around(pos, 3).positions();
                beyond
                    .any(|pos| self.distances.to(pos) == Some(gate.steps + 4))
                    .then_some(gate)
            })
        })
    }

    /// A tile before the gate that takes some finding: in a room, off the way, away from the lock.
    fn key_spot(&self, gate: Gate, taken: &[Pos], dice: &mut Dice) -> Option<Pos> {
        let (level, door) = (self.level, gate.doorway.leaves.corner());
        let near = Rect::around(door, KEY_REACH).overlap(level.size().rect().grown(-1));
        let way = self
            .way
            .iter()
            .step_by(4)
            .filter(|&&pos| near.contains(pos));
        let way = Vec::from_iter(way.take(64).copied());
        let is_fit = |&pos: &Pos| {
            self.distances
                .to(pos)
                .is_some_and(|steps| steps < gate.steps)
                && level.is_free(pos)
                && level.props.at(pos).is_none()
                && !taken.contains(&pos)
        };
        let worth = |&pos: &Pos| {
            let off_way = way
                .iter()
                .map(|step| step.manhattan(pos))
                .min()
                .unwrap_or(0);
            let around = pos.neighbours().map(|pos| level.tiles[pos]);
            let in_room = around.iter().all(|&tile| is_room_floor(tile));
            let apart = [door, level.start]
                .iter()
                .chain(taken)
                .map(|other| other.manhattan(pos))
                .min();
            2 * off_way.min(16)
                + apart.unwrap_or(0).min(20)
                + 24 * i32::from(in_room)
                + 10 * i32::from(level.tiles.is_dead_end(pos))
        };
        let spots = (0..16 * TRIES).map(|_| spot(near, dice)).filter(is_fit);
        (spots.take(TRIES / 4).max_by_key(worth))
            .or_else(|| near.positions().filter(is_fit).max_by_key(worth))
    }
}
