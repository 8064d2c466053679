//! The steps that a generator takes, as logged for playback.

use crate::dungeon::{Pos, Rect, Tile};

/// One thing that a generator did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A new phase began, with this caption. It clears the marks.
    Phase(&'static str),
    /// A block of tiles changed.
    Fill(Rect, Tile),
    /// The generator pointed at something.
    Mark(Mark),
}

/// Something drawn over the tiles during playback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// The digger is here, digging.
    Digger(Pos),
    /// The digger is here, going back along its string.
    Backtrack(Pos),
    /// A piece, box or free rectangle, outlined until it is erased or the phase ends.
    Outline(Rect),
    /// The outline of this rectangle is gone.
    Erase(Rect),
}
