//! What a bite has cost, rising from where it happened.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};

use super::pen::Pen;
use crate::{
    dungeon::Pos,
    game::{
        camera::CameraRig,
        level::CurrentRound,
        tick::{TickEvents, frame_seconds},
        ui::{
            context::UiContext,
            fonts::heading_font,
            skin::{INK, WARNING},
        },
    },
    rules::{Body, Event, Standing, Ticks},
};

const SECONDS: f32 = 1.4;

#[derive(Default)]
pub struct Bites {
    light_before: Ticks,
    /// Where, the light that it took, and its age in seconds.
    latest: Option<(Pos, Ticks, f32)>,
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
    let lost = std::mem::replace(&mut bites.light_before, lantern.left()) - lantern.left();
    if lost > Ticks(0)
        && ticks
            .events
            .iter()
            .any(|event| matches!(event, Event::Bitten { .. }))
    {
        bites.latest = Some((pot.pos(), lost, 0.0));
    }
    let Some((at, lost, age)) = bites.latest.as_mut().filter(|bite| bite.2 < SECONDS) else {
        return;
    };
    *age += frame_seconds(&time);
    let pen = Pen::new(&cx, &rig);
    let rise = if cx.settings.reduced_motion {
        1.3
    } else {
        1.0 + *age
    };
    let text = format!("−{:.0} s", lost.0 as f32 / Ticks::PER_SECOND as f32);
    for (shift, colour) in [(2.0, INK), (0.0, WARNING)] {
        let place = pen.centre(*at) + egui::vec2(shift, shift - rise * pen.tile());
        let colour = colour.gamma_multiply((3.0 * (SECONDS - *age)).clamp(0.0, 1.0));
        pen.painter
            .text(place, Align2::CENTER_CENTER, &text, heading_font(2), colour);
    }
}
