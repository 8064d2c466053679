//! The game: everything that needs Bevy.
//!
//! [`logic`] runs with no window, so that tests can drive it; the rest draws and sounds what it does.

#[cfg(not(target_family = "wasm"))]
mod benchmark;
pub mod camera;
pub mod dialog;
pub mod disk;
pub mod explorer;
pub mod file_dialog;
pub mod input;
mod job;
pub mod keys;
pub mod level;
pub mod modes;
pub mod notice;
mod opening;
mod platform;
mod power;
pub mod request;
pub mod settings;
pub mod shortcuts;
#[cfg(feature = "sound")]
mod sound;
pub mod source;
pub mod states;
pub mod tick;
pub mod ui;
mod view;
mod window;
pub mod workshop;

use std::process::ExitCode;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

use self::settings::Settings;
#[cfg(target_family = "wasm")]
pub use self::window::launch_from_link;
use crate::{launch::Launch, store::Store};

/// Opens the window and plays until it is closed.
pub fn run(launch: Launch) -> ExitCode {
    let mut app = App::new();
    // The benchmark neither reads nor changes the player's files.
    let benchmarking = launch.benchmark;
    settings::load(&mut app, (!benchmarking).then(Store::platform));
    app.add_plugins(window::plugin);
    let is_plain = launch.level.is_none() && launch.mode.is_none() && !launch.ai && !benchmarking;
    logic(&mut app, launch);
    if is_plain && !app.world().resource::<Settings>().reduced_motion {
        workshop::show_intro(app.world_mut());
    }
    app.add_plugins((view::plugin, ui::plugin));
    if benchmarking {
        #[cfg(not(target_family = "wasm"))]
        app.add_plugins(benchmark::plugin);
    } else {
        app.add_plugins((power::plugin, file_dialog::use_the_systems));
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
    app.add_plugins((
        states::plugin,
        request::plugin,
        input::plugin,
        notice::plugin,
        disk::plugin,
        settings::plugin,
        file_dialog::plugin,
        level::plugin,
        tick::plugin,
        workshop::plugin,
        modes::plugin,
        shortcuts::plugin,
    ));
    opening::open(app.world_mut(), launch);
}
