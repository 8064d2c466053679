//! A widget for each knob, made from its declaration.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, ComboBox, RichText, Ui};

use crate::{
    explore::Sight,
    game::{
        notice::sentence,
        source::Source,
        ui::{
            context::UiContext,
            widgets::{note, row, slider, slider_within},
        },
    },
    generate::{Knob, KnobKind, Pipeline},
};

/// A row for each of the dungeon's knobs that `wanted` picks. One that does nothing is grey, and says why.
pub fn rows(ui: &mut Ui, source: &mut Source, wanted: impl Fn(&Knob) -> bool) {
    for (knob, before) in source.knobs().into_iter().filter(|(knob, _)| wanted(knob)) {
        if let Some(other) = switched_off_by(source, knob) {
            ui.add_enabled_ui(false, |ui| {
                row(ui, knob.label, "", |ui| {
                    let why = egui::Label::new(
                        RichText::new(format!("Switched off by {}", other.label)).small(),
                    )
                    .truncate();
                    ui.add(why).on_disabled_hover_text(format!(
                        "{}. Change {} to use it.",
                        knob.help, other.label
                    ));
                });
            });
            continue;
        }
        let rail = slider_of(source, knob);
        let value = row(ui, knob.label, knob.help, |ui| turn(ui, knob, before, rail));
        if value != before {
            source.turn(knob, value);
        }
        if let Some(remark) = knob.note(before) {
            note(ui, remark);
        }
    }
}

fn switched_off_by(source: &Source, knob: &Knob) -> Option<&'static Knob> {
    match source {
        Source::Recipe(recipe) => recipe.switched_off_by(knob),
        _ => source
            .pipeline()?
            .ignores(knob)
            .then_some(&Pipeline::SETTING),
    }
}

fn slider_of(source: &Source, knob: &Knob) -> RangeInclusive<i32> {
    source
        .recipe()
        .map_or(knob.range.clone(), |recipe| recipe.slider(knob))
}

fn turn(ui: &mut Ui, knob: &Knob, mut value: i32, rail: RangeInclusive<i32>) -> i32 {
    let widget = match knob.kind {
        KnobKind::Number => slider_within(ui, &mut value, rail, knob.range.clone(), ""),
        KnobKind::Percent => slider_within(ui, &mut value, rail, knob.range.clone(), "%"),
        KnobKind::Switch => {
            let mut on = value != 0;
            let widget = ui.checkbox(&mut on, if value != 0 { "On" } else { "Off" });
            value = on.into();
            widget
        }
        KnobKind::Choice(names) => {
            let menu = ComboBox::from_id_salt(knob.key)
                .selected_text(sentence(names[value as usize]))
                .width(ui.available_width())
                .truncate();
            let options = |ui: &mut Ui| {
                (0..).zip(names).for_each(|(index, &name)| {
                    drop(ui.selectable_value(&mut value, index, sentence(name)))
                })
            };
            menu.show_ui(ui, options).response
        }
    };
    widget.on_hover_text(knob.help);
    value
}

pub fn sight(ui: &mut Ui, cx: &mut UiContext) {
    row(
        ui,
        "Pot's sight",
        "How many tiles Pot's light reaches",
        |ui| {
            let radii = Sight::MIN.radius()..=Sight::MAX.radius();
            cx.edit_settings(|settings| drop(slider(ui, &mut settings.sight_radius, radii, "")));
        },
    );
}
