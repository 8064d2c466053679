//! `darkways play --benchmark`: measures the real window, and prints Markdown tables.

mod memory;
mod remote;
mod rooms;
mod tools;

use std::time::Duration;

use bevy::{prelude::*, window::PresentMode, winit::WinitSettings};

use self::remote::{LARGE, LARGEST, Remote, SMALL, frame_length, fresh, median};
use super::{
    camera::CameraRig,
    level::{CurrentLevel, FogMode},
    modes::{Celebration, HandOver, Play},
    tick::Clock,
};
use crate::{dungeon::Size, generate::GENERATORS};

/// The two sizes take turns this many times, so that a busy spell of the machine falls on both.
const TURNS: usize = 3;
const FRAMES: usize = 40;
const REBUILDS: usize = 500;

#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Walking,
    MapOpen,
    ZoomedOut,
    FastAi,
    Celebration,
}

const SCENES: [(Scene, &str); 5] = [
    (Scene::Walking, "Walking"),
    (Scene::MapOpen, "Map open"),
    (Scene::ZoomedOut, "Zoomed right out"),
    (Scene::FastAi, "AI at 1000×"),
    (Scene::Celebration, "Celebration"),
];

pub fn plugin(app: &mut App) {
    app.insert_resource(WinitSettings::continuous())
        .add_systems(Startup, |mut window: Single<&mut Window>| {
            window.present_mode = PresentMode::AutoNoVsync
        });
    Remote::attach(app, |game| {
        game.wait(30)?;
        knob_to_pixels(game)?;
        memory::measure(game)?;
        rooms::measure(game)?;
        frames(game)?;
        rebuilds(game)?;
        tools::measure(game)
    });
}

fn knob_to_pixels(game: &Remote) -> Option<()> {
    println!(
        "| Size | Setting | Frames from knob to pixels: median, most | Longest frame meanwhile | Peak memory so far |\n|---|---|---|---|---|"
    );
    let sizes = [SMALL, Size::new(257, 257), LARGE, LARGEST].into_iter();
    for (size, is_place) in sizes.flat_map(|size| [(size, false), (size, true)]) {
        let (mut counts, mut longest) = (Vec::new(), Duration::ZERO);
        for generator in GENERATORS.iter() {
            let frames = game.build(fresh(generator, size, is_place)?)?;
            counts.push(frames.len());
            longest = frames
                .into_iter()
                .chain(game.frame(|world| frame_length(world)))
                .fold(longest, Duration::max);
            game.wait(5)?;
        }
        counts.sort();
        println!(
            "| {size} | {} | {}, {} | {longest:.0?} | {} |",
            if is_place { "any" } else { "none" },
            counts[counts.len() / 2],
            counts.last()?,
            memory::figure("VmHWM")
        );
    }
    Some(())
}

fn frames(game: &Remote) -> Option<()> {
    println!("\n| Median frame | {SMALL} | {LARGEST} | Ratio |\n|---|---|---|---|");
    for (scene, name) in SCENES {
        let mut lengths = [Vec::new(), Vec::new()];
        for _ in 0..TURNS {
            for (lengths, size) in lengths.iter_mut().zip([SMALL, LARGEST]) {
                lengths.extend(scene.measure(game, size)?);
            }
        }
        let [small, largest] = lengths.map(median);
        println!(
            "| {name} | {small:.1?} | {largest:.1?} | {:.2} |",
            largest.div_duration_f32(small)
        );
    }
    println!("\nPeak memory: {}", memory::figure("VmHWM"));
    Some(())
}

impl Scene {
    fn measure(self, game: &Remote, size: Size) -> Option<Vec<Duration>> {
        let mut lengths = Vec::new();
        while lengths.len() < FRAMES {
            self.set_up(game, size)?;
            // A fast AI soon finishes a small dungeon, and its celebration is another scene.
            while lengths.len() < FRAMES {
                let (length, celebrating) = game.frame(|world| {
                    (
                        frame_length(world),
                        world.contains_resource::<Celebration>(),
                    )
                })?;
                lengths.push(length);
                if celebrating != (self == Self::Celebration) {
                    break;
                }
            }
        }
        Some(lengths)
    }

    fn set_up(self, game: &Remote, size: Size) -> Option<()> {
        game.send(Play)?;
        game.build(fresh(GENERATORS[0], size, true)?)?;
        game.frame(move |world| {
            *world.resource_mut::<FogMode>() = if self == Self::MapOpen {
                FogMode::Lifted
            } else {
                FogMode::Fog
            };
            world.resource_mut::<Clock>().speed = if self == Self::FastAi {
                *Clock::SPEEDS.end()
            } else {
                1.0
            };
        })?;
        game.wait(2)?;
        game.frame(move |world| {
            let mut rig = world.resource_mut::<CameraRig>();
            rig.reset_zoom();
            if self == Self::ZoomedOut {
                rig.zoom(f32::EPSILON, Vec2::ZERO);
            }
            rig.cut();
        })?;
        game.wait(15)?;
        match self {
            Self::Celebration => game.frame(|world| {
                world.insert_resource(Celebration::new(
                    world.resource::<CurrentLevel>().level.clone(),
                    FogMode::Fog,
                ))
            }),
            _ => game.send(HandOver::Toggle),
        }?;
        game.wait(1)
    }
}

fn rebuilds(game: &Remote) -> Option<()> {
    println!("\n| Rebuilds | Entities | Memory |\n|---|---|---|");
    game.send(Play)?;
    let sizes = [
        SMALL,
        Size::new(161, 101),
        Size::new(513, 257),
        LARGE,
        Size::new(51, 33),
    ];
    for (count, (generator, size)) in
        (1..=REBUILDS).zip(GENERATORS.iter().cycle().zip(sizes.iter().cycle()))
    {
        game.build(fresh(generator, *size, count % 4 != 0)?)?;
        if count % 100 == 0 {
            let entities = game.frame(|world| world.query::<Entity>().iter(world).count())?;
            println!("| {count} | {entities} | {} |", memory::figure("VmRSS"));
        }
    }
    Some(())
}
