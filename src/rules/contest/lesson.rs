//! Teaches each rule in one line, the first time that it comes up.

use std::collections::VecDeque;

use super::{Creature, Setup, Species, Standing, Thing};
use crate::{
    dungeon::Rect,
    rules::{Body, Event, Goal, Ticks},
};

/// The least time between two lessons, so that each can be read.
const READING_TIME: Ticks = Ticks::seconds(4);

/// A rule worth a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each one's text says what it teaches")]
pub enum Lesson {
    Race,
    Light,
    Ember,
    Shade,
    Lock,
    Key,
    MapScrap,
    Flare,
    Magnet,
    Sentry,
    Hound,
    Moth,
    Bite,
    Secret,
    Brazier,
    Tangle,
    Throw,
    Snuffer,
    Heartfire,
}

impl Lesson {
    /// The line to show. It names no key, since keys can be rebound.
    pub const fn text(self) -> &'static str {
        match self {
            Self::Race => {
                "Find the key and take it to the stairs. Crystals are worth a little too."
            }
            Self::Light => "Your light is burning down. Reach the Flame before it goes out.",
            Self::Ember => "An ember feeds your light. Most lie in dead ends and side rooms.",
            Self::Shade => "Shade your light: it burns slower and hides you, but shows little.",
            Self::Lock => "A locked door. Its key lies somewhere on this side.",
            Self::Key => "This key opens the locked door of its own colour.",
            Self::MapScrap => "A map scrap shows the way to the key, or else to the Flame.",
            Self::Flare => "A flare lights far and spares your light, but all can see it.",
            Self::Magnet => "A magnet pulls in embers and keys, even through rock.",
            Self::Sentry => "A sentry only walks its beat. Step aside and let it pass.",
            Self::Hound => "Light wakes a hound. Creep by shaded, or run and break its sight.",
            Self::Moth => "Moths fly at bright light. Shade yours and they leave you be.",
            Self::Secret => "A secret door. Cracked walls give way when you walk into them.",
            Self::Brazier => {
                "A brazier burns once. Kindle it when you are low: it guards and refills you."
            }
            Self::Tangle => "Webs and dry growth are slow to wade through, and quick to burn.",
            Self::Throw => {
                "A thrown ember shows what is ahead, draws off a hunter, or brings a moth onto a hound."
            }
            Self::Snuffer => {
                "The Snuffer comes through walls for a failing light. Feed yours, or run!"
            }
            Self::Heartfire => {
                "A heartfire fills your light, and deepens it for good. It has a guard."
            }
            Self::Bite => "A touch takes a bite of light. You are safe for a moment: move!",
        }
    }

    fn on_thing(thing: Thing) -> Option<Self> {
        Some(match thing {
            Thing::Crystal | Thing::Key => return None,
            Thing::Ember => Self::Ember,
            Thing::MapScrap => Self::MapScrap,
            Thing::Flare => Self::Flare,
            Thing::Magnet => Self::Magnet,
            Thing::Heartfire => Self::Heartfire,
        })
    }

    fn on_species(species: Species) -> Self {
        match species {
            Species::Sentry => Self::Sentry,
            Species::Hound => Self::Hound,
            Species::Moth => Self::Moth,
            Species::Snuffer => Self::Snuffer,
        }
    }
}

/// What a game has taught so far, and has yet to say. It passes from round to round.
#[derive(Clone, Debug, Default)]
pub(in crate::rules) struct Tutor {
    /// A bit for each lesson that has come up.
    met: u32,
    waiting: VecDeque<Lesson>,
    quiet_left: Ticks,
}

impl Tutor {
    /// One with nothing to say, for rounds that are only watched.
    pub fn silent() -> Self {
        Self {
            met: u32::MAX,
            ..Self::default()
        }
    }

    fn is_new(&self, lesson: Lesson) -> bool {
        self.met >> lesson as u32 & 1 == 0
    }

    fn meet(&mut self, lesson: Lesson) {
        if self.is_new(lesson) {
            self.met |= 1 << lesson as u32;
            self.waiting.push_back(lesson);
        }
    }

    /// Looks over the first seat's shoulder after a tick whose events are `news`.
    pub(super) fn watch(
        &mut self,
        setup: &Setup,
        pot: &Body,
        standing: &Standing,
        creatures: &[Creature],
        news: &[Event],
    ) {
        if setup.goal() == Goal::Stairs {
            return self.meet(Lesson::Race);
        }
        self.meet(Lesson::Light);
        if pot.is_ready() {
            self.look_around(setup, pot, standing, creatures);
        }
        for event in news {
            match *event {
                Event::Bitten { .. } => self.meet(Lesson::Bite),
                Event::Noticed { by, .. } if setup.rules.perils => {
                    if by == Species::Snuffer {
                        self.meet(Lesson::Snuffer);
                    }
                    self.meet(Lesson::Throw);
                }
                Event::KeyTaken { .. } => self.meet(Lesson::Key),
                Event::SecretFound { .. } => self.meet(Lesson::Secret),
                Event::Took { thing, .. } => Lesson::on_thing(thing)
                    .into_iter()
                    .for_each(|lesson| self.meet(lesson)),
                _ => {}
            }
        }
        if standing
            .lantern()
            .is_some_and(|lantern| lantern.room() > lantern.left())
        {
            self.meet(Lesson::Shade);
        }
    }

    fn look_around(
        &mut self,
        setup: &Setup,
        pot: &Body,
        standing: &Standing,
        creatures: &[Creature],
    ) {
        let things = standing.things_in(Rect::around(pot.pos(), pot.sight.radius()));
        let things = things.filter_map(|(pos, thing)| Some((pos, Lesson::on_thing(thing)?)));
        let creatures =
            (creatures.iter()).map(|it| (it.body.pos(), Lesson::on_species(it.species())));
        let locks = pot.keys_lying(&setup.level).flat_map(|lock| {
            let leaves = lock.door.iter().map(|&leaf| (leaf, Lesson::Lock));
            leaves.chain([(lock.key_at, Lesson::Key)])
        });
        let fires = standing.fires();
        let tinder = (fires.braziers().iter().map(|it| (it.0, Lesson::Brazier)))
            .chain(fires.tangles().iter().map(|&pos| (pos, Lesson::Tangle)));
        for (pos, lesson) in creatures.chain(things).chain(locks).chain(tinder) {
            if self.is_new(lesson) && pot.has_line_to(&setup.level, pos, pot.sight) {
                self.meet(lesson);
            }
        }
    }

    /// The lesson to give on this tick, if one is due.
    pub(super) fn speak(&mut self) -> Option<Lesson> {
        self.quiet_left = self.quiet_left - Ticks(1);
        let lesson = self.waiting.pop_front_if(|_| self.quiet_left == Ticks(0))?;
        self.quiet_left = READING_TIME;
        Some(lesson)
    }
}
