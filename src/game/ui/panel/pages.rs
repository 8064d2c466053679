//! The middle of the panel: a few knobs at first, and all of them on three pages.

use bevy_egui::egui::{self, RichText, Ui};

use super::{knobs, presets::OwnPresets, recipe};
use crate::{
    dungeon::Level,
    game::{
        source::Source,
        ui::{
            context::UiContext,
            fonts::italic,
            skin::MUTED,
            widgets::{note, strip, title, wide},
        },
    },
    generate::{Knob, Pipeline, Recipe},
};

/// How many of a generator's own knobs show at first.
const FEW: usize = 3;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Page {
    #[default]
    Few,
    Plan,
    Place,
    Share,
}

impl Page {
    pub fn draw(
        &mut self,
        ui: &mut Ui,
        source: &mut Source,
        level: &Level,
        cx: &mut UiContext,
        presets: &mut OwnPresets,
    ) {
        if *self != Self::Few {
            let pages = [
                ("« Fewer", Self::Few),
                ("Plan", Self::Plan),
                ("Place", Self::Place),
                ("Seed", Self::Share),
            ];
            for (tab, (_, page)) in strip(ui, pages.map(|(name, page)| (name, page == *self)))
                .into_iter()
                .zip(pages)
            {
                if tab.clicked() {
                    *self = page;
                }
            }
        }
        match self {
            Self::Few => {
                ui.spacing_mut().item_spacing.y = 7.0;
                few(ui, source);
                if ui
                    .scope(|ui| wide(ui, "All knobs, presets and the seed »", false))
                    .inner
                    .clicked()
                {
                    *self = Self::Plan;
                }
                story(ui, level);
            }
            Self::Plan => plan(ui, source, presets),
            Self::Place => {
                knobs::rows(ui, source, |knob| {
                    is_shared(knob) && *knob != Pipeline::SETTING
                });
                ui.separator();
                knobs::sight(ui, cx);
            }
            Self::Share => recipe::seed_and_code(ui, source, cx, &mut presets.notices),
        }
    }
}

fn is_shared(knob: &Knob) -> bool {
    Pipeline::KNOBS.contains(knob)
}

fn few(ui: &mut Ui, source: &mut Source) {
    let own = source
        .knobs()
        .into_iter()
        .map(|(knob, _)| knob)
        .filter(|knob| !is_shared(knob) && !knob.is_rare);
    let keys = Vec::from_iter(
        own.take(FEW)
            .chain([&Pipeline::WATER, &Pipeline::PROPS])
            .map(|knob| knob.key),
    );
    knobs::rows(ui, source, |knob| keys.contains(&knob.key));
}

pub fn story(ui: &mut Ui, level: &Level) {
    if let Some(place) = level.place.as_ref().filter(|place| !place.title.is_empty()) {
        ui.add_space(10.0);
        ui.add(egui::Label::new(title(&place.title, 1).size(17.0)).wrap());
        ui.add(
            egui::Label::new(RichText::new(&place.story).font(italic(14.5)).color(MUTED)).wrap(),
        );
    }
}

fn plan(ui: &mut Ui, source: &mut Source, presets: &mut OwnPresets) {
    let Source::Recipe(recipe) = source else {
        note(
            ui,
            format!(
                "The floor plan is that of {source}. The knobs under Place furnish it, and leave the file as it is."
            ),
        );
        if let Some(recipe) = source.recipe().cloned()
            && ui.button("Open the recipe that made it").clicked()
        {
            *source = Source::Recipe(recipe);
        }
        return;
    };
    note(ui, recipe.generator().about);
    presets.pick(ui, recipe);
    recipe::size_row(ui, recipe);
    knobs::rows(ui, source, |knob| !is_shared(knob) && !knob.is_rare);
    if source.knobs().iter().any(|(knob, _)| knob.is_rare) {
        ui.collapsing("Rare knobs", |ui| {
            knobs::rows(ui, source, |knob| knob.is_rare)
        });
    }
    if let Source::Recipe(recipe) = source {
        resets(ui, recipe);
    }
}

fn resets(ui: &mut Ui, recipe: &mut Recipe) {
    let (usual, original) = (
        recipe.clone().with_suggested_knobs(),
        recipe.clone().with_defaults(),
    );
    ui.horizontal(|ui| {
        let resets = [
            ("Reset knobs", &usual, "Put these knobs back"),
            (
                "As in the original",
                &original,
                "The knobs of the game that it comes from",
            ),
        ];
        for (name, reset, about) in resets
            .into_iter()
            .take(if usual == original { 1 } else { 2 })
        {
            if ui
                .add_enabled(reset != recipe, egui::Button::new(name))
                .on_hover_text(about)
                .clicked()
            {
                *recipe = reset.clone();
            }
        }
    });
}
