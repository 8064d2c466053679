//! The things in the dark. They belong to the rules and use no brain, so replays outlive brains.

use serde::{Deserialize, Serialize};

use super::{Lantern, Setup, Standing};
use crate::{
    dice::Dice,
    dungeon::{Dir, Level, Pos, Tile},
    explore::{Knowledge, Pathfinder, Sight, is_within},
    rules::{Body, Rulebook, Ticks},
};

/// A kind of creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    /// Walks a straight beat, to and fro.
    Sentry,
    /// Sleeps until light falls on it, chases what it sees, and loses the trail.
    Hound,
    /// Drifts, and flies at any unshaded light.
    Moth,
    /// Comes through the walls for a failing light.
    Snuffer,
}

/// Where a creature starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lair {
    /// The two ends of a sentry's beat.
    Sentry(Pos, Pos),
    /// Where a hound sleeps.
    Hound(Pos),
    /// Where a moth drifts.
    Moth(Pos),
}

impl Lair {
    /// Whose it is.
    pub fn species(self) -> Species {
        match self {
            Self::Sentry(..) => Species::Sentry,
            Self::Hound(_) => Species::Hound,
            Self::Moth(_) => Species::Moth,
        }
    }

    /// The tile that the creature starts on, and the far end of its beat or else the same again.
    pub fn ends(self) -> [Pos; 2] {
        match self {
            Self::Sentry(from, to) => [from, to],
            Self::Hound(at) | Self::Moth(at) => [at, at],
        }
    }
}

/// What the sign over a creature's head shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    /// A hound in its lair.
    Asleep,
    /// Going about its business.
    Calm,
    /// After Pot.
    Hunting,
    /// It has lost Pot.
    Puzzled,
}

/// A creature in a round.
#[derive(Clone, Debug)]
pub struct Creature {
    species: Species,
    temper: Temper,
    pub(super) body: Body,
    knowledge: Knowledge,
    /// A hound's lair, the middle of a moth's roaming, or the end that a sentry has left.
    home: Pos,
    /// Where it last saw Pot, or the end that a sentry is making for.
    aim: Pos,
    wait: Ticks,
    sated_left: Ticks,
    /// Whether a thrown ember has its whole mind.
    is_lured: bool,
}

/// What creatures move among.
pub(super) struct Scene<'a> {
    pub level: &'a Level,
    pub rules: &'a Rulebook,
    pub pot: &'a Body,
    pub standing: &'a Standing,
    pub finder: &'a mut Pathfinder,
    pub dice: &'a mut Dice,
}

/// A sleeper needs the brighter part of the light.
pub(super) fn waking_range(light: Sight, rules: &Rulebook) -> i32 {
    light.radius() * i32::from(rules.waking) / 100
}

impl Creature {
    pub(super) fn new(lair: Lair, setup: &Setup) -> Self {
        Self::between(lair.ends(), lair.species(), setup)
    }

    pub(super) fn snuffer(at: Pos, setup: &Setup) -> Self {
        Self::between([at; 2], Species::Snuffer, setup)
    }

    fn between([home, aim]: [Pos; 2], species: Species, setup: &Setup) -> Self {
        Self {
            is_lured: false,
            species,
            temper: if species == Species::Hound {
                Temper::Asleep
            } else {
                Temper::Calm
            },
            body: Body::new(home, Sight::clamped(setup.rules.eyesight.into())),
            knowledge: Knowledge::new(setup.level.size()),
            home,
            aim,
            wait: Ticks(0),
            sated_left: Ticks(0),
        }
    }

    /// What it is.
    pub fn species(&self) -> Species {
        self.species
    }

    /// How it feels.
    pub fn temper(&self) -> Temper {
        self.temper
    }

    /// Where it is, and how far through its stride.
    pub fn body(&self) -> &Body {
        &self.body
    }

    pub(super) fn is_hound_in_chase(&self) -> bool {
        (self.species, self.temper) == (Species::Hound, Temper::Hunting)
    }

    /// Notes that it has had its bite.
    pub(super) fn sate(&mut self, rules: &Rulebook) {
        if self.species != Species::Sentry {
            (self.temper, self.sated_left) = (Temper::Calm, rules.sated);
        }
    }

    /// Whether it can be seen to be busy with an ember or a moth.
    pub(super) fn is_harmless(&self) -> bool {
        self.is_lured || self.temper == Temper::Puzzled && self.sated_left > Ticks(0)
    }

    pub(super) fn is_lured_moth(&self) -> bool {
        self.is_lured && self.species == Species::Moth
    }

    /// Leaves it with no mind for Pot or an ember for a long while.
    pub(super) fn mob(&mut self, rules: &Rulebook) {
        (self.temper, self.is_lured) = (Temper::Puzzled, false);
        (self.sated_left, self.wait) = (rules.mobbing, rules.mobbing);
    }

    /// Whether it is on Pot's tile and hungry. A moth wants only a light that it can see.
    pub(super) fn would_bite(&self, pot: Pos, is_shaded: bool) -> bool {
        self.body.nearest_tile() == pot
            && self.sated_left == Ticks(0)
            && !self.is_lured
            && !(is_shaded && self.species == Species::Moth)
    }

    pub(super) fn tick(&mut self, scene: &mut Scene) {
        self.sated_left = self.sated_left - Ticks(1);
        self.wait = self.wait - Ticks(1);
        if !self.body.recover() || self.wait > Ticks(0) {
            return;
        }
        match self.species {
            Species::Snuffer => false,
            // It minds only its next step.
            Species::Sentry => (self.knowledge).look(scene.level, self.body.pos(), Sight::MIN),
            _ => (self.knowledge).look(scene.level, self.body.pos(), self.body.sight),
        };
        let lure = scene.standing.fires.ember().filter(|&at| self.heeds(at));
        self.is_lured = lure.is_some();
        match self.species {
            Species::Snuffer => self.glide(lure, scene),
            _ if self.is_lured => self.follow(lure, scene),
            Species::Sentry => self.patrol(scene),
            Species::Hound => self.hunt(scene),
            Species::Moth => self.flutter(scene),
        }
    }

