//! Notices, and news of the dungeon being built.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText};

use crate::game::{
    notice::{Notices, Tone},
    source::Source,
    ui::{
        context::UiContext,
        skin::{HOVER, WARNING},
        widgets::plaque,
    },
    workshop::RecipeEditor,
};

/// A build that ends sooner than this needs no announcing.
const NOTICEABLE_SECONDS: f32 = 0.1;

pub fn draw(
    cx: UiContext,
    notices: Res<Notices>,
    editor: Res<RecipeEditor>,
    time: Res<Time<Real>>,
    mut building_for: Local<f32>,
) {
    *building_for = if editor.is_building() {
        *building_for + time.delta_secs()
    } else {
        0.0
    };

    let building = (*building_for > NOTICEABLE_SECONDS).then(|| match editor.source() {
        Source::Recipe(recipe) => format!(
            "Building {}×{} tiles…",
            recipe.size().width,
            recipe.size().height
        ),
        source => format!("Building {source}…"),
    });
    let notices = notices.iter().map(|notice| {
        (
            &notice.text,
            if notice.tone == Tone::Trouble {
                WARNING
            } else {
                HOVER
            },
        )
    });
    let lines: Vec<_> = building
        .iter()
        .map(|text| (text, HOVER))
        .chain(editor.trouble.iter().map(|text| (text, WARNING)))
        .chain(notices)
        .collect();
    if lines.is_empty() {
        return;
    }
    let view = cx.layout.view;
    let under_a_banner = cx.ctx().memory(|memory| {
        memory.areas().is_visible(&egui::LayerId::new(
            egui::Order::Middle,
            egui::Id::new("banner"),
        ))
    });
    let area = egui::Area::new("toasts".into())
        .order(egui::Order::Tooltip)
        .interactable(false)
        .fade_in(false);
    area.pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(
            view.center_bottom() - egui::vec2(0.0, if under_a_banner { 116.0 } else { 58.0 }),
        )
        .show(&cx.ctx(), |ui| {
            ui.set_width((view.width() - 40.0).clamp(100.0, 640.0));
            for (text, edge) in lines {
                plaque().stroke((1.5, edge)).show(ui, |ui| {
                    ui.vertical_centered(|ui| {
                        ui.add(egui::Label::new(RichText::new(text).size(15.0)).wrap())
                    })
                });
            }
        });
}
