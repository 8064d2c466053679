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
    things: Vec<(Pos, StoredThing)>,
    terms: Terms,
    #[serde(default = "Rulebook::released")]
    rules: Rulebook,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredThing {
    /// Version 1 had at most one lock, and kept its door and its key among the things.
    LockedDoor,
    #[serde(untagged)]
    Thing(Thing),
}

impl From<Setup> for StoredSetup {
    fn from(setup: Setup) -> Self {
        Self {
            level: Arc::unwrap_or_clone(setup.level),
            palette: setup.palette,
            things: Vec::from_iter(
                setup
                    .things
                    .iter()
                    .map(|&(at, it)| (at, StoredThing::Thing(it))),
            ),
            terms: setup.terms,
            rules: setup.rules,
        }
    }
}

impl TryFrom<StoredSetup> for Setup {
    type Error = BadReplay;

    fn try_from(stored: StoredSetup) -> Result<Self, BadReplay> {
        let (mut level, mut things) = (stored.level, stored.things);
        let mut take = |wanted| {
            let at = things.iter().position(|&(_, thing)| thing == wanted)?;
            Some(things.remove(at).0)
        };
        if let Some(door) = take(StoredThing::LockedDoor) {
            super::check::on_floor(&level.tiles, [door])?;
            level.tiles[door] = Tile::LockedDoor;
            level
                .locks
                .extend(take(StoredThing::Thing(Thing::Key)).map(|key_at| Lock {
                    key: KeyKind::Brass,
                    key_at,
                    door: vec![door],
                }));
            level.check()?;
        }
        let things = things.into_iter().map(|(at, thing)| match thing {
            StoredThing::Thing(thing) => Ok((at, thing)),
            StoredThing::LockedDoor => Err(BadReplay::OutOfRange("number of locks")),
        });
        Ok(Self {
            level: Arc::new(level),
            palette: stored.palette,
            things: things.collect::<Result<_, _>>()?,
            terms: stored.terms,
            rules: stored.rules,
        })
    }
}
