//! The pause menu, and questions.

use bevy::prelude::*;
use bevy_egui::egui::{Response, Ui};

use crate::game::{
    dialog::{Back, Question, Quit},
    modes::{CopyChallenge, LastLevel, Leave, Match, SaveFirst},
    platform::IN_A_PAGE,
    shortcuts::choose_a_file_to_open,
    states::{Dialog, Lobby},
    ui::{
        context::UiContext,
        widgets::{big, primary},
    },
};

pub fn draw(mut cx: UiContext, game: Option<Res<Match>>, last: Option<Res<LastLevel>>) {
    cx.dialog("Paused", 300.0, |ui, cx| {
        menu(ui, cx, game.as_deref(), last.is_some())
    });
}

fn menu(ui: &mut Ui, cx: &mut UiContext, game: Option<&Match>, has_a_level: bool) -> Response {
    let resume = cx.on_click_show(primary(ui, "Resume"), Dialog::Closed);
    match game {
        Some(game) => {
            let is_saved = game.is_a_live_run();
            cx.on_click_close(
                big(
                    ui,
                    if is_saved {
                        "Save and leave"
                    } else {
                        "Leave this game"
                    },
                    false,
                ),
                Leave,
            );
        }
        None => {
            for lobby in [Lobby::Race, Lobby::Adventure, Lobby::Guess, Lobby::Replays] {
                cx.on_click_show(big(ui, lobby.title(), false), Dialog::Lobby(lobby));
            }
            cx.on_click(big(ui, "Open a file", false), choose_a_file_to_open());
            if has_a_level {
                let copy = big(ui, "Copy a challenge", false)
                    .on_hover_text("Your last way to a Flame, for a friend to race");
                cx.on_click(copy, CopyChallenge::LastLevel);
            }
        }
    }
    cx.on_click_show(big(ui, "Controls", false), Dialog::Controls);
    cx.on_click_show(big(ui, "Settings", false), Dialog::Settings);
    if !IN_A_PAGE {
        cx.on_click(big(ui, "Quit", false), SaveFirst(Quit.into()));
    }
    resume
}

/// A question whose safe answer comes first.
pub fn ask(mut cx: UiContext, question: Res<Question>) {
    let [no, yes] = question.answers;
    cx.dialog(question.heading, 420.0, |ui, cx| {
        ui.vertical_centered(|ui| ui.label(&question.text));
        ui.add_space(8.0);
        ui.columns_const(|[left, right]| {
            cx.on_click_close(big(right, yes, false), question.on_yes.clone());
            let no = primary(left, no);
            cx.on_click(no.clone(), Back);
            no
        })
    });
}
