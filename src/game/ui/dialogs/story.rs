//! The story of an adventure, in its results.

use bevy_egui::egui::{self, RichText, TextureHandle, Ui};

use crate::{
    art::Sprite,
    dice::Seed,
    export::Card,
    game::{
        file_dialog::{ChooseFile, Purpose},
        modes::SaveCard,
        ui::{
            context::UiContext,
            skin::{GOLD, MUTED, image},
            widgets::{note, plaque},
        },
    },
    rules::Story,
};

const PREVIEW_WIDTH: f32 = 300.0;
/// How long the button says that it has copied, in seconds.
const COPIED_FOR: f64 = 2.0;

pub fn tell(
    ui: &mut Ui,
    cx: &mut UiContext,
    story: &Story,
    card: &Card,
    picture: &TextureHandle,
    seed: Seed,
) {
    plaque().show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.label(
                RichText::new(format!("“{}”", story.epitaph))
                    .size(20.0)
                    .color(GOLD),
            );
            ui.label(&story.cause);
            if !story.near_misses.is_empty() {
                ui.label(format!("Near misses: {}.", story.near_misses.join(", ")));
            }
            note(ui, &story.deeds);
        });
        ui.horizontal_wrapped(|ui| {
            for &boon in &story.boons {
                let name = RichText::new(boon.title()).small().color(MUTED);
                let badge =
                    egui::Button::image_and_text(cx.skin.sprite(Sprite::Boon(boon), 1.0), name);
                let badge = badge.sense(egui::Sense::hover());
                ui.add(badge.wrap_mode(egui::TextWrapMode::Extend))
                    .on_hover_text(boon.gift());
            }
        });
        ui.horizontal(|ui| {
            let (id, now) = (egui::Id::new("card copied"), ui.input(|input| input.time));
            let preview =
                |ui: &mut Ui| drop(ui.add(egui::Image::new(picture).max_width(PREVIEW_WIDTH)));
            if ui.button("Copy the card").on_hover_ui(preview).clicked() {
                ui.ctx().copy_image(image(card.picture()));
                ui.data_mut(|data| data.insert_temp(id, now));
            }
            if ui.button("Save the card…").on_hover_ui(preview).clicked() {
                cx.send(save(card.png(), seed));
            }
            let copied = ui.data(|data| data.get_temp::<f64>(id));
            if copied.is_some_and(|then| now - then < COPIED_FOR) {
                note(ui, "It is on the clipboard.");
            }
        });
    });
}

fn save(png: Vec<u8>, seed: Seed) -> ChooseFile {
    let (stem, extension) = (format!("adventure-{seed}"), "png");
    ChooseFile::new(Purpose::Save { stem, extension }, move |chosen| {
        let (path, existing, png) = (chosen.path, chosen.existing, png.clone());
        SaveCard {
            path,
            existing,
            png,
        }
        .into()
    })
}
