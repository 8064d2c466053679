//! The form for exporting the level. It shows only the choices that the format has.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{ComboBox, Image, TextureHandle, Ui};

use crate::{
    export::{Format, MAX_SCALE, Options, Paper, Style},
    game::{
        level::CurrentLevel,
        modes::Match,
        notice::sentence,
        platform::IN_A_PAGE,
        ui::{
            context::UiContext,
            layout::Drawer,
            skin::texture,
            widgets::{choice, labelled, note, path_label, primary, section, slider, warning},
        },
        workshop::{ExportJob, ExportOrder, Preview, Walk},
    },
};

const LABEL_WIDTH: f32 = 48.0;
const PICTURE_HEIGHT: f32 = 180.0;

/// The formats by what they are for, each with a word on who wants it.
const MENU: [(&str, &[(Format, &str)]); 3] = [
    (
        "To look at",
        &[
            (Format::Png, "For a screen, a chat or Roll20."),
            (
                Format::Svg,
                "The print style at any size, for a drawing program.",
            ),
            (Format::Gif, "To post. A long run is sped up to fit."),
        ],
    ),
    (
        "For the table",
        &[
            (
                Format::Pdf,
                "A page for each floor, or sheets at one inch a square.",
            ),
            (Format::Markdown, "The story and the rooms, for your notes."),
            (
                Format::Uvtt,
                "With walls, doors and lights, for Foundry and others.",
            ),
        ],
    ),
    (
        "For your own game",
        &[
            (
                Format::Tmj,
                "With its tileset image, for Tiled and most engines.",
            ),
            (
                Format::Tmx,
                "With its tileset image, for Tiled and most engines.",
            ),
            (
                Format::Json,
                "Tiles, areas, links and things, for your own code.",
            ),
            (Format::Text, "A character for each tile."),
        ],
    ),
];

/// What is drawn over a picture.
#[derive(Clone, Copy, PartialEq)]
enum Route {
    None,
    Shortest,
    Of(Walk),
}

const ROUTES: [(Route, &str); 4] = [
    (Route::None, "None"),
    (Route::Shortest, "The shortest way"),
    (Route::Of(Walk::Ai), "The AI's way"),
    (Route::Of(Walk::Pot), "Pot's way so far"),
];

const FILMS: [(Option<Walk>, &str); 3] = [
    (None, "The dungeon being built"),
    (Some(Walk::Ai), "The AI's run"),
    (Some(Walk::Compare), "Compare"),
];

/// Every choice, kept while its format is not the chosen one.
pub struct Form {
    format: Format,
    options: Options,
    route: Route,
    film: Option<Walk>,
    all_floors: bool,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            format: Format::Png,
            options: Options::default(),
            route: Route::None,
            film: None,
            all_floors: true,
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
        form.pick_format(ui);
        if let Some(picture) = &*picture {
            let height = PICTURE_HEIGHT.min(cx.layout.drawer_area.height() / 4.0);
            let size = [ui.available_width(), height].into();
            ui.add_sized(size, Image::new(picture).fit_to_exact_size(size));
        }
        form.pick_options(ui, &current);
        let order = form.order(&current);
        preview.wanted = Some(order);
        ui.add_space(6.0);
        let is_refused = !preview.is_busy() && matches!(preview.report, Some(Err(_)));
        let text = match (job.is_busy(), IN_A_PAGE) {
            (true, _) => "Writing...",
            (false, true) => "Download",
            (false, false) => "Save as...",
        };
        let button = ui.add_enabled_ui(!is_refused && !job.is_busy(), |ui| primary(ui, text));
        cx.on_click(button.inner, order);
        match &preview.report {
            Some(Ok(report)) => {
                if !report.facts.is_empty() {
                    note(ui, report.facts.join(", "));
                }
                report
                    .warnings
                    .iter()
                    .for_each(|doubt| warning(ui, sentence(doubt)));
            }
            Some(Err(refusal)) => warning(ui, refusal),
            None => {}
        }
        match &job.outcome {
            Some(Ok(paths)) => show_saved(ui, paths),
            Some(Err(trouble)) => warning(ui, trouble),
            None => {}
        }
    });
}

fn show_saved(ui: &mut Ui, paths: &[PathBuf]) {
    section(ui, if IN_A_PAGE { "Downloaded" } else { "Saved" });
    paths.iter().for_each(|path| path_label(ui, path));
}

