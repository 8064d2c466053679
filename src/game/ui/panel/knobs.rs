//! A widget for each knob, made from its declaration.

use bevy_egui::egui::{ComboBox, Ui};

use crate::{
    explore::Sight,
    game::{
        keys::Action,
        ui::{
            context::UiContext,
            widgets::{row, slider, wide},
        },
        workshop::RecipeEditor,
    },
    generate::{Knob, KnobKind, Recipe},
};

pub fn edit(ui: &mut Ui, recipe: &mut Recipe, cx: &mut UiContext) {
    for (knob, before) in recipe.clone().settings().iter() {
        let value = row(ui, knob.label, knob.help, |ui| turn(ui, knob, before));
        if value != before
            && let Ok(turned) = recipe.clone().with_knob(knob.key, value.into())
        {
            *recipe = turned;
        }
    }
    row(
        ui,
        "Pot's sight",
        "How many tiles Pot's light reaches",
        |ui| {
            cx.edit_settings(|settings| {
                drop(slider(
                    ui,
                    &mut settings.sight_radius,
                    Sight::MIN.radius()..=Sight::MAX.radius(),
                    "",
                ))
            });
        },
    );
}

fn turn(ui: &mut Ui, knob: &Knob, mut value: i32) -> i32 {
    let widget = match knob.kind {
        KnobKind::Number => slider(ui, &mut value, knob.range.clone(), ""),
        KnobKind::Percent => slider(ui, &mut value, knob.range.clone(), "%"),
        KnobKind::Switch => {
            let mut on = value != 0;
            let widget = ui.checkbox(&mut on, if value != 0 { "On" } else { "Off" });
            value = on.into();
            widget
        }
        KnobKind::Choice(names) => {
            let menu = ComboBox::from_id_salt(knob.key)
                .selected_text(names[value as usize])
                .width(ui.available_width())
                .truncate();
            let options = |ui: &mut Ui| {
                (0..)
                    .zip(names)
                    .for_each(|(index, &name)| drop(ui.selectable_value(&mut value, index, name)))
            };
            menu.show_ui(ui, options).response
        }
    };
    widget.on_hover_text(knob.help);
    value
}

pub fn buttons(ui: &mut Ui, recipe: &mut Recipe, cx: &mut UiContext, editor: &RecipeEditor) {
    ui.horizontal(|ui| {
        ui.allocate_ui([112.0, 22.0].into(), |ui| {
            cx.on_click_do(wide(ui, "Roll the knobs", false), Action::Roll)
        });
        ui.columns_const(|[reset, undo, redo]| {
            if wide(reset, "Reset", false)
                .on_hover_text("Put every knob back to its default")
                .clicked()
            {
                *recipe = recipe.clone().with_defaults();
            }
            for (ui, name, keys, action, possible) in [
                (undo, "Undo", "Ctrl+Z", Action::Undo, editor.can_undo()),
                (redo, "Redo", "Ctrl+Y", Action::Redo, editor.can_redo()),
            ] {
                if !possible {
                    ui.disable();
                }
                cx.on_click_press(wide(ui, name, false).on_hover_text(keys), action);
            }
        });
    });
}
