//! The lasting gifts of the Flames. Each changes the figures of every later floor, and a recording
//! stores the figures, so this table may be retuned freely.

use super::{curve::percent, stock::Stock};
use crate::{
    dungeon::named::named_kinds,
    rules::{Thing, Ticks},
};

struct Row {
    title: &'static str,
    gift: &'static str,
    price: &'static str,
    apply: fn(&mut Stock),
}

const fn boon(
    title: &'static str,
    gift: &'static str,
    price: &'static str,
    apply: fn(&mut Stock),
) -> Row {
    Row {
        title,
        gift,
        price,
        apply,
    }
}

named_kinds! {
    /// A gift that lasts for the rest of a run.
    pub enum Boon: Row {
        DeepWell "deep-well" => boon("Deep Well", "Your light holds a fifth more.", "",
            |it| it.light = percent(it.light, 120)),
        QuickFeet "quick-feet" => boon("Quick Feet", "You run a fifth faster.",
            "Bites take a quarter more.",
            |it| (it.rules.step, it.bite) = (Ticks(5), percent(it.bite, 125))),
        ThickGlaze "thick-glaze" => boon("Thick Glaze", "Bites cost 80% less light.", "",
            |it| it.bite = percent(it.bite, 20)),
        Bellows "bellows" => boon("Bellows", "Embers give three times the light.", "",
            |it| it.ember = percent(it.ember, 300)),
        Lodestone "lodestone" => boon("Lodestone", "Embers and keys fly to you from 10 tiles, even through rock.", "",
            |it| (it.rules.born_magnetic, it.rules.magnet_reach) = (true, 10)),
        OwlEyes "owl-eyes" => boon("Owl Eyes", "Shaded, you see 5 tiles and not 2.", "",
            |it| it.rules.shaded_sight = 5),
        SlowWick "slow-wick" => boon("Slow Wick", "Shaded, your light lasts twice as long as open.", "",
            |it| it.rules.shaded_burn = it.rules.open_burn.div_ceil(2)),
        Beacon "beacon" => boon("Beacon", "You see 12 tiles, however deep and however low.",
            "Hounds wake from farther off too.",
            |it| (it.sight, it.rules.dimmest_sight) = (12, 12)),
        Surveyor "surveyor" => boon("Surveyor", "Three map scraps lie on every floor.", "",
            |it| {
                it.finds.retain(|&find| find != Thing::MapScrap);
                it.finds.extend([Thing::MapScrap; 3]);
            }),
        Tinderbox "tinderbox" => boon("Tinderbox", "Braziers cost nothing, and every floor has three more.", "",
            |it| (it.rules.kindle_cost, it.braziers) = (Ticks(0), it.braziers + 3)),
        Hearthkeeper "hearthkeeper" => boon("Hearthkeeper", "Your light holds a tenth more, and braziers fill it to the brim.", "",
            |it| (it.light, it.rules.refuge_fill) = (percent(it.light, 110), 100)),
        MothEater "moth-eater" => boon("Moth Eater", "Moths burn up in your open light, and each refills a third of it.", "",
            |it| it.rules.moth_meal = percent(it.light, 33)),
        SoftTread "soft-tread" => boon("Soft Tread", "No light wakes a hound, and every floor has two more heartfires (refills).", "",
            |it| (it.rules.waking, it.heartfires) = (0, 2)),
        LastSpark "last-spark" => boon("Last Spark", "Once a floor, a dead light comes back a third full.",
            "Your light holds a tenth less.",
            |it| {
                it.light = percent(it.light, 90);
                it.rules.last_spark = percent(it.light, 33);
            }),
        Wildfire "wildfire" => boon("Wildfire", "Webs and growth burn for nothing, and feed your light.",
            "There are twice as many.",
            |it| {
                (it.rules.burn_cost, it.rules.burn_gain) = (Ticks(0), percent(it.light, 2));
                it.tangles *= 2;
            }),
        Sling "sling" => boon("Sling", "Thrown embers cost nothing, and every fire shows 16 tiles.", "",
            |it| (it.rules.throw_cost, it.rules.fire_sight) = (Ticks(0), 16)),
        ColdBargain "cold-bargain" => boon("Cold Bargain", "Three times the embers lie on every floor.",
            "The Snuffer, who hunts low lights, comes at half.",
            |it| (it.embers, it.rules.snuffer_comes) = (it.embers * 3, 50)),
        Daybreak "daybreak" => boon("Daybreak", "Every floor begins with a flare, and holds one more.", "",
            |it| {
                it.rules.born_flaring = true;
                it.finds.push(Thing::Flare);
            }),
    }
}

/// Boons that are worth more together.
const PAIRS: [[Boon; 2]; 7] = [
    [Boon::OwlEyes, Boon::SlowWick],
    [Boon::Tinderbox, Boon::Hearthkeeper],
    [Boon::Lodestone, Boon::Bellows],
    [Boon::Beacon, Boon::SoftTread],
    [Boon::Beacon, Boon::MothEater],
    [Boon::ColdBargain, Boon::Sling],
    [Boon::QuickFeet, Boon::ThickGlaze],
];

impl Boon {
    /// Its name.
    pub const fn title(self) -> &'static str {
        self.row().title
    }

    /// What it does, in a sentence.
    pub const fn gift(self) -> &'static str {
        self.row().gift
    }

    /// What it costs, if anything.
    pub fn price(self) -> Option<&'static str> {
        Some(self.row().price).filter(|price| !price.is_empty())
    }

    /// One of `held` that it goes well with.
    pub fn partner_in(self, held: &[Self]) -> Option<Self> {
        let goes_with =
            |&other: &Self| PAIRS.contains(&[self, other]) || PAIRS.contains(&[other, self]);
        held.iter().copied().find(goes_with)
    }

    pub(super) fn apply(self, stock: &mut Stock) {
        (self.row().apply)(stock);
    }
}
