//! Draws the dungeon and those in it. Nothing here decides anything.

mod actors;
mod camera;
mod contest;
mod far;
mod fog;
mod material;
mod patch;
mod sheets;
mod sparks;
mod sprites;
mod terrain;
mod tilemap;
mod tint;

use bevy::prelude::*;
use bevy_ecs_tilemap::TilemapPlugin;

use super::{level::aim_camera, states::Phase};

pub fn plugin(app: &mut App) {
    app.add_plugins((TilemapPlugin, material::plugin))
        .init_resource::<patch::Patch>()
        .init_resource::<sheets::Sheets>()
        .init_resource::<tilemap::Tilemap>()
        .init_resource::<sprites::SpriteList>()
        .add_systems(Startup, (camera::spawn, far::spawn))
        .add_systems(
            Update,
            (
                camera::follow,
                sheets::apply_theme,
                tilemap::grow_pool,
                tilemap::lay_tiles,
                far::paint,
                fog::paint,
                tint::paint,
                actors::draw_landmarks,
                contest::draw_things,
                contest::draw_creatures,
                actors::draw_explorers,
                sparks::draw,
                sprites::show,
            )
                .chain()
                .after(aim_camera)
                .in_set(Phase::Draw),
        );
}
