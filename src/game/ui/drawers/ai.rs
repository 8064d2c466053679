//! Choosing a brain and watching it.

use bevy::prelude::*;

use crate::{
    explore::BrainKind,
    game::{
        keys::Action,
        modes::{AiControl, Compare, Driving, PickBrain},
        tick::Clock,
        ui::{
            context::UiContext,
            hud::THINKING_LEGEND,
            layout::Drawer,
            widgets::{big, note, section, speed_row, swatch, wide},
        },
    },
};

pub fn draw(mut cx: UiContext, ai: Driving, control: Res<AiControl>, mut clock: ResMut<Clock>) {
    Drawer::Ai.show(&mut cx, |ui, cx| {
        for brain in BrainKind::ALL {
            cx.on_click(
                ui.radio(control.brain == brain, brain.title())
                    .on_hover_text(brain.about()),
                PickBrain(brain),
            );
        }
        note(ui, control.brain.about());
        ui.add_space(4.0);
        ui.columns_const(|[left, right]| {
            cx.on_click_do(
                big(left, "Watch", ai.is_driving() && !cx.is_comparing()),
                Action::HandOver,
            );
            let compare = big(right, "Compare", cx.is_comparing())
                .on_hover_text("Send all four through this dungeon, each under its own fog");
            cx.on_click(compare, Compare(!cx.is_comparing()));
        });

        section(ui, "Time");
        speed_row(ui, "AI speed", &mut clock);
        ui.columns_const(|[left, right]| {
            cx.on_click_do(
                wide(
                    left,
                    if clock.paused { "Resume" } else { "Pause" },
                    clock.paused,
                ),
                Action::Pause,
            );
            cx.on_click_do(wide(right, "One step", false), Action::Step);
        });

        section(ui, "Thinking");
        let mut thinking = cx.layout.thinking;
        cx.on_click_do(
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
