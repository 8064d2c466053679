//! The keys, along the bottom of the view. Each can be clicked.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText};

use crate::game::{
    command::Command,
    input::Action,
    modes::{Bout, Kind, Outing},
    stage::Veil,
    ui::{Desk, skin::MUTED, widgets::keycap},
};

use super::ROOMY;

pub fn draw(mut desk: Desk, veil: Res<Veil>, outing: Res<Outing>, bout: Option<Res<Bout>>) {
    let keys = &desk.settings.keys;
    let hint = |action, does| (keys.label(action), does, Some(action));
    let moves: String = [Action::North, Action::West, Action::South, Action::East]
        .map(|action| keys.label(action))
        .concat();
    let roomy = desk.layout.view.width() >= ROOMY;
    let walk = (
        if roomy && moves.len() == 4 {
            format!("{moves} / Arrows")
        } else {
            "Arrows".into()
        },
        "Move",
        None,
    );
    let map = hint(
        Action::Map,
        if *veil == Veil::Fog {
            "Map"
        } else {
            "Close map"
        },
    );
    let ai = hint(Action::HandOver, if outing.ai { "Stop AI" } else { "AI" });
    let mut hints = match bout.as_ref().map(|bout| &bout.kind) {
        None => vec![walk, map, hint(Action::NewDungeon, "New"), ai],
        Some(Kind::Adventure(_)) => vec![walk, hint(Action::Shade, "Shade"), map, ai],
        Some(Kind::Race(_)) => vec![walk, map, ai],
        Some(Kind::Trial(_)) => vec![walk, map],
        Some(Kind::ReplayViewer(_)) => vec![
            hint(Action::Pause, "Pause"),
            hint(Action::Shade, "Skip round"),
            map,
        ],
        Some(Kind::Guess(_)) => vec![hint(Action::Shade, "Answer now"), map],
    };
    if roomy && bout.is_none() {
        hints.push(if outing.ai {
            hint(Action::Thinking, "Thinking")
        } else {
            hint(Action::Panel, "Panel")
        });
    }
    if roomy {
        hints.push(("Esc".into(), "Menu", Some(Action::Menu)));
    }
    hints.push(("F1".into(), "Help", Some(Action::Help)));
    desk.pin("hints", Align2::CENTER_BOTTOM, 0.0, |ui, desk| {
        ui.spacing_mut().interact_size.y = 20.0;
        ui.horizontal(|ui| {
            for (key, does, action) in hints {
                let rect =
                    keycap(ui, &key).rect | ui.label(RichText::new(does).small().color(MUTED)).rect;
                if let Some(action) = action {
                    let hint = ui.interact(rect, egui::Id::new(does), egui::Sense::CLICK);
                    desk.on_click(
                        hint.on_hover_cursor(egui::CursorIcon::PointingHand),
                        Command::Do(action),
                    );
                }
                ui.add_space(if roomy { 6.0 } else { 0.0 });
            }
        });
    });
}
