//! The dungeon from afar: one picture, with a texel for each tile or group of tiles.

use bevy::prelude::*;

use super::{
    material::{Layer, Materials, PatchTextures},
    patch::Detail,
    terrain::Terrain,
};
use crate::{
    art::{Overview, overview_colour},
    dungeon::Tile,
    game::camera::{corner, extent, to_world},
};

#[derive(Component)]
pub struct FarPicture;

pub fn spawn(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, materials: Res<Materials>) {
    commands.spawn((
        FarPicture,
        Mesh2d(meshes.add(Rectangle::default())),
        MeshMaterial2d(materials.far.clone()),
    ));
}

pub fn paint(
    mut textures: PatchTextures,
    terrain: Terrain,
    picture: Single<(&mut Transform, &mut Visibility), With<FarPicture>>,
) {
    let patch = *textures.patch;
    let (mut transform, mut visibility) = picture.into_inner();
    visibility.set_if_neq(if patch.detail == Detail::Far {
        Visibility::Visible
    } else {
        Visibility::Hidden
    });
    if patch.detail == Detail::Near || !(textures.patch.is_changed() || terrain.is_new()) {
        return;
    }
    transform.translation = to_world(
        corner(patch.tiles.corner()) + extent(patch.tiles) / 2.0,
        0.0,
    );
    transform.scale = extent(patch.tiles).extend(1.0);
    let (overview, tiles) = (
        Overview::of(terrain.scenery(), terrain.theme()),
        terrain.tiles(),
    );
    let [red, green, blue] = overview_colour(Tile::Door, terrain.theme());
    textures.paint(Layer::Picture, |sheet| match patch.stride {
        1 => sheet.fill(patch.tiles, |pos| match tiles[pos] {
            Tile::SecretDoor if terrain.is_open(pos) => [red, green, blue, u8::MAX],
            _ => overview.colour(pos),
        }),
        _ => sheet.fill(patch.tiles, |pos| overview.blend(pos)),
    });
}
