//! Draws what the AI has in mind.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Stroke};

use super::pen::{Ink, Pen};
use crate::{
    art::palette::{CRYSTAL, VIOLET},
    dungeon::Rect as Tiles,
    explore::{ForkOdds, Knowledge, Thinking},
    game::{
        camera::CameraRig,
        explorer::{Explorer, Watched, spot_of},
        tick::Clock,
        ui::{
            context::UiContext,
            skin::{ACCENT, GOLD, INK, TEXT, colour},
        },
    },
    rules::{Body, Pilot},
};

const DARKWAY: Color32 = colour(VIOLET[2]);
const PLAN: Color32 = colour(CRYSTAL[2]);
pub const THINKING_LEGEND: [(Color32, &str); 4] = [
    (DARKWAY, "Darkways: floor beside the unseen"),
    (PLAN, "Its target, and the way it plans"),
    (ACCENT, "Its trail"),
    (GOLD, "The odds at its latest fork"),
];

const TRAIL_STEPS: usize = 1500;
/// Darkways are drawn this far from the explorer, so their cost does not grow with the map.
const DARKWAY_REACH: i32 = 90;
/// A fork goes by too quickly to read, so its odds stay up for this many steps.
const ODDS_LINGER: u32 = 8;

pub fn draw(
    cx: UiContext,
    (rig, clock): (Res<CameraRig>, Res<Clock>),
    watched: Query<(&Explorer, &Body, &Knowledge, &Pilot), With<Watched>>,
    mut latest_fork: Local<Option<(ForkOdds, u32)>>,
) {
    let pen = Pen::new(&cx, &rig);
    for (explorer, body, fog, pilot) in &watched {
        let Some(mind) = pilot
            .mind()
            .filter(|_| cx.layout.thinking || cx.is_comparing())
        else {
            continue;
        };
        let lane = if cx.is_comparing() {
            body.seat() as f32 - 1.5
        } else {
            0.0
        };
        pen.route(
            body,
            spot_of(body, clock.overstep()),
            TRAIL_STEPS,
            lane,
            colour(explorer.glaze.colour()),
            Ink::Fine,
        );
        if cx.layout.thinking && body.finished_at().is_none() {
            let thinking = mind.thinking(fog);
            plans(&pen, &thinking, body, rig.visible());
            *latest_fork = thinking
                .odds
                .map(|odds| (odds, body.steps()))
                .or(*latest_fork);
            if let Some((odds, _)) = latest_fork.filter(|&(odds, when)| {
                (when..when + ODDS_LINGER).contains(&body.steps()) && fog.has_stood(odds.at)
            }) {
                fork(&pen, odds);
            }
        }
    }
}

fn plans(pen: &Pen, thinking: &Thinking, body: &Body, visible: Tiles) {
    let dot = (pen.tile() * 0.11).max(1.2);
    for darkway in thinking.darkways(Tiles::around(body.pos(), DARKWAY_REACH).overlap(visible)) {
        let corners = [
            egui::Vec2::UP,
            egui::Vec2::RIGHT,
            egui::Vec2::DOWN,
            egui::Vec2::LEFT,
        ]
        .map(|way| pen.centre(darkway) + way * dot * 1.7);
        pen.painter.add(egui::Shape::convex_polygon(
            corners.into(),
            DARKWAY,
            Stroke::NONE,
        ));
    }
    for &step in thinking.way.iter().take(TRAIL_STEPS) {
        pen.painter.circle_filled(pen.centre(step), dot * 0.8, PLAN);
    }
    if let Some(target) = thinking.target {
        pen.painter.circle_stroke(
            pen.centre(target),
            (pen.tile() * 0.42).max(5.0),
            Stroke::new(2.0, PLAN),
        );
    }
}

fn fork(pen: &Pen, odds: ForkOdds) {
    for (dir, share) in odds.ways() {
        let (dx, dy) = dir.delta();
        let at =
            pen.centre(odds.at) + egui::vec2(dx as f32, dy as f32) * (pen.tile() * 1.3).max(32.0);
        pen.painter.rect(
            egui::Rect::from_center_size(at, egui::vec2(38.0, 20.0)),
            4,
            INK,
            Stroke::new(1.0, GOLD),
            egui::StrokeKind::Inside,
        );
        pen.painter.text(
            at,
            Align2::CENTER_CENTER,
            format!("{:.0}%", share * 100.0),
            egui::FontId::proportional(13.0),
            TEXT,
        );
    }
}
