//! The lasting gifts of the Flames. Each changes the figures of every later floor, and a recording
//! stores the figures, so this table may be retuned freely.

use super::stock::Stock;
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
        DeepWell "deep-well" => boon("Deep Well", "Your light holds a quarter more.", "",
            |it| it.light += 25),
        QuickFeet "quick-feet" => boon("Quick Feet", "You run a fifth faster.",
            "Bites take a quarter more.",
            |it| (it.rules.step, it.bite) = (Ticks(5), it.bite + 25)),
        ThickGlaze "thick-glaze" => boon("Thick Glaze", "Bites take half as much.", "",
            |it| it.bite -= 50),
        Bellows "bellows" => boon("Bellows", "Embers give half as much again.", "",
            |it| it.ember += 50),
        Lodestone "lodestone" => boon("Lodestone", "Embers and keys fly to you, even through rock.", "",
            |it| it.rules.born_magnetic = true),
        OwlEyes "owl-eyes" => boon("Owl Eyes", "Shaded, you see 5 tiles and not 2.", "",
            |it| it.rules.shaded_sight = 5),
        SlowWick "slow-wick" => boon("Slow Wick", "Shaded, your light lasts twice as long as open.", "",
            |it| it.rules.shaded_burn = it.rules.open_burn.div_ceil(2)),
        Beacon "beacon" => boon("Beacon", "You see 3 tiles farther, however low your light.",
            "Hounds wake from farther off too.",
            |it| (it.sight, it.rules.dimmest_sight) = (it.sight + 3, 6)),
        Surveyor "surveyor" => boon("Surveyor", "Two more map scraps lie on every floor.", "",
            |it| it.finds.extend([Thing::MapScrap; 2])),
        Tinderbox "tinderbox" => boon("Tinderbox", "Braziers cost nothing, and every floor has two more.", "",
            |it| (it.rules.kindle_cost, it.braziers) = (Ticks(0), it.braziers + 2)),
        Hearthkeeper "hearthkeeper" => boon("Hearthkeeper", "Your light holds a tenth more, and braziers fill it to the brim.", "",
            |it| (it.light, it.rules.refuge_fill) = (it.light + 10, 100)),
        MothEater "moth-eater" => boon("Moth Eater", "Moths burn up in your open light, and give 6 s each.", "",
            |it| it.rules.moth_meal = Ticks::seconds(6)),
        SoftTread "soft-tread" => boon("Soft Tread", "No light wakes a hound, and half the sentries stay away.", "",
            |it| (it.rules.waking, it.sentries) = (0, it.sentries / 2)),
        LastSpark "last-spark" => boon("Last Spark", "Once a floor, a dead light comes back with 20 s.",
            "Your light holds a tenth less.",
            |it| (it.rules.last_spark, it.light) = (Ticks::seconds(20), it.light - 10)),
        Wildfire "wildfire" => boon("Wildfire", "Webs and growth burn for nothing, and give 2 s a tile.",
            "Twice as much of them grows.",
            |it| {
                (it.rules.burn_cost, it.rules.burn_gain) = (Ticks(0), Ticks::seconds(2));
                it.tangles *= 2;
            }),
        Sling "sling" => boon("Sling", "Thrown embers cost nothing, and every fire shows 14 tiles.", "",
            |it| (it.rules.throw_cost, it.rules.fire_sight) = (Ticks(0), 14)),
        ColdBargain "cold-bargain" => boon("Cold Bargain", "Half as many embers again lie on every floor.",
            "The Snuffer comes at half light.",
            |it| (it.embers, it.rules.snuffer_comes) = (it.embers * 3 / 2, 50)),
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
