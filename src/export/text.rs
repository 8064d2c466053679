//! A level as rows of characters.

use std::io::{self, Write};

use super::Floor;
use crate::dungeon::Tile;

pub const START: u8 = b'@';
pub const FLAME: u8 = b'*';

/// The characters of one row, without markers.
pub fn symbols(row: &[Tile]) -> impl Iterator<Item = u8> {
    row.iter().map(|tile| tile.symbol())
}

pub fn write(out: &mut impl Write, floor: &Floor, is_first: bool) -> io::Result<()> {
    if !is_first {
        writeln!(out)?;
    }
    let level = &floor.level;
    let mut line = Vec::new();
    for (y, row) in (0..).zip(level.tiles.rows()) {
        line.clear();
        line.extend(symbols(row));
        for (pos, marker) in [(Some(level.start), START), (floor.goal(), FLAME)] {
            if let Some(pos) = pos.filter(|pos| pos.y == y) {
                line[pos.x as usize] = marker;
            }
        }
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}
