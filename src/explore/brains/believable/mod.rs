//! The believable brain: it follows new hall while there is some, picks at forks by a survey's
//! odds, and otherwise makes for the darkway that seems nearest.

mod appeal;
mod forks;
mod hesitation;
mod slips;
mod stride;

use appeal::Leaning;
pub(crate) use forks::is_fork;
use hesitation::{Cause, Hesitation};
use slips::Slips;
use stride::Stride;

use super::{
    Character, Errand, ForkOdds, Pause, Reason,
    route::{Purpose, Route},
};
use crate::{
    dice::{Dice, Seed},
    dungeon::{Dir, Pos},
    explore::Knowledge,
};

/// The shortest walk to another darkway that is a decision, and not just going on.
const JOURNEY: usize = 12;

#[derive(Clone, Debug)]
pub(super) struct Believable {
    pub character: Character,
    dice: Dice,
    hesitation: Hesitation,
    slips: Slips,
    stride: Stride,
    /// It has already paused for the hook that it is turning round by.
    is_turning_round: bool,
    /// The fork that it chose at last.
    odds: Option<ForkOdds>,
    /// Its recent steps added up, the older ones fading: the way that it has been going.
    momentum: Pos,
    /// Why it chose the route that it is about to set out on.
    resolve: Option<Reason>,
}

impl Believable {
    pub(super) fn new(seed: Seed) -> Self {
        Self {
            character: Character::of(seed),
            dice: Dice::new(seed, "explorer"),
            hesitation: Hesitation::new(seed),
            slips: Slips::new(seed),
            stride: Stride::default(),
            is_turning_round: false,
            odds: None,
            momentum: Pos::default(),
            resolve: None,
        }
    }

    pub(super) fn odds(&self) -> Option<ForkOdds> {
        self.odds
    }

    /// Keeps or changes the route, and says whether there is one. It knows no way yet to any
    /// goal in the errand.
    pub(super) fn explore(
        &mut self,
        knowledge: &Knowledge,
        route: &mut Route,
        errand: &Errand,
    ) -> bool {
        let here = knowledge.here();
        let in_hall = forks::is_hall(knowledge, here);
        let target = route.ahead().last().copied();
        let still_dark = target.is_some_and(|target| knowledge.is_darkway(target));
        // With a hunch, it leaves a hall that leads away.
        if in_hall && errand.hunch.is_none() {
            let going_back = still_dark && knowledge.has_stood(route.ahead()[0]);
            if going_back || self.follow_hall(knowledge, route, still_dark) {
                return true;
            }
        }
        if still_dark || (!in_hall && darkness_recedes(knowledge, route.ahead())) {
            return true;
        }
        let bearing = match errand.goal.filter(|&goal| knowledge.in_view(goal)) {
            Some(goal) => Some(goal.offset(-here.x, -here.y)),
            None => (!in_hall).then_some(self.momentum),
        };
        let (manner, finder) = (self.character.manner, &mut route.finder);
        let leaning = Leaning {
            bearing,
            hunch: errand.hunch,
        };
        let Some(darkway) =
            appeal::most_appealing(knowledge, finder, leaning, manner, &mut self.dice)
        else {
            return false;
        };
        route.head_out_to(Purpose::Explore, darkway, |pos| knowledge.is_walkable(pos));
        if self.slips.retrace(manner, knowledge, route) {
            self.resolve = Some(Reason::LongWayRound);
        } else if route.ahead().len() >= JOURNEY {
            self.resolve = Some(Reason::Elsewhere { to: darkway });
        }
        true
    }

