//! The art, as the engine's textures.

use std::collections::HashMap;

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::terrain::Terrain;
use crate::art::{self, Atlas, Picture, TILE};

/// The cells along each side of the atlas's texture, as the shader has it.
const COLUMNS: u32 = 64;
const ATLAS_SIDE: u32 = COLUMNS * TILE;
const HALO_SIDE: u32 = 64;

#[derive(Resource)]
pub struct Sheets {
    /// One texture holds each atlas in turn, since the tilemap would bind another a frame late.
    pub tiles: Handle<Image>,
    pub sprites: Handle<Image>,
    pub sprites_size: Vec2,
    /// A soft white spot.
    pub halo: Handle<Image>,
    shown: Option<Atlas>,
    decoded: HashMap<Atlas, Vec<u8>>,
}

impl FromWorld for Sheets {
    fn from_world(world: &mut World) -> Self {
        let blank = square(ATLAS_SIDE, |_| [0; 4]);
        let halo = square(HALO_SIDE, |from_middle| {
            let nearness = (1.0 - from_middle).max(0.0);
            [255, 255, 255, (nearness.powi(3) * 255.0) as u8]
        });
        let mut sprites = image_of(art::sprite_sheet(), TextureFormat::Rgba8UnormSrgb);
        sprites.sampler = ImageSampler::nearest();
        Self {
            tiles: world.add_asset(image_of(blank, TextureFormat::Rgba8Unorm)),
            sprites_size: sprites.size_f32(),
            sprites: world.add_asset(sprites),
            halo: world.add_asset(image_of(halo, TextureFormat::Rgba8UnormSrgb)),
            shown: None,
            decoded: default(),
        }
    }
}

pub fn load_atlas(terrain: Terrain, mut sheets: ResMut<Sheets>, mut images: ResMut<Assets<Image>>) {
    let atlas = terrain.scenery().atlas(terrain.theme());
    if sheets.shown.replace(atlas) == Some(atlas) {
        return;
    }
    if let Some(mut image) = images.get_mut(&sheets.tiles)
        && let Some(bytes) = &mut image.data
    {
        let decoded = (sheets.decoded.entry(atlas)).or_insert_with(|| repacked(&atlas.picture()));
        bytes[..decoded.len()].copy_from_slice(decoded);
    }
}

/// The cells in rows of [`COLUMNS`], with their alpha multiplied in so that they blend cleanly.
fn repacked(atlas: &Picture) -> Vec<u8> {
    let cells = atlas.width * atlas.height / (TILE * TILE);
    let mut texels = vec![[0; 4]; (cells.next_multiple_of(COLUMNS) * TILE * TILE) as usize];
    for cell in 0..cells {
        let first = cell / COLUMNS * TILE * ATLAS_SIDE + cell % COLUMNS * TILE;
        for (at, pixel) in (0..).zip(atlas.cell_pixels(cell)) {
            let dimmed = |part: usize| (u16::from(pixel[part]) * u16::from(pixel[3]) / 255) as u8;
            texels[(first + at / TILE * ATLAS_SIDE + at % TILE) as usize] =
                [dimmed(0), dimmed(1), dimmed(2), pixel[3]];
        }
    }
    texels.into_flattened()
}

/// A picture coloured by the distance from its middle, which is 1 at the middle of a side.
fn square(side: u32, colour: impl Fn(f32) -> [u8; 4]) -> Picture {
    let spots = (0..side * side).map(|at| UVec2::new(at % side, at / side).as_vec2() + 0.5);
    let pixels = spots.map(|spot| colour((spot * 2.0 / side as f32 - 1.0).length()));
    Picture {
        width: side,
        height: side,
        rgba: Vec::from_iter(pixels).into_flattened(),
    }
}

fn image_of(picture: Picture, format: TextureFormat) -> Image {
    let size = Extent3d {
        width: picture.width,
        height: picture.height,
        depth_or_array_layers: 1,
    };
    let usage = RenderAssetUsages::all();
    Image::new(size, TextureDimension::D2, picture.rgba, format, usage)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{art::Theme, dungeon::Setting};

    #[test]
    fn every_atlas_fits_the_texture() {
        let places = Setting::ALL.map(Atlas::Place);
        for atlas in places.into_iter().chain([Atlas::Bare(Theme::default())]) {
            let bytes = repacked(&atlas.picture()).len();
            assert!(bytes <= 4 * ATLAS_SIDE.pow(2) as usize, "{atlas:?}");
        }
    }
}
