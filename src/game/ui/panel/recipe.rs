//! The generator, size, seed and share code.

use std::{fmt::Display, str::FromStr};

use bevy_egui::egui::{self, ComboBox, DragValue, Ui};

use crate::{
    dungeon::Size,
    game::{
        keys::Action,
        notice::Notices,
        platform,
        shortcuts::OpenCode,
        source::Source,
        ui::{
            context::UiContext,
            widgets::{labelled, live_field, row, wide},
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

pub fn size_row(ui: &mut Ui, recipe: &mut Recipe) {
    labelled(ui, LABEL_WIDTH, "Size", "Width and height in tiles", |ui| {
        pick_size(ui, recipe)
    });
}

pub fn seed_and_code(ui: &mut Ui, source: &mut Source, cx: &mut UiContext, notices: &mut Notices) {
    labelled(
        ui,
        LABEL_WIDTH,
        "Seed",
        "The same seed and knobs always give the same dungeon",
        |ui| {
            if let Some(seed) = parsed_field(ui, "seed", source.seed().to_string(), notices) {
                *source = source.clone().with_seed(seed);
            }
            cx.on_click_do(wide(ui, "New", false), Action::NewDungeon);
        },
    );
    let paste = platform::command_key();
    let help = &format!("The whole recipe. Paste a friend's here, or press {paste}+V anywhere.");
    labelled(ui, LABEL_WIDTH, "Code", help, |ui| {
        let code = source.recipe().map(Recipe::to_string);
        let width = ui.available_width() - BUTTON_WIDTH;
        if let Some((text, ended)) = live_field(ui, "code", code.clone().unwrap_or_default(), width)
        {
            match text.parse() {
                Ok(pasted) => *source = Source::Recipe(pasted),
                Err(_) if ended => cx.send(OpenCode(text)),
                Err(_) => {}
            }
        }
        let copy = ui
            .add_enabled_ui(code.is_some(), |ui| wide(ui, "Copy", false))
            .inner;
        if copy
            .on_disabled_hover_text("No code stands for this map. Share its file.")
            .clicked()
        {
            ui.ctx().copy_text(code.unwrap_or_default());
            notices.tell("The share code is on the clipboard.");
        }
    });
    if let Some(recipe) = source.recipe().filter(|_| platform::IN_A_PAGE)
        && wide(ui, "Copy a link to this dungeon", false).clicked()
    {
        ui.ctx().copy_text(platform::shareable(&recipe.to_string()));
        notices.tell("The link is on the clipboard.");
    }
}

/// Half-typed text is no mistake, so a refusal shows only once the typing has ended.
fn parsed_field<T: FromStr<Err: Display>>(
    ui: &mut Ui,
    name: &str,
    current: String,
    notices: &mut Notices,
) -> Option<T> {
    let (text, ended) = live_field(ui, name, current, ui.available_width() - BUTTON_WIDTH)?;
    if ended {
        notices.check(text.parse())
    } else {
        text.parse().ok()
    }
}

/// The generators, under the name of whatever made the floor plan on screen.
pub fn pick_generator(ui: &mut Ui, source: &mut Source) {
    let (name, about) = match &*source {
        Source::Recipe(recipe) => (recipe.generator().title.into(), recipe.generator().about),
        own => (
            own.to_string(),
            "Your own map. Undo comes back to it from any generator.",
        ),
    };
    row(ui, "Generator", "What carves the floor plan", |ui| {
        let menu = ComboBox::from_id_salt("generator")
            .selected_text(&name)
            .width(ui.available_width())
            .truncate();
        let list = menu.show_ui(ui, |ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            for &generator in GENERATORS.iter() {
                let item = ui.selectable_label(generator.title == name, generator.title);
                if item.on_hover_text(generator.about).clicked() && generator.title != name {
                    *source = Source::Recipe(
                        recipe_of(source)
                            .with_generator(generator)
                            .with_suggested_knobs(),
                    );
                }
            }
        });
        list.response.on_hover_text(about);
    });
}

/// The recipe to carry on from, which keeps a map's seed and shared knobs.
fn recipe_of(source: &Source) -> Recipe {
    source.recipe().cloned().unwrap_or_else(|| {
        Recipe::default()
            .with_seed(source.seed())
            .with_pipeline(source.pipeline().cloned().unwrap_or_default())
    })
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
