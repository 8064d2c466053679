//! Text that is typed in, or copied out.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{self, Margin, Response, RichText, Sense, Ui};

use super::controls::labelled;
use crate::{game::ui::skin::GOLD, rules::Name};

/// Room for the code of any run.
const LONGEST_CODE: usize = 100_000;

/// A text field that shows `current` until it is typed in, and gives what was typed whenever that changes.
/// The flag says whether the typing has ended.
pub fn live_field(ui: &mut Ui, name: &str, current: String, width: f32) -> Option<(String, bool)> {
    let id = egui::Id::new(name);
    let mut text = ui.data(|data| data.get_temp(id)).unwrap_or(current.clone());
    let mut field = egui::TextEdit::singleline(&mut text)
        .id(id)
        .font(egui::TextStyle::Monospace)
        .margin(Margin::symmetric(5, 4))
        .desired_width(width)
        .char_limit(LONGEST_CODE)
        .show(ui);
    if field.response.gained_focus() {
        let all = egui::text::CCursorRange::two(
            egui::text::CCursor::new(0),
            egui::text::CCursor::new(text.chars().count()),
        );
        field.state.cursor.set_char_range(Some(all));
        field.state.store(ui.ctx(), id);
    }
    let ended = field.response.lost_focus();
    if field.response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    } else {
        ui.data_mut(|data| data.remove::<String>(id));
    }
    (field.response.changed() || (ended && text != current)).then_some((text, ended))
}

/// Whether Enter has just been pressed in a text field.
pub fn is_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}

pub fn name_field(ui: &mut Ui, label: &str, name: &mut String) -> Response {
    labelled(ui, 80.0, label, "", |ui| {
        ui.add(
            egui::TextEdit::singleline(name)
                .hint_text("Type it here")
                .char_limit(Name::LONGEST)
                .desired_width(170.0),
        )
    })
}

/// A path as people type or paste it: perhaps in quotes, perhaps from `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let path = Path::new(text.trim().trim_matches(['"', '\'']));
    let at_home = path.strip_prefix("~").ok().zip(std::env::home_dir());
    at_home.map_or(path.into(), |(rest, home)| home.join(rest))
}

/// A file's whole path, which a click copies.
pub fn path_label(ui: &mut Ui, path: &Path) {
    let path = std::path::absolute(path)
        .unwrap_or(path.into())
        .display()
        .to_string();
    let label = egui::Label::new(RichText::new(&path).small().color(GOLD))
        .wrap()
        .sense(Sense::CLICK);
    if ui.add(label).on_hover_text("Click to copy").clicked() {
        ui.ctx().copy_text(path);
    }
}
