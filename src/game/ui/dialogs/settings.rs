//! The settings.

use bevy_egui::egui::{Response, Ui};

use crate::game::{
    platform,
    states::Dialog,
    ui::{
        context::UiContext,
        widgets::{note, primary, row, slider},
    },
};

pub fn draw(mut cx: UiContext) {
    cx.dialog("Settings", 380.0, settings);
}

fn settings(ui: &mut Ui, cx: &mut UiContext) -> Response {
    cx.edit_settings(|settings| {
        row(ui, "Interface size", "", |ui| {
            slider(ui, &mut settings.ui_scale_percent, 70..=200, "%")
        });
        if ui.ctx().zoom_factor() * 100.0 + 1.0 < settings.ui_scale_percent as f32
            && !ui.ctx().egui_is_using_pointer()
        {
            note(
                ui,
                format!(
                    "This window has room for {:.0}%.",
                    ui.ctx().zoom_factor() * 100.0
                ),
            );
        }
        ui.add_enabled_ui(cfg!(feature = "sound"), |ui| {
            row(ui, "Volume", "", |ui| {
                slider(ui, &mut settings.volume_percent, 0..=100, "%")
            });
            ui.checkbox(&mut settings.muted, "Mute");
        });
        if !cfg!(feature = "sound") {
            note(
                ui,
                "This build has no sound. Start the game with scripts/play to hear it.",
            );
        }
        ui.checkbox(&mut settings.full_screen, "Full screen")
            .on_hover_text(format!("Key: {}", platform::full_screen_key()));
        ui.checkbox(
            &mut settings.reduced_motion,
            "Reduced motion: no flicker, flashes or gliding",
        );
    });
    ui.add_space(8.0);
    cx.on_click_show(primary(ui, "Done"), Dialog::Menu)
}
