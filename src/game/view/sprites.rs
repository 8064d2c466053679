//! Sprites, listed afresh each frame and drawn as two meshes.
//!
//! The engine's own sprites take a material for each colour and size, and ours change both in every frame.

use bevy::{
    camera::visibility::NoFrustumCulling,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use super::{shading::Daylight, sheets::Sheets};
use crate::{
    art::{SHEET_COLUMNS, TILE},
    game::camera::{CameraRig, to_world},
};

/// What is drawn over what. Within a plane, things lower on the screen are in front.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Plane {
    Floor,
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

/// One of the two meshes. The spots of light lie under the figures.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Batch {
    Halos,
    Figures,
}

pub fn spawn(
    mut commands: Commands,
    (mut meshes, mut materials): (ResMut<Assets<Mesh>>, ResMut<Assets<ColorMaterial>>),
    sheets: Res<Sheets>,
) {
    let batches = [
        (Batch::Halos, &sheets.halo, 1.0),
        (Batch::Figures, &sheets.sprites, 2.0),
    ];
    for (batch, sheet, depth) in batches {
        commands.spawn((
            batch,
            Mesh2d(meshes.add(mesh_of(&[]))),
            MeshMaterial2d(materials.add(sheet.clone())),
            Transform::from_xyz(0.0, 0.0, depth),
            NoFrustumCulling,
        ));
    }
}

/// A sprite, placed on whole pixels of the screen.
#[derive(Clone, Copy, Default)]
struct Quad {
    /// In tiles.
    place: Rect,
    /// Its top left and bottom right in the texture.
    uv: [Vec2; 2],
    colour: LinearRgba,
}

fn mesh_of(quads: &[Quad]) -> Mesh {
    // The engine takes no empty mesh.
    let nothing = [Quad::default()];
    let quads = if quads.is_empty() { &nothing } else { quads };
    let corners = |from: Vec2, to: Vec2| [from, from.with_y(to.y), to, from.with_x(to.x)];
    let places = quads
        .iter()
        .flat_map(|it| corners(it.place.min, it.place.max));
    let uvs = quads.iter().flat_map(|it| corners(it.uv[0], it.uv[1]));
    let colours = quads.iter().flat_map(|it| [it.colour.to_vec4(); 4]);
    let indices = (0..quads.len() as u32).flat_map(|nth| [0, 1, 2, 0, 2, 3].map(|it| 4 * nth + it));
    Mesh::new(PrimitiveTopology::TriangleList, default())
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_POSITION,
            Vec::from_iter(places.map(|at| to_world(at, 0.0))),
        )
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, Vec::from_iter(uvs))
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, Vec::from_iter(colours))
        .with_inserted_indices(Indices::U32(indices.collect()))
}

pub fn show(
    mut sprites: ResMut<SpriteList>,
    (sheets, rig, daylight): (Res<Sheets>, Res<CameraRig>, Res<Daylight>),
    batches: Query<(&Batch, &Mesh2d)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let top = |draw: &SpriteDraw| draw.at.y - draw.size / 2.0;
    sprites.sort_by(|a, b| a.plane.cmp(&b.plane).then(top(a).total_cmp(&top(b))));
    let quad = |draw: &SpriteDraw| {
        let pixels = (draw.size * rig.scale()).round();
        let corner = (rig.to_pixels(draw.at) - pixels / 2.0).round();
        let mut uv = draw.cell.map_or([Vec2::ZERO, Vec2::ONE], |cell| {
            let Rect { min, max } = inside(cell);
            [min, max].map(|texel| texel / sheets.sprites_size)
        });
        if draw.mirrored {
            uv = [uv[0].with_x(uv[1].x), uv[1].with_x(uv[0].x)];
        }
        let alpha = draw.tint.alpha() * daylight.left_at(draw.at);
        Quad {
            place: Rect::from_corners(rig.to_tiles(corner), rig.to_tiles(corner + pixels)),
            uv,
            colour: draw.tint.to_linear().with_alpha(alpha),
        }
    };
    for (&batch, mesh) in &batches {
        let own = sprites
            .iter()
            .filter(|draw| draw.cell.is_none() == (batch == Batch::Halos));
        if let Some(mut mesh) = meshes.get_mut(mesh) {
            *mesh = mesh_of(&Vec::from_iter(own.map(quad)));
        }
    }
    sprites.clear();
}