    /// Whether an ember at `pos` draws it. One that hunts has seen it thrown.
    fn heeds(&self, pos: Pos) -> bool {
        match (self.species, self.temper) {
            (Species::Sentry, _) | (_, Temper::Asleep) => false,
            (Species::Snuffer, _) | (_, Temper::Hunting) => true,
            _ => self.is_lured || self.knowledge.in_view(pos),
        }
    }

    fn follow(&mut self, lure: Option<Pos>, scene: &mut Scene) {
        self.temper = Temper::Puzzled;
        if !lure.is_some_and(|at| self.make_for(at, scene.rules.flutter, scene)) {
            self.wait = scene.rules.step;
        }
    }

    /// Straight for the ember or else for Pot, whatever is in the way.
    fn glide(&mut self, lure: Option<Pos>, scene: &mut Scene) {
        let (here, aim) = (self.body.pos(), lure.unwrap_or(scene.pot.pos()));
        self.temper = lure.map_or(Temper::Hunting, |_| Temper::Puzzled);
        let is_shaded = scene.standing.lantern().is_some_and(Lantern::is_shaded);
        let stride = Ticks(scene.rules.glide.0 << u8::from(is_shaded));
        let ways = Dir::ALL.into_iter().filter(|_| here != aim);
        if let Some(dir) = ways.min_by_key(|&dir| here.step(dir).distance_squared(aim)) {
            self.body.step(dir, stride);
        }
    }

    fn patrol(&mut self, scene: &mut Scene) {
        let here = self.body.pos();
        let closes_in = |dir: &Dir| here.step(*dir).manhattan(self.aim) < here.manhattan(self.aim);
        match Dir::ALL.into_iter().find(closes_in) {
            Some(dir) if self.is_open(here.step(dir), scene.pot) => {
                self.body.step(dir, scene.rules.march)
            }
            _ => {
                std::mem::swap(&mut self.home, &mut self.aim);
                (self.body.facing, self.wait) = (self.body.facing.back(), scene.rules.about_turn);
            }
        }
    }

    fn hunt(&mut self, scene: &mut Scene) {
        let range = match self.temper {
            Temper::Asleep => waking_range(scene.pot.sight, scene.rules),
            _ => scene.pot.sight.radius(),
        };
        if self.sees_pot(range, scene) {
            self.aim = scene.pot.pos();
            if std::mem::replace(&mut self.temper, Temper::Hunting) != Temper::Hunting {
                self.wait = scene.rules.startle;
                return;
            }
        }
        match self.temper {
            Temper::Asleep => {}
            Temper::Hunting => {
                if !self.make_for(self.aim, scene.rules.chase, scene) {
                    (self.temper, self.wait) = (Temper::Puzzled, scene.rules.sniff);
                }
            }
            Temper::Puzzled | Temper::Calm => {
                let walks = self.make_for(self.home, scene.rules.amble, scene);
                self.temper = if walks { Temper::Calm } else { Temper::Asleep };
            }
        }
    }

    fn flutter(&mut self, scene: &mut Scene) {
        let here = self.body.pos();
        let is_shaded = scene.standing.lantern().is_some_and(Lantern::is_shaded);
        if !is_shaded
            && self.sees_pot(
                scene.pot.sight.radius() + i32::from(scene.rules.moth_glow),
                scene,
            )
        {
            (self.temper, self.home) = (Temper::Hunting, here);
            self.make_for(scene.pot.pos(), scene.rules.flutter, scene);
        } else if self.temper == Temper::Hunting {
            (self.temper, self.wait) = (Temper::Puzzled, scene.rules.sniff);
        } else {
            self.temper = Temper::Calm;
            let dir = Dir::ALL[scene.dice.below(Dir::ALL.len())];
            let to = here.step(dir);
            match self.is_open(to, scene.pot)
                && to.manhattan(self.home) <= scene.rules.moth_roam.into()
            {
                true => self.body.step(dir, scene.rules.amble),
                false => self.wait = scene.rules.step,
            }
        }
    }

    /// Doors open for each walker alone, so one that is shut for either of the two hides Pot.
    fn sees_pot(&self, range: i32, scene: &Scene) -> bool {
        let (here, pot) = (self.body.pos(), scene.pot);
        self.sated_left == Ticks(0)
            && !scene.standing.fires.shelters(pot.pos())
            && is_within(range, here, pot.pos())
            && self.knowledge.in_view(pot.pos())
            && pot.has_line_to(scene.level, here, self.body.sight)
    }

    /// Takes a step along the shortest way that it knows, and says whether there was one to take.
    fn make_for(&mut self, target: Pos, stride: Ticks, scene: &mut Scene) -> bool {
        let (here, pot) = (self.body.pos(), scene.pot);
        let way = (scene.finder).way_between(here, target, |pos| self.is_open(pos, pot));
        let dir = way.and_then(|way| here.dir_to(*way.first()?));
        dir.inspect(|&dir| self.body.step(dir, stride)).is_some()
    }

    /// It passes a lock only behind Pot, and knows nothing of secret doors.
    fn is_open(&self, pos: Pos, pot: &Body) -> bool {
        match self.knowledge.tile(pos) {
            Some(Tile::LockedDoor) => pot.has_opened(pos),
            _ => self.knowledge.is_walkable(pos),
        }
    }
}
