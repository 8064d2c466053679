//! Puts the game on a page's canvas, and turns what happens to the page into requests.

use bevy::prelude::*;
use bevy_egui::egui::{self, OutputCommand};

use super::{engine, reports};
use crate::{
    browser::{self, Event},
    game::{
        disk::Disk,
        file_dialog::InputFile,
        input::Gate,
        level::CurrentLevel,
        notice::Notices,
        request::AnyRequest,
        settings::Settings,
        shortcuts::{OpenCode, open_file},
        states::Phase,
        tick::RunTicks,
        ui::Skin,
    },
    launch::{Generated, Launch, Opening},
};

/// The interface needs this many frames to load its fonts and find its size.
const FRAMES_TO_SETTLE: u32 = 3;

/// Opens on the dungeon that the page's address names. Any other code is opened once the game runs.
pub fn launch_from_link() -> Launch {
    browser::show_panics();
    let recipe = browser::link().and_then(|code| code.parse().ok());
    Launch {
        level: recipe.and_then(|recipe| Generated::of(recipe).ok().map(Opening::Recipe)),
        ..default()
    }
}

pub fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<Settings>();
    // Only a press can bring full screen.
    settings.full_screen = false;
    settings.reduced_motion |= browser::prefers_reduced_motion();
    let window = Window {
        canvas: Some("#darkways".into()),
        fit_canvas_to_parent: true,
        ..default()
    };
    app.add_plugins((engine::plugins(window), reports::plugin))
        .configure_sets(Update, RunTicks.run_if(|| !browser::is_hidden()))
        .add_systems(Startup, open_link)
        .add_systems(
            Update,
            (
                listen.in_set(Phase::Input),
                show_title.run_if(resource_changed::<CurrentLevel>),
                lift_the_loader.run_if(resource_exists::<Skin>),
                (|skin: Res<Skin>| skin.ctx.add_plugin(Clipboard)).run_if(resource_added::<Skin>),
            ),
        )
        .add_systems(PostUpdate, fill_the_screen)
        .add_systems(First, keep_ready_to_leave);
}

fn open_link(
    current: Res<CurrentLevel>,
    mut gate: ResMut<Gate>,
    mut requests: MessageWriter<AnyRequest>,
) {
    gate.touching = browser::is_touch();
    let is_open = |code: &String| {
        current
            .source
            .recipe()
            .is_some_and(|it| code.parse().ok().as_ref() == Some(it))
    };
    if let Some(code) = browser::link().filter(|code| !is_open(code)) {
        requests.write(OpenCode(code).into());
    }
}

fn listen(
    (mut settings, mut notices): (ResMut<Settings>, ResMut<Notices>),
    mut requests: MessageWriter<AnyRequest>,
) {
    while let Some(event) = browser::next_event() {
        match event {
            Event::File { name, bytes } => {
                let (path, bytes) = (name.into(), Some(bytes.into()));
                requests.write(open_file(InputFile { path, bytes }));
            }
            Event::Link(code) => drop(requests.write(OpenCode(code).into())),
            Event::Refused(reason) => notices.warn(reason),
            Event::FullScreen(is_on) => settings.full_screen = is_on,
            Event::Hidden | Event::Shown => {}
        }
    }
}

fn fill_the_screen(settings: Res<Settings>, mut was_on: Local<bool>) {
    if std::mem::replace(&mut *was_on, settings.full_screen) != settings.full_screen {
        browser::set_full_screen(settings.full_screen);
    }
}

fn show_title(current: Res<CurrentLevel>) {
    browser::set_title(&engine::title_for(&current));
}

fn lift_the_loader(mut frames: Local<u32>) {
    *frames = frames.saturating_add(1);
    if *frames == FRAMES_TO_SETTLE {
        browser::ready();
    }
}

/// A tab closes with no further frame.
fn keep_ready_to_leave(disk: Res<Disk>) {
    browser::before_leaving(disk.last_writes());
}

/// Copies through the page, which says so if the browser refuses.
struct Clipboard;

impl egui::Plugin for Clipboard {
    fn debug_name(&self) -> &'static str {
        "the page's clipboard"
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        output.platform_output.commands.retain(|command| {
            let OutputCommand::CopyText(text) = command else {
                return true;
            };
            browser::copy(text);
            false
        });
    }
}
