//! The pause menu, the settings, and questions.

use bevy::prelude::*;
use bevy_egui::egui::{Response, Ui};

use crate::game::{
    command::{Command, Dialog},
    ui::{
        Desk,
        widgets::{big, note, primary, row, slider},
    },
};

pub fn draw(mut desk: Desk, dialog: Res<Dialog>) {
    match &*dialog {
        Dialog::Menu => desk.card("Paused", 280.0, menu),
        Dialog::Settings => desk.card("Settings", 380.0, settings),
        Dialog::Overwrite(path, shipment) => desk.card("Replace it?", 420.0, |ui, desk| {
            ask(
                ui,
                desk,
                &format!("{} already exists.", path.display()),
                ["Keep it", "Replace"],
                Command::Export(shipment.clone()),
            )
        }),
        _ => {}
    }
}

fn menu(ui: &mut Ui, desk: &mut Desk) -> Response {
    let resume = desk.on_click_show(primary(ui, "Resume"), None);
    desk.on_click_show(big(ui, "Controls", false), Some(Dialog::Controls));
    desk.on_click_show(big(ui, "Settings", false), Some(Dialog::Settings));
    desk.on_click(big(ui, "Quit", false), Command::Quit);
    resume
}

fn settings(ui: &mut Ui, desk: &mut Desk) -> Response {
    desk.edit_settings(|settings| {
        row(
            ui,
            "Interface size",
            "It stops growing where the window is too small",
            |ui| slider(ui, &mut settings.ui_scale_percent, 70..=200, "%"),
        );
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
        ui.checkbox(&mut settings.full_screen, "Full screen (F11)");
        ui.checkbox(
            &mut settings.reduced_motion,
            "Reduced motion: no flicker, flashes or gliding",
        );
    });
    ui.add_space(8.0);
    desk.on_click_show(primary(ui, "Done"), Some(Dialog::Menu))
}

/// A question whose safe answer comes first.
fn ask(
    ui: &mut Ui,
    desk: &mut Desk,
    question: &str,
    [no, yes]: [&str; 2],
    deed: Command,
) -> Response {
    ui.vertical_centered(|ui| ui.label(question));
    ui.add_space(8.0);
    ui.columns_const(|[left, right]| {
        let yes = desk.on_click_show(big(right, yes, false), None);
        desk.on_click(yes, deed);
        desk.on_click_show(primary(left, no), None)
    })
}
