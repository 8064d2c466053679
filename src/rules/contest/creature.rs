//! The things in the dark. They belong to the rules and use no brain, so replays outlive brains.

use serde::{Deserialize, Serialize};

use super::{Lantern, Standing};
use crate::{
    dice::Dice,
    dungeon::{Dir, Level, Pos},
    explore::{Knowledge, Pathfinder, Sight, is_within},
    rules::{Body, Ticks},
};

// The time that each kind of step takes. Pot's takes 6.
pub(super) const MARCH: Ticks = Ticks(14);
const CHASE: Ticks = Ticks(8);
const FLUTTER: Ticks = Ticks(11);
const AMBLE: Ticks = Ticks(22);

const ABOUT_TURN: Ticks = Ticks(30);
/// The warning that a hound gives between waking and running.
const STARTLE: Ticks = Ticks(25);
const SNIFF: Ticks = Ticks(75);
/// How long a creature ignores Pot after a bite.
const SATED: Ticks = Ticks::seconds(6);

const EYESIGHT: i32 = 12;
/// How far beyond the edge of Pot's light a moth still sees it.
const GLOW: i32 = 3;
/// How many steps a moth strays from where it last saw light.
const ROAM: i32 = 4;

/// A kind of creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    /// Walks a straight beat, to and fro.
    Sentry,
    /// Sleeps until light falls on it, chases what it sees, and loses the trail.
    Hound,
    /// Drifts, and flies at any unshaded light.
    Moth,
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
}

/// What creatures move among.
pub(super) struct Scene<'a> {
    pub level: &'a Level,
    pub pot: &'a Body,
    pub standing: &'a Standing,
    pub finder: &'a mut Pathfinder,
    pub dice: &'a mut Dice,
}

/// A sleeper needs the brighter part of the light, so that Pot sees it in time to shade.
pub(super) fn waking_range(light: Sight) -> i32 {
    light.radius() * 2 / 3
}

impl Creature {
    pub(super) fn new(lair: Lair, level: &Level) -> Self {
        let ([home, aim], species) = (lair.ends(), lair.species());
        Self {
            species,
            temper: if species == Species::Hound {
                Temper::Asleep
            } else {
                Temper::Calm
            },
            body: Body::new(home, Sight::clamped(EYESIGHT)),
            knowledge: Knowledge::new(level.size()),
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
    pub(super) fn sate(&mut self) {
        if self.species != Species::Sentry {
            (self.temper, self.sated_left) = (Temper::Calm, SATED);
        }
    }

    /// Whether it is on Pot's tile and hungry. A moth wants only a light that it can see.
    pub(super) fn would_bite(&self, pot: Pos, is_shaded: bool) -> bool {
        self.body.nearest_tile() == pot
            && self.sated_left == Ticks(0)
            && !(is_shaded && self.species == Species::Moth)
    }

    pub(super) fn tick(&mut self, scene: &mut Scene) {
        self.sated_left = self.sated_left - Ticks(1);
        self.wait = self.wait - Ticks(1);
        if !self.body.recover() || self.wait > Ticks(0) {
            return;
        }
        self.knowledge
            .look(scene.level, self.body.pos(), self.body.sight);
        match self.species {
            Species::Sentry => self.patrol(scene),
            Species::Hound => self.hunt(scene),
            Species::Moth => self.flutter(scene),
        }
    }

    fn patrol(&mut self, scene: &mut Scene) {
        let here = self.body.pos();
        let closes_in = |dir: &Dir| here.step(*dir).manhattan(self.aim) < here.manhattan(self.aim);
        match Dir::ALL.into_iter().find(closes_in) {
            Some(dir) if self.is_open(here.step(dir), scene.standing) => self.body.step(dir, MARCH),
            _ => {
                std::mem::swap(&mut self.home, &mut self.aim);
                (self.body.facing, self.wait) = (self.body.facing.back(), ABOUT_TURN);
            }
        }
    }

    fn hunt(&mut self, scene: &mut Scene) {
        let range = match self.temper {
            Temper::Asleep => waking_range(scene.pot.sight),
            _ => scene.pot.sight.radius(),
        };
        if self.sees_pot(range, scene) {
            self.aim = scene.pot.pos();
            if std::mem::replace(&mut self.temper, Temper::Hunting) != Temper::Hunting {
                self.wait = STARTLE;
                return;
            }
        }
        match self.temper {
            Temper::Asleep => {}
            Temper::Hunting => {
                if !self.make_for(self.aim, CHASE, scene) {
                    (self.temper, self.wait) = (Temper::Puzzled, SNIFF);
                }
            }
            Temper::Puzzled | Temper::Calm => {
                let walks = self.make_for(self.home, AMBLE, scene);
                self.temper = if walks { Temper::Calm } else { Temper::Asleep };
            }
        }
    }

    fn flutter(&mut self, scene: &mut Scene) {
        let here = self.body.pos();
        let is_shaded = scene.standing.lantern().is_some_and(Lantern::is_shaded);
        if !is_shaded && self.sees_pot(scene.pot.sight.radius() + GLOW, scene) {
            (self.temper, self.home) = (Temper::Hunting, here);
            self.make_for(scene.pot.pos(), FLUTTER, scene);
        } else if self.temper == Temper::Hunting {
            (self.temper, self.wait) = (Temper::Puzzled, SNIFF);
        } else {
            self.temper = Temper::Calm;
            let dir = Dir::ALL[scene.dice.below(Dir::ALL.len())];
            let to = here.step(dir);
            match self.is_open(to, scene.standing) && to.manhattan(self.home) <= ROAM {
                true => self.body.step(dir, AMBLE),
                false => self.wait = Ticks::STEP,
            }
        }
    }

    /// Doors open for each walker alone, so one that is shut for either of the two hides Pot.
    fn sees_pot(&self, range: i32, scene: &Scene) -> bool {
        let (here, pot) = (self.body.pos(), scene.pot);
        self.sated_left == Ticks(0)
            && is_within(range, here, pot.pos())
            && self.knowledge.in_view(pot.pos())
            && pot.has_line_to(scene.level, here, self.body.sight)
    }

    /// Takes a step along the shortest way that it knows, and says whether there was one to take.
    fn make_for(&mut self, target: Pos, stride: Ticks, scene: &mut Scene) -> bool {
        let (here, standing) = (self.body.pos(), scene.standing);
        let way = (scene.finder).way_between(here, target, |pos| self.is_open(pos, standing));
        let dir = way.and_then(|way| here.dir_to(*way.first()?));
        dir.inspect(|&dir| self.body.step(dir, stride)).is_some()
    }

    fn is_open(&self, pos: Pos, standing: &Standing) -> bool {
        self.knowledge.is_walkable(pos) && !standing.is_locked(pos)
    }
}
