//! Rows of characters, as people type them, into tiles.

use super::{
    Sketch,
    error::{Fault, Place},
    spaces,
};
use crate::{
    dungeon::{Grid, Pos, Size, Tile},
    export::text::{FLAME, START},
};

const MAX_SIDE: usize = Size::MAX_SIDE as usize;

/// Reads the lines of one level. `unit` is what a message calls a line.
pub fn read<'a>(lines: impl Iterator<Item = &'a str>, unit: &'static str) -> Result<Sketch, Fault> {
    let (skipped, rows) = drawn_rows(lines, unit)?;
    let indent_of = |row: &&str| row.chars().take_while(|c| c.is_whitespace()).count();
    let indent = rows.iter().map(indent_of).min().ok_or(Fault::Empty)?;
    let width = rows.iter().map(|row| row.chars().count() - indent).max();
    let width = width.filter(|&width| width <= MAX_SIDE);
    let size = Size::new(width.ok_or(Fault::TooLarge)? as i32, rows.len() as i32);
    let place = |pos: Pos| Place {
        unit,
        line: skipped + pos.y as usize + 1,
        column: indent + pos.x as usize + 1,
    };

    let mut symbols = Grid::filled(size, b' ');
    let (mut start, mut flame) = (None, None);
    for (y, row) in (0..).zip(&rows) {
        for (x, character) in (0..).zip(row.chars().skip(indent)) {
            let pos = Pos::new(x, y);
            let symbol = symbol(character).ok_or(Fault::UnknownCharacter(place(pos), character))?;
            symbols[pos] = symbol;
            let (marker, found) = match symbol {
                START => ("start", &mut start),
                FLAME => ("Flame", &mut flame),
                _ => continue,
            };
            if let Some(first) = found.replace(pos) {
                return Err(Fault::SecondMarker {
                    marker,
                    first: place(first),
                    second: place(pos),
                });
            }
        }
    }
    spaces::settle(&mut symbols);
    let mut tiles = Grid::filled(size, Tile::Rock);
    for (cell, &symbol) in tiles.cells_mut().iter_mut().zip(symbols.cells()) {
        *cell = tile(symbol).unwrap_or_default();
    }
    for marker in start.into_iter().chain(flame) {
        tiles[marker] = floor_under(&tiles, marker);
    }
    Ok(Sketch {
        tiles,
        start,
        flame,
        rooms: Vec::new(),
        trimmed: Pos::new(indent as i32, skipped as i32),
    })
}

/// The number of blank lines before the map, and its rows without their trailing spaces.
fn drawn_rows<'a>(
    lines: impl Iterator<Item = &'a str>,
    unit: &'static str,
) -> Result<(usize, Vec<&'a str>), Fault> {
    let (mut skipped, mut rows) = (0, Vec::new());
    let lines = lines.map(str::trim_end).enumerate();
    for (index, row) in lines.filter(|(_, row)| !row.is_empty()) {
        if rows.is_empty() {
            skipped = index;
        } else if index != skipped + rows.len() {
            return Err(Fault::BlankLine(unit, skipped + rows.len() + 1));
        } else if rows.len() == MAX_SIDE {
            return Err(Fault::TooLarge);
        }
        rows.push(row);
    }
    Ok((skipped, rows))
}

fn symbol(character: char) -> Option<u8> {
    match u8::try_from(character).ok()? {
        // Maps pasted from web pages are spaced with no-break spaces.
        b' ' | 0xa0 => Some(b' '),
        marker @ (START | FLAME) => Some(marker),
        other => tile(other).map(Tile::symbol),
    }
}

fn tile(symbol: u8) -> Option<Tile> {
    Tile::ALL.into_iter().find(|tile| tile.symbol() == symbol)
}

/// A marker hides its tile, which is taken to be the floor that most of its neighbours are.
fn floor_under(tiles: &Grid<Tile>, marker: Pos) -> Tile {
    let around = marker.neighbours().map(|pos| tiles.at(pos));
    [Tile::Corridor, Tile::Cave, Tile::Room]
        .into_iter()
        .max_by_key(|floor| around.iter().filter(|&tile| tile == floor).count())
        .unwrap_or(Tile::Room)
}
