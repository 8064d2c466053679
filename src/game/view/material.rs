//! The material that lights the dungeon, and the textures that it reads.

use bevy::{
    asset::{RenderAssetUsages, load_internal_asset, uuid_handle},
    ecs::system::SystemParam,
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{
        AsBindGroup, Extent3d, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError,
        TextureDimension, TextureFormat,
    },
    shader::{ShaderDefVal, ShaderRef},
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPipeline, Material2dPlugin},
};
use bevy_ecs_tilemap::prelude::{MaterialTilemap, MaterialTilemapKey, MaterialTilemapPlugin};

use super::patch::{Detail, NEAR_LIGHT, NEAR_TEXTURE, Patch};
use crate::dungeon::{Pos, Rect as Tiles, Size};

const SHADER: Handle<Shader> = uuid_handle!("5d1c6f0e-8a47-4b1d-9c33-7e2f4a90b6d1");

pub type NearMaterial = Lit<true>;
pub type FarMaterial = Lit<false>;

/// The shader's `Shading`.
#[derive(ShaderType, Clone, Copy, Debug, Default)]
pub struct Shading {
    /// The light everywhere on the open map.
    pub ambient: Vec3,
    /// How much of the lamps' light is used.
    pub lamps: f32,
    /// The pixel at the patch's top-left corner.
    pub origin: Vec2,
    pub uv_per_pixel: Vec2,
    /// The middle of the last texel painted. What lies beyond it must not bleed into the map's edge.
    pub last_uv: Vec2,
    /// From a place in the fog's texture to the same place in the light's.
    pub light_per_uv: Vec2,
    /// The pixel at the map's top-left corner.
    pub map_origin: Vec2,
    /// The pixel that the dark closes in on.
    pub pot: Vec2,
    pub tiles_per_pixel: f32,
    /// The distance from `pot` in tiles beyond which all is black.
    pub last_light: f32,
    /// Screen pixels to a texel of the art.
    pub sharpness: f32,
    /// 0 under fog, 1 with the map open.
    pub daylight: f32,
    pub flicker: f32,
    /// How far the celebration has spread, from 0 to past 1.
    pub wave: f32,
    /// How bright the wave's front is.
    pub crest: f32,
    pub tinted: f32,
    pub seconds: f32,
    /// Which frame the cells that move are at.
    pub frame: u32,
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Debug, Default)]
pub struct Lit<const TILES: bool> {
    #[uniform(0)]
    shading: Shading,
    #[texture(1)]
    #[sampler(2)]
    fog: Handle<Image>,
    #[texture(3)]
    light: Handle<Image>,
    #[texture(4)]
    tint: Handle<Image>,
    #[texture(5)]
    picture: Handle<Image>,
}

impl MaterialTilemap for NearMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn specialize(descriptor: &mut RenderPipelineDescriptor, _: MaterialTilemapKey<Self>) {
        configure(
            descriptor,
            ["TILES".into(), ShaderDefVal::UInt("LIT_GROUP".into(), 3)],
        );
    }
}

impl Material2d for FarMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        _: &Material2dPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        configure(descriptor, [ShaderDefVal::UInt("LIT_GROUP".into(), 2)]);
        Ok(())
    }
}

fn configure(
    descriptor: &mut RenderPipelineDescriptor,
    defs: impl IntoIterator<Item = ShaderDefVal>,
) {
    if let Some(fragment) = &mut descriptor.fragment {
        fragment.shader_defs.extend(defs);
        // The dungeon is opaque, and blending is dear in software.
        for target in fragment.targets.iter_mut().flatten() {
            target.blend = None;
        }
    }
}

/// One of the textures that cover the patch.
#[derive(Clone, Copy)]
pub enum Layer {
    Fog,
    /// It has [`Patch::grain`] texels along a tile.
    Light,
    Tint,
    Picture,
}

#[derive(Resource)]
pub struct Materials {
    pub near: Handle<NearMaterial>,
    pub far: Handle<FarMaterial>,
    /// By [`Detail`], then by [`Layer`].
    textures: [[Handle<Image>; 4]; 2],
}

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "lit.wesl", Shader::from_wesl);
    app.add_plugins((
        MaterialTilemapPlugin::<NearMaterial>::default(),
        Material2dPlugin::<FarMaterial>::default(),
    ))
    .init_resource::<Materials>();
}

