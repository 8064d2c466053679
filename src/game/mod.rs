//! The game: everything that needs Bevy.
//!
//! [`logic`] runs with no window, so that tests can drive it; the rest draws and sounds what it does.

mod benchmark;
pub mod command;
pub mod explorer;
pub mod input;
mod job;
pub mod lens;
pub mod modes;
pub mod notice;
mod power;
pub mod settings;
#[cfg(feature = "sound")]
mod sound;
pub mod stage;
pub mod tick;
mod ui;
mod view;
mod window;
pub mod workshop;

use std::process::ExitCode;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

use crate::{launch::Launch, store::Store};

/// The parts of `Update`, in order. The interface is drawn after it, and orders are carried out in
/// `Last`, so that a knob's dungeon is being built while the frame that turned it is drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Input,
    /// Work that has finished in the background comes in.
    Collect,
    Tick,
    /// The modes respond to what happened in this frame's ticks.
    Respond,
    Draw,
}

/// Opens the window and plays until it is closed.
pub fn run(launch: Launch) -> ExitCode {
    let mut app = App::new();
    // The benchmark neither reads nor changes the player's files.
    let benchmarking = launch.benchmark;
    settings::load(&mut app, (!benchmarking).then(Store::platform));
    app.add_plugins(window::plugin);
    logic(&mut app, launch);
    app.add_plugins((view::plugin, ui::plugin));
    if benchmarking {
        app.add_plugins(benchmark::plugin);
    } else {
        app.add_plugins(power::plugin);
        #[cfg(feature = "sound")]
        app.add_plugins(sound::plugin);
    }
    use_one_thread_for_frames(&mut app);
    if app.run().is_success() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

/// A frame's systems are so light that handing them to other threads costs more than it saves.
fn use_one_thread_for_frames(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        if let Some(mut schedules) = sub_app.world_mut().get_resource_mut::<Schedules>() {
            for (_, schedule) in schedules.iter_mut() {
                schedule.set_executor(SingleThreadedExecutor::new());
            }
        }
    }
}

/// Adds input, the rules and the modes to an app whose settings are [loaded](settings::load).
pub fn logic(app: &mut App, launch: Launch) {
    app.configure_sets(
        Update,
        (
            Phase::Input,
            Phase::Collect,
            Phase::Tick,
            Phase::Respond,
            Phase::Draw,
        )
            .chain(),
    )
    .add_plugins((
        command::plugin,
        input::plugin,
        notice::plugin,
        settings::plugin,
        stage::plugin,
        tick::plugin,
        workshop::plugin,
        modes::plugin,
    ));
    modes::open(app.world_mut(), launch);
}
