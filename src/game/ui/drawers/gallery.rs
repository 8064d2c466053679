//! The gallery's pictures, to click.

use bevy::prelude::*;
use bevy_egui::egui::{self, TextureHandle, Ui};

use crate::game::{
    source::Source,
    ui::{
        context::UiContext,
        layout::Drawer,
        skin::texture,
        widgets::{note, wide},
    },
    workshop::{Edit, Gallery, RecipeEditor},
};

pub fn draw(
    mut cx: UiContext,
    mut gallery: ResMut<Gallery>,
    editor: Res<RecipeEditor>,
    mut hung: Local<Vec<(Source, Option<TextureHandle>)>>,
) {
    // The old pictures stay up until the first new one is ready, so a dragged knob does not flicker.
    if gallery
        .exhibits
        .first()
        .is_some_and(|first| hung.first().is_none_or(|hung| hung.0 != first.0))
    {
        hung.clear();
    }
    let new = gallery.exhibits.iter().skip(hung.len());
    hung.extend(new.map(|(source, picture)| {
        (
            source.clone(),
            picture.as_ref().map(|picture| texture(&cx.ctx(), picture)),
        )
    }));

    Drawer::Gallery.show(&mut cx, |ui, cx| {
        if ui.scope(|ui| wide(ui, "More seeds", false)).inner.clicked() {
            gallery.turn_page();
        }
        for pair in hung.chunks(2) {
            ui.columns_const(|columns: &mut [Ui; 2]| {
                for (ui, (source, picture)) in columns.iter_mut().zip(pair) {
                    let Some(picture) = picture else {
                        note(ui, "No dungeon");
                        continue;
                    };
                    ui.spacing_mut().button_padding = egui::Vec2::splat(2.0);
                    let image = egui::Image::new(picture)
                        .fit_to_exact_size(egui::Vec2::splat(ui.available_width() - 6.0));
                    let button =
                        ui.add(egui::Button::new(image).selected(source == editor.source()));
                    cx.on_click(
                        button.on_hover_text(format!("Seed {}", source.seed())),
                        Edit::Show(source.clone()),
                    );
                }
            });
        }
        if gallery.is_busy() {
            ui.spinner();
        }
    });
}
