//! Choosing an overlay, and reading it.

use bevy::prelude::*;

use crate::game::{
    level::{CurrentLevel, FogMode},
    ui::{
        context::UiContext,
        hud::OUTLINE,
        layout::Drawer,
        skin::colour,
        widgets::{note, section, swatch},
    },
    workshop::{Measurements, Overlay, ShowOverlay},
};

pub fn draw(
    mut cx: UiContext,
    measured: Res<Measurements>,
    current: Res<CurrentLevel>,
    fog_mode: Res<FogMode>,
) {
    Drawer::Measure.show(&mut cx, |ui, cx| {
        for overlay in std::iter::once(None).chain(Overlay::ALL.map(Some)) {
            let name = overlay.map_or("No overlay", Overlay::title);
            cx.on_click(
                ui.radio(measured.overlay == overlay, name),
                ShowOverlay(overlay),
            );
        }
        let Some(tints) = &measured.tints else { return };
        section(ui, "Legend");
        for (meaning, tint) in &tints.legend {
            swatch(ui, colour(*tint), meaning);
        }
        if measured.overlay == Some(Overlay::Rooms) && !current.level.pieces.is_empty() {
            swatch(ui, OUTLINE, "The edge of a piece");
        } else if tints.legend.is_empty() {
            note(ui, "This dungeon has no rooms or pieces.");
        }
        if *fog_mode != FogMode::Lifted {
            note(ui, "Overlays show only while the map is open.");
        }
    });
}
