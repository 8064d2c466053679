//! Choosing an overlay, and reading it.

use bevy::prelude::*;

use super::Drawer;
use crate::game::{
    command::Command,
    stage::{Stage, Veil},
    ui::{
        Desk,
        hud::OUTLINE,
        skin::colour,
        widgets::{note, section, swatch},
    },
    workshop::{Overlay, Survey},
};

pub fn draw(mut desk: Desk, survey: Res<Survey>, stage: Res<Stage>, veil: Res<Veil>) {
    Drawer::Measure.show(&mut desk, |ui, desk| {
        for overlay in std::iter::once(None).chain(Overlay::ALL.map(Some)) {
            let name = overlay.map_or("No overlay", Overlay::title);
            desk.on_click(
                ui.radio(survey.overlay == overlay, name),
                Command::Overlay(overlay),
            );
        }
        let Some(tints) = &survey.tints else { return };
        section(ui, "Legend");
        for (meaning, tint) in &tints.legend {
            swatch(ui, colour(*tint), meaning);
        }
        if survey.overlay == Some(Overlay::Rooms) && !stage.level.pieces.is_empty() {
            swatch(ui, OUTLINE, "The edge of a piece");
        } else if tints.legend.is_empty() {
            note(ui, "This dungeon has no rooms or pieces.");
        }
        if *veil != Veil::Lifted {
            note(ui, "Overlays show only while the map is open.");
        }
    });
}
