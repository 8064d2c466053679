//! When the AI spends light, and why. All of it rests on what its explorer has seen.

use super::{
    Brazier, Contest, Fires, Lantern, Species, Temper, Thing, Tinder, dodge::Sighting,
    fires::flight, pack::MOBBING_REACH,
};
use crate::{
    dungeon::{Pos, Rect, Tile},
    explore::{Knowledge, Sight, Treat},
    rules::{Body, Intent, Rulebook, Ticks},
};

/// It wants a brazier below this percentage of a full light, and never above the next.
const CHILL: u64 = 25;
const HALF_FULL: u64 = 50;
/// It allows so many steps for each tile of distance to a brazier, and so much light to spare.
const WINDING: u64 = 2;
const MARGIN: Ticks = Ticks::seconds(3);
/// From this percentage of a full light it has some to spend on curiosity.
const AT_EASE: u64 = 40;
/// The most steps that it goes to push a cracked wall.
const PRYING: i32 = 6;
/// It pays to scout where so many darkways meet, with a sight of no more than the next.
const WIDE: usize = 6;
const DIM: i32 = 8;
/// It throws an ember when a hunter is this near.
const TOO_NEAR: i32 = 3;
/// Dodging a bite costs about this much.
const NIBBLE: Ticks = Ticks::seconds(3);
/// A hound is in the road if it lies this near the way ahead, or near a heartfire.
const IN_THE_ROAD: i32 = 2;

/// Why the AI does something other than walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ploy {
    /// It kindles a brazier, since it is running low.
    Kindle,
    /// It burns webs or dry growth.
    Burn,
    /// It throws an ember to draw off a hunter.
    Decoy,
    /// It throws an ember to bring a moth onto a sleeping hound.
    Lure,
    /// It throws an ember to see what lies ahead.
    Scout,
    /// It pushes a cracked wall, for what may be hidden behind.
    Pry,
}

/// What the AI has to go on.
pub(super) struct Craft<'a> {
    contest: &'a Contest,
    rules: &'a Rulebook,
    lantern: &'a Lantern,
    fires: &'a Fires,
    body: &'a Body,
    knowledge: &'a Knowledge,
}

impl<'a> Craft<'a> {
    /// There is none by rules that have no fires.
    pub fn of(contest: &'a Contest, body: &'a Body, knowledge: &'a Knowledge) -> Option<Self> {
        let (standing, rules) = (&contest.standings[body.seat], &contest.setup.rules);
        Some(Self {
            contest,
            rules,
            lantern: standing.lantern().filter(|_| rules.perils)?,
            fires: standing.fires(),
            body,
            knowledge,
        })
    }

    /// Whether a refuge is still filling its light.
    pub fn is_warming_up(&self) -> bool {
        self.fires.shelters(self.body.pos()) && self.lantern.percent() + 5 < self.rules.refuge_fill
    }

    /// Whether a bite takes too little to be worth an ember or a wait.
    pub fn shrugs_off_bites(&self) -> bool {
        (self.contest.setup.darkness())
            .is_some_and(|it| it.bite <= NIBBLE && it.bite.0 * 4 < self.lantern.left().0)
    }

    /// What to do at once, wherever it was going.
    pub fn reflex(&self) -> Option<(Ploy, Intent)> {
        let here = self.body.pos();
        if self.can_throw() && self.is_hunted() && !self.shrugs_off_bites() {
            return Some((Ploy::Decoy, Intent::Throw));
        }
        if !self.body.is_ready() {
            return None;
        }
        match self.tinder() {
            Some(Tinder::Brazier(_)) if self.wants_brazier(0) => {
                return Some((Ploy::Kindle, Intent::Kindle));
            }
            Some(Tinder::Tangle(_)) if self.rules.burn_gain > Ticks(0) => {
                return Some((Ploy::Burn, Intent::Kindle));
            }
            _ => {}
        }
        let crack = self.cracks(1).find_map(|crack| here.dir_to(crack))?;
        Some((Ploy::Pry, Intent::Step(crack)))
    }

    /// What to do before setting out along `way`.
    pub fn before(&self, way: &[Pos], sightings: &[Sighting]) -> Option<(Ploy, Intent)> {
        let is_choked = self.fires.tangles().contains(way.first()?);
        if is_choked && matches!(self.tinder(), Some(Tinder::Tangle(_))) {
            return Some((Ploy::Burn, Intent::Kindle));
        }
        if !self.can_throw() {
            return None;
        }
        let is_open = |pos| !self.blocks_light(pos);
        let line = Vec::from_iter(flight(self.body).take_while(|&pos| is_open(pos)));
        if self.would_lure(*line.last()?, way, sightings) {
            return Some((Ploy::Lure, Intent::Throw));
        }
        (self.would_scout(&line)).then_some((Ploy::Scout, Intent::Throw))
    }

