//! Where the HUD's plaques go.

use bevy_egui::egui::{self, Align2, Ui};

use crate::game::ui::{context::UiContext, widgets::plaque};

const GAP: f32 = 8.0;
/// A narrower view than this has room for only the most needed.
pub const ROOMY: f32 = 760.0;

impl UiContext<'_> {
    /// A plaque at an edge or corner of the dungeon's view, moved `inward` from the top or bottom.
    pub(super) fn pin(
        &mut self,
        name: &str,
        at: Align2,
        inward: f32,
        add: impl FnOnce(&mut Ui, &mut Self),
    ) {
        let view = self.layout.view.shrink2(egui::vec2(GAP, GAP + inward));
        let area = egui::Area::new(egui::Id::new(name))
            .pivot(at)
            .fixed_pos(at.pos_in_rect(&view))
            .fade_in(false)
            .constrain(false);
        area.show(&self.ctx(), |ui| {
            ui.set_max_width((view.width() - 20.0).max(100.0));
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            plaque().show(ui, |ui| add(ui, self));
        });
    }
}
