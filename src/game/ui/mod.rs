//! The panel, the HUD and the cards. They show the game's state and send commands.

mod cards;
mod drawers;
mod gate;
mod hud;
mod layout;
mod panel;
mod skin;
mod widgets;

use bevy::{asset::AssetEventSystems, ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, egui};
#[cfg(feature = "sound")]
pub use gate::Click;

use self::{layout::Layout, skin::Skin};
use super::{command::Command, input::Action, settings::Settings};

/// The parts of the interface, from the back to the front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Part {
    Skin,
    Layout,
    Hud,
    Sides,
    Cards,
    Gate,
}

pub fn plugin(app: &mut App) {
    let drawn = (
        Part::Layout,
        Part::Hud,
        Part::Sides,
        Part::Cards,
        Part::Gate,
    )
        .chain();
    app.add_plugins(EguiPlugin::default())
        // Otherwise a new texture comes a frame late, and the interface blinks when its font texture grows.
        .configure_sets(
            PostUpdate,
            EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
        )
        .configure_sets(
            EguiPrimaryContextPass,
            (Part::Skin, drawn.run_if(skin::is_ready)).chain(),
        )
        .add_plugins((
            skin::plugin,
            layout::plugin,
            hud::plugin,
            panel::plugin,
            drawers::plugin,
            cards::plugin,
            gate::plugin,
        ));
}

/// What every part of the interface needs.
#[derive(SystemParam)]
struct Desk<'w> {
    skin: Res<'w, Skin>,
    layout: ResMut<'w, Layout>,
    settings: ResMut<'w, Settings>,
    commands: MessageWriter<'w, Command>,
}

impl Desk<'_> {
    fn ctx(&self) -> egui::Context {
        self.skin.ctx.clone()
    }

    fn send(&mut self, command: Command) {
        self.commands.write(command);
    }

    /// Sends `command` if the widget was clicked.
    fn on_click(&mut self, widget: egui::Response, command: Command) {
        if widget.clicked() {
            self.send(command);
        }
    }

    /// Makes a widget do what a key does, and name that key when hovered.
    fn on_click_do(&mut self, widget: egui::Response, action: Action) {
        let widget = match self.settings.keys.key_of(action) {
            Some(key) => widget.on_hover_text(format!("Key: {key}")),
            None => widget,
        };
        self.on_click(widget, Command::Do(action));
    }

    /// Lets widgets edit a copy of the settings, so that they count as changed only when they are.
    fn edit_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.clone();
        edit(&mut settings);
        self.settings.set_if_neq(settings);
    }
}
