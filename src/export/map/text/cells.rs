//! Rows whose cells have something between them, as a spreadsheet or a program writes them.

use std::borrow::Cow;

use super::{Fault, Rows, indent, is_blank, pitch};

const SEPARATORS: [(char, &str); 4] = [
    (',', "commas"),
    (';', "semicolons"),
    ('\t', "tabs"),
    ('|', "bars"),
];

/// A row shows that it is separated by having this many cells side by side.
const LEAST_CELLS: usize = 3;

/// Takes out whatever separates the cells.
pub fn join(rows: &mut Rows) -> Result<(), Fault> {
    if rows.rows.iter().filter(|row| !is_blank(row)).count() < 2 {
        return Ok(());
    }
    for (separator, name) in SEPARATORS {
        let is_a_tile = rows.legend.get(separator).is_some();
        if !is_a_tile && let Some(joined) = split(rows, separator)? {
            replace(rows, joined, name);
            return Ok(());
        }
    }
    if let Some(joined) = in_columns(&rows.rows).or_else(|| in_words(&rows.rows)) {
        replace(rows, joined, "spaces");
    }
    Ok(())
}

fn replace(rows: &mut Rows, joined: Vec<String>, separator: &str) {
    rows.rows = joined.into_iter().map(Cow::from).collect();
    rows.origin.across = "cell";
    rows.remark(format_args!("read cells between {separator}"));
}

/// The character that a cell holds. An empty one is a space, and `1.0` is `1`.
fn cell(text: &str) -> Option<char> {
    let text = text.trim();
    let quoted = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
    let text = quoted('"').or_else(|| quoted('\'')).unwrap_or(text);
    let mut characters = text.chars();
    match (characters.next(), characters.next()) {
        (first, None) => Some(first.unwrap_or(' ')),
        _ if text.starts_with(|c: char| c.is_ascii_digit()) && text[1..].starts_with('.') => {
            let number: f32 = text.parse().ok()?;
            char::from_digit(number as u32, 10).filter(|_| number.fract() == 0.0)
        }
        _ => None,
    }
}

fn has_cells_side_by_side(row: &str) -> bool {
    (row.split(' ')).any(|run| run.chars().count() >= LEAST_CELLS)
}

fn split(rows: &Rows, separator: char) -> Result<Option<Vec<String>>, Fault> {
    let (mut joined, mut first_long) = (Vec::new(), None);
    let (mut good, mut bad) = (0, 0);
    for (index, row) in rows.rows.iter().enumerate() {
        let cells = row.split(separator).map(|text| cell(text).ok_or(text));
        match cells.collect::<Result<String, _>>() {
            Ok(cells) => {
                good += usize::from(has_cells_side_by_side(&cells));
                joined.push(cells);
            }
            // A solid wall shows that a comma is a corridor.
            Err(_) if row.matches(separator).nth(LEAST_CELLS - 2).is_none() => return Ok(None),
            Err(text) => {
                bad += 1;
                first_long.get_or_insert((index, text));
            }
        }
    }
    match first_long {
        None => Ok((good > 0).then_some(joined)),
        Some((index, text))
            if separator != '|' && (good > bad || text.trim().parse::<f32>().is_ok()) =>
        {
            let line = rows.origin.skipped + index + 1;
            let text = text.chars().take(20).collect();
            Err(Fault::LongCell(rows.origin.down, line, text))
        }
        Some(_) => Ok(None),
    }
}

/// Characters at an even pitch, so that a cell may be a space too.
fn in_columns(rows: &[Cow<str>]) -> Option<Vec<String>> {
    let indent = indent(rows);
    let columns = (rows.iter()).flat_map(|row| row.chars().skip(indent).enumerate());
    let pitch = pitch(columns.filter(|(_, c)| !c.is_whitespace()).map(|(x, _)| x));
    if pitch < 2 {
        return None;
    }
    let thinned = |row: &Cow<str>| row.chars().skip(indent).step_by(pitch).collect();
    let joined: Vec<String> = rows.iter().map(thinned).collect();
    (joined.iter().any(|row| has_cells_side_by_side(row))).then_some(joined)
}

/// The same number of cells in every row, with any blanks between them.
fn in_words(rows: &[Cow<str>]) -> Option<Vec<String>> {
    let words = |row: &Cow<str>| row.split_whitespace().map(cell).collect::<Option<String>>();
    let joined: Vec<_> = rows.iter().map(words).collect::<Option<_>>()?;
    let filled = joined.iter().filter(|row| !row.is_empty());
    let mut widths = filled.map(|row| row.chars().count());
    let first = widths.next()?;
    (first >= LEAST_CELLS && widths.all(|width| width == first)).then_some(joined)
}
