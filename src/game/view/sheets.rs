//! The art, as the engine's textures.

use std::collections::HashMap;

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages},
};

use crate::{
    art::{self, Picture, Theme},
    game::level::CurrentLevel,
};

#[derive(Resource)]
pub struct Sheets {
    /// In the level's theme.
    pub tiles: Handle<Image>,
    pub sprites: Handle<Image>,
    /// The tilemap keeps its own copy of every sheet for good, so each theme gets only one.
    themes: HashMap<Theme, Handle<Image>>,
}

impl FromWorld for Sheets {
    fn from_world(world: &mut World) -> Self {
        Self {
            tiles: default(),
            sprites: world.add_asset(image_of(art::sprite_sheet())),
            themes: default(),
        }
    }
}

pub fn apply_theme(
    current: Res<CurrentLevel>,
    mut sheets: ResMut<Sheets>,
    mut images: ResMut<Assets<Image>>,
) {
    let sheet = sheets
        .themes
        .entry(current.theme)
        .or_insert_with(|| images.add(image_of(art::tile_sheet(current.theme))));
    sheets.tiles = sheet.clone();
}

fn image_of(picture: Picture) -> Image {
    let size = Extent3d {
        width: picture.width,
        height: picture.height,
        depth_or_array_layers: 1,
    };
    let mut image = Image::new(
        size,
        TextureDimension::D2,
        picture.rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::all(),
    );
    image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
    image.sampler = ImageSampler::nearest();
    image
}
