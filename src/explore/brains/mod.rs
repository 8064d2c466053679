//! Brains: each turns what an explorer knows, and an errand, into its next step.

mod believable;
mod character;
mod decide;
mod errand;
mod kind;
mod nerve;
mod optimal;
mod reason;
mod route;
mod thinking;
mod wall_follower;

use believable::Believable;
pub(crate) use believable::is_fork;
pub use character::{Character, Gait, Manner, Persona};
pub use decide::{Decide, IntoBrain};
pub use errand::{Decision, Defeat, Errand, Pause, Treat};
pub use kind::{BrainKind, UnknownBrain};
use nerve::Nerve;
use optimal::Optimal;
use reason::Remarks;
pub use reason::{Reason, Remark};
use route::{Purpose, Route};
pub use thinking::{ForkOdds, Mood, Thinking};
use wall_follower::WallFollower;

use super::Knowledge;
use crate::{
    dice::Seed,
    dungeon::{Level, Pos},
};

/// How near a key must lie for a bold character to fetch it before meeting its lock.
const WITHIN_REACH: i32 = 6;

/// An explorer's way of choosing steps. All brains run errands alike; they differ in how they explore.
#[derive(Clone, Debug)]
pub struct Brain {
    kind: BrainKind,
    style: Style,
    route: Route,
    nerve: Nerve,
    remarks: Remarks,
}

#[derive(Clone, Debug)]
enum Style {
    Believable(Box<Believable>),
    Nearest,
    WallFollower(WallFollower),
    Optimal(Optimal),
}

impl Brain {
    /// A brain for one level. The optimal brain copies the map; the others take only its size.
    pub fn new(kind: BrainKind, seed: Seed, level: &Level) -> Self {
        let style = match kind {
            BrainKind::Believable => Style::Believable(Box::new(Believable::new(seed))),
            BrainKind::Nearest => Style::Nearest,
            BrainKind::WallFollower => Style::WallFollower(WallFollower::new(level)),
            BrainKind::Optimal => Style::Optimal(Optimal::new(level)),
        };
        Self {
            kind,
            style,
            route: Route::new(level.size()),
            nerve: Nerve::default(),
            remarks: Remarks::default(),
        }
    }

    /// The same brain as another person than its seed's. Only the believable brain is one.
    pub fn with_character(mut self, character: Character) -> Self {
        if let Style::Believable(brain) = &mut self.style {
            brain.character = character;
        }
        self
    }

    /// Holds the keys down from now on, whoever it is.
    pub(crate) fn hurry(&mut self) {
        if let Style::Believable(brain) = &mut self.style {
            brain.character.gait = Gait::Holder;
        }
    }

    /// Who it is, if it is the believable brain.
    pub fn character(&self) -> Option<Character> {
        match &self.style {
            Style::Believable(brain) => Some(brain.character),
            _ => None,
        }
    }

    /// What lay behind its latest decision that was worth a word.
    pub fn remark(&self) -> Option<Remark> {
        self.remarks.latest
    }

    /// Which brain this is.
    pub fn kind(&self) -> BrainKind {
        self.kind
    }

    /// Chooses what to do from where the explorer stands, however it got there. It fetches the
    /// keys that it sees, and pushes a secret door only when nothing else is left to try.
    pub fn decide(&mut self, knowledge: &Knowledge, errand: &Errand) -> Decision {
        let here = knowledge.here();
        if errand.goal == Some(here) {
            return Decision::Wait;
        }
        let mut wary = !errand.avoid.is_empty() && self.nerve.is_wary();
        if wary && errand.avoid.contains(&here) {
            if self.escape(knowledge, errand) {
                self.nerve.hold_back();
                return self.step(knowledge, errand);
            }
            wary = false;
        }
        self.shut(here, errand, wary);
        self.route.catch_up(here);
        if self.route.is_cut() {
            self.route.abandon();
            if wary && !self.nerve.turns_away(knowledge.seen()) {
                wary = false;
                self.shut(here, errand, wary);
            }
        }
        match self.plan(knowledge, errand, wary) {
            Ok(()) => {
                let is_clear = |way: &[Pos]| !way.iter().any(|pos| errand.avoid.contains(pos));
                if errand.avoid.is_empty() || is_clear(self.route.ahead()) {
                    self.nerve.relax();
                }
                self.step(knowledge, errand)
            }
            Err(_) if wary => {
                self.nerve.hold_back();
                Decision::Wait
            }
            Err(defeat) => {
                self.remarks.make(Reason::Beaten(defeat));
                Decision::GiveUp(defeat)
            }
        }
    }

