//! The notations that people write, and working out which one a drawing is in.

use std::cmp::Reverse;

use super::{
    Fault, Legend, Meaning,
    drawing::{Drawing, Symbol},
};
use crate::dungeon::Pos;
use crate::export::map::{
    Asked, Question,
    legend::{BLACK, WHITE, name},
};

/// What walls are drawn with. Those of the first kind are walls even if there is only one.
const SOLID: &str = "#%█▓▒■▉▇▮⬛🧱";
const WALLS: &str = "Xx*1Ww@";
/// These mean something else in our own notation, and are walls only in a map with no others.
const LAST_WALLS: &str = "+=&";
/// Two characters that people use either way round, with the usual wall first.
const EITHER_WAY: [(char, char); 2] = [('1', '0'), (BLACK, WHITE)];
/// Floor wherever it appears.
const FLOORS: &str = " .·░□⬜";
/// Floor if it is the commonest character that is no wall.
const COMMON_FLOORS: &str = "0-_Oo";
/// Each start, in either case, with the goals that go with it.
const MARKERS: [(char, &str); 10] = [
    ('@', "*>$EG"),
    ('S', "*EGFTDX$"),
    ('A', "BZ"),
    ('B', "EF"),
    ('P', "*EG.X$"),
    ('O', "X"),
    ('I', "O"),
    ('<', ">"),
    ('2', "39"),
    ('🟩', "🟥"),
];
/// The markers that are clear with no partner.
const LONE: [(&str, Meaning); 2] = [("@SAP🟩", Meaning::Start), ("*EGF🟥", Meaning::Flame)];
/// A roguelike's screen is offered, and never assumed: a frame round `#` walls looks the same.
const SCREEN: [(&str, Meaning); 5] = [
    ("|- ", Meaning::Wall),
    ("#", Meaning::Corridor),
    ("+", Meaning::Door),
    ("@", Meaning::Start),
    (">", Meaning::Flame),
];

/// Completes `given` to a meaning for every character, or asks.
pub fn work_out(drawing: &Drawing, given: Legend, doubt: Option<String>) -> Result<Legend, Fault> {
    let mut legend = given.clone();
    let doubt = find_walls(drawing, &mut legend).or(doubt);
    find_markers(drawing, &mut legend);
    find_floor(drawing, &mut legend);
    let unknown = || {
        let pos = drawing.find(|c| legend.get(c).is_none()).next()?;
        let (place, symbol) = (drawing.place(pos), drawing.at(pos).character);
        let cause = "is not a map character that Darkways is sure of";
        Some(format!("{place}: {symbol:?} {cause}"))
    };
    let second = || second_marker(drawing, &legend, &given);
    match doubt.or_else(second).or_else(unknown) {
        Some(cause) => Err(ask(drawing, given, &legend, cause)),
        None => Ok(legend),
    }
}

fn unexplained<'a>(drawing: &'a Drawing, legend: &'a Legend) -> impl Iterator<Item = &'a Symbol> {
    (drawing.shown()).filter(|symbol| legend.get(symbol.character).is_none())
}

/// Whether the legend gives this meaning to anything in the drawing.
fn shows(drawing: &Drawing, legend: &Legend, meaning: Meaning) -> bool {
    legend.symbols(meaning).any(|c| drawing.count(c) > 0)
}

