//! The form for exporting the level.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::{ComboBox, TextEdit, Ui};
use directories::UserDirs;

use super::Drawer;
use crate::{
    export::{Export, Format, MAX_SCALE, Options, Style},
    game::{
        command::Command,
        modes::Bout,
        notice::sentence,
        stage::Stage,
        ui::{
            Desk,
            widgets::{
                choice, labelled, note, path_label, primary, section, slider, typed_path, warning,
            },
        },
        workshop::{Shipment, Shipping},
    },
    store::file::Existing,
};

pub struct Form {
    format: Format,
    options: Options,
    folder: String,
    /// Empty for a name made from the recipe.
    name: String,
}

impl Default for Form {
    fn default() -> Self {
        let user = UserDirs::new();
        let folder = user.as_ref().map(|user| {
            user.download_dir()
                .filter(|folder| folder.is_dir())
                .unwrap_or(user.home_dir())
        });
        Self {
            format: Format::Png,
            options: Options::default(),
            folder: folder.unwrap_or(Path::new(".")).display().to_string(),
            name: String::new(),
        }
    }
}

pub fn draw(
    mut desk: Desk,
    stage: Res<Stage>,
    shipping: Res<Shipping>,
    bout: Option<Res<Bout>>,
    mut form: Local<Form>,
) {
    Drawer::Export.show(&mut desk, |ui, desk| {
        if bout.is_some_and(|bout| bout.is_at_stake() && !bout.is_between_rounds()) {
            return note(
                ui,
                "A map would give this round away. Export it once the round is over.",
            );
        }
        form.pick_format(ui, &stage);
        section(ui, "File");
        labelled(ui, 44.0, "Folder", "", |ui| {
            ui.add(TextEdit::singleline(&mut form.folder).desired_width(f32::INFINITY))
        });
        let usual_name = form.usual_name(&stage);
        labelled(ui, 44.0, "Name", "", |ui| {
            ui.add(
                TextEdit::singleline(&mut form.name)
                    .hint_text(&usual_name)
                    .desired_width(f32::INFINITY),
            )
        });
        ui.add_space(4.0);
        let ready = Export::new(
            &stage.level,
            stage.source.recipe(),
            form.format,
            form.options,
        );
        let button = ui.add_enabled_ui(ready.is_ok() && !shipping.is_busy(), |ui| {
            primary(
                ui,
                if shipping.is_busy() {
                    "Writing..."
                } else {
                    "Save"
                },
            )
        });
        let shipment = Shipment {
            path: form.path(&usual_name),
            format: form.format,
            options: form.options,
            existing: Existing::Keep,
        };
        desk.on_click(button.inner, Command::Export(shipment));
        match (ready, &shipping.outcome) {
            (Err(refusal), _) => warning(ui, sentence(refusal)),
            (_, Some(Err(trouble))) => warning(ui, trouble),
            (_, Some(Ok(paths))) => show_saved(ui, paths),
            (_, None) => {}
        }
    });
}

fn show_saved(ui: &mut Ui, paths: &[PathBuf]) {
    section(ui, "Saved");
    paths.iter().for_each(|path| path_label(ui, path));
}

impl Form {
    fn pick_format(&mut self, ui: &mut Ui, stage: &Stage) {
        section(ui, "Format");
        ComboBox::from_id_salt("format")
            .selected_text(self.format.title())
            .width(ui.available_width())
            .show_ui(ui, |ui| {
                for format in Format::ALL {
                    ui.selectable_value(&mut self.format, format, format.title());
                }
            });
        if self.format.has_image() {
            choice(
                ui,
                &mut self.options.style,
                [Style::Art, Style::Print],
                |style| {
                    if style == Style::Art {
                        "Game art"
                    } else {
                        "Black on white"
                    }
                    .into()
                },
            );
            let size = stage.level.size();
            let mut scale = self
                .options
                .scale
                .or(self.options.scale_for(self.format, size).ok())
                .unwrap_or(1);
            if labelled(ui, 70.0, "Tile size", "Pixels to a tile", |ui| {
                slider(ui, &mut scale, 1..=MAX_SCALE, " px")
            })
            .changed()
            {
                self.options.scale = Some(scale);
            }
            note(
                ui,
                format!(
                    "The image will be {} × {} pixels.",
                    size.width as u32 * scale,
                    size.height as u32 * scale
                ),
            );
        }
        if self.format.has_players_version() {
            ui.checkbox(&mut self.options.players, "Players' version")
                .on_hover_text("Hides the Flame and the room numbers");
        }
    }

    fn usual_name(&self, stage: &Stage) -> String {
        let generator = stage
            .source
            .recipe()
            .map_or("map", |recipe| recipe.generator().name);
        let players = if self.options.players && self.format.has_players_version() {
            "-players"
        } else {
            ""
        };
        format!(
            "{generator}-{}{players}.{}",
            stage.source.seed(),
            self.format.extension()
        )
    }

    fn path(&self, usual_name: &str) -> PathBuf {
        let name = Some(self.name.trim())
            .filter(|name| !name.is_empty())
            .unwrap_or(usual_name);
        let path = typed_path(&self.folder).join(name);
        match Format::of_path(&path) {
            Some(format) if format == self.format => path,
            Some(_) => path.with_extension(self.format.extension()),
            None => path.with_added_extension(self.format.extension()),
        }
    }
}
