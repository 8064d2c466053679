//! A dungeon's title and story. They say nothing that a map could contradict.

use crate::{dice::Dice, generate::stages::content::Lore};

const NAME_STARTS: &[&str] = &[
    "Al", "Bel", "Bran", "Cor", "Dra", "Ed", "Fen", "Gal", "Hal", "Is", "Jor", "Kes", "Lor", "Mal",
    "Mor", "Ner", "Or", "Pel", "Quen", "Ros", "Sab", "Thal", "Ul", "Vor", "Wyn", "Ys", "Zan",
    "Ash", "Cal", "Tor",
];
const NAME_ENDS: &[&str] = &[
    "dric", "wen", "mund", "eth", "avel", "orin", "issa", "gar", "uin", "olt", "aric", "emar",
    "ith", "und", "essa", "wick", "ane", "oth", "ira", "ald", "ec", "ova",
];
const EPITHETS: &[&str] = &[
    "Pale",
    "Unsleeping",
    "Thrice-Crowned",
    "Patient",
    "Drowned",
    "Silent",
    "Ashen",
    "Laughing",
    "Blind",
    "Gilded",
    "Nameless",
    "Weeping",
    "Hollow",
    "Last",
    "Barefoot",
    "Red",
];

/// Titles and first sentences. `{place}` and `{mood}` come from the setting, as do the rest.
const TITLES: &[&str] = &[
    "The {mood} {place} of {name}",
    "The {mood} {place} of {name}",
    "{name}'s {mood} {place}",
    "The {place} of {name} the {epithet}",
    "The {place} of {founder} {name}",
    "The {mood} {place} of the {epithet} {founder}",
];
const BEGINNINGS: &[&str] = &[
    "{founder} {name} {deed}.",
    "Long ago, {name} the {epithet} {deed}.",
    "They say that {founder} {name} {deed}.",
];
const ENDINGS: &[&str] = &[
    "{fall}, and only the Flame has been tended since.",
    "{fall}, yet somewhere below the Flame still burns.",
    "{fall}, and every light went out but one.",
    "{fall}, and nobody who went back for the Flame has returned.",
];

/// The title, and the story's two sentences.
pub(super) fn tell(lore: &Lore, dice: &mut Dice) -> (String, String) {
    let mut pick = |words: &[&'static str]| words[dice.below(words.len())];
    let name = [pick(NAME_STARTS), pick(NAME_ENDS)].concat();
    let words = [
        ("name", name.as_str()),
        ("epithet", pick(EPITHETS)),
        ("mood", pick(lore.moods)),
        ("place", pick(lore.places)),
        ("founder", pick(lore.founders)),
        ("deed", pick(lore.deeds)),
        ("fall", pick(lore.falls)),
    ];
    let story = [pick(BEGINNINGS), " ", pick(ENDINGS)].concat();
    (fill_in(pick(TITLES), &words), fill_in(&story, &words))
}

/// Replaces each `{blank}` of a pattern.
pub(super) fn fill_in(pattern: &str, words: &[(&str, &str)]) -> String {
    let mut text = String::with_capacity(2 * pattern.len() + 64);
    for (index, part) in pattern.split(['{', '}']).enumerate() {
        let word = words
            .iter()
            .find(|(blank, _)| index % 2 == 1 && *blank == part);
        text += word.map_or(part, |(_, word)| word);
    }
    text
}
