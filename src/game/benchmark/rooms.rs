//! Times a frame in the busiest lit room of each setting against one in a bare room.

use std::time::Duration;

use bevy::prelude::*;

use super::remote::{LARGEST, Remote, SMALL, frame_length, median};
use crate::{
    dice::Seed,
    dungeon::{Level, Pos, Rect as Tiles, Setting, Size},
    explore::Knowledge,
    game::{
        camera::CameraRig,
        level::{CurrentLevel, FogMode},
        modes::Play,
    },
    generate::{GENERATORS, Pipeline, Recipe},
    rules::Body,
};

const TURNS: usize = 3;
const FRAMES: usize = 30;
/// Far enough from the map's edges that the dungeon fills the window.
const CLEAR_OF_EDGES: Pos = Pos::new(14, 10);

pub fn measure(game: &Remote) -> Option<()> {
    println!(
        "\n| Median frame | Bare room | Busiest lit room | Ratio | The same at {LARGEST} | Ratio to {SMALL} |\n|---|---|---|---|---|---|"
    );
    for setting in Setting::ALL {
        let crowded = Pipeline::default()
            .with_setting(setting)
            .with_knob(Pipeline::PROPS.key, 100)
            .ok()?;
        let scenes = [
            (Pipeline::default(), SMALL),
            (crowded.clone(), SMALL),
            (crowded, LARGEST),
        ];
        let mut lengths = [(); 3].map(|()| Vec::new());
        for _ in 0..TURNS {
            for (lengths, (pipeline, size)) in lengths.iter_mut().zip(scenes.clone()) {
                lengths.extend(frames_in_busiest_room(game, pipeline, size)?);
            }
        }
        let [bare, busy, largest] = lengths.map(median);
        println!(
            "| {} | {bare:.1?} | {busy:.1?} | {:.2} | {largest:.1?} | {:.2} |",
            setting.title(),
            busy.div_duration_f32(bare),
            largest.div_duration_f32(busy)
        );
    }
    Some(())
}

fn frames_in_busiest_room(game: &Remote, pipeline: Pipeline, size: Size) -> Option<Vec<Duration>> {
    let mut recipe = Recipe::new(GENERATORS[0]).with_seed(Seed(1));
    recipe.pipeline = pipeline;
    game.send(Play)?;
    game.build(recipe.with_size(size).ok()?)?;
    game.frame(|world| {
        let spot = busiest_spot(&world.resource::<CurrentLevel>().level);
        let mut explorers = world.query::<(&mut Body, &mut Knowledge)>();
        for (mut body, mut knowledge) in explorers.iter_mut(world) {
            (*body, *knowledge) = (
                Body::new(spot, body.sight),
                Knowledge::new(knowledge.size()),
            );
        }
        *world.resource_mut::<FogMode>() = FogMode::Fog;
        let mut rig = world.resource_mut::<CameraRig>();
        rig.reset_zoom();
        rig.cut();
    })?;
    game.wait(8)?;
    (0..FRAMES)
        .map(|_| game.frame(|world| frame_length(world)))
        .collect()
}

/// The floor with the most lights, props and open ground around it, in the map's top-left corner.
fn busiest_spot(level: &Level) -> Pos {
    let far = Pos::new(
        SMALL.width - CLEAR_OF_EDGES.x,
        SMALL.height - CLEAR_OF_EDGES.y,
    );
    let weight = |pos: Pos| {
        u32::from(!level.tiles.at(pos).is_wall())
            + 4 * u32::from(level.props.at(pos).is_some())
            + 4 * level.glow_at(pos).map_or(0, |glow| u32::from(glow.radius))
    };
    let spots = Tiles::spanning(CLEAR_OF_EDGES, far).positions();
    spots
        .filter(|&pos| level.tiles.at(pos).is_plain_floor() && pos != level.flame)
        .max_by_key(|&pos| Tiles::around(pos, 7).positions().map(weight).sum::<u32>())
        .unwrap_or(level.start)
}
