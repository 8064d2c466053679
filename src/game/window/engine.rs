//! The engine's plugins, as every platform has them.

use bevy::{
    app::{PanicHandlerPlugin, PluginGroupBuilder},
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
};

use crate::game::level::CurrentLevel;

pub const TITLE: &str = "Darkways";

pub fn plugins(window: Window) -> PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(Window {
                title: TITLE.into(),
                ..window
            }),
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            // A desktop with no file dialog is no error: the game has its own.
            filter: "rfd=off".into(),
            ..default()
        })
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<PanicHandlerPlugin>()
}

pub fn title_for(current: &CurrentLevel) -> String {
    format!("{TITLE}: {}", current.source)
}
