//! A level as rows of characters.

use std::io::{self, Write};

use crate::dungeon::{Level, Tile};

pub const START: u8 = b'@';
pub const FLAME: u8 = b'*';

/// The characters of one row, without markers.
pub fn symbols(row: &[Tile]) -> impl Iterator<Item = u8> {
    row.iter().map(|tile| tile.symbol())
}

pub fn write(out: &mut dyn Write, level: &Level) -> io::Result<()> {
    let mut line = Vec::new();
    for (y, row) in (0..).zip(level.tiles.rows()) {
        line.clear();
        line.extend(symbols(row));
        for (pos, marker) in [(level.start, START), (level.flame, FLAME)] {
            if pos.y == y {
                line[pos.x as usize] = marker;
            }
        }
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}
