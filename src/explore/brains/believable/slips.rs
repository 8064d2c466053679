//! The mistakes of someone who is going fast and thinking of other things.

use super::{forks::is_hall, stride::Stride};
use crate::{
    dice::{Dice, Seed},
    dungeon::{Dir, Pos, Tile},
    explore::{
        Knowledge, Manner,
        brains::route::{Purpose, Route},
    },
};

/// How often each slip happens.
struct Odds {
    /// Its mind wanders once in so many steps, and stays away until it has missed a turning.
    steps_between_lapses: i32,
    /// The percentage of dead ends that it notices late.
    late: i32,
    /// The percentage of long walks on which it prefers ground that it has trodden.
    retraces: i32,
}

const BOLD: Odds = Odds {
    steps_between_lapses: 220,
    late: 55,
    retraces: 10,
};
const THOROUGH: Odds = Odds {
    steps_between_lapses: 340,
    late: 35,
    retraces: 20,
};

/// The percentage of walks that begin with its mind elsewhere.
const ABSENT_AT_FIRST: i32 = 6;
/// The fewest steps in a straight line that carry it past a turning.
const RUN_UP: u32 = 2;
/// The shortest walk that it might go the long way round on.
const LONG_WALK: usize = 12;

#[derive(Clone, Debug)]
pub(super) struct Slips {
    dice: Dice,
    is_absent: bool,
    /// It has already gone too far into this dead end.
    was_late: bool,
    /// The tile that it will be on when it finds that it has missed a turning.
    pub overshoots_to: Option<Pos>,
}

fn odds(manner: Manner) -> Odds {
    match manner {
        Manner::Bold => BOLD,
        Manner::Thorough => THOROUGH,
    }
}

impl Slips {
    pub fn new(seed: Seed) -> Self {
        let mut dice = Dice::new(seed, "slips");
        Self {
            is_absent: dice.percent(ABSENT_AT_FIRST),
            dice,
            was_late: false,
            overshoots_to: None,
        }
    }

    /// May carry it straight on, where its route turns aside or back toward `dir`.
    pub fn carry_on(
        &mut self,
        dir: Dir,
        (manner, stride): (Manner, Stride),
        knowledge: &Knowledge,
        route: &mut Route,
    ) {
        let (odds, here) = (odds(manner), knowledge.here());
        self.is_absent |= self.dice.chance(1, odds.steps_between_lapses);
        let Some(heading) = stride.heading.filter(|_| !route.is_committed()) else {
            return;
        };
        let was_late = std::mem::take(&mut self.was_late);
        let is_free = |pos: &Pos| {
            knowledge.tile(*pos).is_some_and(Tile::is_plain_floor)
                && !route.finder.is_shut(*pos)
                && knowledge.goal() != Some(*pos)
        };
        let ahead = here.step(heading);
        if dir == heading || !is_free(&ahead) {
            return;
        }
        if dir == heading.back() {
            let is_dead_end = route.target_for(Purpose::Explore).is_some()
                && stride.since_news == 0
                && is_hall(knowledge, here);
            if is_dead_end && !was_late && self.dice.percent(odds.late) {
                let farther = Some(ahead.step(heading)).filter(is_free);
                let farther = farther.filter(|_| self.dice.percent(35));
                route.follow(std::iter::once(ahead).chain(farther));
                route.commit(route.ahead().len());
                self.was_late = true;
            }
        } else if self.is_absent && stride.run >= RUN_UP && !knowledge.is_walkable(ahead.step(dir))
        {
            route.put_first([ahead, here]);
            route.commit(3);
            (self.is_absent, self.overshoots_to) = (false, Some(ahead));
        }
    }

    /// May swap a new route for a longer one that it remembers walking, and says whether it did.
    pub fn retrace(&mut self, manner: Manner, knowledge: &Knowledge, route: &mut Route) -> bool {
        let (here, shortest) = (knowledge.here(), route.ahead().len());
        let Some(&target) = route.ahead().last().filter(|_| shortest >= LONG_WALK) else {
            return false;
        };
        if !self.dice.percent(odds(manner).retraces) {
            return false;
        }
        let (longest, sight) = (shortest * 3 / 2, knowledge.sight().unwrap_or_default());
        let is_remembered = |pos: Pos| {
            (knowledge.has_stood(pos) || sight.reaches(target, pos) && knowledge.is_walkable(pos))
                && (here.manhattan(pos) + pos.manhattan(target)) as usize <= longest
        };
        let way = route.finder.way_between(here, target, is_remembered);
        let way = way.filter(|way| (shortest + 1..=longest).contains(&way.len()));
        way.map(<[_]>::to_vec)
            .map(|way| route.follow(way))
            .is_some()
    }
}
