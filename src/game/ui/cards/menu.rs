//! The pause menu, the settings, and questions.

use bevy::prelude::*;
use bevy_egui::egui::{Response, Ui};

use crate::game::{
    command::{Command, Dialog, Lobby, Question},
    modes::{Bout, Kind},
    ui::{
        Desk,
        widgets::{big, note, primary, row, slider},
    },
};

pub fn draw(mut desk: Desk, dialog: Res<Dialog>, bout: Option<Res<Bout>>) {
    match &*dialog {
        Dialog::Menu => desk.card("Paused", 300.0, |ui, desk| menu(ui, desk, bout.as_deref())),
        Dialog::Settings => desk.card("Settings", 380.0, settings),
        Dialog::Question(question) => {
            desk.card(question.heading, 420.0, |ui, desk| ask(ui, desk, question))
        }
        Dialog::Recording(path, recording) => super::shelves::offer(&mut desk, path, recording),
        _ => {}
    }
}

fn menu(ui: &mut Ui, desk: &mut Desk, bout: Option<&Bout>) -> Response {
    let resume = desk.on_click_show(primary(ui, "Resume"), None);
    match bout {
        Some(bout) => {
            let is_saved = matches!(bout.kind, Kind::Adventure(_)) && bout.is_at_stake();
            desk.on_click_close(
                big(
                    ui,
                    if is_saved {
                        "Save and leave"
                    } else {
                        "Leave this game"
                    },
                    false,
                ),
                Command::Leave,
            );
        }
        None => {
            for lobby in [Lobby::Race, Lobby::Adventure, Lobby::Guess, Lobby::Replays] {
                desk.on_click_show(big(ui, lobby.title(), false), Some(Dialog::Lobby(lobby)));
            }
        }
    }
    desk.on_click_show(big(ui, "Controls", false), Some(Dialog::Controls));
    desk.on_click_show(big(ui, "Settings", false), Some(Dialog::Settings));
    desk.on_click(big(ui, "Quit", false), Command::Quit);
    resume
}

fn settings(ui: &mut Ui, desk: &mut Desk) -> Response {
    desk.edit_settings(|settings| {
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
    Question {
        text,
        answers: [no, yes],
        deed,
        ..
    }: &Question,
) -> Response {
    ui.vertical_centered(|ui| ui.label(text));
    ui.add_space(8.0);
    ui.columns_const(|[left, right]| {
        desk.on_click_close(big(right, yes, false), (**deed).clone());
        desk.on_click_show(primary(left, no), None)
    })
}
