//! The generator, size, seed and share code.

use std::{fmt::Display, str::FromStr};

use bevy_egui::egui::{self, ComboBox, DragValue, Ui};

use crate::{
    dungeon::Size,
    game::{
        keys::Action,
        notice::Notices,
        ui::{
            context::UiContext,
            widgets::{labelled, live_field, note, wide},
        },
    },
    generate::{GENERATORS, Recipe},
};

const LABEL_WIDTH: f32 = 36.0;
const BUTTON_WIDTH: f32 = 58.0;
const SIZES: [(&str, Size); 7] = [
    ("Tiny", Size::new(31, 21)),
    ("Small", Size::new(51, 33)),
    ("Medium", Recipe::DEFAULT_SIZE),
    ("Large", Size::new(161, 101)),
    ("Huge", Size::new(257, 257)),
    ("Vast", Size::new(1025, 1025)),
    ("Endless", Size::new(Size::MAX_SIDE, Size::MAX_SIDE)),
];

pub fn edit(ui: &mut Ui, recipe: &mut Recipe, cx: &mut UiContext, notices: &mut Notices) {
    ui.add_space(3.0);
    pick_generator(ui, recipe);
    labelled(ui, LABEL_WIDTH, "Size", "Width and height in tiles", |ui| {
        pick_size(ui, recipe)
    });
    labelled(
        ui,
        LABEL_WIDTH,
        "Seed",
        "The same seed and knobs always give the same dungeon",
        |ui| {
            recipe.seed = parsed_field(ui, "seed", &recipe.seed, notices).unwrap_or(recipe.seed);
            cx.on_click_do(wide(ui, "New", false), Action::NewDungeon);
        },
    );
    labelled(
        ui,
        LABEL_WIDTH,
        "Code",
        "The whole recipe. Paste a friend's here, or press Ctrl+V anywhere.",
        |ui| {
            if let Some(pasted) = parsed_field(ui, "code", recipe, notices) {
                *recipe = pasted;
            }
            if wide(ui, "Copy", false).clicked() {
                ui.ctx().copy_text(recipe.to_string());
                notices.tell("The share code is on the clipboard.");
            }
        },
    );
}

/// Half-typed text is no mistake, so a refusal shows only once the typing has ended.
fn parsed_field<T: Display + FromStr<Err: Display>>(
    ui: &mut Ui,
    name: &str,
    current: &T,
    notices: &mut Notices,
) -> Option<T> {
    let (text, ended) = live_field(
        ui,
        name,
        current.to_string(),
        ui.available_width() - BUTTON_WIDTH,
    )?;
    if ended {
        notices.check(text.parse())
    } else {
        text.parse().ok()
    }
}

fn pick_generator(ui: &mut Ui, recipe: &mut Recipe) {
    let chosen = recipe.generator();
    let name = egui::RichText::new(chosen.title).size(17.0);
    ComboBox::from_id_salt("generator")
        .selected_text(name)
        .width(ui.available_width())
        .show_ui(ui, |ui| {
            for &generator in GENERATORS.iter() {
                if ui
                    .selectable_label(generator == chosen, generator.title)
                    .on_hover_text(generator.about)
                    .clicked()
                    && generator != chosen
                {
                    *recipe = recipe.clone().with_generator(generator);
                }
            }
        });
    note(ui, chosen.about);
}

fn pick_size(ui: &mut Ui, recipe: &mut Recipe) {
    let (generator, mut size) = (recipe.generator(), recipe.size());
    let original = generator.original_size.map(|size| ("Original size", size));
    let named = original
        .into_iter()
        .chain(SIZES)
        .filter(|&(_, size)| recipe.clone().with_size(size).is_ok());
    let name = named
        .clone()
        .find(|named| named.1 == size)
        .map_or("Custom", |named| named.0);
    ComboBox::from_id_salt("size")
        .selected_text(name)
        .width(ui.available_width() - 2.0 * BUTTON_WIDTH - 14.0)
        .show_ui(ui, |ui| {
            for (name, preset) in named {
                ui.selectable_value(
                    &mut size,
                    preset,
                    format!("{name}  {}×{}", preset.width, preset.height),
                );
            }
        });
    let side = |ui: &mut Ui, side: &mut i32, least: i32| {
        let field = DragValue::new(side)
            .range(least..=Size::MAX_SIDE)
            .update_while_editing(false);
        ui.add_sized([BUTTON_WIDTH - 6.0, 22.0], field)
            .on_hover_text(format!(
                "From {least} to {}: drag, or click and type",
                Size::MAX_SIDE
            ));
    };
    side(ui, &mut size.width, generator.min_size.width);
    ui.label("×");
    side(ui, &mut size.height, generator.min_size.height);
    if let Ok(resized) = recipe.clone().with_size(size) {
        *recipe = resized;
    }
}
