//! What every part of the interface needs.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui;

use super::{layout::Layout, skin::Skin};
use crate::game::{keys::Action, request::AnyRequest, settings::Settings, states::Mode};

#[derive(SystemParam)]
pub struct UiContext<'w> {
    pub skin: Res<'w, Skin>,
    pub layout: ResMut<'w, Layout>,
    pub settings: ResMut<'w, Settings>,
    pub mode: Res<'w, State<Mode>>,
    requests: MessageWriter<'w, AnyRequest>,
    actions: MessageWriter<'w, Action>,
}

impl UiContext<'_> {
    pub fn ctx(&self) -> egui::Context {
        self.skin.ctx.clone()
    }

    pub fn send(&mut self, request: impl Into<AnyRequest>) {
        self.requests.write(request.into());
    }

    /// Sends `request` if the widget was clicked.
    pub fn on_click(&mut self, widget: egui::Response, request: impl Into<AnyRequest>) {
        if widget.clicked() {
            self.send(request);
        }
    }

    /// Makes a widget do what a key does, and name that key when hovered.
    pub fn on_click_do(&mut self, widget: egui::Response, action: Action) {
        let widget = match self.settings.keys.key_of(action) {
            Some(_) => widget.on_hover_text(format!("Key: {}", self.settings.keys.label(action))),
            None => widget,
        };
        self.on_click_press(widget, action);
    }

    /// Makes a widget do what a key does.
    pub fn on_click_press(&mut self, widget: egui::Response, action: Action) {
        if widget.clicked() {
            self.actions.write(action);
        }
    }

    pub fn is_comparing(&self) -> bool {
        *self.mode == Mode::Compare
    }

    /// Lets widgets edit a copy of the settings, so that they count as changed only when they are.
    pub fn edit_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.clone();
        edit(&mut settings);
        self.settings.set_if_neq(settings);
    }
}
