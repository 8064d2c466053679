//! The form for exporting the level.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::{ComboBox, Image, TextEdit, TextureHandle, Ui};
use directories::UserDirs;

use crate::{
    export::{Export, Format, MAX_SCALE, Options, Style},
    file::Existing,
    game::{
        level::CurrentLevel,
        modes::Match,
        notice::sentence,
        ui::{
            context::UiContext,
            layout::Drawer,
            skin::texture,
            widgets::{
                choice, is_entered, labelled, note, path_label, primary, section, slider,
                typed_path, warning,
            },
        },
        workshop::{ExportJob, ExportRequest, Preview},
    },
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
    mut cx: UiContext,
    (current, job, game): (Res<CurrentLevel>, Res<ExportJob>, Option<Res<Match>>),
    mut preview: ResMut<Preview>,
    (mut form, mut picture): (Local<Form>, Local<Option<TextureHandle>>),
) {
    if let Some(delivered) = preview.delivery.take() {
        *picture = delivered.map(|delivered| texture(&cx.ctx(), &delivered));
    }
    Drawer::Export.show(&mut cx, |ui, cx| {
        if game.is_some_and(|game| game.is_at_stake() && !game.is_between_rounds()) {
            return note(
                ui,
                "A map would give this round away. Export it once the round is over.",
            );
        }
        form.pick_format(ui, &current);
        preview.wanted = form.look();
        if let Some(picture) = picture.as_ref().filter(|_| preview.wanted.is_some()) {
            ui.vertical_centered(|ui| {
                ui.add(Image::new(picture).fit_to_exact_size([ui.available_width(), 170.0].into()))
            });
        }
        let entered = form.pick_file(ui, &current);
        let ready = Export::new(
            &current.level,
            current.source.recipe(),
            form.format,
            form.options,
        );
        let button = ui
            .add_enabled_ui(ready.is_ok() && !job.is_busy(), |ui| {
                primary(ui, if job.is_busy() { "Writing..." } else { "Save" })
            })
            .inner;
        if button.clicked() || (entered && button.enabled()) {
            cx.send(ExportRequest {
                path: form.path(&current),
                format: form.format,
                options: form.options,
                existing: Existing::Keep,
            });
        }
        match (ready, &job.outcome) {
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
    fn pick_format(&mut self, ui: &mut Ui, current: &CurrentLevel) {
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
            let size = current.level.size();
            let mut scale = self
                .options
                .scale
                .or(self.options.scale_for(self.format, size).ok())
                .unwrap_or(1);
            if labelled(ui, 44.0, "Scale", "Pixels to a tile", |ui| {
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
            ui.checkbox(&mut self.options.players, "Players' version");
            if self.options.players {
                note(
                    ui,
                    "It hides the Flame and the room numbers. Its share code still rebuilds the whole dungeon.",
                );
            }
        }
    }

    /// The options of a PNG that looks like this format, if it has a look.
    fn look(&self) -> Option<Options> {
        let style = match self.format {
            Format::Text | Format::Json | Format::Markdown => return None,
            Format::Png | Format::Uvtt => self.options.style,
            Format::Svg | Format::Pdf => Style::Print,
            Format::Tmj | Format::Tmx | Format::Gif => Style::Art,
        };
        Some(Options {
            style,
            ..self.options
        })
    }

    /// Says whether Enter was pressed in one of its fields.
    fn pick_file(&mut self, ui: &mut Ui, current: &CurrentLevel) -> bool {
        section(ui, "File");
        let name = self
            .path(current)
            .file_name()
            .unwrap_or_default()
            .display()
            .to_string();
        let fields = [
            ("Folder", &mut self.folder, ""),
            ("Name", &mut self.name, &name),
        ]
        .map(|(label, text, hint)| {
            labelled(ui, 44.0, label, "", |ui| {
                ui.add(
                    TextEdit::singleline(text)
                        .hint_text(hint)
                        .desired_width(f32::INFINITY),
                )
            })
        });
        if !self.name.trim().is_empty() {
            note(ui, format!("It will be saved as {name}"));
        }
        ui.add_space(4.0);
        fields.iter().any(is_entered)
    }

    fn path(&self, current: &CurrentLevel) -> PathBuf {
        let mut name = PathBuf::from(self.name.trim());
        if name.as_os_str().is_empty() {
            let generator = current
                .source
                .recipe()
                .map_or("map", |recipe| recipe.generator().name);
            name.push(format!("{generator}-{}", current.source.seed()));
        } else if Format::of_path(&name).is_some() {
            name.set_extension("");
        }
        let for_players = self.options.players && self.format.has_players_version();
        let ending = format!(
            "{}.{}",
            if for_players { "-players" } else { "" },
            self.format.extension()
        );
        name.as_mut_os_string().push(ending);
        typed_path(&self.folder).join(name)
    }
}
