//! What every dialog sits in.

use bevy_egui::egui::{self, Response, Stroke, Ui};

use super::focus::keep_focus;
use crate::game::{
    request::AnyRequest,
    states::Dialog,
    ui::{
        context::UiContext,
        skin::{HOVER, INK, PANEL},
        widgets::title,
    },
};

impl UiContext<'_> {
    /// A dialog in the middle of the window. `add` returns the widget that Enter presses at first.
    pub(super) fn dialog(
        &mut self,
        heading: &str,
        width: f32,
        add: impl FnOnce(&mut Ui, &mut Self) -> Response,
    ) {
        let ctx = self.ctx();
        let margin = if self.layout.is_upright { 12.0 } else { 20.0 };
        let frame = egui::Frame::new()
            .fill(PANEL)
            .stroke(Stroke::new(2.0, HOVER))
            .corner_radius(6)
            .inner_margin(margin);
        let modal = egui::Modal::new(egui::Id::new(heading))
            .frame(frame)
            .backdrop_color(INK.gamma_multiply(0.7));
        modal.show(&ctx, |ui| {
            ui.set_width(
                width
                    .min(ctx.viewport_rect().width() - 2.0 * margin - 12.0)
                    .max(100.0),
            );
            ui.vertical_centered(|ui| ui.label(title(heading, 3)));
            ui.add_space(8.0);
            let most = (ctx.viewport_rect().height() - 110.0).max(50.0);
            let first = egui::ScrollArea::vertical()
                .max_height(most)
                .min_scrolled_height(most)
                .show(ui, |ui| add(ui, self))
                .inner;
            keep_focus(ui, &first);
        });
    }

    /// Makes a button take this dialog down and send `request`.
    pub(super) fn on_click_close(
        &mut self,
        button: Response,
        request: impl Into<AnyRequest>,
    ) -> Response {
        let button = self.on_click_show(button, Dialog::Closed);
        self.on_click(button.clone(), request);
        button
    }

    /// Makes a button put up another dialog, or take this one down.
    pub(super) fn on_click_show(&mut self, button: Response, dialog: Dialog) -> Response {
        self.on_click(button.clone(), dialog);
        button
    }
}
