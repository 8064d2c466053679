//! Choosing a brain or a character, and watching it.

use bevy::prelude::*;
use bevy_egui::egui::{ComboBox, Ui};

use crate::{
    explore::{BrainKind, Persona},
    game::{
        keys::Action,
        modes::{AiControl, Compare, Driving},
        tick::Clock,
        ui::{
            context::UiContext,
            hud::THINKING_LEGEND,
            layout::Drawer,
            widgets::{big, choice, labelled, note, section, speed_row, swatch, wide},
        },
    },
};

const ANYONE: &str = "New with each seed";

pub fn draw(mut cx: UiContext, ai: Driving, before: Res<AiControl>, mut clock: ResMut<Clock>) {
    let mut control = *before;
    Drawer::Ai.show(&mut cx, |ui, cx| {
        pick_brain(ui, &mut control);
        ui.add_space(4.0);
        ui.columns_const(|[left, right]| {
            cx.on_click_do(
                big(left, "Watch", ai.is_driving() && !cx.is_comparing()),
                Action::HandOver,
            );
            let compare = big(right, "Compare", cx.is_comparing())
                .on_hover_text("Send four through this dungeon, each under its own fog");
            cx.on_click(compare, Compare(!cx.is_comparing()));
        });
        labelled(ui, 58.0, "Compare", "Who runs", |ui| {
            let name = |characters| if characters { "Characters" } else { "Brains" }.into();
            choice(ui, &mut control.compares_characters, [false, true], name);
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
        ui.checkbox(&mut control.thinks_aloud, "Think aloud");
        let mut thinking = cx.layout.thinking;
        cx.on_click_do(
            ui.checkbox(&mut thinking, "Show its plans"),
            Action::Thinking,
        );
        if thinking {
            THINKING_LEGEND
                .into_iter()
                .for_each(|(colour, meaning)| swatch(ui, colour, meaning));
        }
    });
    if control != *before {
        cx.send(control);
    }
}

fn pick_brain(ui: &mut Ui, control: &mut AiControl) {
    for brain in BrainKind::ALL {
        ui.radio_value(&mut control.brain, brain, brain.title())
            .on_hover_text(brain.about());
    }
    if control.brain != BrainKind::Believable {
        return note(ui, control.brain.about());
    }
    labelled(ui, 62.0, "Character", "", |ui| {
        let menu = ComboBox::from_id_salt("character")
            .selected_text(control.persona.map_or(ANYONE, Persona::title));
        menu.width(ui.available_width()).show_ui(ui, |ui| {
            ui.selectable_value(&mut control.persona, None, ANYONE);
            for persona in Persona::ALL {
                ui.selectable_value(&mut control.persona, Some(persona), persona.title())
                    .on_hover_text(persona.about());
            }
        });
    });
    note(
        ui,
        control
            .persona
            .map_or(control.brain.about(), Persona::about),
    );
}