/// Gives the walls their meaning, and says what is doubtful about that, if anything is.
fn find_walls(drawing: &Drawing, legend: &mut Legend) -> Option<String> {
    if shows(drawing, legend, Meaning::Wall) {
        legend.suppose(['#'], Meaning::Wall);
        return None;
    }
    let has = |c| drawing.count(c) > 0;
    if has('|') && has('-') && !has('.') && !drawing.has_any(SOLID) {
        legend.suppose("|-+".chars(), Meaning::Wall);
        return None;
    }
    let is_among = |symbol: &Symbol, set: &str| set.contains(symbol.character);
    let is_floor = |symbol: &Symbol| is_among(symbol, FLOORS) || is_among(symbol, ",:~^0");
    let has_floor = drawing.shown().any(is_floor);
    let is_often = |symbol: &Symbol| symbol.count > 3;
    let spaces_are_rock = drawing.has_any(" ") && drawing.has_any(".,:");
    let is_surely_ours = spaces_are_rock || drawing.has_any(",:");
    let is_usual = |it: &Symbol| is_among(it, SOLID) || is_among(it, WALLS) && it.count > 2;
    let runs_round = |it: &Symbol| {
        has_floor && !is_floor(it) && is_often(it) && drawing.is_walled_by(it.character)
    };
    let is_borrowed = |it: &Symbol| is_among(it, LAST_WALLS) && is_often(it) && !is_surely_ours;
    let tests: [&dyn Fn(&Symbol) -> bool; 3] = [&is_usual, &runs_round, &is_borrowed];
    let wall = tests.into_iter().find_map(|is_fit| {
        let fit = unexplained(drawing, legend).filter(|symbol| is_fit(symbol));
        fit.max_by_key(|it| (it.on_outline, it.count)).copied()
    });
    let Some(wall) = wall else {
        if !spaces_are_rock || legend.get(' ').is_some() {
            return None;
        }
        legend.suppose([' '], Meaning::Wall);
        return dots_could_be_walls(drawing).then(|| "the walls could be space or .".to_owned());
    };
    legend.suppose([wall.character], Meaning::Wall);
    let usual = name(wall.character);
    if is_among(&wall, LAST_WALLS) && 3 * wall.on_outline < drawing.outline_length() {
        let other = Meaning::own(wall.character)?.noun();
        return Some(format!("{usual} could be wall or {other}"));
    }
    let &(_, other) = EITHER_WAY.iter().find(|pair| pair.0 == wall.character)?;
    if !has(other) || legend.get(other).is_some() || drawing.is_walled_by(wall.character) {
        return None;
    }
    // With no wall round it, the floor is the one that hangs together.
    let [floor, walls] = [wall.character, other].map(|it| drawing.joined_around(it));
    (floor < 75 || floor <= walls).then(|| format!("the walls could be {usual} or {}", name(other)))
}

/// Whether dots run all round, and both markers stand inside them among the spaces.
fn dots_could_be_walls(drawing: &Drawing) -> bool {
    let inner = drawing.cells.size().rect().grown(-1);
    let is_space = |pos| drawing.at(pos).character == ' ';
    let is_among_spaces =
        |pos: &Pos| inner.contains(*pos) && pos.neighbours().into_iter().any(is_space);
    let markers = drawing.find(|c| !". ".contains(c));
    drawing.is_walled_by('.') && markers.filter(is_among_spaces).count() == 2
}

/// Gives the start and the Flame their meanings, if only one pair of characters can be them.
fn find_markers(drawing: &Drawing, legend: &mut Legend) {
    let spots = unexplained(drawing, legend).filter(|symbol| match symbol.character {
        '@' | '*' | '.' => symbol.count == 1,
        _ => symbol.is_one_spot(),
    });
    let spots = Vec::from_iter(spots.map(|symbol| symbol.character));
    let among = |set: &str| {
        let fits = |spot: &&char| set.contains(spot.to_ascii_uppercase());
        Vec::from_iter(spots.iter().filter(fits).copied())
    };
    let mut pairs = Vec::new();
    for (start, goals) in MARKERS {
        for start in among(&start.to_string()) {
            pairs.extend(among(goals).into_iter().map(|goal| [start, goal]));
        }
    }
    if let [[start, goal]] = pairs[..]
        && !shows(drawing, legend, Meaning::Start)
        && !shows(drawing, legend, Meaning::Flame)
    {
        legend.suppose([start], Meaning::Start);
        legend.suppose([goal], Meaning::Flame);
    }
    for (set, marker) in LONE {
        if let [only] = among(set)[..]
            && !shows(drawing, legend, marker)
        {
            legend.suppose([only], marker);
        }
    }
}

