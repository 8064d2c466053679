//! The believable brain: it follows new hall while there is some, picks at forks by a survey's
//! odds, and otherwise makes for the darkway that seems nearest.

mod appeal;
mod forks;
mod hesitation;

use hesitation::Hesitation;

use super::{
    ForkOdds, Pause,
    route::{Purpose, Route},
};
use crate::{
    dice::{Dice, Seed},
    dungeon::{Dir, Pos},
    explore::Knowledge,
};

#[derive(Clone, Debug)]
pub(super) struct Believable {
    dice: Dice,
    hesitation: Hesitation,
    /// The fork that it chose at last.
    odds: Option<ForkOdds>,
    /// Its recent steps added up, the older ones fading: the way that it has been going.
    momentum: Pos,
    /// The goal that it last set out for, which is no longer news.
    spotted: Option<Pos>,
}

impl Believable {
    pub(super) fn new(seed: Seed) -> Self {
        Self {
            dice: Dice::new(seed, "explorer"),
            hesitation: Hesitation::new(seed),
            odds: None,
            momentum: Pos::default(),
            spotted: None,
        }
    }

    pub(super) fn odds(&self) -> Option<ForkOdds> {
        self.odds
    }

    /// Keeps or changes the route, and says whether there is one. `glimpsed` is a goal that it
    /// knows no way to yet.
    pub(super) fn explore(
        &mut self,
        knowledge: &Knowledge,
        route: &mut Route,
        glimpsed: Option<Pos>,
    ) -> bool {
        let here = knowledge.here();
        let in_hall = forks::is_hall(knowledge, here);
        let target = route.ahead().last().copied();
        let still_dark = target.is_some_and(|target| knowledge.is_darkway(target));
        if in_hall {
            let going_back = still_dark && knowledge.has_stood(route.ahead()[0]);
            if going_back || self.follow_hall(knowledge, route, still_dark) {
                return true;
            }
        }
        if still_dark || (!in_hall && darkness_recedes(knowledge, route.ahead())) {
            return true;
        }
        let bearing = match glimpsed.filter(|&goal| knowledge.in_view(goal)) {
            Some(goal) => Some(goal.offset(-here.x, -here.y)),
            None => (!in_hall).then_some(self.momentum),
        };
        appeal::most_appealing(knowledge, &mut route.finder, bearing, &mut self.dice)
            .inspect(|&darkway| {
                route.head_out_to(Purpose::Explore, darkway, |pos| knowledge.is_walkable(pos));
            })
            .is_some()
    }

    /// Notes a step that it is about to take, for whatever reason, and says how long to wait first.
    pub(super) fn pause_before(&mut self, dir: Dir, knowledge: &Knowledge, route: &Route) -> Pause {
        let Pos { x, y } = self.momentum;
        let (dx, dy) = dir.delta();
        self.momentum = Pos::new(x * 3 / 4 + dx * 16, y * 3 / 4 + dy * 16);

        let goal = route.target_for(Purpose::Goal);
        let spotted = goal.is_some_and(|goal| self.spotted.replace(goal) != Some(goal));
        self.odds = self.odds.filter(|odds| odds.at == knowledge.here());
        let new_fork = self.odds.is_some() && !knowledge.revealed().is_empty();
        self.hesitation.before(dir, knowledge, spotted || new_fork)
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
