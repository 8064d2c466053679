//! Draws what the AI has in mind.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, RichText, Stroke};

use super::{
    pen::{Ink, Pen},
    pin::ROOMY,
};
use crate::{
    art::palette::{CRYSTAL, VIOLET},
    dungeon::Rect as Tiles,
    explore::{ForkOdds, Knowledge, Thinking},
    game::{
        camera::CameraRig,
        explorer::{Explorer, Watched, spot_of},
        modes::{Driving, Thoughts},
        tick::Clock,
        ui::{
            context::UiContext,
            fonts::{heading_font, italic},
            skin::{ACCENT, GOLD, INK, TEXT, colour},
            widgets::swatch,
        },
    },
    rules::{Body, Pilot, Ticks},
};

const DARKWAY: Color32 = colour(VIOLET[2]);
const PLAN: Color32 = colour(CRYSTAL[2]);
pub const THINKING_LEGEND: [(Color32, &str); 4] = [
    (DARKWAY, "Darkways: floor beside the unseen"),
    (PLAN, "Its target, and the way it plans"),
    (ACCENT, "Its trail"),
    (GOLD, "The odds at its latest fork"),
];

const FADE: Ticks = Ticks(25);
const TRAIL_STEPS: usize = 1500;
const OWN_TRAIL_STEPS: usize = 60;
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
            if cx.is_comparing() {
                TRAIL_STEPS
            } else {
                OWN_TRAIL_STEPS
            },
            lane,
            colour(explorer.glaze.colour()).gamma_multiply(if cx.is_comparing() {
                1.0
            } else {
                0.45
            }),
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
                fork(&pen, odds, pen.point(spot_of(body, clock.overstep())));
            }
        }
    }
}

/// The darkways glow, and the way ahead is a line of footsteps that fades toward its target.
fn plans(pen: &Pen, thinking: &Thinking, body: &Body, visible: Tiles) {
    let tile = pen.tile().max(6.0);
    for darkway in thinking.darkways(Tiles::around(body.pos(), DARKWAY_REACH).overlap(visible)) {
        pen.glow(
            pen.centre(darkway),
            tile * 0.75,
            DARKWAY.gamma_multiply(0.4),
        );
    }
    let way = &thinking.way[..thinking.way.len().min(TRAIL_STEPS)];
    for (nth, &[from, to]) in way.array_windows().enumerate() {
        let ahead = (pen.centre(to) - pen.centre(from)).normalized();
        let colour = PLAN.gamma_multiply((0.9 - nth as f32 * 0.03).max(0.35));
        for (along, side) in [(0.0, 1.0), (0.5, -1.0)] {
            let heel = pen.centre(from)
                + (ahead * along * pen.tile())
                + ahead.rot90() * side * tile * 0.09;
            pen.painter.line_segment(
                [heel, heel + ahead * tile * 0.16],
                Stroke::new((tile * 0.09).max(1.5), colour),
            );
        }
    }
    if let Some(target) = thinking.target {
        pen.glow(pen.centre(target), tile.max(10.0), PLAN.gamma_multiply(0.6));
    }
}

/// An arrow on the floor for each way on, as big as its chance. Each makes way for Pot.
fn fork(pen: &Pen, odds: ForkOdds, pot: egui::Pos2) {
    let tile = pen.tile().max(24.0);
    for (dir, share) in odds.ways() {
        let (dx, dy) = dir.delta();
        let ahead = egui::vec2(dx as f32, dy as f32);
        let (tip, label) = (
            pen.centre(odds.at) + ahead * tile * 1.2,
            pen.centre(odds.at) + ahead * tile * 1.8,
        );
        let clear_of_pot =
            |at: egui::Pos2| (2.0 * (at.distance(pot) / tile - 0.85)).clamp(0.0, 1.0);
        let size = tile * (0.12 + 0.25 * share);
        let arrow = [
            ahead.rot90() - ahead,
            egui::Vec2::ZERO,
            -ahead.rot90() - ahead,
        ]
        .map(|corner| tip + corner * size);
        for (shift, colour) in [(1.5, INK), (0.0, GOLD)] {
            let shift = egui::Vec2::splat(shift);
            let stroke = Stroke::new(3.0, colour.gamma_multiply(clear_of_pot(tip)));
            pen.painter
                .line(arrow.map(|corner| corner + shift).into(), stroke);
            let (text, font) = (format!("{:.0}%", share * 100.0), heading_font(1));
            pen.painter.text(
                label + shift,
                Align2::CENTER_CENTER,
                text,
                font,
                colour.gamma_multiply(clear_of_pot(label)),
            );
        }
    }
}

/// Pot's thought, in a bubble over its head.
pub fn speak(
    cx: UiContext,
    (thoughts, rig, clock): (Res<Thoughts>, Res<CameraRig>, Res<Clock>),
    pot: Single<&Body, With<Watched>>,
) {
    let Some((line, left)) = thoughts.showing() else {
        return;
    };
    let pen = Pen::new(&cx, &rig);
    let (head, tile) = (
        pen.point(spot_of(&pot, clock.overstep())),
        pen.tile().max(20.0),
    );
    if !cx.layout.view.contains(head) {
        return;
    }
    let opacity = (left.0 as f32 / FADE.0 as f32).min(1.0);
    let area = egui::Area::new("thought".into())
        .order(egui::Order::Background)
        .interactable(false)
        .fade_in(false);
    let area = area
        .pivot(Align2::CENTER_BOTTOM)
        .constrain_to(cx.layout.view.shrink(4.0));
    area.fixed_pos(head - egui::vec2(0.0, tile * 1.8))
        .show(&cx.ctx(), |ui| {
            ui.set_opacity(opacity);
            ui.set_max_width(260.0);
            let bubble = egui::Frame::new()
                .fill(TEXT)
                .corner_radius(10)
                .inner_margin(egui::Margin::symmetric(10, 4));
            bubble.show(ui, |ui| {
                ui.label(RichText::new(line).font(italic(16.0)).color(INK))
            });
        });
    for (aside, up, radius) in [(0.62, 1.45, 4.5), (0.55, 1.05, 3.0), (0.42, 0.75, 2.0)] {
        pen.painter.circle_filled(
            head + egui::vec2(aside, -up) * tile,
            radius,
            TEXT.gamma_multiply(opacity),
        );
    }
}

/// Says what the marks mean, unless the drawer that also does is open.
pub fn explain(mut cx: UiContext, ai: Driving) {
    let has_room = cx.layout.view.width() >= ROOMY && cx.layout.drawer.is_none();
    if cx.layout.thinking && ai.is_driving() && has_room {
        cx.pin("legend", Align2::LEFT_BOTTOM, 46.0, |ui, _| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (colour, meaning) in THINKING_LEGEND {
                swatch(ui, colour, meaning);
            }
        });
    }
}
