//! Times a frame in the busiest lit room of each setting against one in a bare room.

use std::time::Duration;

use bevy::prelude::*;

use super::remote::{LARGEST, Remote, SMALL, frame_length, median};
use crate::{
    dice::Seed,
    dungeon::{Level, Pos, Rect as Tiles, Setting, Size},
    explore::{Knowledge, Sight},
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

#[derive(Default)]
struct Timing {
    frames: Vec<Duration>,
    /// Other programs disturb this less than they do the frames' lengths.
    cpu_ticks: u64,
}

impl Timing {
    fn add_frames(&mut self, game: &Remote) -> Option<()> {
        let before = cpu_ticks();
        for _ in 0..FRAMES {
            self.frames.push(game.frame(|world| frame_length(world))?);
        }
        self.cpu_ticks += cpu_ticks() - before;
        Some(())
    }
}

/// The time that Linux has given all our threads, or nothing on other systems.
fn cpu_ticks() -> u64 {
    let stat = std::fs::read_to_string("/proc/self/stat").unwrap_or_default();
    let after_name = stat.rsplit(')').next().unwrap_or_default();
    let user_and_system = after_name.split_whitespace().skip(11).take(2);
    user_and_system.flat_map(str::parse::<u64>).sum()
}

pub fn measure(game: &Remote) -> Option<()> {
    println!(
        "\n| Median frame | Bare room | Busiest lit room | Ratio | In CPU time | The same at {LARGEST} | Ratio to {SMALL} | In CPU time |\n|---|---|---|---|---|---|---|---|"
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
        let mut timings = [(); 3].map(|()| Timing::default());
        for _ in 0..TURNS {
            for (timing, (pipeline, size)) in timings.iter_mut().zip(scenes.clone()) {
                stand_in_busiest_room(game, pipeline, size)?;
                timing.add_frames(game)?;
            }
        }
        let [bare, busy, largest] = timings.map(|it| (median(it.frames), it.cpu_ticks));
        let ratios = |(frame, cpu): (Duration, u64), (base_frame, base_cpu): (Duration, u64)| {
            let cpu = match base_cpu {
                0 => "unknown".into(),
                _ => format!("{:.2}", cpu as f32 / base_cpu as f32),
            };
            format!(
                "{frame:.1?} | {:.2} | {cpu}",
                frame.div_duration_f32(base_frame)
            )
        };
        let (name, busier, larger) = (setting.title(), ratios(busy, bare), ratios(largest, busy));
        println!("| {name} | {:.1?} | {busier} | {larger} |", bare.0);
    }
    Some(())
}

fn stand_in_busiest_room(game: &Remote, pipeline: Pipeline, size: Size) -> Option<()> {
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
    game.wait(8)
}

/// The floor from which the most lights, props and open ground are in sight, in the map's top-left corner.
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
    let in_sight = |&spot: &Pos| {
        let (blocks_light, mut sum) = (|pos| level.tiles.at(pos).blocks_light(|| false), 0);
        Sight::default().look(spot, blocks_light, |pos| sum += weight(pos));
        sum
    };
    let (spots, distances) = (
        Tiles::spanning(CLEAR_OF_EDGES, far).positions(),
        level.distances(),
    );
    spots
        .filter(|&pos| level.tiles.at(pos).is_plain_floor() && pos != level.flame)
        .filter(|&pos| distances.to(pos).is_some())
        .max_by_key(in_sight)
        .unwrap_or(level.start)
}
