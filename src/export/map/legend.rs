//! What the characters of a map mean, and how to ask when that is not clear.

use std::{collections::BTreeMap, fmt, str::FromStr};

use crate::{
    dungeon::{Tile, named::named_kinds},
    export::text::{FLAME, START},
};

named_kinds! {
    /// What a character of a map can stand for.
    pub enum Meaning: (&'static str, &'static str, u8) {
        Wall "wall" => ("Wall", "wall", Tile::Rock.symbol()),
        Floor "floor" => ("Floor", "floor", Tile::Room.symbol()),
        Start "start" => ("Start", "the start", START),
        Flame "flame" => ("Flame", "the Flame", FLAME),
        Door "door" => ("Door", "a door", Tile::Door.symbol()),
        Corridor "corridor" => ("Corridor", "corridor", Tile::Corridor.symbol()),
        Cave "cave" => ("Cave floor", "cave floor", Tile::Cave.symbol()),
        Water "water" => ("Deep water", "deep water", Tile::Water.symbol()),
        Chasm "chasm" => ("Chasm", "a chasm", Tile::Chasm.symbol()),
        Bridge "bridge" => ("Bridge", "a bridge", Tile::Bridge.symbol()),
        Pillar "pillar" => ("Pillar", "a pillar", Tile::TallProp.symbol()),
    }
}

impl Meaning {
    /// Its name in a menu.
    pub const fn title(self) -> &'static str {
        self.row().0
    }

    /// What to call it in a sentence.
    pub(super) const fn noun(self) -> &'static str {
        self.row().1
    }

    /// Its character in our own notation.
    pub(super) const fn symbol(self) -> u8 {
        self.row().2
    }

    /// What `symbol` means in our own notation.
    pub(super) fn own(symbol: char) -> Option<Self> {
        let symbol = if symbol == ' ' { '.' } else { symbol };
        (Self::ALL.into_iter()).find(|meaning| char::from(meaning.symbol()) == symbol)
    }

    fn typed(word: &str) -> Option<Self> {
        match word.to_lowercase().as_str() {
            "rock" => Some(Self::Wall),
            "goal" | "end" | "exit" => Some(Self::Flame),
            word => Self::from_key(word),
        }
    }
}

// A picture is read as rows of these.
pub(super) const BLACK: char = '⬛';
pub(super) const WHITE: char = '⬜';
pub(super) const RED: char = '🟥';
pub(super) const GREEN: char = '🟩';
pub(super) const BLUE: char = '🟦';

/// The characters that are written as a word.
const NAMES: [(char, &str); 9] = [
    (' ', "space"),
    ('\t', "tab"),
    (',', "comma"),
    ('\'', "quote"),
    (BLACK, "black"),
    (WHITE, "white"),
    (RED, "red"),
    (GREEN, "green"),
    (BLUE, "blue"),
];

/// A character as a message shows it.
pub(super) fn name(symbol: char) -> String {
    match NAMES.iter().find(|(named, _)| *named == symbol) {
        Some((_, name)) => (*name).to_owned(),
        None if symbol.is_ascii_graphic() => symbol.to_string(),
        None => symbol.escape_debug().to_string(),
    }
}

/// What some characters of a map mean. It prints as, and parses from, `wall=X- start=S floor=space`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(BTreeMap<char, Meaning>);

impl Legend {
    /// What it says of one character.
    pub fn get(&self, symbol: char) -> Option<Meaning> {
        self.0.get(&symbol).copied()
    }

    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Gives a meaning to those of `symbols` that have none yet.
    pub(super) fn suppose(&mut self, symbols: impl IntoIterator<Item = char>, meaning: Meaning) {
        for symbol in symbols {
            self.0.entry(symbol).or_insert(meaning);
        }
    }

    /// The characters that have one meaning.
    pub(super) fn symbols(&self, meaning: Meaning) -> impl Iterator<Item = char> {
        (self.0.iter()).filter_map(move |(&symbol, &its)| (its == meaning).then_some(symbol))
    }
}

impl FromIterator<(char, Meaning)> for Legend {
    fn from_iter<I: IntoIterator<Item = (char, Meaning)>>(pairs: I) -> Self {
        Self(pairs.into_iter().collect())
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut entries = Vec::new();
        for meaning in Meaning::ALL {
            let names = self.symbols(meaning).map(name);
            let (plain, mut groups): (Vec<_>, Vec<_>) =
                names.partition(|name| name.chars().count() == 1);
            groups.insert(0, plain.concat());
            groups.retain(|group| !group.is_empty());
            entries.extend(groups.iter().map(|it| format!("{}={it}", meaning.key())));
        }
        f.write_str(&entries.join(" "))
    }
}

/// Why some text is not a [`Legend`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its fields hold")]
pub enum BadLegend {
    #[error(
        "a legend is MEANING=CHARACTERS, such as 'wall=X floor=space start=S', not {0:?}; \
         the meanings are {all}",
        all = Meaning::ALL.map(Meaning::key).join(", ")
    )]
    Entry(String),
    #[error("the legend gives {} two meanings", name(*.0))]
    Twice(char),
}

impl FromStr for Legend {
    type Err = BadLegend;

    fn from_str(text: &str) -> Result<Self, BadLegend> {
        let mut legend = Self::default();
        for word in text.split_whitespace() {
            // A comma separates entries only where that makes sense, since it is a character too.
            let listed: Option<Vec<_>> = word.split(',').map(entry).collect();
            let entries = listed.or_else(|| Some(vec![entry(word)?]));
            for (meaning, symbols) in entries.ok_or_else(|| BadLegend::Entry(word.to_owned()))? {
                for symbol in symbols {
                    if *legend.0.entry(symbol).or_insert(meaning) != meaning {
                        return Err(BadLegend::Twice(symbol));
                    }
                }
            }
        }
        Ok(legend)
    }
}

/// `wall=X`, or `X=wall`.
fn entry(text: &str) -> Option<(Meaning, Vec<char>)> {
    let sides = [
        text.split_once('='),
        text.rsplit_once('=').map(|(a, b)| (b, a)),
    ];
    let (meaning, symbols) = (sides.into_iter().flatten())
        .find_map(|(word, symbols)| Some((Meaning::typed(word)?, symbols)))?;
    let named = NAMES.iter().find(|it| it.1.eq_ignore_ascii_case(symbols));
    let symbols = named.map_or_else(|| symbols.chars().collect(), |&(symbol, _)| vec![symbol]);
    (!symbols.is_empty()).then_some((meaning, symbols))
}

/// A map that can be read in more than one way. A [`Legend`] answers it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// What is unclear, as part of a sentence.
    pub cause: String,
    /// Every character of the map, commonest first.
    pub symbols: Vec<Asked>,
}

/// One character of a [`Question`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Asked {
    /// The character. A picture's colours are coloured squares.
    pub symbol: char,
    /// How many tiles have it.
    pub count: usize,
    /// Its likeliest meaning.
    pub guess: Meaning,
}

impl Asked {
    /// The character, or a word such as `space` or `black`.
    pub fn name(&self) -> String {
        name(self.symbol)
    }
}

impl Question {
    /// The likeliest answer.
    pub fn legend(&self) -> Legend {
        Legend::from_iter(self.symbols.iter().map(|asked| (asked.symbol, asked.guess)))
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (cause, legend) = (&self.cause, self.legend());
        let advice = "say what each character means, as in --legend";
        write!(f, "{cause}; {advice} '{legend}'")
    }
}
