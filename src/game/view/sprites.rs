//! Sprites, listed afresh each frame and shown with a pool of entities.

use bevy::prelude::*;

use super::{shading::Daylight, sheets::Sheets};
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
    /// A cell of the sprite sheet, or none for a soft spot of light.
    pub cell: Option<u32>,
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
            cell: Some(cell),
            at,
            plane,
            tint: Color::WHITE,
            size: 1.0,
            mirrored: false,
        }
    }
}

/// A hair inside a cell, so that its neighbours never show at the edge.
fn inside(cell: u32) -> Rect {
    let corner = UVec2::new(cell % SHEET_COLUMNS, cell / SHEET_COLUMNS) * TILE;
    URect::from_corners(corner, corner + TILE)
        .as_rect()
        .inflate(-0.02)
}

/// This frame's sprites.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct SpriteList(Vec<SpriteDraw>);

/// One of the entities that [`show`] keeps.
#[derive(Component)]
pub struct Pooled;

pub fn show(
    mut commands: Commands,
    mut sprites: ResMut<SpriteList>,
    (sheets, rig, daylight): (Res<Sheets>, Res<CameraRig>, Res<Daylight>),
    mut pool: Query<(&mut Sprite, &mut Transform, &mut Visibility), With<Pooled>>,
) {
    let mut pool = pool.iter_mut();
    for (order, draw) in sprites.drain(..).enumerate() {
        let pixels = (draw.size * rig.scale()).round();
        let sheet = draw.cell.map_or(&sheets.halo, |_| &sheets.sprites);
        let sprite = Sprite {
            image: sheet.clone(),
            rect: draw.cell.map(inside),
            custom_size: Some(Vec2::splat(pixels / rig.scale())),
            color: (draw.tint).with_alpha(draw.tint.alpha() * daylight.left_at(draw.at)),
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
            None => drop(commands.spawn((Pooled, sprite, transform))),
        }
    }
    for (.., mut visibility) in pool {
        visibility.set_if_neq(Visibility::Hidden);
    }
}
