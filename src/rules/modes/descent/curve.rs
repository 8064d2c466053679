//! How the floors grow and darken.

use crate::{
    dice::Seed,
    dungeon::{Setting, Size},
    generate::{Generator, Pipeline, Recipe},
    rules::{
        Rulebook, Species, Thing, Ticks, Way,
        modes::layout::{dice_for, pipeline, setting_for},
    },
};

/// One kind of floor.
#[derive(Clone, Copy)]
pub(super) struct Realm {
    generator: &'static str,
    pub palette: usize,
    /// Its sides, in percent of the depth's own: some kinds take far longer to search than others.
    scale: i32,
}

const fn realm(generator: &'static str, palette: usize, scale: i32) -> Realm {
    Realm {
        generator,
        palette,
        scale,
    }
}

/// The floors come three at a time, each three in an order of the seed's choosing, and then again.
const TIERS: [[Realm; 3]; 3] = [
    [
        realm("bsp", 0, 100),
        realm("architect", 1, 90),
        realm("rogue", 2, 110),
    ],
    [
        realm("cave", 3, 100),
        realm("nethack-rogue", 4, 110),
        realm("buck", 5, 90),
    ],
    [
        realm("nethack", 6, 100),
        realm("backtracker", 7, 52),
        realm("blend", 8, 90),
    ],
];

pub(super) fn percent(time: Ticks, percent: u64) -> Ticks {
    Ticks(time.0 * percent / 100)
}

/// A floor's number, counted from 1.
#[derive(Clone, Copy)]
pub(super) struct Depth(pub usize);

impl Depth {
    /// The floors above this one, up to `most`.
    fn above(self, most: usize) -> usize {
        self.0.saturating_sub(1).min(most)
    }

    pub fn realm(self, seed: Seed) -> Realm {
        let above = self.above(usize::MAX);
        let mut dice = dice_for(seed, "tier", above / 3);
        let mut tier = TIERS[above / 3 % TIERS.len()].to_vec();
        let order = std::iter::from_fn(|| dice.draw(&mut tier));
        order.collect::<Vec<_>>()[above % 3]
    }

    /// The `nth` of the plans that this floor may have.
    pub fn recipe(self, seed: Seed, way: Option<Way>, nth: u64) -> Recipe {
        let set_piece = way.and_then(|way| way.risk.generator());
        let own = |name| TIERS.into_iter().flatten().find(|it| it.generator == name);
        let realm = set_piece.and_then(own).unwrap_or_else(|| self.realm(seed));
        let usual = setting_for(seed, self.above(usize::MAX));
        let (setting, growth) = (way.map_or(usual, |way| way.setting), self.above(24) as i32);
        let side = |first: i32, each: i32| ((first + each * growth) * realm.scale / 100) | 1;
        let deal = seed.plus(nth << 40);
        let mut dice = dice_for(deal, "level", self.0);
        (Generator::named(realm.generator).map(Recipe::new))
            .and_then(|recipe| recipe.with_size(Size::new(side(46, 4), side(31, 2))))
            .expect("every realm's generator comes in these sizes")
            .with_seed(Seed(dice.bits()))
            .with_rolled_knobs(Seed(dice.bits()))
            .opened_up()
            .with_pipeline(self.pipeline(deal, setting))
    }

    fn pipeline(self, seed: Seed, setting: Setting) -> Pipeline {
        let mut dice = dice_for(seed, "place", self.0);
        let locks = match self.0 {
            ..3 => 0,
            3..6 => 1,
            6..12 => dice.percent(70).into(),
            _ => dice.between(0, 2),
        };
        let turns = [
            (Pipeline::LOCKS, locks),
            (
                Pipeline::WATER,
                dice.between(10, 40 + 2 * self.above(15) as i32),
            ),
            (Pipeline::HALLS, 1 + i32::from(dice.percent(25))),
        ];
        pipeline(setting, &turns)
    }

    /// A full light, before boons and heartfires, on a floor whose shortest solution takes `walk`.
    pub fn light(self, walk: Ticks, rules: &Rulebook) -> Ticks {
        let seconds = Ticks::seconds((90 - 2 * self.above(10) - self.above(40) / 2) as u64);
        let waned = rules.light_waning * self.above(40) as u64;
        let own = percent(seconds, rules.light_scale.saturating_sub(waned).max(10));
        let slack = 200_u64.saturating_sub(rules.slack_waning * self.above(200) as u64);
        self.in_gloom(own.max(percent(walk, slack)), rules)
    }

    pub fn ember(self, rules: &Rulebook) -> Ticks {
        self.in_gloom(rules.ember_light, rules)
    }

    /// What the gloom leaves of so much light. It outgrows any boons, so that every run ends.
    fn in_gloom(self, light: Ticks, rules: &Rulebook) -> Ticks {
        let floors = rules.gloom_from as usize..=self.0;
        let left = floors.fold(light, |light, _| percent(light, 100 - rules.gloom));
        left.max(Ticks::seconds(1))
    }

    pub fn sight(self) -> u8 {
        9 - (self.above(16) / 4) as u8
    }

    pub fn bite(self, rules: &Rulebook) -> Ticks {
        let own = Ticks::seconds(6 + self.above(28) as u64 / 2);
        self.in_gloom(percent(own, rules.bite_scale), rules)
    }

    /// How many embers lie on a floor that takes `search` to see all of. They pay for less and
    /// less of that time.
    pub fn embers(self, search: Ticks, rules: &Rulebook) -> usize {
        let percent =
            (rules.ember_plenty).saturating_sub(rules.ember_waning * self.above(35) as u64);
        2 + (search.0 * percent / 100 / rules.ember_light.0).min(200) as usize
    }

    /// The chance that a floor has this find, in percent.
    pub fn find_chance(self, find: Thing) -> i32 {
        let first = match find {
            Thing::MapScrap => 2,
            Thing::Flare => 4,
            _ => 6,
        };
        if self.0 < first {
            0
        } else if self.0 == first {
            100
        } else {
            65
        }
    }

    pub fn creatures(self, species: Species) -> usize {
        let (first, floors_for_each, most) = match species {
            Species::Sentry => (2, 2, 14),
            Species::Moth => (4, 2, 12),
            Species::Hound => (5, 2, 10),
            Species::Snuffer => return 0,
        };
        self.0
            .checked_sub(first)
            .map_or(0, |since| (1 + since / floors_for_each).min(most))
    }
}