    /// The cold braziers that it needs and could still get to, and the floor beside cracked walls.
    pub fn treats(&self) -> impl Iterator<Item = Treat> {
        let spare = self.lantern.left() - self.rules.kindle_cost;
        let detour = (spare.0 / self.rules.step.0) as u32;
        let cold = || {
            let is_known =
                |it: &&(Pos, Brazier)| it.1 == Brazier::Cold && self.knowledge.tile(it.0).is_some();
            self.fires.braziers().iter().filter(is_known).map(|it| it.0)
        };
        let nearest = cold().map(|pos| pos.manhattan(self.body.pos())).min();
        let is_wanted = detour > 0 && nearest.is_some_and(|steps| self.wants_brazier(steps));
        let braziers = cold()
            .filter(move |_| is_wanted)
            .map(move |pos| Treat { pos, detour });
        let walls = self
            .cracks(PRYING)
            .flat_map(Pos::neighbours)
            .map(move |pos| Treat {
                pos,
                detour: PRYING as u32,
            });
        braziers.chain(walls)
    }

    /// Each brazier burns only once, so it waits until it is low or would soon be out of reach.
    fn wants_brazier(&self, distance: i32) -> bool {
        let walk = Ticks(self.rules.step.0 * distance as u64 * WINDING);
        let last_chance = self.rules.kindle_cost + walk + MARGIN;
        let percent = self.lantern.percent();
        percent < CHILL || percent < HALF_FULL && self.lantern.left() < last_chance
    }

    /// The cracked walls that it has seen within `reach`, if it has light to be curious with.
    fn cracks(&self, reach: i32) -> impl Iterator<Item = Pos> {
        let is_curious = self.lantern.percent() >= AT_EASE;
        let area = is_curious.then(|| Rect::around(self.body.pos(), reach));
        let mut cracks = area.into_iter().flat_map(Rect::positions);
        std::iter::from_fn(move || {
            // The tile is only the quicker test of the two.
            let tiles = &self.contest.setup.level.tiles;
            cracks.find(|&pos| tiles.at(pos) == Tile::SecretDoor && self.knowledge.has_tell(pos))
        })
    }

    /// What it could afford to set alight.
    fn tinder(&self) -> Option<Tinder> {
        let tinder = self.fires.tinder_at(self.body.pos());
        tinder.filter(|it| self.lantern.can_spare(it.cost(&self.contest.setup)))
    }

    fn can_throw(&self) -> bool {
        self.fires.ember().is_none() && self.lantern.can_spare(self.rules.throw_cost)
    }

    fn is_hunted(&self) -> bool {
        let here = self.body.pos();
        let mut creatures = self.contest.in_view(self.knowledge);
        !self.lantern.is_safe()
            && creatures.any(|it| {
                matches!(it.species(), Species::Hound | Species::Snuffer)
                    && it.temper() == Temper::Hunting
                    && it.body.pos().manhattan(here) <= TOO_NEAR
            })
            && !self.fires.shelters(here)
    }

    /// It hopes that the dark is open ground.
    fn blocks_light(&self, pos: Pos) -> bool {
        let is_wall = |tile: Tile| tile.blocks_light(|| self.body.has_opened(pos));
        !self.knowledge.size().rect().grown(-1).contains(pos)
            || self.knowledge.tile(pos).is_some_and(is_wall)
    }

    /// Whether an ember at `landing` lies by a sleeper that is in the road, and in a moth's sight.
    fn would_lure(&self, landing: Pos, way: &[Pos], sightings: &[Sighting]) -> bool {
        let standing = &self.contest.standings[self.body.seat];
        let is_in_the_road = |hound: Pos| {
            let near = Rect::around(hound, IN_THE_ROAD);
            let is_hoard =
                |(pos, thing)| thing == Thing::Heartfire && self.knowledge.tile(pos).is_some();
            way.iter().any(|&pos| near.contains(pos)) || standing.things_in(near).any(is_hoard)
        };
        let beside = Rect::around(landing, MOBBING_REACH);
        let is_prey =
            |it: &Sighting| it.is_asleep && beside.contains(it.at) && is_in_the_road(it.at);
        let mut is_seen = false;
        if sightings.iter().any(is_prey) {
            let is_moth =
                |pos| (sightings.iter()).any(|it| it.species == Species::Moth && it.at == pos);
            let eyesight = Sight::clamped(self.rules.eyesight.into());
            eyesight.look(
                landing,
                |pos| self.blocks_light(pos),
                |pos| is_seen |= is_moth(pos),
            );
        }
        is_seen
    }

    /// Whether an ember along `line` would fall in a wide dark, and show more than its light would
    /// on foot.
    fn would_scout(&self, line: &[Pos]) -> bool {
        let Some(&edge) = line.iter().find(|&&pos| self.knowledge.tile(pos).is_none()) else {
            return false;
        };
        if self.knowledge.goal().is_some() {
            return false;
        }
        let width = self
            .knowledge
            .darkways(Rect::around(edge, WIDE as i32 - 1))
            .count();
        if self.rules.throw_cost == Ticks(0) {
            return width >= WIDE / 2;
        }
        width >= WIDE
            && self.lantern.open_sight().radius() <= DIM
            && self.lantern.percent() >= AT_EASE
    }
}
