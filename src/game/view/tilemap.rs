//! The dungeon up close: a pool of tilemap chunks that moves with the view.

use bevy::prelude::*;
use bevy_ecs_tilemap::{FrustumCulling, prelude::*};

use super::{
    material::{Materials, NearMaterial},
    patch::{Detail, Patch},
    shading::Daylight,
    sheets::Sheets,
    terrain::Terrain,
};
use crate::{
    art::{Cell, Stack, TILE},
    dungeon::{Pos, Rect as Tiles},
    explore::Knowledge,
    game::{
        camera::{corner, to_world},
        explorer::Watched,
        modes::Celebration,
    },
};

const CHUNK: i32 = 32;

/// The chunks that exist. They are reused for other places and other dungeons, never despawned.
#[derive(Resource, Default)]
pub struct Tilemap {
    chunks: Vec<Chunk>,
    /// Whether tiles that the fog would leave black were left out, which saves drawing them.
    is_foggy: bool,
}

struct Chunk {
    entity: Entity,
    /// In reading order.
    tiles: Vec<Entity>,
    /// The tiles of the map that it shows, if it is in use.
    shows: Option<Tiles>,
}

fn chunks_under(patch: &Patch) -> impl Iterator<Item = Tiles> + use<> {
    let chunk = |x: i32, y: i32| Pos::new(x / CHUNK, y / CHUNK);
    let tiles = patch.tiles;
    let chunks = match patch.detail {
        Detail::Near if !tiles.is_empty() => Tiles::spanning(
            chunk(tiles.x, tiles.y),
            chunk(tiles.right(), tiles.bottom()),
        ),
        _ => Tiles::default(),
    };
    chunks
        .positions()
        .map(|chunk| Tiles::new(chunk.x * CHUNK, chunk.y * CHUNK, CHUNK, CHUNK))
}

pub fn grow_pool(
    mut commands: Commands,
    mut tilemap: ResMut<Tilemap>,
    patch: Res<Patch>,
    materials: Res<Materials>,
    sheets: Res<Sheets>,
) {
    for _ in tilemap.chunks.len()..chunks_under(&patch).count() {
        let entity = commands.spawn_empty().id();
        let size = TilemapSize::new(CHUNK as u32, CHUNK as u32);
        let mut storage = TileStorage::empty(size);
        let tiles = Tiles::new(0, 0, CHUNK, CHUNK).positions().map(|pos| {
            // The tilemap counts its rows from the bottom.
            let position = TilePos::new(pos.x as u32, (CHUNK - 1 - pos.y) as u32);
            let tile = commands
                .spawn(TileBundle {
                    position,
                    tilemap_id: TilemapId(entity),
                    ..default()
                })
                .id();
            storage.set(&position, tile);
            tile
        });
        tilemap.chunks.push(Chunk {
            entity,
            tiles: tiles.collect(),
            shows: None,
        });
        commands
            .entity(entity)
            .insert(MaterialTilemapBundle::<NearMaterial> {
                size,
                storage,
                grid_size: TilemapGridSize::new(TILE as f32, TILE as f32),
                tile_size: TilemapTileSize::new(TILE as f32, TILE as f32),
                texture: TilemapTexture::Single(sheets.tiles.clone()),
                material: materials.near.clone().into(),
                anchor: TilemapAnchor::TopLeft,
                transform: Transform::from_scale(Vec3::splat(1.0 / TILE as f32)),
                render_settings: TilemapRenderSettings {
                    render_chunk_size: UVec2::splat(CHUNK as u32),
                    ..default()
                },
                frustum_culling: FrustumCulling(false),
                ..default()
            });
    }
}

/// Puts a whole stack in one tile, for the shader to blend. The index holds the two lowest cells,
/// in 12 bits each. Each part of the colour holds another, and in bit 12 whether it moves. Above
/// that, red has how many cells there are, and green whether the two lowest move.
fn pack(stack: Stack) -> (u32, Color) {
    const { assert!(Stack::MOST == 6) };
    let cell = |layer: usize| stack.cells().get(layer).copied().unwrap_or(Cell::from(0));
    let number = |layer| u32::from(cell(layer).first);
    let moves = |layer| u32::from(cell(layer).frames > 1);
    let mut parts = [2, 3, 4, 5].map(|layer| number(layer) | moves(layer) << 12);
    parts[0] |= (stack.cells().len() as u32) << 13;
    parts[1] |= moves(0) << 13 | moves(1) << 14;
    let colour = LinearRgba::from_f32_array(parts.map(|part| part as f32));
    (number(0) | number(1) << 12, colour.into())
}

/// The fog thins out no farther than one tile from what has been seen.
fn is_near_known(knowledge: &Knowledge, pos: Pos) -> bool {
    let mut near = Tiles::around(pos, 1)
        .overlap(knowledge.seen_bounds())
        .positions();
    near.any(|pos| knowledge.tile(pos).is_some())
}

pub fn lay_tiles(
    mut tilemap: ResMut<Tilemap>,
    patch: Res<Patch>,
    terrain: Terrain,
    (daylight, celebration): (Res<Daylight>, Option<Res<Celebration>>),
    watched: Query<Ref<Knowledge>, With<Watched>>,
    mut chunks: Query<(&mut Transform, &mut Visibility)>,
    mut tiles: Query<(&mut TileTextureIndex, &mut TileColor, &mut TileVisible)>,
) {
    let mut wanted: Vec<Tiles> = chunks_under(&patch).collect();
    for chunk in &mut tilemap.chunks {
        let kept = wanted.iter().position(|&area| chunk.shows == Some(area));
        chunk.shows = kept.map(|index| wanted.swap_remove(index));
    }
    let (map, changed) = (terrain.tiles().size().rect(), terrain.changed());
    let is_foggy = daylight.share == 0.0 && celebration.is_none();
    let fog_has_moved = std::mem::replace(&mut tilemap.is_foggy, is_foggy) != is_foggy
        || is_foggy && watched.iter().any(|knowledge| knowledge.is_changed());
    let known = Vec::from_iter(watched.iter().map(Ref::into_inner));
    let shows =
        |pos| map.contains(pos) && (!is_foggy || known.iter().any(|it| is_near_known(it, pos)));
    let mut newcomers = wanted.into_iter();
    for chunk in &mut tilemap.chunks {
        let Ok((mut transform, mut visibility)) = chunks.get_mut(chunk.entity) else {
            continue;
        };
        let is_new = chunk.shows.is_none();
        chunk.shows = chunk.shows.or_else(|| newcomers.next());
        visibility.set_if_neq(if chunk.shows.is_some() {
            Visibility::Visible
        } else {
            Visibility::Hidden
        });
        let Some(area) = chunk
            .shows
            .filter(|area| is_new || fog_has_moved || !area.overlap(changed).is_empty())
        else {
            continue;
        };
        if is_new {
            transform.translation = to_world(corner(area.corner()), 0.0);
        }
        for (pos, &tile) in area.positions().zip(&chunk.tiles) {
            let Ok((mut index, mut colour, mut visible)) = tiles.get_mut(tile) else {
                continue;
            };
            let has_turned = visible.set_if_neq(TileVisible(shows(pos)));
            if visible.0 && (is_new || has_turned || changed.contains(pos)) {
                let (lowest, others) = pack(terrain.stack_at(pos));
                index.set_if_neq(TileTextureIndex(lowest));
                if colour.0 != others {
                    colour.0 = others;
                }
            }
        }
    }
}
