//! The two ways down from a Flame, and the choice between them.

use super::{Boon, stock::Stock};
use crate::{
    dice::Seed,
    dungeon::{Setting, named::named_kinds},
    rules::{
        Thing,
        modes::layout::{dice_for, setting_for},
    },
};

const BOONS_OFFERED: usize = 3;
/// Every so many floors, both ways lead to a set piece.
const SET_PIECE_EVERY: usize = 5;

struct Row {
    title: &'static str,
    danger: &'static str,
    reward: &'static str,
    /// A set piece has a generator of its own.
    generator: Option<&'static str>,
    apply: fn(&mut Stock),
}

const fn risk(
    [title, danger, reward]: [&'static str; 3],
    generator: Option<&'static str>,
    apply: fn(&mut Stock),
) -> Row {
    Row {
        title,
        danger,
        reward,
        generator,
        apply,
    }
}

named_kinds! {
    /// What sets a floor apart: a danger, and what makes up for it. The mildest come first.
    pub enum Risk: Row {
        Murky "murky" => risk(["Murky", "You see 2 tiles less.", "A flare and a map scrap."], None,
            |it| {
                it.sight -= 2;
                it.rules.dimmest_sight = it.rules.dimmest_sight.min(it.sight);
                it.finds.extend([Thing::Flare, Thing::MapScrap]);
            }),
        Choked "choked" => risk(["Choked", "Three times the webs and growth.", "No sentries."], None,
            |it| (it.tangles, it.sentries) = (it.tangles * 3, 0)),
        Swarming "swarming" => risk(["Swarming", "Four more moths.", "One more brazier."], None,
            |it| (it.moths, it.braziers) = (it.moths + 4, it.braziers + 1)),
        Prowled "prowled" => risk(["Prowled", "Three more hounds.", "A third more embers."], None,
            |it| (it.hounds, it.embers) = (it.hounds + 3, it.embers * 4 / 3)),
        Barren "barren" => risk(["Barren", "Half the embers.", "No hounds or moths roam."], None,
            |it| (it.embers, it.hounds, it.moths) = (it.embers / 2, 0, 0)),
        Patrolled "patrolled" => risk(["Patrolled", "Four more sentries.", "A heartfire: a refill that deepens your light."], None,
            |it| (it.sentries, it.heartfires) = (it.sentries + 4, it.heartfires + 1)),
        Nest "nest" => risk(
            ["The Moth Nest", "A cavern of moths, hung with tangles.", "Two heartfires, and braziers."],
            Some("cave"),
            |it| {
                (it.moths, it.hounds, it.sentries) = (it.moths + 14, 2, 0);
                (it.tangles, it.heartfires, it.braziers) = (it.tangles * 4, it.heartfires + 2, it.braziers + 2);
            }),
        Vigil "vigil" => risk(
            ["The Vigil", "The Snuffer, a ghost, hunts you from the start.", "Two heartfires, many braziers."],
            Some("bsp"),
            |it| {
                (it.rules.snuffer_comes, it.hounds, it.moths) = (100, 0, 0);
                (it.heartfires, it.braziers) = (it.heartfires + 2, it.braziers + 5);
            }),
        Kennels "kennels" => risk(
            ["The Kennels", "A whole pack sleeps in these halls.", "Three guarded heartfires."],
            Some("architect"),
            |it| (it.hounds, it.moths, it.sentries, it.heartfires) = (it.hounds + 8, 6, 0, it.heartfires + 3)),
    }
}

/// The boon that turns each risk to account, or takes its sting.
const ANSWERS: [(Risk, Boon); 9] = [
    (Risk::Swarming, Boon::MothEater),
    (Risk::Patrolled, Boon::ThickGlaze),
    (Risk::Prowled, Boon::SoftTread),
    (Risk::Choked, Boon::Wildfire),
    (Risk::Murky, Boon::Beacon),
    (Risk::Barren, Boon::Tinderbox),
    (Risk::Kennels, Boon::SoftTread),
    (Risk::Nest, Boon::MothEater),
    (Risk::Vigil, Boon::Sling),
];

impl Risk {
    /// Its name.
    pub const fn title(self) -> &'static str {
        self.row().title
    }

    /// What to fear, in a sentence.
    pub const fn danger(self) -> &'static str {
        self.row().danger
    }

    /// What makes up for it.
    pub const fn reward(self) -> &'static str {
        self.row().reward
    }

    /// One of `held` that answers it.
    pub fn answer_in(self, held: &[Boon]) -> Option<Boon> {
        (held.iter().copied()).find(|&boon| ANSWERS.contains(&(self, boon)))
    }

    /// Whether it is one of those that come every fifth floor.
    pub const fn is_set_piece(self) -> bool {
        self.generator().is_some()
    }

    pub(super) const fn generator(self) -> Option<&'static str> {
        self.row().generator
    }

    pub(super) fn apply(self, stock: &mut Stock) {
        (self.row().apply)(stock);
    }
}

/// A way down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Way {
    /// The kind of place that it leads to.
    pub setting: Setting,
    /// What waits there.
    pub risk: Risk,
}

/// What a Flame offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crossroads {
    /// Three boons, or as many as Pot still lacks.
    pub boons: Vec<Boon>,
    /// The two ways down.
    pub ways: [Way; 2],
}

/// What Pot takes from a Flame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turning {
    /// The boon, if any.
    pub boon: Option<Boon>,
    /// The way down.
    pub way: Way,
}

impl Crossroads {
    /// The offer on the way to floor `depth`, for a Pot that has `held`.
    pub(in crate::rules) fn before(seed: Seed, depth: usize, held: &[Boon]) -> Self {
        let mut dice = dice_for(seed, "crossroads", depth);
        let mut risks = Risk::ALL.to_vec();
        risks.retain(|risk| risk.is_set_piece() == depth.is_multiple_of(SET_PIECE_EVERY));
        // Half a turn of the settings apart, so that neither is that of the floor above.
        let ways = [0, Setting::ALL.len() / 2].map(|ahead| Way {
            setting: setting_for(seed, depth - 1 + ahead),
            risk: dice
                .draw(&mut risks)
                .expect("there are at least two risks of each kind"),
        });
        let mut lacking = Boon::ALL.to_vec();
        lacking.retain(|boon| !held.contains(boon));
        let boons = std::iter::from_fn(|| dice.draw(&mut lacking));
        Self {
            boons: boons.take(BOONS_OFFERED).collect(),
            ways,
        }
    }

    /// What the AI takes: a boon that goes with one of `held`, or else one with no price, and
    /// a way that one of them answers, or else the milder.
    pub fn advice(&self, held: &[Boon]) -> Turning {
        let doubts = |boon: &Boon| (boon.partner_in(held).is_none(), boon.price().is_some());
        let [first, second] = self.ways;
        Turning {
            boon: self.boons.iter().copied().min_by_key(doubts),
            way: std::cmp::min_by_key(first, second, |way| {
                (way.risk.answer_in(held).is_none(), way.risk)
            }),
        }
    }
}
