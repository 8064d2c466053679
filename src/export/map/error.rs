//! Why a map file was refused.

use std::path::{Path, PathBuf};

use super::{Question, picture};
use crate::{
    dungeon::{BadLevel, Size},
    export::floor::one_line,
    file::FileError,
    generate::RecipeError,
};

/// Why a map file cannot be opened.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its fields hold")]
pub enum MapError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{path}: {fault}")]
    Content { path: PathBuf, fault: String },
    #[error("{path}: {question}")]
    Unclear { path: PathBuf, question: Question },
}

impl MapError {
    /// What to ask the user, if a [`Legend`](super::Legend) would open the map.
    pub fn question(&self) -> Option<&Question> {
        match self {
            Self::Unclear { question, .. } => Some(question),
            _ => None,
        }
    }
}

/// What is wrong with a file's contents.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("{0}")]
    Unclear(Question),
    #[error("this is not UTF-8 or UTF-16 text, nor a picture; save a text map as UTF-8")]
    NotText,
    #[error("this is {0}, which Darkways does not read; {1}")]
    Unread(&'static str, &'static str),
    #[error(
        "this is {0} with no share code in it, like those for players and those of your own \
         maps; open the level's JSON instead"
    )]
    NoCode(&'static str),
    #[error("its share code gives no level: {0}")]
    Code(#[from] RecipeError),
    #[error("its share code has no floor {0}")]
    NoSuchFloor(usize),
    #[error(transparent)]
    Pipeline(RecipeError),
    #[error("its tileset is in another file, {0:?}; choose Embed Tileset in Tiled, and save it")]
    TilesetApart(String),
    #[error("there is no map in it")]
    Empty,
    #[error("there is no map in it: a map has at most {0} different characters")]
    Prose(usize),
    #[error(
        "the map is too large: the limit is {0}x{0} tiles, outer wall included",
        Size::MAX_SIDE
    )]
    TooLarge,
    #[error(
        "{0} {1} is blank, which ends a level, but more follows; \
         keep one level to a file, and type an empty row as dots"
    )]
    BlankLine(&'static str, usize),
    #[error("{0} {1}: the cell {2:?} is more than one character")]
    LongCell(&'static str, usize, String),
    #[error("there is no room for both the start and the Flame: they need two joined floor tiles")]
    NoRoom,
    #[error("a legend is for text maps and pictures, and this is {0}")]
    IdleLegend(&'static str),
    #[error("this is not {0} as Darkways knows it: {1}")]
    Damaged(&'static str, String),
    #[error(
        "more follows the first level; keep one level to a file, or the floors of one in order"
    )]
    ManyLevels,
    #[error("it comes from a newer Darkways (level version {0}); please upgrade")]
    Newer(u64),
    #[error("its {0} is given as {1}, but its rows make it {2}")]
    WrongSide(&'static str, usize, usize),
    #[error("the {0} at [{1}, {2}] is not on the floor")]
    OffFloor(&'static str, i32, i32),
    #[error("the {0} is given twice, and the two places differ")]
    TwoPlaces(&'static str),
    #[error("the start and the Flame are on the same tile")]
    SameTile,
    #[error("room {0} does not lie inside the map")]
    RoomOutside(usize),
    #[error("its rooms overlap: together they are much larger than the map")]
    RoomsOverlap,
    #[error("the locked door at [{0}, {1}] has no key")]
    NoKey(i32, i32),
    #[error(
        "two keys are of one kind; a level has at most one each of brass, silver, jade and garnet"
    )]
    LikeKeys,
    #[error(transparent)]
    Level(#[from] BadLevel),
    #[error(
        "the picture is too large: the limits are {} pixels a side and {} million in all",
        picture::MAX_SIDE,
        picture::MAX_PIXELS / 1_000_000
    )]
    PictureTooLarge,
    #[error(
        "this picture has no share code, and is not a maze in two plain colours on a square grid"
    )]
    NotAMaze,
}

impl Fault {
    /// Makes a fault of a parser's complaint about `format`.
    pub fn damaged<E: ToString>(format: &'static str) -> impl Fn(E) -> Self {
        move |error| Self::Damaged(format, one_line(&error.to_string()))
    }

    pub fn in_file(self, path: &Path) -> MapError {
        let path = path.to_owned();
        match self {
            Self::Unclear(question) => MapError::Unclear { path, question },
            fault => MapError::Content {
                path,
                fault: fault.to_string(),
            },
        }
    }
}
