//! A level as a replay stores it. Unlike a text map, it tells every kind of tile apart.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::BadReplay;
use crate::dungeon::{Grid, Level, Pos, Size, Tile};

/// The longest side of a recorded level.
pub(super) const LONGEST_SIDE: usize = 255;

#[derive(Serialize, Deserialize)]
struct StoredLevel {
    start: Pos,
    goal: Pos,
    rows: Vec<String>,
}

pub fn serialize<S: Serializer>(level: &Arc<Level>, serializer: S) -> Result<S::Ok, S::Error> {
    let spell = |row: &[Tile]| row.iter().map(|&tile| char::from(tile.letter())).collect();
    let rows = level.tiles.rows().map(spell).collect();
    StoredLevel {
        start: level.start,
        goal: level.flame,
        rows,
    }
    .serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<Level>, D::Error> {
    let level = StoredLevel::deserialize(deserializer)?.level();
    level.map(Arc::new).map_err(D::Error::custom)
}

impl StoredLevel {
    fn level(self) -> Result<Level, BadReplay> {
        let (width, height) = (self.rows.first().map_or(0, String::len), self.rows.len());
        let fits = |side| (3..=LONGEST_SIDE).contains(&side);
        if !fits(width) || !fits(height) || self.rows.iter().any(|row| row.len() != width) {
            return Err(BadReplay::LevelShape);
        }
        let mut tiles = Grid::filled(Size::new(width as i32, height as i32), Tile::Rock);
        let inside = tiles.size().rect().grown(-1);
        let symbols = self.rows.iter().flat_map(|row| row.chars());
        for (pos, found) in tiles.size().rect().positions().zip(symbols) {
            let tile = Tile::from_letter(found);
            tiles[pos] = tile.ok_or(BadReplay::UnknownTile(found))?;
            if tiles[pos].is_walkable() && !inside.contains(pos) {
                return Err(BadReplay::OpenBorder);
            }
        }
        super::check::on_floor(&tiles, [self.start, self.goal])?;
        Level::new(tiles, self.start, self.goal).map_err(|_| BadReplay::OpenBorder)
    }
}
