//! Draws the dungeon and those in it. Nothing here decides anything.

mod camera;
mod cast;
mod contest;
mod far;
mod figures;
mod light;
mod material;
mod patch;
mod sheets;
mod sparks;
mod terrain;
mod tilemap;
mod tint;

use bevy::prelude::*;
use bevy_ecs_tilemap::TilemapPlugin;

use super::{Phase, stage};

pub fn plugin(app: &mut App) {
    app.add_plugins((TilemapPlugin, material::plugin))
        .init_resource::<patch::Patch>()
        .init_resource::<sheets::Sheets>()
        .init_resource::<tilemap::Tilemap>()
        .init_resource::<figures::Figures>()
        .add_systems(Startup, (camera::spawn, far::spawn))
        .add_systems(
            Update,
            (
                camera::follow,
                sheets::apply_theme,
                tilemap::grow_pool,
                tilemap::lay_tiles,
                far::paint,
                light::paint,
                tint::paint,
                cast::draw_landmarks,
                contest::draw_things,
                contest::draw_creatures,
                cast::draw_explorers,
                sparks::draw,
                figures::show,
            )
                .chain()
                .after(stage::aim_lens)
                .in_set(Phase::Draw),
        );
}
