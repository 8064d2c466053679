//! Reads a level's rooms, doors and walls, edits it, and stores it with serde.

use darkways::{
    dice::Seed,
    dungeon::{Door, Level, Tile, outline},
    generate::{Generator, Pipeline, Recipe},
};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let recipe = Recipe::new(Generator::named("bsp")?).with_seed(Seed(7));
    let level = recipe
        .with_pipeline(Pipeline::default().with_any_setting())
        .build()?;

    let layout = level.layout();
    for (id, room) in layout.rooms() {
        let ways = layout.links().filter(|link| link.areas.contains(&id));
        let doors = Vec::from_iter(ways.map(|link| link.door.key()));
        println!("{}: {doors:?}", room.name.as_deref().unwrap_or("A room"));
    }
    println!("{} loops of wall", outline::walls(&level.tiles).count());

    // An edit is checked, and the areas, links and shortest way follow it.
    let plain_doors = layout.links().filter(|link| link.door == Door::Plain);
    let leaves = Vec::from_iter(plain_doors.flat_map(|link| link.tiles).copied());
    let level = level.edit(|level| {
        for leaf in leaves {
            level.tiles[leaf] = Tile::Corridor;
        }
    })?;
    assert!(level.layout().links().all(|link| link.door != Door::Plain));

    let stored = serde_json::to_string(&level)?;
    assert!(serde_json::from_str::<Level>(&stored)? == level);
    println!("{} bytes stored", stored.len());
    Ok(())
}
