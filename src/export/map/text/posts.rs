//! Mazes whose walls are lines between the cells: `+--+`, `o---o`, `┌──┐` and `|_ _|`.

use std::borrow::Cow;

use super::{Fault, MAX_SIDE, Rows, first_and_last, indent, is_blank, pitch};
use crate::export::map::Meaning;

const POSTS: &str = "+o*#O.:·•";
const WALL: char = '#';
const ACROSS: &str = "-─━═";
const DOWN: &str = "|│┃║";
/// The box-drawing characters that have an arm pointing down.
const REACH_DOWN: &str = "│┃║┌┐┬├┤┼╷╭╮┏┓┳┣┫╋╻╔╗╦╠╣╬";

type Lines = Vec<Vec<char>>;

fn is_box(c: char) -> bool {
    ('─'..='╿').contains(&c)
}

/// Makes a tile of each cell and each line, if the rows are drawn with lines.
pub fn to_tiles(rows: &mut Rows) -> Result<(), Fault> {
    let Some((first, last)) = first_and_last(&rows.rows) else {
        return Ok(());
    };
    let (body, indent) = (&rows.rows[first..=last], indent(&rows.rows));
    let has = |marks: &str| body.iter().any(|row| row.contains(|c| marks.contains(c)));
    let corner = body[0].trim_start().chars().next().unwrap_or(' ');
    let is_framed =
        (POSTS.contains(corner) || is_box(corner)) && body[0].contains(|c| ACROSS.contains(c));
    let is_underlined = body[0].contains('_') && body[0].chars().all(|c| "_ .".contains(c));
    let is_no_wall = |c| rows.legend.get(c).is_some_and(|its| its != Meaning::Wall);
    let is_unfit = "|-_".chars().any(is_no_wall) || body.iter().any(|row| is_blank(row));
    if !(is_framed || is_underlined) || is_unfit || !has(DOWN) {
        return Ok(());
    }
    let letters = |row: &Cow<str>| row.trim_end().chars().skip(indent).collect();
    let mut lines: Lines = body.iter().map(letters).collect();
    let post = match is_underlined || is_box(corner) {
        true => '+',
        false => corner,
    };
    if is_underlined {
        lines = with_rows_for_underlines(&lines);
    } else if has("╴╵╶╷╸╹╺╻") || is_packed(&lines) {
        lines = with_rows_between(&lines);
    }
    let is_line = |c: char| c == post || ACROSS.contains(c) || DOWN.contains(c) || is_box(c);
    // Lines that keep to no grid are walls all the same, a tile to a character.
    let tiles = on_grid(&lines, is_line)?.unwrap_or_else(|| {
        let tile = |&c: &char| if is_line(c) { WALL } else { c };
        Vec::from_iter(lines.iter().map(|line| line.iter().map(tile).collect()))
    });
    rows.rows = tiles.into_iter().map(Cow::from).collect();
    rows.origin.skipped += first;
    rows.origin.is_exact = false;
    rows.legend.suppose([WALL], Meaning::Wall);
    rows.remark("read posts and lines as walls");
    Ok(())
}

/// `|_|` is a row of cells and the line beneath it at once.
fn with_rows_for_underlines(lines: &Lines) -> Lines {
    let uprights = lines.iter().flat_map(|line| line.iter().enumerate());
    let pitch = pitch(uprights.filter(|(_, c)| **c == '|').map(|(x, _)| x)).max(1);
    let widest = lines.iter().map(Vec::len).max().unwrap_or(0);
    let width = widest.min(8 * MAX_SIDE);
    let split = lines.iter().flat_map(|line| {
        let cells = line.iter().map(|&c| if "_.".contains(c) { ' ' } else { c });
        let beneath = (0..width.min(line.len() + pitch)).map(|x| match line.get(x) {
            _ if x % pitch == 0 => '+',
            Some('_') => '-',
            _ => ' ',
        });
        [cells.collect(), beneath.collect()]
    });
    split.skip(1).collect()
}

/// Whether it is nothing but box drawing, with junctions on every row.
fn is_packed(lines: &Lines) -> bool {
    let is_junction = |&c: &char| is_box(c) && !DOWN.contains(c);
    lines.iter().flatten().all(|&c| c == ' ' || is_box(c))
        && lines.iter().all(|line| line.iter().any(is_junction))
}

/// Box drawing may leave out the rows of cells, which lie between its lines.
fn with_rows_between(lines: &Lines) -> Lines {
    let upright = |&c: &char| if REACH_DOWN.contains(c) { '|' } else { ' ' };
    let is_spaced = |line: &Vec<char>| line.iter().all(|&c| !is_box(c) || DOWN.contains(c));
    if lines.iter().skip(1).step_by(2).all(is_spaced) && lines.len() % 2 == 1 {
        return lines.clone();
    }
    let both = (lines.iter()).flat_map(|line| [line.clone(), line.iter().map(upright).collect()]);
    both.take(2 * lines.len() - 1).collect()
}

/// The rows of tiles, if the lines keep to a grid and no cell holds two different things.
fn on_grid(lines: &Lines, is_line: impl Fn(char) -> bool) -> Result<Option<Vec<String>>, Fault> {
    let marks = || {
        let rows = lines.iter().enumerate();
        let all = rows.flat_map(|(y, line)| line.iter().enumerate().map(move |(x, &c)| (x, y, c)));
        all.filter(|&(_, _, c)| c != ' ' && is_line(c))
    };
    let other_than = |along: &'static str| marks().filter(move |mark| !along.contains(mark.2));
    let across = pitch(other_than(ACROSS).map(|mark| mark.0));
    let down = pitch(other_than(DOWN).map(|mark| mark.1));
    if across < 2 || down < 2 {
        return Ok(None);
    }
    let width = lines.iter().map(Vec::len).max().unwrap_or(1);
    let [columns, rows] =
        [(width - 1) / across, (lines.len() - 1) / down].map(|cells| 2 * cells + 1);
    if columns.max(rows) > MAX_SIDE || width.saturating_mul(lines.len()) > 8 * MAX_SIDE * MAX_SIDE {
        return Err(Fault::TooLarge);
    }
    // Anything beyond the last line would be lost.
    if !(width - 1).is_multiple_of(across) || !(lines.len() - 1).is_multiple_of(down) {
        return Ok(None);
    }
    let span = |tile: usize, pitch: usize| match (tile / 2 * pitch, tile % 2) {
        (line, 0) => line..line + 1,
        (line, _) => line + 1..line + pitch,
    };
    let tile = |x: usize, y: usize| {
        let (mut shown, mut blanks) = (None, 0);
        for line in &lines[span(y, down)] {
            for c in span(x, across).map(|x| line.get(x).copied().unwrap_or(' ')) {
                let c = if c != ' ' && is_line(c) { WALL } else { c };
                if c == ' ' {
                    blanks += 1;
                } else if *shown.get_or_insert(c) != c {
                    return None;
                }
            }
        }
        match shown {
            None if x.is_multiple_of(2) && y.is_multiple_of(2) => Some(WALL),
            // A line with a hole in it is a doorway.
            Some(c) if c == WALL && blanks > 0 => None,
            shown => Some(shown.unwrap_or(' ')),
        }
    };
    let row = |y| (0..columns).map(|x| tile(x, y)).collect();
    Ok((0..rows).map(row).collect())
}
