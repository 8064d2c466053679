//! The best races and descents, and each guesser's tally.

use std::{
    cmp::Reverse,
    ffi::OsStr,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{Counted, Document, Kept, Shelf, Store, StoreError, Tally, tallies};
use crate::rules::{GameKind, Length, Name, Summary, Verdict};

/// How many games each board keeps, for each set of rules.
const BOARD_SIZE: usize = 1000;

/// A list of games that can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    /// Races of one length, by the player's score.
    Race(Length),
    /// Descents, by depth and then by time.
    Adventure,
}

impl Board {
    /// The board that a game belongs on, if any.
    pub fn of(summary: &Summary) -> Option<Self> {
        match summary.kind {
            GameKind::Race { length, .. } => Some(Self::Race(length)),
            GameKind::Adventure => Some(Self::Adventure),
            GameKind::Trial | GameKind::Level | GameKind::Duel => None,
        }
    }
}

/// One finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// What it came to.
    pub summary: Summary,
    /// The day that it ended, in UTC, as in `2027-01-04`.
    pub date: String,
    /// The name of its file in the replays folder.
    replay: Option<String>,
}

impl Record {
    /// Where its replay was kept, if it was.
    pub fn replay(&self, store: &Store) -> Option<PathBuf> {
        Some(
            store
                .replay_folder()
                .join(Path::new(self.replay.as_ref()?).file_name()?),
        )
    }

    /// Sorts the better first. Games by other rules follow the current ones, and within each, those
    /// that the AI helped with come last.
    fn rank(&self) -> impl Ord + use<> {
        let Summary {
            kind,
            scores,
            rounds,
            time,
            assisted,
            rules,
            ..
        } = &self.summary;
        let merit = match kind {
            GameKind::Adventure => *rounds,
            _ => scores.first().map_or(0, |&score| score as usize),
        };
        (
            !rules.is_current(),
            *rules,
            *assisted,
            Reverse(merit),
            *time,
        )
    }
}

/// Every board and tally.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    /// Best first.
    games: Vec<Record>,
    tallies: Vec<Tally>,
}

impl Document for Records {
    const KIND: &'static str = "records";
    const VERSION: u64 = 1;
    const LIMIT: u64 = 16_000_000;
}

impl Kept for Records {
    const SHELF: Shelf = Shelf::Data;
}

impl Records {
    /// A board's games, best first, and those by the current rules before any others.
    pub fn board(&self, board: Board) -> impl Iterator<Item = &Record> {
        let mut games = Vec::from_iter(&self.games);
        games.retain(|record| Board::of(&record.summary) == Some(board));
        // Which rules are current depends on the release that reads them.
        games.sort_by_cached_key(|record| record.rank());
        games.into_iter()
    }

    /// Every guesser's tally, in the order that they first guessed.
    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    /// One guesser's tally.
    pub fn tally(&self, guesser: &Name) -> Option<&Tally> {
        self.tallies.iter().find(|tally| tally.guesser.is(guesser))
    }

    pub(super) fn forget_replay(&mut self, file: &OsStr) {
        for record in &mut self.games {
            record.replay.take_if(|name| file == name.as_str());
        }
    }

    fn add(&mut self, record: Record) -> Option<usize> {
        let board = Board::of(&record.summary)?;
        let rules = record.summary.rules;
        let is_peer =
            |old: &Record| Board::of(&old.summary) == Some(board) && old.summary.rules == rules;
        let peers = self.games.iter().filter(|old| is_peer(old));
        let rank = record.rank();
        let ahead = peers.filter(|old| old.rank() <= rank).count();
        self.games.push(record);
        self.games.sort_by_cached_key(Record::rank);
        let mut place = 0;
        self.games.retain(|record| {
            place += usize::from(is_peer(record));
            !is_peer(record) || place <= BOARD_SIZE
        });
        (ahead < BOARD_SIZE).then_some(ahead + 1)
    }
}

impl Store {
    /// Puts a finished game on its board, with the file that its replay was kept in. Gives the
    /// records as they now are, and the game's place from 1 if it has one.
    pub fn add_record(
        &self,
        summary: &Summary,
        replay: Option<&Path>,
    ) -> Result<(Records, Option<usize>), StoreError> {
        let record = Record {
            summary: summary.clone(),
            date: jiff::Timestamp::now().strftime("%Y-%m-%d").to_string(),
            replay: replay.and_then(|path| Some(path.file_name()?.to_str()?.to_owned())),
        };
        let mut place = None;
        let records = self.update(|records: &mut Records| place = records.add(record))?;
        Ok((records, place))
    }

    /// Adds a guess to its guesser's tally if it counts. Gives the records as they now are.
    pub fn add_guess(&self, verdict: &Verdict) -> Result<(Records, Counted), StoreError> {
        let mut counted = Counted::Yes;
        let records = self.update(|records: &mut Records| {
            counted = tallies::count(&mut records.tallies, verdict)
        })?;
        Ok((records, counted))
    }
}
