//! Why a map file was refused.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use crate::{dungeon::Size, file::FileError};

/// Why a map file cannot be opened.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its fields hold")]
pub enum MapError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{path}: {fault}")]
    Content { path: PathBuf, fault: String },
}

/// A place in a file, counted from 1 as editors do.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    /// "line" in a text map, "row" in JSON.
    pub unit: &'static str,
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}, column {}", self.unit, self.line, self.column)
    }
}

/// What is wrong with a file's contents.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("this is not UTF-8 text; a map is a text or JSON file saved as UTF-8")]
    NotText,
    #[error("there is no map in it")]
    Empty,
    #[error(
        "the map is too large: the limit is {0}x{0} tiles, outer wall included",
        Size::MAX_SIDE
    )]
    TooLarge,
    #[error(
        "{0}: {1:?} is not a map character; use # for rock, a space or . , : for floor, \
         + for a door, @ for the start and * for the Flame"
    )]
    UnknownCharacter(Place, char),
    #[error("{second}: a second {marker}; the first is at {first}")]
    SecondMarker {
        marker: &'static str,
        first: Place,
        second: Place,
    },
    #[error(
        "{0} {1} is blank, which ends a level, but more follows; \
         keep one level to a file, and type an empty row as dots"
    )]
    BlankLine(&'static str, usize),
    #[error("there is no room for both the start and the Flame: they need two joined floor tiles")]
    NoRoom,
    #[error("this is not a level in Darkways' JSON: {0}")]
    Json(#[from] serde_json::Error),
    #[error("more follows the first level; keep one level to a file")]
    ManyLevels,
    #[error("it comes from a newer Darkways (level version {0}); please upgrade")]
    Newer(u32),
    #[error("its {0} is given as {1}, but its rows make it {2}")]
    WrongSide(&'static str, usize, usize),
    #[error("the {0} at [{1}, {2}] is not on the floor")]
    OffFloor(&'static str, i32, i32),
    #[error("the {0} is given twice, in the rows and as a position, and the two differ")]
    TwoPlaces(&'static str),
    #[error("the start and the Flame are on the same tile")]
    SameTile,
    #[error("room {0} does not lie inside the map")]
    RoomOutside(usize),
    #[error("its lit rooms overlap: together they are larger than the map")]
    LitRoomsOverlap,
}

impl Fault {
    pub fn in_file(self, path: &Path) -> MapError {
        MapError::Content {
            path: path.to_owned(),
            fault: self.to_string(),
        }
    }
}
