//! The caption, controls and marks of a construction's playback.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, RichText, Stroke, Ui};

use super::pen::{OUTLINE, Pen};
use crate::{
    dungeon::Pos,
    game::{
        camera::CameraRig,
        keys::Action,
        ui::{
            context::UiContext,
            skin::{ACCENT, GOLD, INK, MUTED, WARNING},
            widgets::slider,
        },
        workshop::{Construction, PlaybackControl, ShowConstruction},
    },
    generate::{Mark, Playback},
};

pub fn draw(mut cx: UiContext, mut construction: ResMut<Construction>, rig: Res<CameraRig>) {
    let Construction {
        playback,
        playing,
        speed,
        is_intro,
        ..
    } = construction.bypass_change_detection();
    if *is_intro {
        if let Some(playback) = playback {
            marks(&Pen::new(&cx, &rig), playback);
        }
        return cx.pin("skip", Align2::CENTER_BOTTOM, 0.0, |ui, _| {
            drop(ui.label(RichText::new("Press any key to skip").color(MUTED)))
        });
    }
    let width = (cx.layout.view.width() - 40.0).clamp(340.0, 860.0);
    cx.pin("caption", Align2::CENTER_TOP, 0.0, |ui, _| {
        ui.set_max_width(width);
        let caption = playback
            .as_ref()
            .map_or("Running the generator…", Playback::caption);
        ui.add(egui::Label::new(RichText::new(caption).size(16.0).color(GOLD)).wrap());
    });
    let Some(playback) = playback else { return };
    marks(&Pen::new(&cx, &rig), playback);
    cx.pin("transport", Align2::CENTER_BOTTOM, 0.0, |ui, cx| {
        ui.horizontal(|ui| {
            let start = ui.cursor().left();
            cx.on_click(
                ui.button("«").on_hover_text("One step back"),
                PlaybackControl::Scrub(playback.position().saturating_sub(1)),
            );
            cx.on_click_do(
                ui.add_sized(
                    [56.0, 22.0],
                    egui::Button::new(if *playing { "Pause" } else { "Play" }),
                ),
                Action::Pause,
            );
            cx.on_click_do(ui.button("»"), Action::Step);
            let speed_width = if cx.layout.is_upright {
                0.0
            } else {
                width / 6.0 + 80.0
            };
            scrubber(
                ui,
                cx,
                playback,
                width - (ui.cursor().left() - start) - speed_width - 66.0,
            );
            if speed_width > 0.0 {
                ui.allocate_ui([speed_width, 22.0].into(), |ui| {
                    ui.label("Speed");
                    slider(ui, speed, Construction::SPEEDS, "×")
                });
            }
            cx.on_click(ui.button("Close"), ShowConstruction(false));
        });
    });
}

/// Each phase takes an equal stretch of the bar, so a short one is as easy to find as a long one.
fn scrubber(ui: &mut Ui, cx: &mut UiContext, playback: &Playback, width: f32) {
    let starts: Vec<_> = playback
        .phases()
        .map(|phase| phase.first_step)
        .chain([playback.len()])
        .collect();
    let phases = starts.len() - 1;
    let steps_in = |phase: usize| (starts[phase + 1] - starts[phase]) as f32;
    let now = starts[1..phases].partition_point(|&start| start <= playback.position());
    let mut along =
        now as f32 + (playback.position() - starts[now]) as f32 / steps_in(now).max(1.0);
    ui.spacing_mut().slider_width = width.max(40.0);
    let bar = ui.add(
        egui::Slider::new(&mut along, 0.0..=phases as f32)
            .show_value(false)
            .smart_aim(false),
    );
    for phase in 1..phases {
        let x = egui::lerp(bar.rect.x_range().shrink(5.0), phase as f32 / phases as f32);
        ui.painter()
            .vline(x, bar.rect.y_range().shrink(7.0), Stroke::new(2.0, GOLD));
    }
    if bar.changed() {
        let phase = (along as usize).min(phases - 1);
        cx.send(PlaybackControl::Scrub(
            starts[phase] + ((along - phase as f32) * steps_in(phase)).round() as usize,
        ));
    }
}

fn marks(pen: &Pen, playback: &Playback) {
    pen.outlines(playback.marks().filter_map(|mark| match mark {
        Mark::Outline(block) => Some(block),
        _ => None,
    }));
    for mark in playback.marks() {
        match mark {
            Mark::Tint(block, group) => {
                pen.painter.rect_filled(pen.rect(block), 0, wash(group));
            }
            Mark::Thread(block) => {
                let ends = [block.corner(), Pos::new(block.right(), block.bottom())]
                    .map(|end| pen.centre(end));
                let width = (pen.tile() * 0.25).max(1.5);
                pen.painter.rect_filled(
                    egui::Rect::from_points(&ends).expand(width / 2.0),
                    0,
                    WARNING,
                );
            }
            _ => {}
        }
    }
    let digger = playback.marks().find_map(|mark| match mark {
        Mark::Digger(at) | Mark::Wander(at) => Some((at, ACCENT)),
        Mark::Backtrack(at) => Some((at, OUTLINE)),
        _ => None,
    });
    if let Some((at, colour)) = digger {
        let radius = (pen.tile() * 0.55).max(5.0);
        pen.painter
            .circle_filled(pen.centre(at), radius * 2.2, colour.gamma_multiply(0.25));
        pen.painter
            .circle(pen.centre(at), radius, colour, Stroke::new(1.5, INK));
    }
}

/// Group 0 is what the generator is working on, and each other has a hue of its own.
fn wash(group: u32) -> Color32 {
    let hue = f32::from((group.wrapping_mul(0x9e37_79b9) >> 16) as u16) / 65536.0;
    let full = if group == 0 {
        ACCENT
    } else {
        egui::ecolor::Hsva::new(hue, 0.8, 0.9, 1.0).into()
    };
    full.gamma_multiply(0.55)
}
