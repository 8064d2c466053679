//! The dungeon's figures, and its overlays.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::sweep::pick_knob;
use crate::{
    dungeon::Metric,
    game::{
        level::{CurrentLevel, FogMode},
        ui::{
            context::UiContext,
            hud::OUTLINE,
            layout::Drawer,
            skin::colour,
            widgets::{figure, note, section, swatch},
        },
        workshop::{Measurements, Overlay, RecipeEditor, ShowOverlay},
    },
};

pub fn draw(
    mut cx: UiContext,
    (measured, editor): (Res<Measurements>, Res<RecipeEditor>),
    current: Res<CurrentLevel>,
    fog_mode: Res<FogMode>,
) {
    Drawer::Measure.show(&mut cx, |ui, cx| {
        ui.scope(|ui| figures(ui, &measured, &editor));
        pick_knob(ui, cx, editor.source());
        section(ui, "Colour the map");
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for overlay in std::iter::once(None).chain(Overlay::ALL.map(Some)) {
                let name = overlay.map_or("No overlay", Overlay::title);
                cx.on_click(
                    ui.radio(measured.overlay == overlay, name),
                    ShowOverlay(overlay),
                );
            }
        });
        let Some(tints) = &measured.tints else { return };
        section(ui, "Legend");
        for (meaning, tint) in &tints.legend {
            swatch(ui, colour(*tint), meaning);
        }
        if measured.overlay == Some(Overlay::Rooms) && !current.level.pieces.is_empty() {
            swatch(ui, OUTLINE, "The edge of a piece");
        } else if tints.legend.is_empty() {
            note(ui, "This floor has none.");
        }
        if *fog_mode != FogMode::Lifted {
            note(ui, "Overlays show only while the map is open.");
        }
    });
}

fn figures(ui: &mut Ui, measured: &Measurements, editor: &RecipeEditor) {
    let Some(metrics) = &measured.metrics else {
        return;
    };
    section(ui, "This floor");
    let figures = Metric::ALL
        .into_iter()
        .filter_map(|metric| Some((metric.label(), metric.text(metrics)?, metric.help())));
    let millis = format!("{:.2} ms", editor.build_time.as_secs_f64() * 1000.0);
    let took = (!editor.build_time.is_zero()).then_some((
        "Built in",
        millis,
        "The time to carve, furnish and check it",
    ));
    ui.spacing_mut().item_spacing = egui::vec2(14.0, 1.0);
    ui.columns_const(|columns: &mut [Ui; 2]| {
        for (place, (name, value, help)) in figures.chain(took).enumerate() {
            figure(&mut columns[place % 2], name, &value).on_hover_text(help);
        }
    });
}
