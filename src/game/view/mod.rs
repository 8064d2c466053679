//! Draws the dungeon and those in it. Nothing here decides anything.

mod actors;
mod camera;
mod contest;
mod far;
mod fires;
mod fog;
mod jolts;
mod light;
mod material;
mod motes;
mod patch;
mod secrets;
mod shading;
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
        .init_resource::<secrets::Secrets>()
        .init_resource::<shading::Daylight>()
        .init_resource::<light::Lamplight>()
        .init_resource::<jolts::Jolts>()
        .add_systems(Startup, (camera::spawn, far::spawn, sprites::spawn));
    let prepare = (
        jolts::notice,
        camera::follow,
        secrets::keep,
        shading::ease,
        light::ease_reach,
    );
    let ground = (
        sheets::load_atlas,
        tilemap::grow_pool,
        tilemap::lay_tiles,
        far::paint,
    );
    let light = (
        light::paint_lamps,
        light::paint_flames,
        fog::paint,
        tint::paint,
        shading::set,
    );
    let figures = (
        actors::draw_landmarks,
        actors::draw_keys,
        fires::draw,
        contest::draw_things,
        contest::draw_creatures,
        contest::draw_ghost,
        actors::draw_explorers,
        sparks::draw,
        motes::draw,
        jolts::draw,
        sprites::show,
    );
    let all = (
        prepare.chain(),
        ground.chain(),
        light.chain(),
        figures.chain(),
    );
    app.add_systems(Update, all.chain().after(aim_camera).in_set(Phase::Draw));
}
