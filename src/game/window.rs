//! Opens the window, and says what to do when it cannot be opened.

use std::{panic, process};

use bevy::{
    app::{PanicHandlerPlugin, TaskPoolThreadAssignmentPolicy},
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    window::{MonitorSelection, WindowCreated, WindowMode, WindowResized},
    winit::WINIT_WINDOWS,
};
use winit::window::Icon;

use super::{level::CurrentLevel, settings::Settings, states::Phase};
use crate::art::{self, Picture};

const TITLE: &str = "Darkways";
const SMALLEST_REMEMBERED: UVec2 = UVec2::new(640, 480);
const LARGEST_REMEMBERED: UVec2 = UVec2::new(7680, 4320);

const NO_DISPLAY: &str = "there is no display to open a window on.\n\
    Run it from a desktop session (under Wayland, with XWayland), or over `ssh -X`.";
const NO_DRIVER: &str = "no usable graphics pilot was found.\n\
    Install a Vulkan pilot; on Debian or Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers";
const NO_LIBRARY: &str = "a system library that the window needs is missing.\n\
    On Debian or Ubuntu: sudo apt install libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0";

/// The engine reports these failures only by panicking, with these words.
const REMEDIES: [(&str, &str); 7] = [
    ("could not be loaded", NO_LIBRARY),
    ("LibraryOpenError", NO_LIBRARY),
    ("cannot open shared object", NO_LIBRARY),
    ("Failed to build event loop", NO_DISPLAY),
    ("Unable to find a GPU", NO_DRIVER),
    ("Failed to create wgpu surface", NO_DRIVER),
    ("No supported formats for surface", NO_DRIVER),
];

pub fn plugin(app: &mut App) {
    explain_failures_to_open();
    let settings = app.world().resource::<Settings>();
    let window = Window {
        title: TITLE.into(),
        name: Some("darkways".into()),
        resolution: UVec2::from(settings.window)
            .clamp(SMALLEST_REMEMBERED, LARGEST_REMEMBERED)
            .into(),
        mode: mode_of(settings),
        ..default()
    };
    let mut pools = TaskPoolOptions::default();
    // A knob's dungeon must not queue behind an export or the gallery.
    pools.async_compute = TaskPoolThreadAssignmentPolicy {
        min_threads: 4,
        max_threads: 4,
        ..pools.async_compute
    };
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin {
                primary_window: Some(window),
                ..default()
            })
            .set(TaskPoolPlugin {
                task_pool_options: pools,
            })
            .set(LogPlugin {
                level: Level::ERROR,
                filter: String::new(),
                ..default()
            })
            .set(RenderPlugin {
                synchronous_pipeline_compilation: true,
                ..default()
            })
            // It would put every key press and every knob's dungeon on screen a frame later.
            .disable::<PipelinedRenderingPlugin>()
            .disable::<PanicHandlerPlugin>(),
    )
    .add_systems(
        Update,
        (
            show_icon.run_if(on_message::<WindowCreated>),
            remember_size,
            apply_mode.run_if(resource_changed::<Settings>),
            show_title.run_if(resource_changed::<CurrentLevel>),
        )
            .in_set(Phase::Draw),
    );
}

fn explain_failures_to_open() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match REMEDIES.iter().find(|(words, _)| message.contains(words)) {
            Some((_, remedy)) => {
                eprintln!("darkways: {remedy}\n`darkways --help` lists what works with no window.");
                process::exit(1);
            }
            None => report(panic),
        }
    }));
}

fn mode_of(settings: &Settings) -> WindowMode {
    if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    }
}

fn apply_mode(settings: Res<Settings>, window: Single<&mut Window>) {
    window
        .into_inner()
        .map_unchanged(|window| &mut window.mode)
        .set_if_neq(mode_of(&settings));
}

fn remember_size(mut resized: MessageReader<WindowResized>, mut settings: ResMut<Settings>) {
    if let Some(size) = resized.read().last().filter(|_| !settings.full_screen) {
        settings.window = [size.width as u32, size.height as u32];
    }
}

fn show_icon(_on_the_main_thread: NonSendMarker) {
    let Picture {
        width,
        height,
        rgba,
    } = art::icon();
    let icon = Icon::from_rgba(rgba, width, height).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows
            .values()
            .for_each(|window| window.set_window_icon(icon.clone()))
    });
}

fn show_title(current: Res<CurrentLevel>, window: Single<&mut Window>) {
    let title = format!("{TITLE}: {}", current.source);
    window
        .into_inner()
        .map_unchanged(|window| &mut window.title)
        .set_if_neq(title);
}
