//! The cards that stop the game: the menu and whatever needs an answer.

mod controls;
mod guessing;
mod lobby;
mod menu;
mod results;
mod shelves;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Response, Stroke, Ui},
};

use super::{
    Desk, Part,
    skin::{HOVER, INK, PANEL},
    widgets::title,
};
use crate::game::command::{Command, Dialog};

pub(super) fn plugin(app: &mut App) {
    let cards = (
        menu::draw,
        lobby::draw,
        results::draw.run_if(resource_exists_and_equals(Dialog::Results)),
        controls::draw.run_if(resource_exists_and_equals(Dialog::Controls)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        cards.run_if(resource_exists::<Dialog>).in_set(Part::Cards),
    );
}

impl Desk<'_> {
    /// A card in the middle of the window. `add` returns the widget that Enter presses at first.
    fn card(
        &mut self,
        heading: &str,
        width: f32,
        add: impl FnOnce(&mut Ui, &mut Self) -> Response,
    ) {
        let ctx = self.ctx();
        let frame = egui::Frame::new()
            .fill(PANEL)
            .stroke(Stroke::new(2.0, HOVER))
            .corner_radius(6)
            .inner_margin(20);
        let modal = egui::Modal::new(egui::Id::new(heading))
            .frame(frame)
            .backdrop_color(INK.gamma_multiply(0.7));
        modal.show(&ctx, |ui| {
            ui.set_width(width);
            ui.vertical_centered(|ui| ui.label(title(heading, 3)));
            ui.add_space(8.0);
            let most = (ctx.viewport_rect().height() - 110.0).max(50.0);
            let first = egui::ScrollArea::vertical()
                .max_height(most)
                .min_scrolled_height(most)
                .show(ui, |ui| add(ui, self))
                .inner;
            if ui.memory(|memory| memory.focused().is_none()) && !ctx.any_popup_open() {
                first.request_focus();
            }
        });
    }

    /// Makes a button take this card down and send `command`.
    fn on_click_close(&mut self, button: Response, command: Command) -> Response {
        let button = self.on_click_show(button, None);
        self.on_click(button.clone(), command);
        button
    }

    /// Makes a button put up another card, or take this one down.
    fn on_click_show(&mut self, button: Response, dialog: Option<Dialog>) -> Response {
        self.on_click(button.clone(), Command::Show(dialog));
        button
    }
}
