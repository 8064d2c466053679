//! Why a level was not exported.

use super::{FileError, Format, MAX_IMAGE_SIDE, MAX_PAGES, MAX_SCALE};
use crate::dungeon::Size;

/// Why a level was not exported.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what its fields hold")]
pub enum ExportError {
    #[error(
        "{size} tiles at {scale} pixels each is too large an image (the limits are \
         {MAX_IMAGE_SIDE} pixels a side and {MAX_SCALE} a tile); a scale of {fits} would fit"
    )]
    TooLarge { size: Size, scale: u32, fits: u32 },
    #[error("a GIF is at most {side} pixels a side; a scale of {fits} would fit")]
    TooLargeToAnimate { side: u32, fits: u32 },
    #[error("a scale is from 1 to {MAX_SCALE} pixels a tile")]
    BadScale,
    #[error(
        "a .{} file takes a map of up to {side} tiles a side, not {size}; a .png takes any",
        format.extension()
    )]
    TooManyTiles {
        format: Format,
        size: Size,
        side: i32,
    },
    #[error("it would take more than {MAX_PAGES} pages; use a smaller map, or one floor at a time")]
    TooManyPages,
    #[error("a .{} file has no players' version", .0.extension())]
    NotForPlayers(Format),
    #[error("a map of your own has no construction to animate")]
    NoConstruction,
    #[error("there is no floor to export")]
    NoFloors,
    #[error(transparent)]
    File(#[from] FileError),
}