fn drop_down<T: Copy + PartialEq>(ui: &mut Ui, label: &str, chosen: &mut T, all: &[(T, &str)]) {
    let shown = all.iter().find(|(value, _)| value == chosen);
    labelled(ui, LABEL_WIDTH, label, "", |ui| {
        ComboBox::from_id_salt(label)
            .selected_text(shown.map_or("", |(_, name)| name))
            .width(ui.available_width())
            .show_ui(ui, |ui| {
                for &(value, name) in all {
                    ui.selectable_value(chosen, value, name);
                }
            });
    });
}

fn either<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    [(first, a), (second, b)]: [(T, &str); 2],
) {
    choice(ui, chosen, [first, second], |it| {
        if it == first { a } else { b }.into()
    });
}

fn floor_count(current: &CurrentLevel) -> u32 {
    let place = (current.level.place.as_ref()).filter(|_| current.source.pipeline().is_some());
    place.map_or(1, |place| place.floors)
}

impl Form {
    /// The choices that apply, and the defaults of the rest.
    fn order(&self, current: &CurrentLevel) -> ExportOrder {
        let (format, mut options) = (self.format, self.options);
        options.players &= format.has_players_version();
        options.battlemap &= format == Format::Pdf;
        let route = (format.draws_routes() && !options.players).then_some(self.route);
        options.solution = route == Some(Route::Shortest);
        let walk = match route {
            _ if format == Format::Gif => self.film,
            Some(Route::Of(walk)) => Some(walk),
            _ => None,
        };
        let is_of_one_floor = walk.is_some() || format == Format::Gif;
        ExportOrder {
            format,
            options,
            all_floors: self.all_floors && floor_count(current) > 1 && !is_of_one_floor,
            walk,
        }
    }

    fn pick_format(&mut self, ui: &mut Ui) {
        let before = self.format;
        ComboBox::from_id_salt("format")
            .selected_text(self.format.title())
            .width(ui.available_width())
            .show_ui(ui, |ui| {
                for (heading, formats) in MENU {
                    section(ui, heading);
                    for &(format, _) in formats {
                        ui.selectable_value(&mut self.format, format, format.title());
                    }
                }
            });
        // Each format has a scale that suits it.
        self.options.scale.take_if(|_| self.format != before);
        let mut all = MENU.iter().flat_map(|(_, formats)| *formats);
        if let Some((_, about)) = all.find(|(format, _)| *format == self.format) {
            note(ui, *about);
        }
    }

    fn pick_options(&mut self, ui: &mut Ui, current: &CurrentLevel) {
        let (format, order) = (self.format, self.order(current));
        let options = &mut self.options;
        if format.has_image() {
            either(
                ui,
                &mut options.style,
                [(Style::Art, "Game art"), (Style::Print, "Black on white")],
            );
        }
        if format == Format::Pdf {
            either(
                ui,
                &mut options.battlemap,
                [(false, "Map and key"), (true, "Battle map")],
            );
            either(
                ui,
                &mut options.paper,
                [(Paper::A4, "A4"), (Paper::Letter, "Letter")],
            );
        }
        if format == Format::Gif {
            drop_down(ui, "Shows", &mut self.film, &FILMS);
        }
        if format.has_image() || format == Format::Gif {
            let usual = || options.scale_for(format, current.level.size()).ok();
            let mut scale = options.scale.or_else(usual).unwrap_or(1);
            let slide = |ui: &mut Ui| slider(ui, &mut scale, 1..=MAX_SCALE, " px");
            if labelled(ui, LABEL_WIDTH, "Scale", "Pixels to a tile", slide).changed() {
                options.scale = Some(scale);
            }
        }
        if format.draws_routes() && !order.options.players {
            drop_down(ui, "Route", &mut self.route, &ROUTES);
        }
        if options.is_printed(format) {
            ui.checkbox(&mut options.grid, "Grid");
        }
        match floor_count(current) {
            1 => {}
            _ if order.walk.is_some() || format == Format::Gif => {
                note(ui, "Only the floor on screen.")
            }
            floors => drop(ui.checkbox(&mut self.all_floors, format!("All {floors} floors"))),
        }
        if format.has_players_version() {
            ui.checkbox(&mut options.players, "Players' version")
                .on_hover_text("No secrets, keys, notes, numbers or Flame, and nothing that rebuilds the dungeon");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_menu_has_every_format() {
        let listed = Vec::from_iter(MENU.iter().flat_map(|(_, formats)| *formats).map(|it| it.0));
        assert!(Format::ALL.iter().all(|format| listed.contains(format)));
    }
}
