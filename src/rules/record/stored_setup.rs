//! A round's setup as files hold it, in either version.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{BadReplay, check::LONGEST_SIDE};
use crate::{
    dungeon::{Grid, KeyKind, Level, Lock, Pos, Size, Tile},
    rules::{Rulebook, Setup, Terms, Thing},
};

#[derive(Serialize, Deserialize)]
pub(in crate::rules) struct StoredSetup {
    level: StoredLevel,
    palette: usize,
    things: Vec<(Pos, Thing)>,
    terms: Terms,
    #[serde(default = "Rulebook::released")]
    rules: Rulebook,
}

#[derive(Serialize, Deserialize)]
struct StoredLevel {
    start: Pos,
    goal: Pos,
    rows: Vec<String>,
    #[serde(default)]
    locks: Vec<Lock>,
}

impl From<Setup> for StoredSetup {
    fn from(setup: Setup) -> Self {
        let spell = |row: &[Tile]| row.iter().map(|&tile| char::from(tile.letter())).collect();
        let level = &setup.level;
        Self {
            level: StoredLevel {
                start: level.start,
                goal: level.flame,
                rows: level.tiles.rows().map(spell).collect(),
                locks: level.locks.clone(),
            },
            palette: setup.palette,
            things: setup.things,
            terms: setup.terms,
            rules: setup.rules,
        }
    }
}

impl TryFrom<StoredSetup> for Setup {
    type Error = BadReplay;

    fn try_from(stored: StoredSetup) -> Result<Self, BadReplay> {
        let (mut level, mut things) = (stored.level.level()?, stored.things);
        // Version 1 had at most one lock, and kept its door and its key among the things.
        let mut take = |wanted| {
            let at = things.iter().position(|&(_, thing)| thing == wanted)?;
            Some(things.remove(at).0)
        };
        if let Some(door) = take(Thing::LockedDoor) {
            super::check::on_floor(&level.tiles, [door])?;
            level.tiles[door] = Tile::LockedDoor;
            level.locks.extend(take(Thing::Key).map(|key_at| Lock {
                key: KeyKind::Brass,
                key_at,
                door: vec![door],
            }));
            level.check()?;
        }
        Ok(Self {
            level: Arc::new(level),
            palette: stored.palette,
            things,
            terms: stored.terms,
            rules: stored.rules,
        })
    }
}

impl StoredLevel {
    fn level(self) -> Result<Level, BadReplay> {
        let (width, height) = (self.rows.first().map_or(0, String::len), self.rows.len());
        let fits = |side| (3..=LONGEST_SIDE as usize).contains(&side);
        if !fits(width) || !fits(height) || self.rows.iter().any(|row| row.len() != width) {
            return Err(BadReplay::LevelShape);
        }
        let mut tiles = Grid::filled(Size::new(width as i32, height as i32), Tile::Rock);
        let symbols = self.rows.iter().flat_map(|row| row.chars());
        for (pos, found) in tiles.size().rect().positions().zip(symbols) {
            tiles[pos] = Tile::from_letter(found).ok_or(BadReplay::UnknownTile(found))?;
        }
        let level = Level::unmeasured(tiles, self.start, self.goal);
        Ok(level.edit(|level| level.locks = self.locks)?)
    }
}
