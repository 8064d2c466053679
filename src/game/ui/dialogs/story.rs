//! The story of an adventure, in its results.

use bevy_egui::egui::{self, RichText, TextureHandle, Ui};

use crate::{
    dice::Seed,
    export::Card,
    game::{
        file_dialog::{ChooseFile, Purpose},
        modes::SaveCard,
        notice::News,
        ui::{
            context::UiContext,
            skin::{GOLD, image, texture},
            widgets::{note, plaque},
        },
    },
    rules::{RoundResult, Story, Summary},
};

/// Any narrower, the card's words are too small to read.
const LEAST_CARD_WIDTH: f32 = 560.0;

pub struct Tale {
    story: Story,
    card: Card,
    picture: TextureHandle,
    seed: Seed,
}

impl Tale {
    pub fn of(ctx: &egui::Context, summary: &Summary, legs: &[RoundResult]) -> Option<Self> {
        let story = Story::of(summary, legs)?;
        let card = Card::telling(&story, summary, legs.last()?);
        let (picture, seed) = (texture(ctx, card.picture()), summary.seed);
        Some(Self {
            story,
            card,
            picture,
            seed,
        })
    }

    pub fn tell(&self, ui: &mut Ui) {
        let story = &self.story;
        if ui.available_width() >= LEAST_CARD_WIDTH {
            let card = egui::Image::new(&self.picture).max_width(ui.available_width());
            return drop(ui.add(card.alt_text(story.to_string())));
        }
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
                note(
                    ui,
                    Vec::from_iter(story.boons.iter().map(|boon| boon.title())).join(", "),
                );
            });
        });
    }

    pub fn offer_the_card(&self, ui: &mut Ui, cx: &mut UiContext) {
        if ui.button("Copy the card").clicked() {
            ui.ctx().copy_image(image(self.card.picture()));
            cx.send(News("The card is on the clipboard."));
        }
        if ui.button("Save the card…").clicked() {
            let (stem, extension) = (format!("adventure-{}", self.seed), "png");
            let png = self.card.png();
            cx.send(ChooseFile::new(
                Purpose::Save { stem, extension },
                move |chosen| {
                    let (path, existing, png) = (chosen.path, chosen.existing, png.clone());
                    SaveCard {
                        path,
                        existing,
                        png,
                    }
                    .into()
                },
            ));
        }
    }
}
