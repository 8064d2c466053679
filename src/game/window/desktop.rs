//! Opens a window on a desktop, and says what to do when it cannot be opened.

use std::{
    io::{self, IsTerminal},
    panic, process,
};

use bevy::{
    app::{TaskPoolThreadAssignmentPolicy, TerminalCtrlCHandlerPlugin},
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    window::{MonitorSelection, WindowCloseRequested, WindowCreated, WindowMode, WindowResized},
    winit::WINIT_WINDOWS,
};
use winit::window::Icon;

use super::engine;
#[cfg(target_os = "linux")]
use super::x11;
use crate::{
    art::{self, Picture},
    game::{
        dialog::Quit,
        level::CurrentLevel,
        modes::SaveFirst,
        request::AnyRequest,
        settings::Settings,
        states::{Dialog, Phase},
    },
    startup::{Failure, System},
};

const SMALLEST_REMEMBERED: UVec2 = UVec2::new(640, 480);
const LARGEST_REMEMBERED: UVec2 = UVec2::new(7680, 4320);
/// No window in use is as small as this, but Windows reports 0×0 for a minimised one.
const MINIMISED: u32 = 50;
/// Room for a frame, a title bar and a task bar or dock, in points.
const FURNITURE: Vec2 = Vec2::new(32.0, 112.0);

pub fn plugin(app: &mut App) {
    explain_failures_to_open();
    heed_ctrl_c();
    let furniture = meet_the_desktop(&mut app.world_mut().resource_mut::<Settings>());
    let settings = app.world().resource::<Settings>();
    let window = Window {
        name: Some("darkways".into()),
        resolution: remembered_size(settings).into(),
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
    let log = LogPlugin {
        level: Level::ERROR,
        // A desktop with no file dialog is no error: the game has its own.
        filter: "rfd=off".into(),
        ..default()
    };
    let pools = TaskPoolPlugin {
        task_pool_options: pools,
    };
    app.add_plugins((
        log,
        engine::plugins(window).set(pools),
        TerminalCtrlCHandlerPlugin,
    ))
    .add_systems(
        Update,
        (
            (show_icon, (move || furniture).pipe(fit_to_monitor))
                .run_if(on_message::<WindowCreated>),
            close.run_if(on_message::<WindowCloseRequested>),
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
        let Some(failure) = Failure::from_panic(message) else {
            return report(panic);
        };
        let advice = failure.advice(System::current());
        eprintln!("darkways: {advice}\n`darkways --help` lists what works with no window.");
        // Whoever started it from an icon has nowhere else to read that.
        if !io::stderr().is_terminal() {
            rfd::MessageDialog::new()
                .set_level(rfd::MessageLevel::Error)
                .set_title("Darkways cannot start")
                .set_description(advice)
                .show();
        }
        process::exit(1);
    }));
}

/// The first Ctrl+C ends the game once all is written. The second does not wait, but tidies up.
fn heed_ctrl_c() {
    let mut is_ending = false;
    let _ = ctrlc::try_set_handler(move || {
        if std::mem::replace(&mut is_ending, true) {
            crate::file::abandon_drafts();
        }
        TerminalCtrlCHandlerPlugin::gracefully_exit();
    });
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

/// Learns the keyboard's layout where the desktop tells it, and gives the room that it keeps for itself.
#[cfg(target_os = "linux")]
fn meet_the_desktop(settings: &mut Settings) -> Vec2 {
    let Some(server) = x11::Server::connect() else {
        return FURNITURE;
    };
    if let Some(keyboard) = server.keyboard() {
        settings.keys.keyboard = keyboard;
    }
    match server.has_window_manager() {
        Some(false) => Vec2::ZERO,
        _ => FURNITURE,
    }
}

#[cfg(not(target_os = "linux"))]
fn meet_the_desktop(_: &mut Settings) -> Vec2 {
    FURNITURE
}

fn remembered_size(settings: &Settings) -> UVec2 {
    let size = Some(UVec2::from(settings.window)).filter(|size| size.min_element() > MINIMISED);
    (size.unwrap_or(Settings::default().window.into()))
        .clamp(SMALLEST_REMEMBERED, LARGEST_REMEMBERED)
}

fn remember_size(mut resized: MessageReader<WindowResized>, mut settings: ResMut<Settings>) {
    let sizes = resized
        .read()
        .map(|size| Vec2::new(size.width, size.height).as_uvec2());
    let size = sizes.filter(|size| size.min_element() > MINIMISED).last();
    if let Some(size) = size.filter(|_| !settings.full_screen) {
        settings.window = size.into();
    }
}

fn fit_to_monitor(
    In(furniture): In<Vec2>,
    mut window: Single<&mut Window>,
    _on_the_main_thread: NonSendMarker,
) {
    let monitor = WINIT_WINDOWS.with_borrow(|all| {
        let shown = all.windows.values().next()?;
        let monitor = shown
            .current_monitor()
            .or_else(|| shown.primary_monitor())?;
        let size = monitor.size().to_logical(shown.scale_factor());
        Some(Vec2::new(size.width, size.height))
    });
    let room = monitor.map(|monitor| monitor - furniture);
    if let Some(room) = room.filter(|room| room.min_element() > MINIMISED as f32)
        && window.mode == WindowMode::Windowed
        && window.size().cmpgt(room).any()
    {
        let size = window.size().min(room).floor();
        window.resolution.set(size.x, size.y);
        window.position.center(MonitorSelection::Current);
    }
}

/// The close button is Quit. If that has only led to a question, a second click insists.
fn close(dialog: Res<State<Dialog>>, mut requests: MessageWriter<AnyRequest>) {
    requests.write(match **dialog {
        Dialog::Question => Quit.into(),
        _ => SaveFirst(Quit.into()).into(),
    });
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
    let title = engine::title_for(&current);
    window
        .into_inner()
        .map_unchanged(|window| &mut window.title)
        .set_if_neq(title);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minimised_window_is_not_remembered() {
        let mut app = App::new();
        app.add_message::<WindowResized>()
            .init_resource::<Settings>()
            .add_systems(Update, remember_size);
        for (width, height) in [(900.0, 600.0), (0.0, 0.0)] {
            let window = Entity::PLACEHOLDER;
            app.world_mut().write_message(WindowResized {
                window,
                width,
                height,
            });
            app.update();
        }
        assert_eq!(app.world().resource::<Settings>().window, [900, 600]);
        let stored = Settings {
            window: [0, 0],
            ..default()
        };
        assert_eq!(remembered_size(&stored), UVec2::new(1280, 720));
    }
}
