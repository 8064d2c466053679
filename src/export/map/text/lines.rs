//! Finding a map's rows among whatever else a text file holds.

use std::borrow::Cow;

use super::{Fault, Legend, MAX_SIDE, Origin, Rows, is_blank};

/// Room for the largest map with tall cells and some writing around it.
const MAX_LINES: usize = 4 * MAX_SIDE;
/// Room for the widest map with long numbers as its cells.
const MAX_LINE_BYTES: usize = 32 * MAX_SIDE;
const MOST_CAPTIONS: usize = 50;
/// A size line has a size, and perhaps a position.
const MOST_NUMBERS: usize = 4;
/// What may stand between the cells of a caption.
const GAPS: [char; 4] = [' ', '\t', ',', ';'];

/// The lines of the text, or the rows of the list that it spells in some programming language.
pub fn find<'a>(text: &'a str, legend: &Legend) -> Result<Rows<'a>, Fault> {
    let (rows, origin) = match listed(text) {
        Some(rows) => (rows, Origin::ROWS),
        None => {
            // DOS ends a file with Ctrl+Z.
            let lines = text.trim_end_matches('\x1a').lines();
            let lines = lines.flat_map(|line| line.trim_end_matches('\r').split('\r'));
            let lines = lines.take(MAX_LINES + 1).map(unquoted);
            (lines.collect(), Origin::LINES)
        }
    };
    if rows.len() > MAX_LINES || rows.iter().any(|row| row.len() > MAX_LINE_BYTES) {
        return Err(Fault::TooLarge);
    }
    let mut rows = Rows::new(rows.into_iter().map(Cow::from).collect(), origin, legend);
    if origin == Origin::ROWS {
        rows.remark("read a list of rows");
    }
    Ok(rows)
}

/// The rows of `[[1, 0], [0, 1]]` or of `["#.", ".#"]`, with any kind of bracket.
pub fn listed(text: &str) -> Option<Vec<&str>> {
    let opened = text.split(['[', '{', '(']).skip(1);
    let innermost = opened.filter_map(|rest| Some(rest.split_once([']', '}', ')'])?.0));
    let is_row = |group: &&str| group.trim().contains([',', ' ', '"', '\'']);
    let groups: Vec<_> = innermost.filter(is_row).take(MAX_LINES + 1).collect();
    let shown = |text: &str| text.bytes().filter(u8::is_ascii_graphic).count();
    if 2 * groups.iter().copied().map(shown).sum::<usize>() <= shown(text) {
        return None;
    }
    let [only] = groups[..] else {
        return Some(groups.into_iter().map(str::trim).collect());
    };
    let quote = ['"', '\'']
        .into_iter()
        .find(|&it| only.trim_start().starts_with(it))?;
    let quoted = only.split(quote).skip(1).step_by(2);
    Some(quoted.take(MAX_LINES + 1).collect())
}

/// A spreadsheet quotes a line that has a comma in it, and a program quotes them all.
fn unquoted(line: &str) -> &str {
    let inside = line.trim().trim_end_matches(',').strip_prefix('"');
    let inside = inside.and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|it| !it.contains('"')).unwrap_or(line)
}

/// Takes off the header of a Moving AI map, if it has one, and gives its width and height.
pub fn moving_ai_header(rows: &mut Rows) -> Option<[Option<usize>; 2]> {
    let mut size = [None; 2];
    for (index, line) in rows.rows.iter().enumerate() {
        let line = line.to_lowercase();
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] | ["type", _] => {}
            ["width", number] => size[0] = number.parse().ok(),
            ["height", number] => size[1] = number.parse().ok(),
            ["map"] if size != [None; 2] => {
                rows.rows.drain(..=index);
                rows.origin.skipped += index + 1;
                return Some(size);
            }
            _ => break,
        }
    }
    None
}

