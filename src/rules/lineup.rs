//! Everything that it takes to start a round, in the window or without one.

use std::sync::Arc;

use super::{
    Body, Intent, Mind, Name, Round, Setup, Ticks,
    contest::{Contest, Tutor},
    record::Log,
};
use crate::{
    dungeon::Level,
    explore::{Knowledge, Sight},
};

/// What gives a body its intents.
#[derive(Clone, Debug)]
pub enum Pilot {
    /// Whoever is at the keys.
    Player,
    /// The AI.
    Mind(Box<Mind>),
    /// A recording.
    Script(Box<Script>),
}

impl Pilot {
    /// The body's intent for this tick; none if it is for the player to say.
    #[inline]
    pub fn think(&mut self, round: &Round, body: &Body, knowledge: &Knowledge) -> Option<Intent> {
        match self {
            Self::Player => None,
            Self::Mind(mind) => Some(mind.think(round, body, knowledge)),
            Self::Script(script) => Some(script.think(round, body, knowledge)),
        }
    }

    /// The mind that drives, if one does.
    pub fn mind(&self) -> Option<&Mind> {
        match self {
            Self::Mind(mind) => Some(mind),
            _ => None,
        }
    }

    pub(super) fn reading(log: Log) -> Self {
        Self::Script(Box::new(Script {
            log,
            understudy: None,
        }))
    }

    /// Follows `log` for `length`, and then lets a mind carry on.
    pub(super) fn ghost(log: Log, length: Ticks, mind: Mind) -> Self {
        Self::Script(Box::new(Script {
            log,
            understudy: Some((length, mind)),
        }))
    }
}

impl From<Mind> for Pilot {
    fn from(mind: Mind) -> Self {
        Self::Mind(Box::new(mind))
    }
}

/// One seat's recorded intents.
#[derive(Clone, Debug)]
pub struct Script {
    log: Log,
    understudy: Option<(Ticks, Mind)>,
}

impl Script {
    fn think(&mut self, round: &Round, body: &Body, knowledge: &Knowledge) -> Intent {
        match &mut self.understudy {
            Some((from, mind)) if round.now() >= *from => mind.think(round, body, knowledge),
            _ => self.log.at(round.now()),
        }
    }
}

/// One explorer in a round.
#[derive(Clone, Debug)]
pub struct Entrant {
    /// What to call it.
    pub name: Name,
    /// Where it is.
    pub body: Body,
    /// What it has seen, which already includes the view from where it stands.
    pub knowledge: Knowledge,
    /// What drives it.
    pub pilot: Pilot,
}

/// A round and those who play it. The first seat is the one to watch.
#[derive(Clone, Debug)]
pub struct Lineup {
    /// The round, which is already under way if it comes from a save.
    pub round: Round,
    /// The number of its colours, from 0 to 9.
    pub palette: usize,
    /// The explorers, in seat order.
    pub entrants: Vec<Entrant>,
}

impl Lineup {
    /// One round on its own, with a seat for each pilot. A descent has room for the first alone.
    pub fn new(setup: Setup, first: (Name, Pilot), rivals: Vec<(Name, Pilot)>) -> Self {
        let seats = if setup.darkness().is_some() {
            1
        } else {
            1 + rivals.len()
        };
        let contest = Contest::new(Arc::new(setup), seats, Tutor::default());
        Self::of(contest, std::iter::once(first).chain(rivals).take(seats))
    }

    /// Seats each pilot at the start of a contest that has as many seats.
    pub(super) fn of(contest: Contest, pilots: impl IntoIterator<Item = (Name, Pilot)>) -> Self {
        let setup = contest.setup.clone();
        Self {
            palette: setup.palette,
            ..Self::seated(Round::of(contest), setup.sight(), pilots)
        }
    }

    /// A round of plain exploring, with a seat for each pilot.
    pub fn exploring(
        level: Arc<Level>,
        sight: Sight,
        pilots: impl IntoIterator<Item = (Name, Pilot)>,
    ) -> Self {
        let mut lineup = Self::seated(Round::with_diary(level), sight, pilots);
        if (lineup.entrants.first()).is_some_and(|first| !matches!(first.pilot, Pilot::Player)) {
            lineup.round.mark_assisted(0);
        }
        lineup
    }

    fn seated(round: Round, sight: Sight, pilots: impl IntoIterator<Item = (Name, Pilot)>) -> Self {
        let enter = |(seat, (name, pilot))| {
            let mut body = Body::new(round.level().start, sight);
            body.seat = seat;
            let mut knowledge = Knowledge::new(round.level().size());
            round.look(&body, &mut knowledge);
            Entrant {
                name,
                body,
                knowledge,
                pilot,
            }
        };
        let entrants = pilots.into_iter().enumerate().map(enter).collect();
        Self {
            round,
            palette: 0,
            entrants,
        }
    }
}
