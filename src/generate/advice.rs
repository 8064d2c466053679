//! What to say when a recipe leaves no dungeon, or a poor one.

use std::fmt;

use super::{Knob, KnobKind, Recipe};
use crate::dungeon::{Level, Tile};

impl Recipe {
    /// Which knobs to turn so that `builds` holds. It is found by trying, so it is always true:
    /// knobs go back to their defaults until there is a dungeon, and then any that need not are spared.
    pub(super) fn advice(&self, builds: impl Fn(&Self) -> bool) -> String {
        let helps = |knobs: &[(&Knob, i32)]| {
            let reset = |recipe: Self, (knob, _): &(&Knob, i32)| {
                recipe.with_knob(knob.key, knob.default.into())
            };
            (knobs.iter().try_fold(self.clone(), reset)).is_ok_and(|recipe| builds(&recipe))
        };
        let mut turned =
            Vec::from_iter(self.knobs().filter(|(knob, value)| knob.default != *value));
        let Some(enough) = (1..=turned.len()).find(|&count| helps(&turned[..count])) else {
            return "try another seed or a bigger size; a generator must carve at least 20 tiles, \
                    all connected, and leave the border solid"
                .to_owned();
        };
        turned.truncate(enough);
        for spared in (0..enough - 1).rev() {
            let knob = turned.remove(spared);
            if !helps(&turned) {
                turned.insert(spared, knob);
            }
        }
        let turns = turned.iter().map(|&(knob, value)| {
            let verb = match knob.kind {
                KnobKind::Switch | KnobKind::Choice(_) => "set",
                _ if value > knob.default => "lower",
                _ => "raise",
            };
            format!("{verb} '{}' to {}", knob.key, knob.default)
        });
        Vec::from_iter(turns).join(" and ")
    }

    /// Whether most of the floor of this recipe's `level` was cut off and filled in.
    pub fn filled_in(&self, level: &Level) -> Option<FilledIn> {
        let switch = self.generator().pocket_switch?;
        let count = |wanted: fn(Tile) -> bool| {
            let tiles = level.tiles.cells().iter();
            tiles.filter(|&&tile| wanted(tile)).count()
        };
        let (lost, kept) = (
            count(|tile| tile == Tile::Rubble),
            count(|tile| !tile.is_wall()),
        );
        (lost > kept && !self.settings().is_on(switch)).then(|| FilledIn {
            percent: (100 * lost).div_ceil(lost + kept) as u32,
            switch,
        })
    }

    /// The same recipe with its pockets joined up, where they would have been filled in.
    pub fn opened_up(self) -> Self {
        let switch = self.generator().pocket_switch;
        self.with_values(switch.map(|switch| (switch, 1)))
    }
}

/// A remark on a level whose floor was mostly filled in. [`Recipe::opened_up`] is the cure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FilledIn {
    /// How much of the floor was lost.
    pub percent: u32,
    /// The switch that would keep it.
    pub switch: &'static Knob,
}

impl fmt::Display for FilledIn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}% of the floor was cut off and filled in",
            self.percent
        )
    }
}
