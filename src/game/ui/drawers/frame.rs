//! What every drawer sits in.

use bevy_egui::egui::{self, Ui};

use crate::game::ui::{
    context::UiContext,
    layout::Drawer,
    widgets::{note, scrolling, side, title},
};

impl Drawer {
    pub(super) fn show(self, cx: &mut UiContext, add: impl FnOnce(&mut Ui, &mut UiContext)) {
        side(&cx.ctx(), self.title(), cx.layout.drawer_area, |ui| {
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                ui.label(title(self.title(), 2));
                if ui
                    .with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                        ui.button("Close")
                    })
                    .inner
                    .clicked()
                {
                    cx.layout.drawer = None;
                }
            });
            note(ui, self.about());
            ui.add_space(4.0);
            scrolling(ui, ui.available_height(), |ui| add(ui, cx));
        });
    }
}
