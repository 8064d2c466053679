//! The piece of the map that the light, the tint and the far picture are painted for.
//!
//! It covers the view and no more, and skips tiles when there are more of them than pixels, so
//! painting it costs the same on a map of any size.

use bevy::prelude::*;

use crate::{
    art::TILE,
    dungeon::{Pos, Rect as Tiles, Size},
    game::camera::{CameraRig, DETAILED},
};

/// With more tiles than this in view, the tilemap gives way to the far picture.
const MOST_DETAILED_TILES: usize = 30_000;

/// With more tiles than this in the patch, lamps are too small to be worth their time.
const MOST_LIT_TILES: usize = 90_000;
/// The patch moves in steps of this many tiles, so that its lamps are not cast at every step.
const STEP: i32 = 4;
/// The tilemap binds a resized texture a frame late, so its textures have these sizes for good.
pub const NEAR_TEXTURE: Size = Size::new(384, 256);
pub const NEAR_LIGHT: Size = Size::new(448, 288);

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
    /// Samples of light along a tile.
    pub grain: i32,
}

/// The smallest block round `tiles` whose sides lie on multiples of [`STEP`].
fn stepped(tiles: Tiles) -> Tiles {
    let down = |at: i32| at.div_euclid(STEP) * STEP;
    let last = Pos::new(down(tiles.right()), down(tiles.bottom())).offset(STEP - 1, STEP - 1);
    Tiles::spanning(Pos::new(down(tiles.x), down(tiles.y)), last)
}

impl Patch {
    /// The patch for this view: the same one if that still serves.
    pub fn moved_to(self, rig: &CameraRig, map: Size) -> Self {
        let visible = rig.visible().overlap(map.rect());
        let near = stepped(rig.visible().grown(1)).overlap(map.rect());
        let fits = |grain: i32, texture: Size| {
            near.width * grain <= texture.width && near.height * grain <= texture.height
        };
        if rig.scale() >= DETAILED
            && visible.size().area() <= MOST_DETAILED_TILES
            && fits(1, NEAR_TEXTURE)
        {
            let finest = if rig.scale() >= TILE as f32 { 4 } else { 2 };
            let grain = [finest, 2].into_iter().find(|&it| fits(it, NEAR_LIGHT));
            return Self {
                detail: Detail::Near,
                tiles: near,
                stride: 1,
                grain: grain.unwrap_or(1),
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
            grain: 1,
        }
    }

    pub fn has_lamps(self) -> bool {
        self.stride == 1 && self.tiles.size().area() <= MOST_LIT_TILES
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
