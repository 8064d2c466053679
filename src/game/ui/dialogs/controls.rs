//! The list of controls, where keys are rebound.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use crate::game::{
    input::Gate,
    platform,
    states::Dialog,
    ui::{
        context::UiContext,
        skin::GOLD,
        widgets::{big, keycap, note, primary, section},
    },
};

const BY_TOUCH: [(&str, &str); 4] = [
    ("Tap", "Walk to floor that you have seen"),
    ("Swipe", "Move; keep your finger down to run"),
    ("Pinch", "Zoom"),
    ("Drag", "Pan the open map"),
];

pub fn draw(mut cx: UiContext, mut gate: ResMut<Gate>) {
    if cx.layout.is_upright {
        return cx.dialog("Controls", 400.0, |ui, cx| {
            list(ui, BY_TOUCH);
            note(ui, "The buttons under the dungeon do the rest.");
            cx.on_click_show(primary(ui, "Done"), Dialog::Closed)
        });
    }
    cx.dialog("Controls", 620.0, |ui, cx| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.columns_const(|[left, right]| {
            rebindable(left, cx, &mut gate);
            right.vertical(fixed);
        });
        ui.add_space(8.0);
        ui.columns_const(|[left, right]| {
            if big(left, "Usual keys", false).clicked() {
                cx.settings.keys.reset();
            }
            cx.on_click_show(primary(right, "Done"), Dialog::Closed)
        })
    });
}

fn rebindable(ui: &mut Ui, cx: &UiContext, gate: &mut Gate) {
    section(ui, "Click a key to change it");
    for (action, does, _) in cx.settings.keys.iter() {
        ui.horizontal(|ui| {
            let waiting = gate.rebinding == Some(action);
            let name = RichText::new(if waiting {
                "Press…".into()
            } else {
                cx.settings.keys.label(action)
            })
            .monospace()
            .color(GOLD);
            if ui
                .add_sized(
                    [76.0, 22.0],
                    egui::Button::new(name).selected(waiting).truncate(),
                )
                .clicked()
            {
                gate.rebinding = (!waiting).then_some(action);
            }
            ui.label(does);
        });
    }
}

fn list<const N: usize>(ui: &mut Ui, controls: [(&str, &str); N]) {
    egui::Grid::new("fixed keys")
        .spacing([8.0, 3.0])
        .show(ui, |ui| {
            for (key, does) in controls {
                keycap(ui, key);
                ui.label(does);
                ui.end_row();
            }
        });
}

fn fixed(ui: &mut Ui) {
    section(ui, "Always");
    let with = |letter| format!("{}+{letter}", platform::command_key());
    list(
        ui,
        [
            ("Arrows", "Move; hold to run"),
            ("Click", "Walk to floor that you have seen"),
            ("Drag", "Pan the view"),
            ("Wheel", "Zoom"),
            (&with('O'), "Open a map or a replay"),
            (&with('V'), "Open a copied code or link"),
            (&with('Z'), "Undo a change to the recipe"),
            (&with('Y'), "Redo it"),
            (platform::full_screen_key(), "Full screen"),
            ("Esc", "Go back, or open the menu"),
        ],
    );
    note(ui, "These keys cannot be given other jobs.");
    note(ui, "Drop a map or a replay on the window to open it.");
    if cfg!(feature = "gamepad") {
        section(ui, "Gamepad");
        note(
            ui,
            "The stick or pad moves, the bumpers zoom, the triggers throw and kindle, Start pauses and Select rolls the knobs. Of the four buttons, left is the map, top the AI, right a new dungeon, and bottom confirms or shades the light.",
        );
    }
}