/// Drops the titles, size lines and keys above and below the map.
pub fn drop_captions(rows: &mut Rows) -> Result<(), Fault> {
    let lines = &rows.rows;
    let plain: Vec<_> = (lines.iter().map(|line| line.trim()))
        .filter(|line| !line.is_empty() && !has_word(line))
        .collect();
    let Some(typical) = plain.get(plain.len() * 2 / 3) else {
        return (!rows.legend.is_empty()).then_some(()).ok_or(Fault::Empty);
    };
    // How many lines go from one end: up to the last caption before the first row.
    let reach = |lines: &mut dyn Iterator<Item = &Cow<str>>| {
        let (mut reach, mut captions) = (0, 0);
        let shown = (1..).zip(lines).filter(|(_, line)| !is_blank(line));
        for (count, line) in shown.take(MOST_CAPTIONS) {
            let underlines = captions > 0 && reach + 1 == count && is_rule(line.trim(), &plain);
            if !underlines && !is_caption(line.trim(), typical) {
                break;
            }
            (reach, captions) = (count, captions + 1);
        }
        (reach, captions)
    };
    let (top, above) = reach(&mut lines.iter());
    let (bottom, below) = reach(&mut lines[top..].iter().rev());
    rows.rows.truncate(rows.rows.len() - bottom);
    rows.rows.drain(..top);
    rows.origin.skipped += top;
    for (count, side) in [(above, "above"), (below, "below")] {
        match count {
            0 => {}
            1 => rows.remark(format_args!("skipped the line {side} the map")),
            _ => rows.remark(format_args!("skipped {count} lines {side} the map")),
        }
    }
    Ok(())
}

fn is_caption(line: &str, typical: &str) -> bool {
    let marks = line.chars().filter(|c| !GAPS.contains(c)).take(64);
    let shared = marks.clone().filter(|&c| typical.contains(c)).count();
    if line.chars().count() != typical.chars().count() {
        return has_word(line)
            || line.starts_with("```")
            || is_size(line, typical)
            || is_heading(line);
    }
    // A line as long as the rows is one of them, unless it plainly is not.
    let is_written = has_word(line) && line.contains(char::is_lowercase);
    is_heading(line)
        || 2 * shared <= marks.count() && (is_written || line == "```" || is_size(line, typical))
}

/// The numbers or letters of a table's columns.
fn is_heading(line: &str) -> bool {
    let first = String::from_iter(line.split(GAPS).filter(|it| !it.is_empty()).take(4));
    let counts = ["0123", "1234", "ABCD"];
    // With a corner cell left blank, the rows have headings too.
    !line.starts_with([',', ';']) && counts.iter().any(|count| first.starts_with(count))
}

/// Three letters or more in a row, of which none makes half, as a wall's letter would.
fn has_word(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|run| {
        let letters: Vec<_> = run.chars().take(24).collect();
        let times = |letter: &char| letters.iter().filter(|&other| other == letter).count();
        match letters[..] {
            [one, other] => !run.is_ascii() && one != other,
            _ => letters.len() >= 3 && letters.iter().all(|it| 2 * times(it) < letters.len()),
        }
    })
}

/// A few short numbers, unless the rows are as many numbers.
fn is_size(line: &str, typical: &str) -> bool {
    let numbers = |line: &str| {
        let words = line.split([' ', '\t', ',', ';', 'x', 'X', '×']);
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let is_number = |word: &&str| word.len() <= 4 && word.parse::<u16>().is_ok();
        words.iter().all(is_number).then_some(words.len())
    };
    let count = numbers(line).filter(|count| (1..=MOST_NUMBERS).contains(count));
    let is_one_digit_a_cell = line.split(GAPS).all(|word| word.len() <= 1);
    let is_a_row = is_one_digit_a_cell && count > Some(1) && count == numbers(typical);
    count.is_some() && !is_a_row
}

/// A line of dashes or equals signs, which the map itself does not use.
fn is_rule(line: &str, plain: &[&str]) -> bool {
    let is_rule_of = |mark: char| {
        let is_mixed = |row: &&str| row.contains(mark) && row.chars().any(|c| c != mark);
        line.chars().all(|c| c == mark)
            && !plain.iter().any(is_mixed)
            && !plain.iter().any(|row| row.contains('|'))
    };
    is_rule_of('=') || is_rule_of('-')
}
