//! One level being played.

use std::sync::Arc;

use super::{
    Body, Creature, Ending, Event, Intent, Setup, Standing, Thing, Ticks, contest::Contest,
    plain::Diary,
};
use crate::{
    dungeon::{Level, Pos, Rect},
    explore::Knowledge,
};

/// One explorer's part in a tick.
#[derive(Debug)]
pub struct Seat<'a> {
    /// Who acts.
    pub body: &'a mut Body,
    /// What they want.
    pub intent: Intent,
}

/// What stands on a level's `flame` tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The Flame.
    Flame,
    /// Stairs to a floor below. In a race they take a key.
    Stairs,
}

/// A level and its clock, and in a race or an adventure all that lies and lives in it.
#[derive(Clone, Debug)]
pub struct Round {
    level: Arc<Level>,
    now: Ticks,
    contest: Option<Box<Contest>>,
    diary: Option<Diary>,
}

impl Round {
    /// A round of plain exploring with its clock at zero. Any number may play, and it never ends.
    pub fn new(level: Arc<Level>) -> Self {
        Self {
            level,
            now: Ticks(0),
            contest: None,
            diary: None,
        }
    }

    /// As [`new`](Self::new), and the first seat's steps are written down.
    pub(super) fn with_diary(level: Arc<Level>) -> Self {
        Self {
            diary: Some(Diary::default()),
            ..Self::new(level)
        }
    }

    pub(super) fn of(contest: Contest) -> Self {
        Self {
            level: contest.setup.level.clone(),
            now: Ticks(0),
            contest: Some(Box::new(contest)),
            diary: None,
        }
    }

    /// The level.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// Swaps the level of plain exploring for another copy of it.
    #[cfg(feature = "gui")]
    pub(crate) fn swap_level(&mut self, level: Arc<Level>) {
        self.level = level;
    }

    /// How many ticks have been played.
    #[inline]
    pub fn now(&self) -> Ticks {
        self.now
    }

    /// Plays one tick, in seat order, and adds what happened to `events`. Once the round has
    /// ended the clock stands, and ticks only let strides finish.
    #[inline]
    pub fn advance(&mut self, seats: &mut [Seat<'_>], events: &mut Vec<Event>) {
        if let Some(contest) = &mut self.contest {
            return contest.advance(&mut self.now, seats, events);
        }
        self.now += Ticks(1);
        for (seat, Seat { body, intent }) in seats.iter_mut().enumerate() {
            if body.recover()
                && let Intent::Step(dir) = *intent
                && body.walk(&self.level, seat, (dir, Ticks::STEP), events)
            {
                if let Some(diary) = self.diary.as_mut().filter(|_| seat == 0) {
                    diary.note(self.now, dir);
                }
                if body.pos() == self.level.flame {
                    body.finish(&self.level, seat, self.now, events);
                }
            }
        }
    }

    /// Brings an explorer's knowledge up to date, and says whether there was anything to do:
    /// there is none unless the body has moved, its sight has changed or tiles were revealed to it.
    #[inline]
    pub fn look(&self, body: &Body, knowledge: &mut Knowledge) -> bool {
        if let Some(standing) = self.standing(body.seat) {
            knowledge.reveal(&self.level, standing.mapped_at(self.now));
        }
        knowledge.learn_keys(body.keys());
        knowledge.look(&self.level, body.pos(), body.sight)
    }

    /// Notes that the AI has driven a player's seat, so that the round is not a person's own.
    pub fn mark_assisted(&mut self, seat: usize) {
        if let Some(standing) = self
            .contest
            .as_mut()
            .and_then(|c| c.standings.get_mut(seat))
        {
            standing.assisted = true;
        }
        if let Some(diary) = self.diary.as_mut().filter(|_| seat == 0) {
            diary.assisted = true;
        }
    }

    /// How the round was laid out; none in plain exploring.
    pub fn setup(&self) -> Option<&Arc<Setup>> {
        self.contest().map(|contest| &contest.setup)
    }

    /// What the explorers are making for.
    pub fn goal(&self) -> Goal {
        match self.setup() {
            _ if self.level.has_floor_below() => Goal::Stairs,
            Some(setup) => setup.goal(),
            None => Goal::Flame,
        }
    }

    /// A seat's score, light and finds; none in plain exploring.
    #[inline]
    pub fn standing(&self, seat: usize) -> Option<&Standing> {
        self.contest()?.standings.get(seat)
    }

    /// The things that still lie within `area` for a seat, seen or not.
    pub fn things(&self, seat: usize, area: Rect) -> impl Iterator<Item = (Pos, Thing)> {
        (self.standing(seat).into_iter()).flat_map(move |standing| standing.things_in(area))
    }

    /// Every creature, seen or not, always in the same order.
    pub fn creatures(&self) -> &[Creature] {
        self.contest().map_or(&[], |contest| contest.creatures())
    }

    /// What is left on a race's clock.
    pub fn time_left(&self) -> Option<Ticks> {
        Some(self.setup()?.limit()? - self.now)
    }

    /// How it ended, once it has.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        self.contest()?.ending
    }

    /// Stops a round of a race or an adventure when its clock shows `time`.
    pub(super) fn cut_off_at(&mut self, time: Ticks) {
        if let Some(contest) = &mut self.contest {
            contest.cut = Some(time);
        }
    }

    pub(super) fn diary(&self) -> Option<&Diary> {
        self.diary.as_ref()
    }

    #[inline]
    pub(super) fn contest(&self) -> Option<&Contest> {
        self.contest.as_deref()
    }
}
