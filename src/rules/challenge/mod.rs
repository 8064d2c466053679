//! Challenge codes: a finished game as one word, to race or to judge.

mod contents;
mod word;

use contents::Contents;
pub use word::is_challenge;

use super::{PlainLevel, Replay, record::LONGEST_SIDE};
use crate::dungeon::Size;

/// Why a game cannot be made a challenge code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what it means")]
pub enum NoCode {
    #[error("a map from a file cannot be a challenge, since a code holds a recipe and not a map")]
    OwnMap,
    #[error("a level becomes a challenge once the Flame is reached")]
    Unfinished,
    #[error("a challenge's level is at most {LONGEST_SIDE}x{LONGEST_SIDE} tiles, and this is {0}")]
    VastLevel(Size),
    #[error(
        "a challenge's level takes at most {} from the first step",
        PlainLevel::LIMIT
    )]
    TooSlow,
    #[error(
        "this game was dealt by another version of Darkways, so no code can rebuild it; send its replay file"
    )]
    OtherVersion,
    #[error(
        "this game is too long for a code of {} characters; send its replay file",
        word::LONGEST
    )]
    TooLong,
}

/// Why text does not open as a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its fields hold")]
pub enum BadCode {
    #[error(
        "that is not a challenge code, which starts with {}{}_",
        word::PREFIX,
        word::VERSION
    )]
    NotACode,
    #[error("that challenge code comes from a newer Darkways; please upgrade")]
    Newer,
    #[error(
        "that is too long for a challenge code, which has at most {} characters",
        word::LONGEST
    )]
    Oversized,
    #[error("that challenge code is cut short; copy it again, to its last character")]
    CutShort,
    #[error("that challenge code is damaged: its checksum does not match; copy it again")]
    Damaged,
    #[error("that challenge code does not hold a game that this version of Darkways knows")]
    Unreadable,
    #[error(
        "that challenge is on a level of {0} tiles, and the most is {LONGEST_SIDE}x{LONGEST_SIDE}"
    )]
    VastLevel(Size),
    #[error("that challenge was played by the rules of another version of Darkways")]
    OtherRules,
    #[error(
        "that challenge's moves do not play out as recorded, so another version of Darkways may have made it"
    )]
    Diverges,
}

impl Replay {
    /// The game as one word of letters, digits and underscores. It is read back to be sure of it,
    /// which takes as long as opening a replay.
    pub fn code(&self) -> Result<String, NoCode> {
        let code = word::write(&Contents::of(self)).ok_or(NoCode::TooLong)?;
        match Self::from_code(&code) {
            Ok(_) => Ok(code),
            Err(BadCode::Oversized) => Err(NoCode::TooLong),
            Err(_) => Err(NoCode::OtherVersion),
        }
    }

    /// The game in a challenge code, built and played through. The code may be wrapped, quoted, or
    /// in a link or a sentence.
    pub fn from_code(text: &str) -> Result<Self, BadCode> {
        word::read::<Contents>(text)?.play()
    }
}
