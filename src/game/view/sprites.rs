//! Sprites, listed afresh each frame and shown with a pool of entities.

use bevy::prelude::*;

use super::sheets::Sheets;
use crate::{
    art::{SHEET_COLUMNS, TILE},
    game::camera::{CameraRig, to_world},
};

/// What is drawn over what. Within a plane, things lower on the screen are in front.
#[derive(Clone, Copy)]
pub enum Plane {
    Floor = 1,
    Standing,
    Air,
}

#[derive(Clone, Copy)]
pub struct SpriteDraw {
    pub cell: u32,
    /// Its middle, in tiles.
    pub at: Vec2,
    pub plane: Plane,
    pub tint: Color,
    /// Its side, in tiles.
    pub size: f32,
    pub mirrored: bool,
}

impl SpriteDraw {
    pub fn new(cell: u32, at: Vec2, plane: Plane) -> Self {
        Self {
            cell,
            at,
            plane,
            tint: Color::WHITE,
            size: 1.0,
            mirrored: false,
        }
    }
}

/// This frame's sprites.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct SpriteList(Vec<SpriteDraw>);

pub fn show(
    mut commands: Commands,
    mut sprites: ResMut<SpriteList>,
    (sheets, rig): (Res<Sheets>, Res<CameraRig>),
    mut pool: Query<(&mut Sprite, &mut Transform, &mut Visibility)>,
) {
    let mut pool = pool.iter_mut();
    for (order, draw) in sprites.drain(..).enumerate() {
        let cell = UVec2::new(draw.cell % SHEET_COLUMNS, draw.cell / SHEET_COLUMNS) * TILE;
        let pixels = (draw.size * rig.scale()).round();
        let sprite = Sprite {
            image: sheets.sprites.clone(),
            // A hair inside the cell, so that its neighbours never show at the edge.
            rect: Some(
                URect::from_corners(cell, cell + TILE)
                    .as_rect()
                    .inflate(-0.02),
            ),
            custom_size: Some(Vec2::splat(pixels / rig.scale())),
            color: draw.tint,
            flip_x: draw.mirrored,
            ..default()
        };
        let corner = (rig.to_pixels(draw.at) - pixels / 2.0).round();
        let down_screen = (corner.y / rig.area.max.y).clamp(0.0, 1.0);
        let depth = draw.plane as u8 as f32 + down_screen * 0.5 + order as f32 * 1e-6;
        let transform =
            Transform::from_translation(to_world(rig.to_tiles(corner + pixels / 2.0), depth));
        match pool.next() {
            Some(mut slot) => {
                (*slot.0, *slot.1, *slot.2) = (sprite, transform, Visibility::Visible)
            }
            None => drop(commands.spawn((sprite, transform))),
        }
    }
    for (.., mut visibility) in pool {
        visibility.set_if_neq(Visibility::Hidden);
    }
}
