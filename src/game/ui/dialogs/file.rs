//! Stands behind the system's file dialog, and in its place where there is none.

use bevy::prelude::*;
use bevy_egui::egui::{
    Key, TextEdit,
    text::{CCursor, CCursorRange},
};

use crate::{
    file::Existing,
    game::{
        file_dialog::{ChooseFile, FileAnswer, FileDialogs, Purpose},
        ui::{
            context::UiContext,
            widgets::{big, is_entered, note, primary, typed_path},
        },
    },
};

pub fn draw(mut cx: UiContext, asked: Res<ChooseFile>, mut dialogs: ResMut<FileDialogs>) {
    let is_opening = asked.purpose == Purpose::Open;
    cx.dialog(asked.purpose.title(), 480.0, |ui, cx| {
        ui.label(match dialogs.is_open() {
            true => "Choose it in the other window, or type its path here.",
            false => "Type the file's path.",
        });
        let field = TextEdit::singleline(&mut dialogs.typed).desired_width(f32::INFINITY);
        let mut field = field.show(ui);
        if asked.is_changed() {
            let end = CCursor::new(dialogs.typed.chars().count());
            field.state.cursor.set_char_range(Some(CCursorRange::one(end)));
            field.state.store(ui.ctx(), field.response.id);
        }
        // The field takes Esc for itself, and would have the focus again at once.
        if field.response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
            cx.send(FileAnswer(None, Existing::Keep));
        }
        if is_opening {
            note(ui, "A map, anything that Darkways exported, or a replay. Dropping it on the window works too.");
        }
        ui.add_space(8.0);
        ui.columns_const(|[left, right]| {
            cx.on_click(big(left, "Cancel", false), FileAnswer(None, Existing::Keep));
            let done = primary(right, if is_opening { "Open" } else { "Save" });
            if (done.clicked() || is_entered(&field.response)) && !dialogs.typed.trim().is_empty() {
                cx.send(FileAnswer(Some(typed_path(&dialogs.typed)), Existing::Keep));
            }
        });
        field.response.response
    });
}
