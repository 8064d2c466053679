//! How the search for the Flame is going.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, RichText, Stroke, Ui};

use super::pen::Pen;
use crate::{
    art::Sprite,
    dungeon::Level,
    game::{
        camera::CameraRig,
        keys::Action,
        level::{CurrentLevel, FogMode},
        modes::AiControl,
        notice::sentence,
        tick::Clock,
        ui::{
            context::UiContext,
            layout::Drawer,
            skin::{INK, MUTED, WARNING, colour},
        },
        workshop::{Measurements, Overlay, ShowOverlay},
    },
    rules::{Body, Mind, Pilot},
};

pub fn draw(
    mut cx: UiContext,
    pot: Single<(&Body, &Pilot)>,
    (current, control, clock): (Res<CurrentLevel>, Res<AiControl>, Res<Clock>),
    (measured, fog_mode): (Res<Measurements>, Res<FogMode>),
) {
    let (body, mind) = (pot.0, pot.1.mind());
    cx.pin("status", Align2::LEFT_TOP, 0.0, |ui, cx| {
        ui.horizontal(|ui| {
            panel_button(ui, cx);
            ui.add(cx.skin.sprite(Sprite::Flame, 1.0));
            match mind {
                Some(_) => ui.label(format!("AI: {}", control.title())),
                None if current.level.has_floor_below() => ui.label("Find the stairs down"),
                None => ui.label("Find the Flame"),
            };
            if body.steps() > 0 {
                ui.label(RichText::new(steps(body.steps())).color(MUTED));
            }
            keys_in_hand(ui, cx, body, &current.level);
            if let Some(defeat) = mind.and_then(Mind::defeat) {
                ui.label(RichText::new(sentence(defeat)).color(WARNING));
            }
            let is_unexplained =
                *fog_mode == FogMode::Lifted && cx.layout.drawer != Some(Drawer::Measure);
            if let Some(overlay) = measured.overlay.filter(|_| is_unexplained) {
                let button = ui.button(format!("{}  ×", overlay.title()));
                cx.on_click(
                    button.on_hover_text("Take this overlay off"),
                    ShowOverlay(None),
                );
            }
            if mind.is_some() && clock.paused {
                cx.on_click_do(ui.button("Paused"), Action::Pause);
            }
        });
    });
}

pub fn panel_button(ui: &mut Ui, cx: &mut UiContext) {
    if cx.layout.panel_area.is_none() {
        cx.on_click_do(ui.button("» Panel"), Action::Panel);
    }
}

pub fn steps(count: u32) -> String {
    format!("{count} step{}", if count == 1 { "" } else { "s" })
}

/// What an overlay draws in lines: the pieces, or a thread from each key to its door.
pub fn mark_overlay(
    cx: UiContext,
    (measured, current, fog_mode): (Res<Measurements>, Res<CurrentLevel>, Res<FogMode>),
    rig: Res<CameraRig>,
) {
    let pen = Pen::new(&cx, &rig);
    match measured.overlay.filter(|_| *fog_mode == FogMode::Lifted) {
        Some(Overlay::Rooms) => pen.outlines(current.level.pieces.iter().copied()),
        Some(Overlay::Locks) => {
            for lock in &current.level.locks {
                let ends = [lock.key_at, lock.door[0]].map(|pos| pen.centre(pos));
                for stroke in [
                    Stroke::new(4.5, INK),
                    Stroke::new(2.0, colour(lock.key.colour())),
                ] {
                    let (radius, way) = (
                        (pen.tile() * 0.9).max(8.0),
                        (ends[1] - ends[0]).normalized(),
                    );
                    pen.painter
                        .line_segment([ends[0] + way * radius, ends[1] - way * radius], stroke);
                    for end in ends {
                        pen.painter.circle_stroke(end, radius, stroke);
                    }
                }
            }
        }
        _ => {}
    }
}

pub fn keys_in_hand(ui: &mut Ui, cx: &UiContext, body: &Body, level: &Level) {
    for lock in body.keys_in_hand(level) {
        let name = format!("The {} key", lock.key.key());
        ui.add(
            cx.skin
                .sprite(Sprite::DoorKey(lock.key), 1.5)
                .alt_text(&name),
        )
        .on_hover_text(name);
    }
}
