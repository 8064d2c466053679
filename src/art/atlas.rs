//! The one image that a level is drawn from.

use super::{Picture, Theme, tile_sheet};
use crate::dungeon::{Level, Setting};

/// Which image holds a level's [`Cell`](super::Cell)s. None is over 2048 pixels a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Atlas {
    /// The tile sheet, for a level with no setting.
    Bare(Theme),
    /// A setting's own sheet, with the props below it.
    Place(Setting),
}

impl Atlas {
    /// The atlas of a level. Only a level with no setting takes the theme.
    pub fn of(level: &Level, theme: Theme) -> Self {
        level.setting().map_or(Self::Bare(theme), Self::Place)
    }

    /// Decodes the image. Its width says how many cells there are to a row.
    pub fn picture(self) -> Picture {
        let mut sheet = match self {
            Self::Bare(theme) => return tile_sheet(theme),
            Self::Place(setting) => Picture::decode(match setting {
                Setting::Crypt => include_bytes!("../../assets/places/crypt.png"),
                Setting::Keep => include_bytes!("../../assets/places/keep.png"),
                Setting::Temple => include_bytes!("../../assets/places/temple.png"),
                Setting::Library => include_bytes!("../../assets/places/library.png"),
                Setting::Mine => include_bytes!("../../assets/places/mine.png"),
                Setting::Grotto => include_bytes!("../../assets/places/grotto.png"),
            }),
        };
        let props = Picture::decode(include_bytes!("../../assets/places/props.png"));
        sheet.height += props.height;
        sheet.rgba.extend(props.rgba);
        sheet
    }
}
