//! The piece of the map that the light, the tint and the far picture are painted for.
//!
//! It covers the view and no more, and skips tiles when there are more of them than pixels, so
//! painting it costs the same on a map of any size.

use bevy::prelude::*;

use crate::{
    dungeon::{Pos, Rect as Tiles, Size},
    game::camera::{CameraRig, DETAILED},
};

/// With more tiles than this in view, the tilemap gives way to the far picture.
const MOST_DETAILED_TILES: usize = 30_000;

/// How the dungeon is drawn at this zoom.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Detail {
    #[default]
    Near,
    Far,
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Patch {
    pub detail: Detail,
    /// The tiles it covers.
    pub tiles: Tiles,
    /// Tiles from one texel to the next.
    pub stride: i32,
}

impl Patch {
    /// The patch for this view: the same one if that still serves.
    pub fn moved_to(self, rig: &CameraRig, map: Size) -> Self {
        let visible = rig.visible().overlap(map.rect());
        if rig.scale() >= DETAILED && visible.size().area() <= MOST_DETAILED_TILES {
            return Self {
                detail: Detail::Near,
                tiles: rig.visible().grown(1).overlap(map.rect()),
                stride: 1,
            };
        }
        let stride = rig.scale().recip().ceil() as i32;
        let serves = self.detail == Detail::Far && self.stride == stride;
        if serves
            && self.tiles.overlap(visible) == visible
            && self.tiles.overlap(map.rect()) == self.tiles
        {
            return self;
        }
        let spare = visible
            .grown(visible.width.max(visible.height) / 8)
            .overlap(map.rect());
        let corner = Pos::new(spare.x / stride * stride, spare.y / stride * stride);
        let tiles = Tiles::spanning(corner, Pos::new(spare.right(), spare.bottom()));
        Self {
            detail: Detail::Far,
            tiles: tiles.overlap(map.rect()),
            stride,
        }
    }

    pub fn texels(self) -> Size {
        let across = |tiles: i32| (tiles + self.stride - 1) / self.stride;
        Size::new(across(self.tiles.width), across(self.tiles.height))
    }

    /// The tile that a texel stands for.
    pub fn tile_of(self, texel: Pos) -> Pos {
        self.tiles
            .corner()
            .offset(texel.x * self.stride, texel.y * self.stride)
    }

    /// The texels over a block of tiles.
    pub fn texels_over(self, tiles: Tiles) -> Tiles {
        let tiles = tiles.overlap(self.tiles);
        if tiles.is_empty() {
            return Tiles::default();
        }
        let texel = |x: i32, y: i32| {
            Pos::new(
                (x - self.tiles.x) / self.stride,
                (y - self.tiles.y) / self.stride,
            )
        };
        Tiles::spanning(
            texel(tiles.x, tiles.y),
            texel(tiles.right(), tiles.bottom()),
        )
    }
}