    /// What it has in mind.
    pub fn thinking<'a>(&'a self, knowledge: &'a Knowledge) -> Thinking<'a> {
        let way = self.route.ahead();
        Thinking {
            knowledge,
            target: way.last().copied(),
            way: way.strip_prefix(&[knowledge.here()]).unwrap_or(way),
            odds: match &self.style {
                Style::Believable(brain) => brain.odds(),
                _ => None,
            },
            mood: (self.route.target_for(Purpose::Goal)).map_or(Mood::Calm, |_| Mood::Spotted),
        }
    }

    fn shut(&mut self, here: Pos, errand: &Errand, wary: bool) {
        let avoid = errand.avoid.iter().filter(|_| wary);
        let tiles = errand.barred.iter().chain(avoid).copied();
        self.route.finder.shut(tiles.filter(|&pos| pos != here));
    }

    /// Takes the quickest way off dangerous ground, if there is one.
    fn escape(&mut self, knowledge: &Knowledge, errand: &Errand) -> bool {
        let here = knowledge.here();
        self.shut(here, errand, false);
        let is_safe = |pos, _| !errand.avoid.contains(&pos);
        let (route, is_open) = (&mut self.route, |pos| knowledge.is_walkable(pos));
        route.head_for_nearest(Purpose::Escape, here, is_open, u32::MAX, is_safe)
    }

    /// Whether a goal that a wary brain finds no way to has one through danger.
    fn only_danger_is_in_the_way(&mut self, knowledge: &Knowledge, errand: &Errand) -> bool {
        errand.goal.is_some_and(|goal| {
            self.shut(knowledge.here(), errand, false);
            let has_way = self.route.finder.way_to(knowledge, goal).is_some();
            self.shut(knowledge.here(), errand, true);
            has_way
        })
    }

    /// Leaves at least one step on the route, or says why it cannot.
    fn plan(&mut self, knowledge: &Knowledge, errand: &Errand, wary: bool) -> Result<(), Defeat> {
        if self.route.is_committed() || self.fetch_treat(knowledge, &errand.treats) {
            return Ok(());
        }
        let (here, route) = (knowledge.here(), &mut self.route);
        let is_open = |pos| knowledge.is_walkable(pos);
        let reaches_goal = match &mut self.style {
            Style::Optimal(brain) => brain.make_for(errand.goal, knowledge, route),
            _ => {
                (errand.goal).is_some_and(|goal| route.make_for(Purpose::Goal, here, goal, is_open))
            }
        };
        if reaches_goal {
            return Ok(());
        }
        if self.kind == BrainKind::Optimal
            || (wary && self.only_danger_is_in_the_way(knowledge, errand))
        {
            return Err(Defeat::Unreachable);
        }
        if self.see_to_locks(knowledge) || self.route.target_for(Purpose::Secret).is_some() {
            return Ok(());
        }
        match self.explore(knowledge, errand) {
            Err(Defeat::Unreachable) if !wary && self.try_a_wall(knowledge) => Ok(()),
            explored => explored,
        }
    }

