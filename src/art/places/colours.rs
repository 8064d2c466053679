//! A setting's colours from afar: the averages of its own sheet.

use std::{array, sync::OnceLock};

use super::{Material, sheet::*};
use crate::{
    art::{
        Atlas, Cell, Picture,
        palette::{Rgb, WOOD},
        thumbnail::Colours,
    },
    dungeon::{Place, Setting, Tile},
};

/// The colour of each kind of tile in each district.
pub fn colours(setting: Setting) -> &'static [Colours; Place::DISTRICTS] {
    static KNOWN: [OnceLock<[Colours; Place::DISTRICTS]>; Setting::ALL.len()] =
        [const { OnceLock::new() }; Setting::ALL.len()];
    KNOWN[setting as usize].get_or_init(|| {
        let sheet = Atlas::Place(setting).picture();
        array::from_fn(|district| Tile::ALL.map(|tile| colour(&sheet, district as u32, tile)))
    })
}

fn colour(sheet: &Picture, district: u32, tile: Tile) -> Rgb {
    let floor = |material: Material| average(sheet, material.texture(district), TEXTURE);
    match tile {
        Tile::Rock | Tile::Rubble | Tile::SecretDoor => average(sheet, DEEP_ROCK, TEXTURE),
        Tile::Room | Tile::LitRoom => floor(Material::Room),
        Tile::Corridor => floor(Material::Corridor),
        Tile::Cave => floor(Material::Earth),
        Tile::Door | Tile::LockedDoor => WOOD[1],
        Tile::Bridge => average(sheet, DECKS + 2 * (BLOBS - 1), 2),
        Tile::Water => average(sheet, LIQUID, TEXTURE * u32::from(Cell::FRAMES)),
        Tile::Chasm => average(sheet, VOID, TEXTURE),
        Tile::LowProp => floor(Material::Room).map(|part| part / 4 * 3),
        Tile::TallProp => floor(Material::Room).map(|part| part / 2),
    }
}

fn average(sheet: &Picture, first: u32, cells: u32) -> Rgb {
    let (mut sums, mut count) = ([0; 3], 0);
    for pixel in (first..first + cells).flat_map(|cell| sheet.cell_pixels(cell)) {
        sums = array::from_fn(|part| sums[part] + u32::from(pixel[part]));
        count += 1;
    }
    sums.map(|sum| (sum / count) as u8)
}
