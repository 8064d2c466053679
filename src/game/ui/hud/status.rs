//! How the search for the Flame is going.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, Stroke, Ui};

use super::pen::Pen;
use crate::{
    art::{Pose, Sprite},
    dungeon::Level,
    game::{
        camera::CameraRig,
        explorer::{Explorer, Watched},
        keys::Action,
        level::{CurrentLevel, FogMode},
        modes::{Driving, Watch},
        notice::sentence,
        tick::Clock,
        ui::{
            context::UiContext,
            layout::Drawer,
            skin::{INK, MUTED, TEXT, WARNING, colour},
        },
        workshop::{Measurements, Overlay, ShowOverlay},
    },
    rules::{Body, Pilot},
};

type Explorers<'w, 's> = Query<
    'w,
    's,
    (
        &'static Explorer,
        &'static Body,
        &'static Pilot,
        Has<Watched>,
    ),
>;

pub fn draw(
    mut cx: UiContext,
    explorers: Explorers,
    current: Res<CurrentLevel>,
    ai: Driving,
    clock: Res<Clock>,
    (measured, fog_mode): (Res<Measurements>, Res<FogMode>),
) {
    cx.pin("status", Align2::LEFT_TOP, 0.0, |ui, cx| {
        ui.horizontal(|ui| {
            panel_button(ui, cx);
            ui.add(cx.skin.sprite(Sprite::Flame, 1.0));
            match explorers.single() {
                Ok((_, body, pilot, _)) => {
                    alone(ui, body, pilot, &current.level);
                    keys_in_hand(ui, cx, body, &current.level)
                }
                Err(_) => drop(
                    ui.label(
                        current
                            .level
                            .shortest
                            .map_or("No way leads to the Flame".into(), |steps| {
                                format!("The shortest way is {steps} steps")
                            }),
                    ),
                ),
            }
            if let Some(overlay) = measured.overlay.filter(|_| {
                *fog_mode == FogMode::Lifted && cx.layout.drawer != Some(Drawer::Measure)
            }) {
                cx.on_click(
                    ui.button(format!("{}  ×", overlay.title()))
                        .on_hover_text("Take this overlay off"),
                    ShowOverlay(None),
                );
            }
            if ai.is_driving() && clock.paused {
                cx.on_click_do(ui.button("Paused"), Action::Pause);
            }
        });
        if cx.is_comparing() {
            comparison(ui, cx, &explorers, current.level.shortest);
        }
    });
}

pub fn panel_button(ui: &mut Ui, cx: &mut UiContext) {
    if cx.layout.panel_area.is_none() {
        cx.on_click_do(ui.button("⏵ Panel"), Action::Panel);
    }
}

fn alone(ui: &mut Ui, body: &Body, pilot: &Pilot, level: &Level) {
    match pilot.mind() {
        Some(mind) => ui.label(format!("AI: {}", mind.kind().title())),
        None if level.has_floor_below() => ui.label("Find the stairs down"),
        None => ui.label("Find the Flame"),
    };
    if body.steps() > 0 {
        ui.label(RichText::new(steps(body.steps())).color(MUTED));
    }
    if let Some(defeat) = pilot.mind().and_then(|mind| mind.defeat()) {
        ui.label(RichText::new(sentence(defeat)).color(WARNING));
    }
}

pub fn steps(count: u32) -> String {
    format!("{count} step{}", if count == 1 { "" } else { "s" })
}

fn comparison(ui: &mut Ui, cx: &mut UiContext, explorers: &Explorers, shortest: Option<u32>) {
    let all_watched = explorers.iter().all(|(.., watched)| watched);
    egui::Grid::new("comparison")
        .spacing([10.0, 1.0])
        .min_col_width(16.0)
        .show(ui, |ui| {
            for (explorer, body, pilot, watched) in
                explorers.iter().sort_by_key::<&Body, _>(|body| body.seat())
            {
                let Some(mind) = pilot.mind() else { continue };
                let alone = watched && !all_watched;
                ui.add(cx.skin.portrait(explorer.glaze, Pose::Idle, 1.0));
                let name = ui.selectable_label(
                    alone,
                    RichText::new(mind.kind().title()).color(if alone {
                        TEXT
                    } else {
                        colour(explorer.glaze.colour())
                    }),
                );
                cx.on_click(
                    name.on_hover_text("See only this brain's fog"),
                    Watch((!alone).then_some(body.seat())),
                );
                ui.label(steps(body.steps()));
                match (mind.defeat(), body.finished_at().and(shortest)) {
                    (Some(defeat), _) => ui
                        .label(RichText::new("gave up").color(WARNING))
                        .on_hover_text(sentence(defeat)),
                    (_, Some(shortest)) => ui.label(format!(
                        "arrived, {:.1}×",
                        f64::from(body.steps()) / f64::from(shortest.max(1))
                    )),
                    _ => ui.label(RichText::new("searching").color(MUTED)),
                };
                ui.end_row();
            }
        });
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
