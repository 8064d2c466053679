//! The figures that decide play. They travel with every recording, so that changing one here
//! spoils no replay and no save.

use serde::{Deserialize, Serialize};

use super::{BadReplay, Ticks};

/// Each row is `name: type = the released figure, the range that a file may ask for`.
macro_rules! figures {
    ($($(#[$about:meta])* $name:ident: $kind:ty = $released:expr, $range:expr;)+) => {
        /// The figures that a game is played by. One that a file leaves out is the released one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default = "Rulebook::released")]
        pub struct Rulebook {
            $($(#[$about])* pub $name: $kind,)+
        }

        impl Rulebook {
            /// The figures of 0.1.0, which every version 1 file means. They never change.
            pub const RELEASED: Self = Self { $($name: $released,)+ };

            /// Passes only figures that play with no panic and in bounded time.
            pub(super) fn check(&self) -> Result<(), BadReplay> {
                $(if !($range).contains(&self.$name) {
                    return Err(BadReplay::OutOfRange(stringify!($name)));
                })+
                Ok(())
            }

            /// The figures that are not the released ones, so that a new row changes no old id.
            fn changes(&self) -> String {
                let changes = [$((self.$name != Self::RELEASED.$name)
                    .then(|| format!("{}={};", stringify!($name), u64::from(self.$name))),)+];
                changes.into_iter().flatten().collect()
            }
        }
    };
}

const STRIDES: std::ops::RangeInclusive<Ticks> = Ticks(5)..=Ticks::seconds(2);
const SPELLS: std::ops::RangeInclusive<Ticks> = Ticks(0)..=Ticks::seconds(120);
const COSTS: std::ops::RangeInclusive<Ticks> = Ticks(0)..=Ticks::seconds(600);

figures! {
    /// Counts the changes to what no figure holds: the levels that are dealt, and the rivals.
    edition: u32 = 1, 1..=u32::MAX;
    /// The time that an explorer's step takes.
    step: Ticks = Ticks(6), STRIDES;

    /// What a crystal scores.
    crystal_points: u32 = 10, 0..=5000;
    /// What the key to the stairs scores.
    key_points: u32 = 500, 0..=5000;
    /// What the stairs score.
    stairs_points: u32 = 1000, 0..=5000;
    /// How far a racer sees.
    race_sight: u8 = 8, 2..=20;
    /// Whether racers feel warmer or colder as they near what they seek.
    warmth: bool = false, false..=true;

    /// The fuel that an open light burns in a tick.
    open_burn: u64 = 3, 1..=100;
    /// The fuel that a shaded light burns in a tick.
    shaded_burn: u64 = 2, 1..=100;
    /// What a shaded light shows.
    shaded_sight: u8 = 2, 2..=20;
    /// What an open light shows just before it goes out.
    dimmest_sight: u8 = 3, 2..=20;
    /// Sight starts to shrink below this percentage of a full light.
    waning: u64 = 60, 1..=100;
    /// How long a flare burns.
    flare_time: Ticks = Ticks(500), SPELLS;
    /// What a flare shows.
    flare_sight: u8 = 16, 2..=20;
    /// How far a magnet pulls.
    magnet_reach: u8 = 5, 0..=20;
    /// How long Pot is safe after a bite.
    safety: Ticks = Ticks(150), SPELLS;

    /// A sentry's step.
    march: Ticks = Ticks(14), STRIDES;
    /// A hunting hound's step.
    chase: Ticks = Ticks(8), STRIDES;
    /// A moth's step toward a light.
    flutter: Ticks = Ticks(11), STRIDES;
    /// The step of a hound or a moth that is after nothing.
    amble: Ticks = Ticks(22), STRIDES;
    /// How long a sentry takes to turn round.
    about_turn: Ticks = Ticks(30), SPELLS;
    /// The warning that a hound gives between waking and running.
    startle: Ticks = Ticks(25), SPELLS;
    /// How long a creature casts about where it lost Pot.
    sniff: Ticks = Ticks(75), SPELLS;
    /// How long a creature ignores Pot after a bite.
    sated: Ticks = Ticks(300), SPELLS;
    /// How far creatures see.
    eyesight: u8 = 12, 2..=16;
    /// The percentage of the light's reach that wakes a hound, so that Pot sees it in time to shade.
    waking: u8 = 67, 0..=100;
    /// How far beyond the edge of Pot's light a moth still sees it.
    moth_glow: u8 = 3, 0..=20;
    /// How many steps a moth strays from where it last saw light.
    moth_roam: u8 = 4, 0..=20;

    /// Whether the adventure has boons, ways, fires, tangles and guarded heartfires.
    perils: bool = false, false..=true;
    /// The first floor's light, in percent of the curve's.
    light_scale: u64 = 100, 10..=400;
    /// How many points of that each floor down takes away.
    light_waning: u64 = 0, 0..=20;
    /// The first floor's light is at least 200% of its shortest solution, less this for each floor down.
    slack_waning: u64 = 0, 0..=50;
    /// From this floor on the gloom thickens.
    gloom_from: u32 = 1, 1..=500;
    /// The percentage that it then takes, floor by floor, from a full light, an ember and a bite.
    gloom: u64 = 0, 0..=50;
    /// A bite, in percent of the curve's.
    bite_scale: u64 = 100, 10..=400;
    /// The light in an ember.
    ember_light: Ticks = Ticks::seconds(20), Ticks::seconds(5)..=Ticks::seconds(60);
    /// How much of the time that searching the first floor takes its embers pay for, in percent.
    ember_plenty: u64 = 130, 0..=200;
    /// How many points of that each floor down takes away.
    ember_waning: u64 = 3, 0..=20;
    /// The percentage that a heartfire adds to a full light on every later floor.
    heartfire_gain: u64 = 2, 0..=20;
    /// A floor has a brazier for each such time that searching it takes.
    brazier_spacing: Ticks = Ticks::seconds(8), Ticks::seconds(5)..=Ticks::seconds(600);
    /// The most that it has.
    most_braziers: u8 = 12, 1..=16;
    /// The light that kindling a brazier takes.
    kindle_cost: Ticks = Ticks::seconds(2), COSTS;
    /// How long a brazier burns.
    brazier_time: Ticks = Ticks::seconds(15), SPELLS;
    /// The percentage of a full light that a brazier warms it back to.
    refuge_fill: u64 = 90, 0..=100;
    /// The light that throwing an ember takes.
    throw_cost: Ticks = Ticks::seconds(3), COSTS;
    /// How long a thrown ember burns.
    ember_time: Ticks = Ticks::seconds(6), Ticks::seconds(1)..=Ticks::seconds(120);
    /// How far a brazier or a thrown ember shows.
    fire_sight: u8 = 8, 2..=16;
    /// How long a hound and the moth that was lured onto it are busy with each other.
    mobbing: Ticks = Ticks::seconds(30), SPELLS;
    /// A step into webs or dry growth.
    wade: Ticks = Ticks::seconds(1), STRIDES;
    /// The light that burning them takes.
    burn_cost: Ticks = Ticks::seconds(1), COSTS;
    /// The light that each burnt tile gives.
    burn_gain: Ticks = Ticks(0), SPELLS;
    /// The Snuffer hunts a light that is below this percentage of full.
    snuffer_comes: u64 = 0, 0..=100;
    /// Its step toward an open light. It takes twice as long toward a shaded one.
    glide: Ticks = Ticks(16), STRIDES;
    /// The light that a moth gives in place of biting, if any.
    moth_meal: Ticks = Ticks(0), COSTS;
    /// The light that comes back, once, when it goes out.
    last_spark: Ticks = Ticks(0), COSTS;
    /// Whether Pot starts with a magnet.
    born_magnetic: bool = false, false..=true;
    /// Whether Pot starts with a flare.
    born_flaring: bool = false, false..=true;
}

impl Rulebook {
    /// What new games are played by. Retune the game here.
    pub const CURRENT: Self = Self {
        edition: 2,
        warmth: true,
        perils: true,
        open_burn: 6,
        shaded_burn: 4,
        light_scale: 46,
        light_waning: 1,
        slack_waning: 6,
        ember_light: Ticks::seconds(8),
        ember_plenty: 25,
        ember_waning: 1,
        gloom_from: 6,
        gloom: 8,
        brazier_spacing: Ticks::seconds(5),
        most_braziers: 16,
        throw_cost: Ticks::seconds(2),
        fire_sight: 12,
        snuffer_comes: 33,
        ..Self::RELEASED
    };

    pub(super) fn released() -> Self {
        Self::RELEASED
    }

    /// What tells games played by these figures from all others.
    pub fn id(&self) -> RulesId {
        RulesId(crc32fast::hash(self.changes().as_bytes()))
    }
}

/// Names a [`Rulebook`]. Only games that have the same can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RulesId(u32);

impl RulesId {
    /// The rules of 0.1.0.
    pub const RELEASED: Self = Self(0);

    /// Whether new games are played by these rules.
    pub fn is_current(self) -> bool {
        self == Rulebook::CURRENT.id()
    }

    pub(super) fn released() -> Self {
        Self::RELEASED
    }
}
