//! What a bite or a fire has cost and a find has given, and what Pot could kindle.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32};

use super::pen::Pen;
use crate::{
    dungeon::Pos,
    game::{
        camera::CameraRig,
        keys::Action,
        level::CurrentRound,
        tick::{TickEvents, frame_seconds},
        ui::{
            context::UiContext,
            fonts::heading_font,
            skin::{GOLD, INK, PALE_BLUE, PANEL, TEXT, WARNING},
        },
    },
    rules::{Body, Event, Standing, Ticks, Tinder},
};

const SECONDS: f32 = 1.4;

#[derive(Default)]
pub struct Bites {
    light_before: Ticks,
    /// Where, what it says and in what colour, and its age in seconds.
    latest: Option<(Pos, String, Color32, f32)>,
}

fn seconds(light: Ticks) -> u64 {
    (light.0 + Ticks::PER_SECOND / 2) / Ticks::PER_SECOND
}

pub fn draw(
    cx: UiContext,
    (round, ticks, rig): (Res<CurrentRound>, Res<TickEvents>, Res<CameraRig>),
    time: Res<Time<Real>>,
    pot: Single<&Body>,
    mut bites: Local<Bites>,
) {
    let Some(lantern) = round.standing(0).and_then(Standing::lantern) else {
        return;
    };
    let before = std::mem::replace(&mut bites.light_before, lantern.left());
    let (lost, won) = (before - lantern.left(), lantern.left() - before);
    for event in &ticks.events {
        let (sign, light, colour) = match *event {
            Event::Bitten { .. } => ('−', lost, WARNING),
            Event::Spent { light, .. } => ('−', light, PALE_BLUE),
            Event::Took { .. } | Event::Gained { .. } | Event::Burnt { .. } => ('+', won, GOLD),
            _ => continue,
        };
        if seconds(light) > 0 {
            bites.latest = Some((
                pot.pos(),
                format!("{sign}{} s", seconds(light)),
                colour,
                0.0,
            ));
        }
    }
    let Some((at, text, colour, age)) = bites.latest.as_mut().filter(|bite| bite.3 < SECONDS)
    else {
        return;
    };
    *age += frame_seconds(&time);
    let pen = Pen::new(&cx, &rig);
    let rise = if cx.settings.reduced_motion {
        1.3
    } else {
        1.0 + *age
    };
    for (shift, colour) in [(2.0, INK), (0.0, *colour)] {
        let place = pen.centre(*at) + egui::vec2(shift, shift - rise * pen.tile());
        let colour = colour.gamma_multiply((3.0 * (SECONDS - *age)).clamp(0.0, 1.0));
        pen.painter.text(
            place,
            Align2::CENTER_CENTER,
            &*text,
            heading_font(2),
            colour,
        );
    }
}

/// Names the key and the cost, under Pot, while something within its reach would burn.
pub fn offer(cx: UiContext, round: Res<CurrentRound>, rig: Res<CameraRig>, pot: Single<&Body>) {
    let tinder = round
        .standing(0)
        .and_then(|it| it.fires().tinder_at(pot.pos()));
    let Some((tinder, setup)) = tinder.zip(round.setup()) else {
        return;
    };
    let deed = match tinder {
        Tinder::Brazier(_) => "Kindle",
        Tinder::Tangle(_) => "Burn",
    };
    let cost = match seconds(tinder.cost(setup)) {
        0 => "free".into(),
        cost => format!("−{cost} s"),
    };
    let text = format!(
        "{}: {deed} ({cost})",
        cx.settings.keys.label(Action::Kindle)
    );
    let pen = Pen::new(&cx, &rig);
    let words = (pen.painter).layout_no_wrap(text, egui::FontId::proportional(15.0), TEXT);
    let below = pen.centre(pot.pos()) + egui::vec2(0.0, 1.7 * pen.tile());
    let place = Align2::CENTER_TOP.anchor_size(below, words.size());
    pen.painter.rect_filled(place.expand(5.0), 4, PANEL);
    pen.painter.galley(place.min, words, TEXT);
}
