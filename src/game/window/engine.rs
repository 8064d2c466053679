//! The engine's plugins, as every platform has them.

use bevy::{
    a11y::AccessibilityPlugin,
    app::PluginGroupBuilder,
    camera::CameraPlugin,
    core_pipeline::CorePipelinePlugin,
    diagnostic::{DiagnosticsPlugin, FrameCountPlugin},
    input::InputPlugin,
    mesh::MeshPlugin,
    prelude::*,
    render::RenderPlugin,
    sprite_render::{ColorMaterialPlugin, Materials2dPlugin, Mesh2dRenderPlugin},
    state::app::StatesPlugin,
    time::TimePlugin,
    winit::WinitPlugin,
};

use crate::game::level::CurrentLevel;

pub const TITLE: &str = "Darkways";

/// Only those that the game needs, in the engine's order: a disabled one would still be in the download.
/// Pipelined rendering is left out because it shows every key press a frame later.
pub fn plugins(window: Window) -> PluginGroupBuilder {
    let plugins = PluginGroupBuilder::start::<DefaultPlugins>()
        .add(TaskPoolPlugin::default())
        .add(FrameCountPlugin)
        .add(TimePlugin)
        .add(TransformPlugin)
        .add(DiagnosticsPlugin)
        .add(InputPlugin)
        .add(WindowPlugin {
            primary_window: Some(Window {
                title: TITLE.into(),
                ..window
            }),
            close_when_requested: false,
            ..default()
        })
        .add(AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(WinitPlugin::default())
        .add(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .add(ImagePlugin::default())
        .add(MeshPlugin)
        .add(CameraPlugin)
        .add(CorePipelinePlugin)
        .add(Mesh2dRenderPlugin)
        .add(Materials2dPlugin)
        .add(ColorMaterialPlugin)
        .add(StatesPlugin);
    #[cfg(feature = "sound")]
    let plugins = plugins.add(bevy::audio::AudioPlugin::default());
    #[cfg(feature = "gamepad")]
    let plugins = plugins.add(bevy::gilrs::GilrsPlugin);
    plugins
}

pub fn title_for(current: &CurrentLevel) -> String {
    format!("{TITLE}: {}", current.source)
}
