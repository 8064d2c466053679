//! Choosing a brain and watching it.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::Drawer;
use crate::{
    explore::BrainKind,
    game::{
        command::Command,
        input::Action,
        modes::Outing,
        tick::Clock,
        ui::{
            Desk,
            hud::THINKING_LEGEND,
            widgets::{big, labelled, note, section, slider, swatch, wide},
        },
    },
};

pub fn draw(mut desk: Desk, outing: Res<Outing>, mut clock: ResMut<Clock>) {
    Drawer::Ai.show(&mut desk, |ui, desk| {
        for brain in BrainKind::ALL {
            desk.on_click(
                ui.radio(outing.brain == brain, brain.title())
                    .on_hover_text(brain.about()),
                Command::PickBrain(brain),
            );
        }
        note(ui, outing.brain.about());
        ui.add_space(4.0);
        ui.columns_const(|[left, right]| {
            desk.on_click_do(
                big(left, "Watch", outing.ai && !outing.comparing),
                Action::HandOver,
            );
            let compare = big(right, "Compare", outing.comparing)
                .on_hover_text("Send all four through this dungeon, each under its own fog");
            desk.on_click(compare, Command::Compare(!outing.comparing));
        });

        section(ui, "Time");
        speed_row(ui, "AI speed", &mut clock);
        ui.columns_const(|[left, right]| {
            desk.on_click_do(
                wide(
                    left,
                    if clock.paused { "Resume" } else { "Pause" },
                    clock.paused,
                ),
                Action::Pause,
            );
            desk.on_click_do(wide(right, "One step", false), Action::Step);
        });

        section(ui, "Thinking");
        let mut thinking = desk.layout.thinking;
        desk.on_click_do(
            ui.checkbox(&mut thinking, "Show its thinking"),
            Action::Thinking,
        );
        if thinking {
            THINKING_LEGEND
                .into_iter()
                .for_each(|(colour, meaning)| swatch(ui, colour, meaning));
        }
    });
}

pub fn speed_row(ui: &mut Ui, label: &str, clock: &mut Clock) {
    labelled(ui, 58.0, label, "Speed never changes the route", |ui| {
        slider(ui, &mut clock.speed, Clock::SPEEDS, "×")
    });
}
