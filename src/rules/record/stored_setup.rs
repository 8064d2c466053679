//! A round's setup as files hold it, in either version.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::BadReplay;
use crate::{
    dungeon::{KeyKind, Level, Lock, Pos, Tile},
    rules::{Rulebook, Setup, Terms, Thing},
};

#[derive(Serialize, Deserialize)]
pub(in crate::rules) struct StoredSetup {
    level: Level,
    palette: usize,
    things: Vec<(Pos, Thing)>,
    terms: Terms,
    #[serde(default = "Rulebook::released")]
    rules: Rulebook,
}

impl From<Setup> for StoredSetup {
    fn from(setup: Setup) -> Self {
        Self {
            level: Arc::unwrap_or_clone(setup.level),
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
        let (mut level, mut things) = (stored.level, stored.things);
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
