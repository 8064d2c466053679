//! Names the places and things that a decision was about. It names only what has been seen.

use super::lines::{self, Lines};
use crate::{
    dungeon::{AreaKind, Bulk, Pos, PropKind, Rect},
    explore::{BrainKind, Defeat, Knowledge, Reason, is_fork},
    rules::{Goal, Round},
};

/// How near a prop must stand to serve as a landmark.
const BESIDE: i32 = 3;
const LONGEST_NAME: usize = 24;

pub(super) struct Scene<'a> {
    pub round: &'a Round,
    pub knowledge: &'a Knowledge,
}

impl Scene<'_> {
    /// The ways of putting a reason, and the words that go into them.
    pub fn lines_for(&self, reason: Reason) -> (Lines, [String; 2]) {
        let two = |lines, first: &str, second: &str| (lines, [first.into(), second.into()]);
        let (one, plain) = (
            |lines, word: &str| two(lines, word, ""),
            |lines| two(lines, "", ""),
        );
        match reason {
            Reason::Beginning(_) if self.is_downstairs() => plain(lines::DOWNSTAIRS),
            Reason::Beginning(BrainKind::Believable) => plain(lines::BEGINNING),
            Reason::Beginning(BrainKind::Nearest) => plain(lines::BEGINNING_NEAREST),
            Reason::Beginning(BrainKind::WallFollower) => plain(lines::BEGINNING_WALL),
            Reason::Beginning(BrainKind::Optimal) => plain(lines::BEGINNING_OPTIMAL),
            Reason::Fork { dir, heading } if heading == Some(dir) => plain(lines::FORK_STRAIGHT),
            Reason::Fork { dir, .. } => {
                one(lines::FORK, self.bearing(self.knowledge.here().step(dir)))
            }
            Reason::NewSpace { at } => match (self.room(at), self.landmark(at)) {
                (Some(room), Some(prop)) => two(lines::ROOM_WITH_PROP, &room, prop),
                (Some(room), None) => one(lines::ROOM, &room),
                (None, Some(prop)) => one(lines::SPACE_WITH_PROP, prop),
                (None, None) => plain(lines::SPACE),
            },
            Reason::DeadEnd { back_to } => match self.spot(back_to) {
                Some(spot) => one(lines::DEAD_END, &spot),
                None => plain(lines::DEAD_END_PLAIN),
            },
            Reason::Elsewhere { to } => match self.spot(to) {
                Some(spot) => one(lines::ELSEWHERE, &spot),
                None => one(lines::ELSEWHERE_PLAIN, self.bearing(to)),
            },
            Reason::LongWayRound => plain(lines::LONG_WAY),
            Reason::FindingTheWay => plain(lines::FINDING_THE_WAY),
            Reason::Overshot => plain(lines::OVERSHOT),
            Reason::Glimpsed { at } => one(lines::GLIMPSED, self.thing(at)),
            Reason::Goal { at } => one(lines::GOAL, self.thing(at)),
            Reason::Locked { key, key_at: None } => one(lines::LOCKED, key.key()),
            Reason::Locked {
                key,
                key_at: Some(at),
            } => two(lines::LOCKED_KEY_SEEN, key.key(), &self.whereabouts(at)),
            Reason::Key { key, .. } => match self.knowledge.lock_for(key) {
                Some(_) => one(lines::KEY_WANTED, key.key()),
                None => one(lines::KEY, key.key()),
            },
            Reason::Unlocking { key, at } => match self.knowledge.in_view(at) {
                true => one(lines::UNLOCKING_NEAR, key.key()),
                false => two(lines::UNLOCKING, key.key(), &self.whereabouts(at)),
            },
            Reason::Secret { at } => one(lines::SECRET, &self.whereabouts(at)),
            Reason::Treat { at } => one(lines::TREAT, self.thing(at)),
            Reason::Escape => plain(lines::ESCAPE),
            Reason::Beaten(Defeat::Circling) => plain(lines::CIRCLING),
            Reason::Beaten(_) => plain(lines::UNREACHABLE),
        }
    }

    fn is_downstairs(&self) -> bool {
        (self.round.level().place.as_ref()).is_some_and(|place| place.floor > 1)
    }

    /// The name of the room around `pos`, if it has a role and the name is short.
    fn room(&self, pos: Pos) -> Option<String> {
        let area = self.round.level().place.as_ref()?.layout.area_at(pos)?;
        let has_role = area.kind == AreaKind::Room && area.role.as_ref()? != "bare";
        let name = (area.name.as_ref()).filter(|name| has_role && name.len() <= LONGEST_NAME)?;
        // A map from a file may call its rooms anything.
        let plain = |letter: char| {
            if letter.is_alphanumeric() || letter == '\'' {
                letter
            } else {
                ' '
            }
        };
        Some(name.chars().map(plain).collect())
    }

    /// The nearest prop to `pos` that it has seen, and a standing one for choice.
    fn landmark(&self, pos: Pos) -> Option<&'static str> {
        let near = self.round.level().props.within(Rect::around(pos, BESIDE));
        let seen = near.filter(|prop| {
            prop.kind != PropKind::Shallows && self.knowledge.tile(prop.at).is_some()
        });
        let best = seen.min_by_key(|it| (it.kind.bulk() == Bulk::Flat, it.at.manhattan(pos)));
        best.map(|prop| prop.kind.noun())
    }

    /// The quarter that `pos` lies in, from where the explorer stands.
    fn bearing(&self, pos: Pos) -> &'static str {
        let here = self.knowledge.here();
        match (pos.x - here.x, pos.y - here.y) {
            (dx, dy) if dx.abs() > dy.abs() => ["west", "east"][usize::from(dx > 0)],
            (_, dy) => ["north", "south"][usize::from(dy > 0)],
        }
    }

    /// A name for somewhere else, as in `that fork by the well`, if it has one.
    fn spot(&self, pos: Pos) -> Option<String> {
        let room =
            (self.room(pos)).filter(|room| Some(room) != self.room(self.knowledge.here()).as_ref());
        match (is_fork(self.knowledge, pos), self.landmark(pos)) {
            (true, Some(prop)) => Some(format!("that fork by the {prop}")),
            (true, None) => Some(format!("that fork to the {}", self.bearing(pos))),
            (false, prop) => (room.as_deref().or(prop)).map(|name| format!("the {name}")),
        }
    }

    /// Where `pos` is, as in `in the ossuary`.
    fn whereabouts(&self, pos: Pos) -> String {
        let beside = (pos.neighbours().into_iter()).filter(|&it| self.knowledge.is_walkable(it));
        let room = std::iter::once(pos)
            .chain(beside)
            .find_map(|pos| self.room(pos));
        match (room, self.landmark(pos)) {
            (Some(room), _) => format!("in the {room}"),
            (None, Some(prop)) => format!("by the {prop}"),
            (None, None) => format!("to the {}", self.bearing(pos)),
        }
    }

    /// What the goal or the treat at `pos` is.
    fn thing(&self, pos: Pos) -> &'static str {
        let things = self.round.setup().map_or(&[][..], |setup| &setup.things);
        match (things.iter().find(|it| it.0 == pos), self.round.goal()) {
            (Some((_, thing)), _) => thing.noun(),
            (None, Goal::Flame) => "Flame",
            (None, Goal::Stairs) => "stairs",
        }
    }
}
