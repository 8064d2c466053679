//! Brains: each turns what an explorer knows, and an errand, into its next step.

mod errand;
mod kind;
mod route;
mod thinking;
mod wall_follower;

pub use errand::{Decision, Defeat, Errand, Pause, Treat};
pub use kind::{BrainKind, UnknownBrain};
use route::{Purpose, Route};
pub use thinking::{ForkOdds, Mood, Thinking};
use wall_follower::WallFollower;

use super::Knowledge;
use crate::{
    dice::Seed,
    dungeon::{Grid, Level, Pos, Tile},
};

/// How many times in a row a brain waits for danger to pass before it walks through.
const PATIENCE: u32 = 12;

/// An explorer's way of choosing steps. All brains run errands alike; they differ in how they explore.
#[derive(Clone, Debug)]
pub struct Brain {
    kind: BrainKind,
    style: Style,
    route: Route,
    waited: u32,
}

#[derive(Clone, Debug)]
enum Style {
    Nearest,
    WallFollower(WallFollower),
    Optimal { map: Grid<Tile>, flame: Pos },
}

impl Brain {
    /// A brain for one level. The optimal brain copies the map; the others take only its size.
    pub fn new(kind: BrainKind, _seed: Seed, level: &Level) -> Self {
        let style = match kind {
            BrainKind::Believable | BrainKind::Nearest => Style::Nearest,
            BrainKind::WallFollower => Style::WallFollower(WallFollower::default()),
            BrainKind::Optimal => Style::Optimal {
                map: level.tiles.clone(),
                flame: level.flame,
            },
        };
        Self {
            kind,
            style,
            route: Route::new(level.size()),
            waited: 0,
        }
    }

    /// Which brain this is.
    pub fn kind(&self) -> BrainKind {
        self.kind
    }

    /// Chooses what to do from where the explorer stands, however it got there.
    pub fn decide(&mut self, knowledge: &Knowledge, errand: &Errand) -> Decision {
        let here = knowledge.here();
        if errand.goal == Some(here) {
            return Decision::Wait;
        }
        let mut wary = !errand.avoid.is_empty() && self.waited < PATIENCE;
        if wary && errand.avoid.contains(&here) {
            self.shut(here, errand, false);
            let is_safe = |pos, _| !errand.avoid.contains(&pos);
            if (self.route).head_for_nearest(Purpose::Escape, knowledge, u32::MAX, is_safe) {
                self.waited += 1;
                return self.step(knowledge);
            }
            wary = false;
        }
        self.shut(here, errand, wary);
        self.route.catch_up(here);
        match self.plan(knowledge, errand) {
            Ok(()) => {
                if !self
                    .route
                    .ahead()
                    .iter()
                    .any(|pos| errand.avoid.contains(pos))
                {
                    self.waited = 0;
                }
                self.step(knowledge)
            }
            Err(_) if !errand.avoid.is_empty() => {
                self.waited += 1;
                Decision::Wait
            }
            Err(defeat) => Decision::GiveUp(defeat),
        }
    }

    /// What it has in mind.
    pub fn thinking<'a>(&'a self, knowledge: &'a Knowledge) -> Thinking<'a> {
        let way = self.route.ahead();
        Thinking {
            knowledge,
            target: way.last().copied(),
            way: way.strip_prefix(&[knowledge.here()]).unwrap_or(way),
            odds: None,
            mood: (self.route.target_for(Purpose::Goal)).map_or(Mood::Calm, |_| Mood::Spotted),
        }
    }

    fn shut(&mut self, here: Pos, errand: &Errand, wary: bool) {
        let avoid = errand.avoid.iter().filter(|_| wary);
        let tiles = errand.barred.iter().chain(avoid).copied();
        self.route.finder.shut(tiles.filter(|&pos| pos != here));
    }

    /// Leaves at least one step on the route, or says why it cannot.
    fn plan(&mut self, knowledge: &Knowledge, errand: &Errand) -> Result<(), Defeat> {
        if self.fetch_treat(knowledge, &errand.treats) {
            return Ok(());
        }
        let (here, route) = (knowledge.here(), &mut self.route);
        if let Style::Optimal { map, flame } = &self.style {
            let goal = errand.goal.unwrap_or(*flame);
            let on_its_way = route.target_for(Purpose::Goal) == Some(goal)
                || route.head_for(Purpose::Goal, here, goal, |pos| map.is_walkable(pos));
            return on_its_way.then_some(()).ok_or(Defeat::Unreachable);
        }
        if let Some(goal) = errand.goal
            && (route.target_for(Purpose::Goal) == Some(goal)
                || route.head_for(Purpose::Goal, here, goal, |pos| knowledge.is_walkable(pos)))
        {
            return Ok(());
        }
        if route.target_for(Purpose::Explore).is_none() {
            route.abandon();
        }
        match &mut self.style {
            Style::WallFollower(follower) => follower.explore(knowledge, route),
            _ => {
                let is_darkway = |pos, _| knowledge.is_darkway(pos);
                let found = route
                    .ahead()
                    .last()
                    .is_some_and(|&pos| knowledge.is_darkway(pos))
                    || route.head_for_nearest(Purpose::Explore, knowledge, u32::MAX, is_darkway);
                found.then_some(()).ok_or(Defeat::Unreachable)
            }
        }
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
            (self.route).head_for_nearest(Purpose::Treat, knowledge, within, is_worth_it)
        })
    }

    fn step(&mut self, knowledge: &Knowledge) -> Decision {
        let next = self.route.ahead().first();
        let Some(dir) = next.and_then(|&next| knowledge.here().dir_to(next)) else {
            return Decision::Wait;
        };
        Decision::Step {
            dir,
            pause: Pause::default(),
        }
    }
}