    /// Makes for a key that it has seen, or else for a lock that it has the key to.
    fn see_to_locks(&mut self, knowledge: &Knowledge) -> bool {
        let is_bold = self.character().is_some_and(|it| it.manner == Manner::Bold);
        let (here, route) = (knowledge.here(), &mut self.route);
        let is_wanted = |&(key, at): &_| {
            !is_bold
                || here.manhattan(at) <= WITHIN_REACH
                || knowledge.lock_for(key).is_some()
                || route.target_for(Purpose::Key) == Some(at)
        };
        let keys = (knowledge.keys_lying().filter(is_wanted)).map(|(_, at)| (Purpose::Key, at));
        let locks = (knowledge.keys().iter()).filter_map(|key| knowledge.lock_for(key));
        let mut stops: Vec<_> = keys.chain(locks.map(|at| (Purpose::Lock, at))).collect();
        stops.sort_by_key(|&(purpose, at)| {
            let is_under_way = route.target_for(purpose) == Some(at);
            (purpose == Purpose::Lock, !is_under_way, here.manhattan(at))
        });
        (stops.into_iter()).any(|(purpose, at)| {
            // Any leaf of a wide door will do, so it keeps to the one that it set out for.
            let chosen = (route.target_for(Purpose::Lock))
                .filter(|&leaf| knowledge.lock_at(leaf) == knowledge.lock_at(at));
            let at = chosen.filter(|_| purpose == Purpose::Lock).unwrap_or(at);
            route.make_for(purpose, here, at, |pos| knowledge.is_walkable(pos))
        })
    }

    fn explore(&mut self, knowledge: &Knowledge, errand: &Errand) -> Result<(), Defeat> {
        let route = &mut self.route;
        if route.target_for(Purpose::Explore).is_none() {
            route.abandon();
        }
        let explores = match &mut self.style {
            Style::Believable(brain) => brain.explore(knowledge, route, errand),
            Style::WallFollower(follower) => return follower.explore(knowledge, route),
            Style::Nearest | Style::Optimal(_) => route.head_for_nearest_darkway(knowledge),
        };
        explores.then_some(()).ok_or(Defeat::Unreachable)
    }

    /// Makes for the nearest wall that showed the tell of a secret door.
    fn try_a_wall(&mut self, knowledge: &Knowledge) -> bool {
        let is_open = |pos| knowledge.is_walkable(pos) || knowledge.has_tell(pos);
        let has_tell = |pos, _| knowledge.has_tell(pos);
        (self.route).head_for_nearest(
            Purpose::Secret,
            knowledge.here(),
            is_open,
            u32::MAX,
            has_tell,
        )
    }

    fn fetch_treat(&mut self, knowledge: &Knowledge, treats: &[Treat]) -> bool {
        let target = self.route.target_for(Purpose::Treat);
        if treats.iter().any(|treat| Some(treat.pos) == target) {
            return true;
        }
        let here = knowledge.here();
        let in_reach = (treats.iter())
            .filter(|treat| treat.pos.manhattan(here) as u32 <= treat.detour)
            .map(|treat| treat.detour);
        in_reach.max().is_some_and(|within| {
            let is_worth_it = |pos, steps| treats.iter().any(|t| t.pos == pos && steps <= t.detour);
            let (route, is_open) = (&mut self.route, |pos| knowledge.is_walkable(pos));
            route.head_for_nearest(Purpose::Treat, here, is_open, within, is_worth_it)
        })
    }

    fn step(&mut self, knowledge: &Knowledge, errand: &Errand) -> Decision {
        let news = self.remarks.news(knowledge, errand.goal, self.route.aim());
        let step = match &mut self.style {
            Style::Believable(brain) => brain.step(knowledge, &mut self.route, news.is_some()),
            _ => (self.route.dirs(knowledge.here()).next()).map(|dir| (dir, Pause(0), None)),
        };
        let Some((dir, pause, own)) = step else {
            return Decision::Wait;
        };
        let first = self
            .remark()
            .is_none()
            .then_some(Reason::Beginning(self.kind));
        if let Some(reason) = news.or(first).or(own) {
            self.remarks.make(reason);
        }
        Decision::Step { dir, pause }
    }
}
