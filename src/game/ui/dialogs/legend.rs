//! Asks what the characters of a map mean, when it can be read in more than one way.

use bevy::prelude::*;
use bevy_egui::egui::{ComboBox, Grid, RichText, Ui};

use crate::{
    export::{Asked, Meaning},
    game::{
        states::Dialog,
        ui::{
            context::UiContext,
            skin::MUTED,
            widgets::{big, keycap, primary, warning},
        },
        workshop::{OpenMap, UnclearMap},
    },
};

pub fn draw(mut cx: UiContext, mut unclear: ResMut<UnclearMap>) {
    let UnclearMap {
        file,
        question,
        refusal,
    } = &mut *unclear;
    cx.dialog("What is what?", 420.0, |ui, cx| {
        let name = file.path.file_name().unwrap_or_default().display();
        ui.label(format!(
            "In {name}, {}. Say what each of these stands for.",
            question.cause
        ));
        ui.add_space(6.0);
        Grid::new("legend").spacing([16.0, 5.0]).show(ui, |ui| {
            question
                .symbols
                .iter_mut()
                .for_each(|asked| symbol(ui, asked));
        });
        if let Some(refusal) = refusal {
            warning(ui, &*refusal);
        }
        ui.add_space(8.0);
        ui.columns_const(|[left, right]| {
            cx.on_click_show(big(left, "Cancel", false), Dialog::Closed);
            let open = primary(right, "Open");
            cx.on_click(open.clone(), OpenMap(file.clone(), question.legend()));
            open
        })
    });
}

fn symbol(ui: &mut Ui, asked: &mut Asked) {
    keycap(ui, &asked.name());
    ComboBox::from_id_salt(asked.symbol)
        .selected_text(asked.guess.title())
        .width(160.0)
        .show_ui(ui, |ui| {
            for meaning in Meaning::ALL {
                ui.selectable_value(&mut asked.guess, meaning, meaning.title());
            }
        });
    let count = match asked.count {
        1 => "1 tile".into(),
        count => format!("{count} tiles"),
    };
    ui.label(RichText::new(count).small().color(MUTED));
    ui.end_row();
}
