//! What widgets sit in.

use bevy_egui::egui::{self, Frame, Margin, Sense, Stroke, Ui, vec2};

use crate::game::ui::skin::{HOVER, PANEL};

const SIDE_MARGIN: f32 = 12.0;

/// The frame of anything that floats over the dungeon.
pub fn plaque() -> Frame {
    Frame::new()
        .fill(PANEL)
        .stroke(Stroke::new(1.0, HOVER))
        .corner_radius(4)
        .inner_margin(Margin::symmetric(10, 6))
}

/// A full-height strip at one side of the window.
pub fn side(ctx: &egui::Context, name: &str, area: egui::Rect, add: impl FnOnce(&mut Ui)) {
    egui::Area::new(name.to_owned().into())
        .fixed_pos(area.min)
        .constrain(false)
        .fade_in(false)
        .show(ctx, |ui| {
            ui.allocate_rect(area, Sense::hover());
            ui.painter().rect_filled(area, 0, PANEL);
            ui.painter().rect_stroke(
                area.expand2(vec2(0.0, 2.0)),
                0,
                Stroke::new(1.0, HOVER),
                egui::StrokeKind::Inside,
            );
            let inside = egui::Rect::from_min_size(
                area.min + vec2(SIDE_MARGIN, 8.0),
                (area.size() - vec2(2.0 * SIDE_MARGIN, 18.0)).max(egui::Vec2::splat(200.0)),
            );
            let mut inner = ui.new_child(egui::UiBuilder::new().max_rect(inside));
            inner.set_clip_rect(area);
            add(&mut inner);
        });
}

/// Scrolls what does not fit in `height`, with the bar out in the margin.
pub fn scrolling(ui: &mut Ui, height: f32, add: impl FnOnce(&mut Ui)) {
    let width = ui.available_width();
    let area = egui::Rect::from_min_size(
        ui.cursor().min,
        vec2(width + SIDE_MARGIN - 2.0, height.max(0.0)),
    );
    let mut inner = ui.new_child(egui::UiBuilder::new().max_rect(area));
    egui::ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .show(&mut inner, |ui| {
            ui.set_width(width);
            add(ui);
        });
    ui.advance_cursor_after_rect(area.with_max_x(area.left() + width));
}