impl FromWorld for Materials {
    fn from_world(world: &mut World) -> Self {
        let blank = |size| {
            Image::new_fill(
                extent(size),
                TextureDimension::D2,
                &[0; 4],
                TextureFormat::Rgba8Unorm,
                RenderAssetUsages::all(),
            )
        };
        let unused = Size::new(1, 1);
        let textures = [
            [NEAR_TEXTURE, NEAR_LIGHT, NEAR_TEXTURE, unused],
            [unused; 4],
        ]
        .map(|sizes| sizes.map(|size| world.add_asset(blank(size))));
        let [near, far] = textures.clone();
        Self {
            near: world.add_asset(Lit::reading(near)),
            far: world.add_asset(Lit::reading(far)),
            textures,
        }
    }
}

impl<const TILES: bool> Lit<TILES> {
    fn reading([fog, light, tint, picture]: [Handle<Image>; 4]) -> Self {
        Self {
            shading: default(),
            fog,
            light,
            tint,
            picture,
        }
    }
}

fn extent(size: Size) -> Extent3d {
    Extent3d {
        width: size.width as u32,
        height: size.height as u32,
        depth_or_array_layers: 1,
    }
}

/// Paints the textures of the current patch.
#[derive(SystemParam)]
pub struct PatchTextures<'w> {
    pub patch: Res<'w, Patch>,
    materials: Res<'w, Materials>,
    images: ResMut<'w, Assets<Image>>,
    near: ResMut<'w, Assets<NearMaterial>>,
    far: ResMut<'w, Assets<FarMaterial>>,
}

impl PatchTextures<'_> {
    /// The size of a texture, of which the patch uses the top left.
    pub fn size(&self, layer: Layer) -> Size {
        let texels = self.patch.texels();
        match (self.patch.detail, layer) {
            (Detail::Far, _) => Size::new(texels.width.max(1), texels.height.max(1)),
            (Detail::Near, Layer::Light) => NEAR_LIGHT,
            (Detail::Near, _) => NEAR_TEXTURE,
        }
    }

    pub fn paint(&mut self, layer: Layer, paint: impl FnOnce(&mut Sheet)) {
        let size = self.size(layer);
        let handle = &self.materials.textures[self.patch.detail as usize][layer as usize];
        let Some(mut image) = self.images.get_mut(handle) else {
            return;
        };
        if image.texture_descriptor.size != extent(size) {
            image.resize(extent(size));
        }
        if let Some(bytes) = &mut image.data {
            paint(&mut Sheet {
                patch: *self.patch,
                width: size.width as usize,
                texels: bytes.as_chunks_mut().0,
            });
        }
    }

    pub fn set_shading(&mut self, shading: Shading) {
        if self.patch.detail == Detail::Near {
            if let Some(mut material) = self.near.get_mut(&self.materials.near) {
                material.shading = shading;
            }
        } else if let Some(mut material) = self.far.get_mut(&self.materials.far) {
            material.shading = shading;
        }
    }
}

/// A texture, addressed by the tiles that it lies over.
pub struct Sheet<'a> {
    patch: Patch,
    width: usize,
    texels: &'a mut [[u8; 4]],
}

impl Sheet<'_> {
    /// Changes each texel of the light over `tiles`, given which of the map's samples it is.
    #[inline]
    pub fn edit_samples(&mut self, tiles: Tiles, mut edit: impl FnMut(Pos, &mut [u8; 4])) {
        let Patch {
            tiles: all, grain, ..
        } = self.patch;
        let tiles = tiles.overlap(all);
        if tiles.is_empty() {
            return;
        }
        let left = ((tiles.x - all.x) * grain) as usize;
        for y in tiles.y * grain..(tiles.bottom() + 1) * grain {
            let row = &mut self.texels[(y - all.y * grain) as usize * self.width + left..];
            for (texel, x) in row
                .iter_mut()
                .zip(tiles.x * grain..(tiles.right() + 1) * grain)
            {
                edit(Pos::new(x, y), texel);
            }
        }
    }

    /// Colours each texel over `tiles` by the tile that it stands for.
    #[inline]
    pub fn fill(&mut self, tiles: Tiles, mut colour: impl FnMut(Pos) -> [u8; 4]) {
        let area = self.patch.texels_over(tiles);
        for y in area.y..=area.bottom() {
            let row = &mut self.texels[y as usize * self.width + area.x as usize..]
                [..area.width as usize];
            for (texel, x) in row.iter_mut().zip(area.x..) {
                *texel = colour(self.patch.tile_of(Pos::new(x, y)));
            }
        }
    }
}
