//! Floors, each entered where the one above ends.

use super::RecipeError;
use crate::dungeon::{BadLevel, Level, Pos, Size};

/// Which floor of a dungeon to build, and where its stairs come down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Storey {
    pub(super) number: u32,
    pub(super) landing: Option<Pos>,
}

impl Storey {
    /// The first floor.
    pub const TOP: Self = Self {
        number: 1,
        landing: None,
    };

    /// The floor under `above`, if its stairs lead to one.
    pub fn below(above: &Level) -> Option<Self> {
        let place = above
            .place
            .as_ref()
            .filter(|place| place.has_floor_below())?;
        Some(Self {
            number: place.floor + 1,
            landing: Some(above.flame),
        })
    }

    /// Its number, from 1.
    pub fn number(self) -> u32 {
        self.number
    }

    /// Builds one floor after another, until the last or an error.
    pub(crate) fn descend(
        build: impl Fn(Self) -> Result<Level, RecipeError>,
    ) -> impl Iterator<Item = Result<Level, RecipeError>> {
        let mut next = Some(Self::TOP);
        std::iter::from_fn(move || {
            let built = build(next?);
            next = built.as_ref().ok().and_then(Self::below);
            Some(built)
        })
    }

    /// Whether its stairs come down inside a level of this size. Those of another dungeon may not.
    pub(super) fn check(self, size: Size) -> Result<(), BadLevel> {
        match self
            .landing
            .filter(|&at| !size.rect().grown(-1).contains(at))
        {
            Some(at) => Err(BadLevel::OffFloor {
                what: "landing",
                at,
            }),
            None => Ok(()),
        }
    }

    /// The name of this floor's dice for a purpose.
    pub(super) fn purpose(self, purpose: &str) -> std::borrow::Cow<'_, str> {
        match self.number {
            1 => purpose.into(),
            number => format!("{purpose} {number}").into(),
        }
    }
}
