//! What a floor is to hold: the depth's own measure, changed by its risk and by Pot's boons.

use super::{Boon, Risk, curve::Depth};
use crate::{
    dice::Dice,
    rules::{Rulebook, Species, Thing, Ticks},
};

pub(super) struct Stock {
    pub rules: Rulebook,
    // A full light, an ember and a bite, in percent of the depth's own.
    pub light: u64,
    pub ember: u64,
    pub bite: u64,
    pub sight: u8,
    pub embers: usize,
    pub finds: Vec<Thing>,
    /// Besides those in vaults and hidden rooms.
    pub heartfires: usize,
    pub braziers: usize,
    /// Patches of webs or dry growth.
    pub tangles: usize,
    pub sentries: usize,
    pub hounds: usize,
    pub moths: usize,
}

impl Stock {
    /// The depth's own measure, for a floor that takes `search` to see all of.
    pub fn at(depth: Depth, rules: Rulebook, search: Ticks, dice: &mut Dice) -> Self {
        let mut finds = vec![Thing::MapScrap, Thing::Flare, Thing::Magnet];
        finds.retain(|&find| dice.percent(depth.find_chance(find)));
        let from = |first, count| usize::from(rules.perils && depth.0 >= first) * count;
        Self {
            rules,
            light: 100,
            ember: 100,
            bite: 100,
            sight: depth.sight(),
            embers: depth.embers(search, &rules),
            finds,
            heartfires: 0,
            braziers: from(
                1,
                (1 + search.0 / rules.brazier_spacing.0).min(rules.most_braziers.into()) as usize,
            ),
            tangles: from(2, 2 + depth.0.min(18) / 3),
            sentries: depth.creatures(Species::Sentry),
            hounds: depth.creatures(Species::Hound),
            moths: depth.creatures(Species::Moth),
        }
    }

    /// Boons apply in the table's order, so that the order of taking them does not matter.
    pub fn changed_by(mut self, boons: &[Boon], risk: Option<Risk>) -> Self {
        for boon in Boon::ALL.into_iter().filter(|boon| boons.contains(boon)) {
            boon.apply(&mut self);
        }
        if let Some(risk) = risk {
            risk.apply(&mut self);
        }
        self
    }

    pub fn creatures(&self, species: Species) -> usize {
        match species {
            Species::Sentry => self.sentries,
            Species::Hound => self.hounds,
            Species::Moth => self.moths,
            Species::Snuffer => 0,
        }
    }
}
