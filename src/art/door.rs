//! Which picture of a door fits its wall and its other leaves.

use crate::dungeon::{Dir, Grid, KeyKind, Pos, Tile, outline::door_lies_along_x};

/// The lock plates: one for each key, face on and edge on.
pub(super) const PLATES: u32 = 2 * KeyKind::ALL.len() as u32;

/// How a door of any kind is drawn. Other tiles ignore it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum DoorState {
    /// Nobody has been through.
    #[default]
    Shut,
    /// It stands open.
    Open,
}

/// One tile of a door.
#[derive(Clone, Copy)]
pub(super) struct Leaf {
    /// Whether its wall runs from north to south.
    pub is_edge_on: bool,
    /// 1 if another leaf lies to its west or north, and 2 if to its east or south.
    joins: u32,
}

impl Leaf {
    pub const FORMS: u32 = 8;

    pub fn at(tiles: &Grid<Tile>, pos: Pos) -> Self {
        let is_edge_on = !door_lies_along_x(tiles, pos);
        let along = if is_edge_on { Dir::South } else { Dir::East };
        let is_secret = |pos| tiles.at(pos) == Tile::SecretDoor;
        let joins = [along.back(), along].map(|dir| {
            let next = pos.step(dir);
            u32::from(tiles.at(next).is_door() && is_secret(next) == is_secret(pos))
        });
        Self {
            is_edge_on,
            joins: joins[0] + 2 * joins[1],
        }
    }

    pub fn is_alone(self) -> bool {
        self.joins == 0
    }

    /// Its number among the [`FORMS`](Self::FORMS).
    pub fn form(self) -> u32 {
        4 * u32::from(self.is_edge_on) + self.joins
    }

    /// Its number among the [`PLATES`].
    pub fn plate(self, key: KeyKind) -> u32 {
        2 * key as u32 + u32::from(self.is_edge_on)
    }
}

/// The tell of a shut secret door: 0 on a wall's face, or 1 on its top if it shows no face.
pub(super) fn tell(tiles: &Grid<Tile>, pos: Pos) -> u32 {
    u32::from(tiles.at(pos.step(Dir::South)).disguised().is_wall())
}