    /// Takes the first step of `route`, whatever that is for, or slips and goes straight on. Gives
    /// the step, the pause before it, and anything that it has to say for itself. `has_news` is for
    /// a first sight of something that it wants.
    pub(super) fn step(
        &mut self,
        knowledge: &Knowledge,
        route: &mut Route,
        has_news: bool,
    ) -> Option<(Dir, Pause, Option<Reason>)> {
        let here = knowledge.here();
        if self.stride.heading != knowledge.heading() {
            // Someone else has been walking it.
            self.stride = Stride::default();
            self.stride.heading = knowledge.heading();
        }
        if !knowledge.revealed().is_empty() {
            self.stride.since_news = 0;
        }
        self.odds = self.odds.filter(|odds| odds.at == here);
        let meant = route.dirs(here).next()?;
        // The survey's odds are of the ways that people took, slips and all.
        if self.odds.is_none() {
            (self.slips).carry_on(
                meant,
                (self.character.manner, self.stride),
                knowledge,
                route,
            );
        }
        let dir = route.dirs(here).next()?;
        let resolve = self.resolve.take().filter(|_| dir == meant);

        let cause = self.cause(dir, knowledge, route, has_news);
        let (pause, stops) = self.hesitation.before(cause, self.character);
        let is_exploring = route.target_for(Purpose::Explore).is_some();
        let reason = match (cause, self.odds) {
            (Some(Cause::Overshot), _) => Some(Reason::Overshot),
            (Some(Cause::TurningBack), _)
                if is_exploring && resolve != Some(Reason::LongWayRound) =>
            {
                let trodden = route.ahead().iter().rfind(|&&pos| knowledge.has_stood(pos));
                let back_to = *trodden.or(route.ahead().last())?;
                Some(match forks::is_hall(knowledge, here) {
                    true => Reason::DeadEnd { back_to },
                    false => Reason::Elsewhere { to: back_to },
                })
            }
            _ if resolve.is_some() => resolve,
            (_, Some(_)) => Some(Reason::Fork {
                dir,
                heading: knowledge.heading(),
            }),
            (Some(Cause::NewSpace(at)), _) => Some(Reason::NewSpace { at }),
            (Some(Cause::WhichWay | Cause::Lost), _) if stops => Some(Reason::FindingTheWay),
            _ => None,
        };

        self.stride.take(dir);
        let (Pos { x, y }, (dx, dy)) = (self.momentum, dir.delta());
        self.momentum = Pos::new(x * 3 / 4 + dx * 16, y * 3 / 4 + dy * 16);
        Some((dir, pause, reason))
    }

    /// The weightiest cause that it has to hesitate before stepping toward `dir`.
    fn cause(
        &mut self,
        dir: Dir,
        knowledge: &Knowledge,
        route: &Route,
        has_news: bool,
    ) -> Option<Cause> {
        let (here, stride) = (knowledge.here(), self.stride);
        let space = self.hesitation.notice_space(knowledge);
        let Some(heading) = stride.heading else {
            return Some(Cause::FirstStep);
        };
        if self
            .slips
            .overshoots_to
            .take_if(|&mut at| at == here)
            .is_some()
        {
            return Some(Cause::Overshot);
        }
        let mut turns_round = dir == heading.back();
        if stride.turns(dir) {
            let has_paused = std::mem::take(&mut self.is_turning_round) && stride.ends_hook(dir);
            if has_paused {
                return None;
            }
            // A hook round a wall is only a bend in the way.
            let is_open = knowledge.is_walkable(here.step(dir).step(heading.back()));
            self.is_turning_round = is_open && stride.begins_hook(route.dirs(here));
            turns_round = self.is_turning_round || is_open && stride.ends_hook(dir);
        }
        if turns_round {
            Some(Cause::TurningBack)
        } else if let Some(at) = space {
            Some(Cause::NewSpace(at))
        } else if has_news || self.odds.is_some() && stride.since_news == 0 {
            Some(Cause::News)
        } else {
            hesitation::on_the_way(dir, stride, knowledge)
        }
    }

    /// Takes a way on along untrodden hall, if one leads to a darkway.
    fn follow_hall(&mut self, knowledge: &Knowledge, route: &mut Route, has_route: bool) -> bool {
        let here = knowledge.here();
        let is_new = |pos| knowledge.is_walkable(pos) && !knowledge.has_stood(pos);
        let within = 3 * knowledge.sight().unwrap_or_default().radius() as u32;
        let take = |route: &mut Route, dir| {
            let is_open =
                |pos: Pos| is_new(pos) && (pos.manhattan(here) > 1 || pos == here.step(dir));
            let is_darkway = |pos, _| knowledge.is_darkway(pos);
            route.head_for_nearest(Purpose::Explore, here, is_open, within, is_darkway)
        };
        let count = |ways: [bool; 4]| ways.iter().filter(|&&way| way).count();

        let untrodden = here.neighbours().map(is_new);
        if has_route && count(untrodden) < 2 {
            return true;
        }
        let ways_on = Dir::ALL.map(|dir| untrodden[dir as usize] && take(route, dir));
        if count(ways_on) < 2 {
            return count(ways_on) == 1;
        }
        let odds = forks::odds(here, knowledge.heading(), ways_on);
        self.odds = Some(odds);
        forks::choose(odds, &mut self.dice).is_some_and(|dir| take(route, dir))
    }
}

/// Whether the darkness that a route was aimed at has only drawn back, so that the route still
/// leads toward it. Choosing afresh at every step would make the explorer wobble.
fn darkness_recedes(knowledge: &Knowledge, way: &[Pos]) -> bool {
    const NEARLY_THERE: usize = 3;
    let here = knowledge.here();
    way.len() > NEARLY_THERE
        && way.last().is_some_and(|&target| {
            let beyond = here.manhattan(target) - 1;
            knowledge.revealed().iter().any(|&pos| {
                knowledge.is_darkway(pos) && here.manhattan(pos) >= beyond + target.manhattan(pos)
            })
        })
}