fn find_floor(drawing: &Drawing, legend: &mut Legend) {
    legend.suppose(FLOORS.chars(), Meaning::Floor);
    if legend.get('1') == Some(Meaning::Wall) {
        legend.suppose(['0'], Meaning::Floor);
    }
    let is_wall = |c| legend.get(c) == Some(Meaning::Wall);
    let open = drawing.shown().filter(|symbol| !is_wall(symbol.character));
    let has_floor = shows(drawing, legend, Meaning::Floor);
    if let Some(commonest) = open.max_by_key(|symbol| symbol.count) {
        let c = commonest.character;
        // Any letter may be the only floor, unless it is the one that runs round the others.
        let is_the_only = !has_floor && c.is_alphanumeric() && commonest.count > 2;
        if COMMON_FLOORS.contains(c)
            || is_the_only && 2 * commonest.on_outline < drawing.outline_length()
        {
            legend.suppose([c], Meaning::Floor);
        }
    }
    // Among walls of another kind, `#` may be anything.
    for symbol in drawing.shown().filter(|it| it.character != '#') {
        if let Some(meaning) = Meaning::own(symbol.character) {
            legend.suppose([symbol.character], meaning);
        }
    }
}

/// Several tiles are one marker only if they lie together, or the user said so.
fn second_marker(drawing: &Drawing, legend: &Legend, given: &Legend) -> Option<String> {
    let markers = [(Meaning::Start, "start"), (Meaning::Flame, "Flame")];
    markers.into_iter().find_map(|(marker, name)| {
        let own = char::from(marker.symbol());
        if drawing.count(own) == 0 || given.get(own).is_some() || legend.get(own) != Some(marker) {
            return None;
        }
        let mut found = drawing.find(|c| legend.get(c) == Some(marker));
        let (first, next) = (drawing.place(found.next()?), drawing.place(found.next()?));
        Some(format!("{next}: a second {name}; the first is at {first}"))
    })
}

fn ask(drawing: &Drawing, mut guesses: Legend, found: &Legend, cause: String) -> Fault {
    if ['|', '-', '#', '.'].iter().all(|&c| drawing.count(c) > 0) {
        for (symbols, meaning) in SCREEN {
            guesses.suppose(symbols.chars(), meaning);
        }
    }
    if drawing.is_walled_by('0') {
        guesses.suppose(['0'], Meaning::Wall);
        guesses.suppose(['1'], Meaning::Floor);
    }
    let common = drawing.shown().filter(|symbol| symbol.count > 1);
    let innermost = common.min_by_key(|symbol| 100 * symbol.on_outline / symbol.count);
    let innermost = innermost.map(|symbol| symbol.character);
    let is_free = |&it: &Meaning| !shows(drawing, found, it) && !shows(drawing, &guesses, it);
    let mut free = [Meaning::Start, Meaning::Flame].into_iter().filter(is_free);
    let mut symbols = Vec::from_iter(drawing.shown().map(|symbol| {
        let c = symbol.character;
        let is_scattered = "@*".contains(c) && symbol.count > 1;
        let known = (found.get(c)).filter(|&its| !is_scattered || its == Meaning::Wall);
        let is_wall =
            SOLID.contains(c) || "|-".contains(c) || symbol.on_outline > 2 && Some(c) != innermost;
        let (symbol, count, known) = (c, symbol.count, guesses.get(c).or(known));
        let guess = known.unwrap_or_else(|| match count {
            1 => free.next().unwrap_or(Meaning::Floor),
            _ if is_wall => Meaning::Wall,
            _ => Meaning::Floor,
        });
        Asked {
            symbol,
            count,
            guess,
        }
    }));
    symbols.sort_by_key(|asked| Reverse(asked.count));
    Fault::Unclear(Question { cause, symbols })
}

/// Says what each character was taken for, unless all are as in our own notation.
pub fn remark(drawing: &Drawing, legend: &Legend) -> Option<String> {
    let shown = || drawing.shown().map(|symbol| symbol.character);
    if shown().all(|c| legend.get(c) == Meaning::own(c)) {
        return None;
    }
    let is_news = |&c: &char| !"#. @*".contains(c) || legend.get(c) != Meaning::own(c);
    let parts = Meaning::ALL.into_iter().filter_map(|meaning| {
        let symbols = shown().filter(|c| is_news(c) && legend.get(*c) == Some(meaning));
        let names = Vec::from_iter(symbols.map(name));
        (!names.is_empty()).then(|| format!("{} as {}", names.join(" and "), meaning.noun()))
    });
    Some(format!("read {}", Vec::from_iter(parts).join(", ")))
}
