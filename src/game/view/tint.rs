//! Paints the chosen overlay over the open map.

use bevy::prelude::*;

use super::material::{Layer, PatchTextures};
use crate::{
    dungeon::{Grid, Pos},
    game::{level::FogMode, workshop::Measurements},
};

pub fn paint(mut textures: PatchTextures, measured: Res<Measurements>, fog_mode: Res<FogMode>) {
    let is_stale = textures.patch.is_changed() || measured.is_changed() || fog_mode.is_changed();
    let patch = *textures.patch;
    if let Some(tints) = measured.tints_under(*fog_mode).filter(|_| is_stale) {
        textures.paint(Layer::Tint, |sheet| {
            sheet.fill(patch.tiles, |pos| {
                tints.colours[usize::from(strongest(&tints.tiles, pos, patch.stride))]
            })
        });
    }
}

/// Looks along two sides of the block that a texel stands for, so that a way one tile wide shows from afar.
fn strongest(tints: &Grid<u8>, corner: Pos, side: i32) -> u8 {
    let sides = (0..side).flat_map(|along| {
        [
            corner.offset(along, 1 % side),
            corner.offset(1 % side, along),
        ]
    });
    sides.filter_map(|pos| tints.get(pos)).max().unwrap_or(0)
}
