//! A race's warmer-or-colder cue.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Sense};

use super::pen::Pen;
use crate::{
    art::Sprite,
    explore::Knowledge,
    game::{
        camera::CameraRig,
        explorer::{Watched, spot_of},
        level::CurrentRound,
        tick::Clock,
        ui::{
            context::UiContext,
            layout::SCOREBOARD,
            skin::{ACCENT, GOLD, HOVER, PALE_BLUE, WARNING},
            widgets::title,
        },
    },
    rules::{Body, Heat, Sought, Thing, Trend},
};

/// By [`Heat`].
const HEAT_COLOURS: [Color32; 4] = [PALE_BLUE, GOLD, ACCENT, WARNING];
const HALF_WIDTH: f32 = 110.0;

pub fn draw(
    mut cx: UiContext,
    (round, rig, clock): (Res<CurrentRound>, Res<CameraRig>, Res<Clock>),
    pot: Single<(&Body, &Knowledge), With<Watched>>,
) {
    let (pot, knowledge) = *pot;
    // Warmth passes through walls, so it would only argue with a way that is known.
    let is_found = |sought| match sought {
        Sought::Stairs => knowledge.goal().is_some(),
        Sought::Key => (round.things(pot.seat(), knowledge.seen_bounds()))
            .any(|(pos, thing)| thing == Thing::Key && knowledge.tile(pos).is_some()),
    };
    let Some(warmth) = round.warmth(pot).filter(|warmth| !is_found(warmth.of)) else {
        return;
    };
    let (word, colour) = match warmth.trend {
        Some(trend @ Trend::Warmer) => (trend.title(), ACCENT),
        Some(trend @ Trend::Colder) => (trend.title(), PALE_BLUE),
        None => (warmth.heat.title(), HEAT_COLOURS[warmth.heat as usize]),
    };
    // The eyes are on Pot, so the cue is there too.
    let pen = Pen::new(&cx, &rig);
    let at = pen.point(spot_of(pot, clock.overstep()));
    let ring = egui::Stroke::new(2.5, colour.gamma_multiply(0.75));
    (pen.painter).circle_stroke(at, pen.tile() * 0.8, ring);

    let scoreboard = cx.ctx().memory(|memory| memory.area_rect(SCOREBOARD));
    let in_the_way = scoreboard.filter(|it| it.right() > cx.layout.view.center().x - HALF_WIDTH);
    let (place, inward) = in_the_way.map_or((Align2::CENTER_TOP, 0.0), |it| {
        (Align2::LEFT_TOP, it.bottom())
    });
    cx.pin("warmth", place, inward, |ui, cx| {
        ui.horizontal(|ui| {
            let sought = match warmth.of {
                Sought::Key => Sprite::Key,
                Sought::Stairs => Sprite::Stairs,
            };
            ui.add(cx.skin.sprite(sought, 2.0));
            ui.spacing_mut().item_spacing.x = 3.0;
            for heat in Heat::ALL {
                let (bar, _) = ui.allocate_exact_size(egui::vec2(10.0, 26.0), Sense::hover());
                let fill = if heat <= warmth.heat { colour } else { HOVER };
                let top = bar.bottom() - 8.0 - 6.0 * heat as usize as f32;
                ui.painter().rect_filled(bar.with_min_y(top), 2, fill);
            }
            ui.add_sized([96.0, 32.0], egui::Label::new(title(word, 2).color(colour)));
        });
    });
}
