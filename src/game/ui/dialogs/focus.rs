//! Keeps the keyboard's focus inside a dialog.
//!
//! On an arrow, egui may pick a widget behind the dialog, which then drops the focus. So the move is made again here.

use bevy_egui::egui::{Id, Key, Rect, Response, Ui, Vec2};

const ARROWS: [(Key, Vec2); 4] = [
    (Key::ArrowUp, Vec2::UP),
    (Key::ArrowRight, Vec2::RIGHT),
    (Key::ArrowDown, Vec2::DOWN),
    (Key::ArrowLeft, Vec2::LEFT),
];

#[derive(Clone, Copy)]
struct Move {
    from: Id,
    toward: Vec2,
    frame: u64,
}

/// Call it after the dialog's widgets. With no move to finish, a lost focus goes to `first`.
pub fn keep_focus(ui: &Ui, first: &Response) {
    let (key, frame) = (
        ui.layer_id().id.with("arrow"),
        ui.ctx().cumulative_frame_nr(),
    );
    if let Some(from) = ui.memory(|memory| memory.focused()) {
        let pressed = |&(arrow, _): &(Key, Vec2)| ui.input(|input| input.key_pressed(arrow));
        if let Some((_, toward)) = ARROWS.into_iter().find(pressed) {
            ui.data_mut(|data| {
                data.insert_temp(
                    key,
                    Move {
                        from,
                        toward,
                        frame,
                    },
                )
            });
        }
    } else if !ui.ctx().any_popup_open() {
        let latest = ui.data(|data| data.get_temp::<Move>(key));
        let next = latest
            .filter(|it| frame <= it.frame + 2)
            .and_then(|it| goal(ui, it));
        ui.memory_mut(|memory| memory.request_focus(next.unwrap_or(first.id)));
    }
}

/// The nearest of the dialog's widgets that way, or else the one that the move began on.
fn goal(ui: &Ui, Move { from, toward, .. }: Move) -> Option<Id> {
    let widgets: Vec<(Id, Rect)> = ui.ctx().viewport(|viewport| {
        let own = viewport.this_pass.widgets.get_layer(ui.layer_id());
        (own.filter(|it| it.enabled && it.sense.is_focusable() && it.sense.senses_click()))
            .map(|it| (it.id, it.rect))
            .collect()
    });
    let start = widgets.iter().find(|it| it.0 == from)?.1.center();
    let ways = widgets
        .iter()
        .map(|&(id, rect)| (id, rect.clamp(start) - start));
    let ahead = ways.filter(|(_, way)| way.dot(toward) > 0.0);
    let nearest = ahead.min_by(|a, b| a.1.length().total_cmp(&b.1.length()));
    Some(nearest.map_or(from, |(id, _)| id))
}
