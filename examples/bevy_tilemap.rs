//! A level in a plain Bevy app, with a tile entity for each tile. It uses nothing of the game, so
//! your own app needs only `default-features = false`. Pass `--once` to close it after a moment.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_ecs_tilemap::prelude::*;
use darkways::{dungeon::Tile, generate::Recipe};

const SIDE: u32 = 12;

fn main() -> AppExit {
    let mut app = App::new();
    app.add_plugins((DefaultPlugins, TilemapPlugin))
        .add_systems(Startup, show_level);
    if std::env::args().any(|argument| argument == "--once") {
        app.add_systems(Update, close_soon);
    }
    app.run()
}

fn show_level(mut commands: Commands, mut images: ResMut<Assets<Image>>) -> Result {
    let level = Recipe::default().build()?;
    let size = TilemapSize::new(level.size().width as u32, level.size().height as u32);
    let (tilemap, mut storage) = (commands.spawn_empty().id(), TileStorage::empty(size));
    for pos in level.size().rect().positions() {
        let colour = match level.tiles[pos] {
            _ if pos == level.start || pos == level.flame => Color::srgb(1.0, 0.6, 0.2),
            Tile::Cave => Color::srgb(0.6, 0.5, 0.35),
            tile if tile.is_walkable() => Color::srgb(0.6, 0.55, 0.55),
            _ => Color::srgb(0.1, 0.1, 0.2),
        };
        // Darkways counts rows downward, and Bevy upward.
        let position = TilePos::new(pos.x as u32, size.y - 1 - pos.y as u32);
        let tile = commands.spawn(TileBundle {
            position,
            tilemap_id: TilemapId(tilemap),
            color: TileColor(colour),
            ..default()
        });
        storage.set(&position, tile.id());
    }
    let extent = Extent3d {
        width: SIDE,
        height: SIDE,
        depth_or_array_layers: 1,
    };
    let white = Image::new_fill(
        extent,
        TextureDimension::D2,
        &[255; 4],
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    let tile_size = TilemapTileSize::new(SIDE as f32, SIDE as f32);
    commands.entity(tilemap).insert(TilemapBundle {
        size,
        storage,
        tile_size,
        grid_size: tile_size.into(),
        texture: TilemapTexture::Single(images.add(white)),
        anchor: TilemapAnchor::Center,
        ..default()
    });
    commands.spawn(Camera2d);
    Ok(())
}

fn close_soon(mut frames: Local<u32>, mut exit: MessageWriter<AppExit>) {
    *frames += 1;
    if *frames == 10 {
        exit.write(AppExit::Success);
    }
}
