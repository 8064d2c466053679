//! Notices, and news of the dungeon being built.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText};

use crate::game::{
    notice::{Notices, Tone},
    platform::IN_A_PAGE,
    source::Source,
    states::Dialog,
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
    (notices, dialog): (Res<Notices>, Res<State<Dialog>>),
    editor: Res<RecipeEditor>,
    time: Res<Time<Real>>,
    mut building_for: Local<f32>,
) {
    *building_for = if editor.is_building() {
        *building_for + time.delta_secs()
    } else {
        0.0
    };

    // A page stands still while it builds, so there the word must come first.
    let is_slow = editor.is_building() && (IN_A_PAGE || *building_for > NOTICEABLE_SECONDS);
    let building = is_slow.then(|| match editor.source() {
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
    let mut lines: Vec<_> = building
        .iter()
        .map(|text| (text, HOVER))
        .chain(editor.trouble.iter().map(|text| (text, WARNING)))
        .chain(notices)
        .collect();
    if lines.is_empty() {
        return;
    }
    let view = cx.layout.view;
    let top_of = |name: &str| {
        let layer = egui::LayerId::new(egui::Order::Middle, egui::Id::new(name));
        let area = cx.ctx().memory(|memory| {
            (memory.area_rect(layer.id)).filter(|_| memory.areas().is_visible(&layer))
        });
        area.map(|area| area.top())
            .filter(|&top| top > view.center().y)
    };
    let (pivot, at) = if *dialog == Dialog::Closed {
        let plaques = ["banner", "hints", "minimap", "transport"].into_iter();
        let bottom = plaques.filter_map(top_of).fold(view.bottom(), f32::min) - 8.0;
        (Align2::CENTER_BOTTOM, egui::pos2(view.center().x, bottom))
    } else {
        // A dialog has no button as high as this, if it is only one notice.
        lines.drain(..lines.len() - 1);
        let top = cx.ctx().viewport_rect().center_top();
        (Align2::CENTER_TOP, top + egui::vec2(0.0, 4.0))
    };
    // An area is placed by its last size, so each number of lines has its own.
    let area = egui::Area::new(egui::Id::new(("toasts", lines.len())))
        .order(egui::Order::Tooltip)
        .interactable(false)
        .fade_in(false);
    area.pivot(pivot).fixed_pos(at).show(&cx.ctx(), |ui| {
        let font = egui::FontId::proportional(15.0);
        let width_of = |text: &String| {
            ui.painter()
                .layout_no_wrap(text.clone(), font.clone(), HOVER)
                .size()
                .x
        };
        let widest = lines
            .iter()
            .map(|line| width_of(line.0))
            .fold(0.0, f32::max);
        ui.set_width((widest + 26.0).min(view.width() - 40.0).clamp(100.0, 640.0));
        for (text, edge) in lines {
            plaque().stroke((1.5, edge)).show(ui, |ui| {
                ui.vertical_centered(|ui| {
                    ui.add(egui::Label::new(RichText::new(text).size(15.0)).wrap())
                })
            });
        }
    });
}
