//! A place's words over the dungeon: its title, the room just entered, and the room under the pointer.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Stroke, Ui};

use super::pen::Pen;
use crate::{
    explore::Knowledge,
    game::{
        camera::CameraRig,
        explorer::{Watched, spot_of},
        level::{CurrentLevel, FogMode},
        modes::Arrival,
        states::Mode,
        tick::Clock,
        ui::{
            context::UiContext,
            skin::{GOLD, INK},
            widgets::{plaque, title},
        },
        workshop::{Measurements, Overlay},
    },
    rules::{Body, Pilot},
};

const TITLE_SECONDS: f32 = 5.0;
const ROOM_SECONDS: f32 = 2.5;
const FADE_SECONDS: f32 = 0.4;
const BEACON_SECONDS: f32 = 0.9;

pub fn greet(
    cx: UiContext,
    (arrival, current, fog_mode): (Res<Arrival>, Res<CurrentLevel>, Res<FogMode>),
) {
    let Some(place) = current
        .level
        .place
        .as_ref()
        .filter(|_| *fog_mode == FogMode::Fog)
    else {
        return;
    };
    match arrival
        .room
        .and_then(|room| place.layout.areas.get(room.index())?.name.as_deref())
    {
        Some(name) => caption(&cx, ROOM_SECONDS - arrival.seconds, |ui| {
            ui.label(title(name, 2));
        }),
        // A match has a banner of its own.
        None if *cx.mode == Mode::Match => {}
        None => caption(&cx, TITLE_SECONDS - arrival.seconds, |ui| {
            let words = title(&place.title, if cx.layout.is_upright { 2 } else { 3 });
            ui.add(egui::Label::new(words).halign(egui::Align::Center));
            if place.floors > 1 {
                ui.label(format!("Floor {} of {}", place.floor, place.floors));
            } else if cx.layout.panel_area.is_none() && cx.layout.view.height() > 500.0 {
                ui.label(&place.story);
            }
        }),
    }
}

/// Words near the top of the view, which fade as their time runs out.
fn caption(cx: &UiContext, seconds_left: f32, add: impl FnOnce(&mut Ui)) {
    if seconds_left <= 0.0 {
        return;
    }
    let view = cx.layout.view;
    egui::Area::new("caption of the place".into())
        .pivot(Align2::CENTER_TOP)
        .fixed_pos(view.center_top() + egui::vec2(0.0, (view.height() * 0.17).max(60.0)))
        .interactable(false)
        .fade_in(false)
        .show(&cx.ctx(), |ui| {
            ui.set_opacity((seconds_left / FADE_SECONDS).min(1.0));
            ui.set_max_width((view.width() - 60.0).clamp(100.0, 620.0));
            plaque()
                .fill(INK.gamma_multiply(0.8))
                .stroke(Stroke::NONE)
                .inner_margin(egui::Margin::symmetric(16, 8))
                .show(ui, add);
        });
}

/// A ring that closes on Pot as it becomes the player's.
pub fn beacon(
    cx: UiContext,
    (arrival, rig, clock): (Res<Arrival>, Res<CameraRig>, Res<Clock>),
    fog_mode: Res<FogMode>,
    pot: Single<(&Body, &Pilot)>,
) {
    let left = 1.0 - arrival.seconds / BEACON_SECONDS;
    if left > 0.0
        && arrival.room.is_none()
        && *fog_mode == FogMode::Fog
        && matches!(pot.1, Pilot::Player)
    {
        let pen = Pen::new(&cx, &rig);
        let tiles = 0.8
            + if cx.settings.reduced_motion {
                0.0
            } else {
                4.0 * left * left
            };
        let stroke = Stroke::new(3.0, GOLD.gamma_multiply((left * 3.0).min(1.0)));
        pen.painter.circle_stroke(
            pen.point(spot_of(pot.0, clock.overstep())),
            pen.tile() * tiles,
            stroke,
        );
    }
}

/// With the whole map open a room tells its note too; otherwise only a room that has been seen has a name.
pub fn describe_room(
    cx: UiContext,
    (current, fog_mode, rig): (Res<CurrentLevel>, Res<FogMode>, Res<CameraRig>),
    measured: Res<Measurements>,
    watched: Query<&Knowledge, With<Watched>>,
) {
    let ctx = cx.ctx();
    let is_free = |at: &egui::Pos2| {
        cx.layout.view.contains(*at)
            && ctx
                .layer_id_at(*at)
                .is_none_or(|layer| layer.order == egui::Order::Background)
    };
    let pointer = ctx
        .pointer_hover_pos()
        .filter(is_free)
        .filter(|_| !ctx.input(|input| input.pointer.any_down()));
    let (Some(at), Some(place)) = (pointer, &current.level.place) else {
        return;
    };
    let pos = rig.tile_at(Vec2::new(at.x, at.y) * ctx.pixels_per_point());
    let Some((area, name)) = place
        .layout
        .area_at(pos)
        .and_then(|area| Some((area, area.name.as_deref()?)))
    else {
        return;
    };
    let is_seen = watched
        .iter()
        .any(|knowledge| knowledge.tile(pos).is_some());
    let is_secret = area.purpose == Some(crate::dungeon::Purpose::Hidden)
        && measured.overlay != Some(Overlay::Secrets);
    let is_open = *fog_mode == FogMode::Lifted;
    if *fog_mode == FogMode::Fog || !(is_seen || is_open && !is_secret) {
        return;
    }
    egui::Area::new("room".into())
        .order(egui::Order::Tooltip)
        .fixed_pos(at + egui::vec2(16.0, 18.0))
        .interactable(false)
        .fade_in(false)
        .show(&ctx, |ui| {
            ui.set_max_width(280.0);
            plaque().show(ui, |ui| {
                ui.label(title(name, 1).size(16.0));
                if let Some(note) = area.note.as_deref().filter(|_| is_open) {
                    ui.label(note);
                }
            });
        });
}
