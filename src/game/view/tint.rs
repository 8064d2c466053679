//! Paints the chosen overlay over the open map.

use bevy::prelude::*;

use super::material::{Easel, Layer};
use crate::{
    dungeon::{Grid, Pos},
    game::{stage::Veil, workshop::Survey},
};

pub fn paint(mut easel: Easel, survey: Res<Survey>, veil: Res<Veil>) {
    let is_stale = easel.patch.is_changed() || survey.is_changed() || veil.is_changed();
    let patch = *easel.patch;
    if let Some(tints) = survey.tints_under(*veil).filter(|_| is_stale) {
        easel.paint(Layer::Tint, |sheet| {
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
