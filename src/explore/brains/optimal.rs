//! The brain that knows the map.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, BinaryHeap},
    ops::ControlFlow,
};

use super::route::{Purpose, Route};
use crate::{
    dungeon::{Grid, Level, Lock, Pos, Tile},
    explore::{KeyRing, Knowledge, Pathfinder},
};

#[derive(Clone, Debug)]
pub(super) struct Optimal {
    tiles: Grid<Tile>,
    flame: Pos,
    locks: Vec<Lock>,
    /// The goal and the keys that its route was planned for.
    planned_for: Option<(Pos, KeyRing)>,
}

/// Whether a way may pass secret doors.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Secrets {
    Shut,
    Open,
}

impl Optimal {
    pub(super) fn new(level: &Level) -> Self {
        Self {
            tiles: level.tiles.clone(),
            flame: level.flame,
            locks: level.locks.clone(),
            planned_for: None,
        }
    }

    /// Keeps to a shortest way to `goal`, or else the Flame, by way of the keys that it takes, and
    /// says whether there is one. It passes a secret door only if there is no other way.
    pub(super) fn make_for(
        &mut self,
        goal: Option<Pos>,
        knowledge: &Knowledge,
        route: &mut Route,
    ) -> bool {
        let (here, keys, goal) = (
            knowledge.here(),
            knowledge.keys(),
            goal.unwrap_or(self.flame),
        );
        let is_planned = self.planned_for.replace((goal, keys)) == Some((goal, keys));
        if is_planned && route.target_for(Purpose::Goal).is_some() {
            return true;
        }
        route.abandon();
        [Secrets::Shut, Secrets::Open].into_iter().any(|secrets| {
            let stop = match self.locks.iter().all(|lock| keys.has(lock.key)) {
                true => Some(goal),
                false => self.first_stop(here, keys, goal, secrets, &mut route.finder),
            };
            let is_open = |pos| self.is_open(pos, keys, secrets);
            stop.is_some_and(|stop| route.make_for(Purpose::Goal, here, stop, is_open))
        })
    }

    #[inline]
    fn is_open(&self, pos: Pos, keys: KeyRing, secrets: Secrets) -> bool {
        match self.tiles.at(pos) {
            Tile::LockedDoor => {
                let lock = self.locks.iter().find(|lock| lock.door.contains(&pos));
                lock.is_some_and(|lock| keys.has(lock.key))
            }
            Tile::SecretDoor => secrets == Secrets::Open,
            tile => tile.is_walkable(),
        }
    }

    /// Where the shortest tour to `goal` goes first: to a key, or to the goal itself.
    fn first_stop(
        &self,
        here: Pos,
        keys: KeyRing,
        goal: Pos,
        secrets: Secrets,
        finder: &mut Pathfinder,
    ) -> Option<Pos> {
        let mut tours = BinaryHeap::from([Reverse((0, here, keys, None))]);
        let mut tried = BTreeSet::new();
        while let Some(Reverse((walked, from, keys, first))) = tours.pop() {
            if from == goal {
                return first;
            }
            if !tried.insert((from, keys)) {
                continue;
            }
            let is_open = |pos| self.is_open(pos, keys, secrets);
            finder.spread(from, is_open, |pos, steps| {
                let tour = |keys| Reverse((walked + steps, pos, keys, first.or(Some(pos))));
                if pos == goal {
                    tours.push(tour(keys));
                    return ControlFlow::Break(());
                }
                let found = (self.locks.iter()).filter(|it| it.key_at == pos && !keys.has(it.key));
                tours.extend(found.map(|lock| tour(keys.with(lock.key))));
                ControlFlow::Continue(())
            });
        }
        None
    }
}
