//! The keys, along the bottom of the view. Each can be clicked.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText};

use super::pin::ROOMY;
use crate::game::{
    input::Gate,
    keys::Action,
    level::FogMode,
    modes::{Driving, Kind, Match},
    states::Dialog,
    ui::{context::UiContext, skin::MUTED, widgets::keycap},
};

pub fn draw(
    mut cx: UiContext,
    fog_mode: Res<FogMode>,
    ai: Driving,
    game: Option<Res<Match>>,
    gate: Res<Gate>,
) {
    let keys = &cx.settings.keys;
    let hint = |action, does| (keys.label(action), does, Some(action));
    let moves: String = [Action::North, Action::West, Action::South, Action::East]
        .map(|action| keys.label(action))
        .concat();
    let roomy = cx.layout.view.width() >= ROOMY;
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
        if *fog_mode == FogMode::Fog {
            "Map"
        } else {
            "Close map"
        },
    );
    let hand_over = hint(
        Action::HandOver,
        if ai.is_driving() { "Stop AI" } else { "AI" },
    );
    let mut hints = match game.as_ref().map(|game| &game.kind) {
        None => vec![walk, map, hint(Action::NewDungeon, "New"), hand_over],
        Some(Kind::Adventure(run)) if run.rules().perils => vec![
            walk,
            hint(Action::Primary, "Shade"),
            hint(Action::Kindle, "Kindle"),
            hint(Action::Throw, "Throw"),
            map,
            hand_over,
        ],
        Some(Kind::Adventure(_)) => vec![walk, hint(Action::Primary, "Shade"), map, hand_over],
        Some(Kind::Race(_)) => vec![walk, map, hand_over],
        Some(Kind::Trial(_)) => vec![walk, map],
        Some(Kind::ReplayViewer(_)) => vec![
            hint(Action::Pause, "Pause"),
            hint(Action::Primary, "Skip round"),
            map,
        ],
        Some(Kind::Guess(_)) => vec![hint(Action::Primary, "Answer now"), map],
    };
    if gate.touching || cx.layout.is_upright {
        return cx.pin("hints", Align2::CENTER_BOTTOM, 0.0, |ui, cx| {
            ui.spacing_mut().interact_size = egui::vec2(44.0, 42.0);
            ui.spacing_mut().button_padding.x = 5.0;
            ui.horizontal(|ui| {
                for (does, action) in hints.iter().filter_map(|hint| Some((hint.1, hint.2?))) {
                    cx.on_click_press(ui.button(does), action);
                }
                cx.on_click(ui.button("Menu"), Dialog::Menu);
            });
        });
    }
    if roomy && game.is_none() {
        hints.push(if ai.is_driving() {
            hint(Action::Thinking, "Thinking")
        } else {
            hint(Action::Panel, "Panel")
        });
    }
    if roomy && cx.layout.drawer.is_none() && !cx.is_comparing() {
        hints.push(("Esc".into(), "Menu", Some(Action::Menu)));
    }
    hints.push(("F1".into(), "Help", Some(Action::Help)));
    cx.pin("hints", Align2::CENTER_BOTTOM, 0.0, |ui, cx| {
        ui.spacing_mut().interact_size.y = 20.0;
        ui.horizontal(|ui| {
            for (key, does, action) in hints {
                let rect =
                    keycap(ui, &key).rect | ui.label(RichText::new(does).small().color(MUTED)).rect;
                if let Some(action) = action {
                    let hint = ui.interact(rect, egui::Id::new(does), egui::Sense::CLICK);
                    cx.on_click_press(hint.on_hover_cursor(egui::CursorIcon::PointingHand), action);
                }
                ui.add_space(if roomy { 6.0 } else { 0.0 });
            }
        });
    });
}
