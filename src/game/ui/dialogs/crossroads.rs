//! The choice at a Flame: a boon, and then a way down.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Response, RichText, Sense, Stroke, TextureHandle, Ui, vec2};

use crate::{
    art::{Sprite, TILE, palette::CRYSTAL},
    export::glimpse,
    game::{
        modes::{Kind, Match},
        states::Dialog,
        ui::{
            context::UiContext,
            skin::{BUTTON, FIELD, GOLD, HOVER, MUTED, TEXT, WARNING, colour, texture},
            widgets::{note, title},
        },
    },
    rules::{Boon, Crossroads, Risk, Turning, Way},
};

const WIDTH: f32 = 630.0;
const PADDING: f32 = 12.0;
/// The size of the look at a floor below, in the art's pixels.
const VIEW: [u32; 2] = [140, 72];

const GOOD: Color32 = colour(CRYSTAL[2]);

/// The boon that has been picked, and the offer that it was picked from.
type Picked = Option<(Crossroads, Boon)>;

pub fn draw(
    mut cx: UiContext,
    dialog: Res<State<Dialog>>,
    game: If<Res<Match>>,
    mut picked: Local<Picked>,
    mut views: Local<Vec<(Way, TextureHandle)>>,
) {
    let Kind::Adventure(run) = &game.kind else {
        return;
    };
    let Some(offer) = run.crossroads() else {
        return;
    };
    if dialog.is_changed() {
        let view = |way| glimpse(&run.level_by(way), VIEW[0], VIEW[1]);
        *views = offer
            .ways
            .map(|way| (way, texture(&cx.ctx(), &view(way))))
            .into();
    }
    picked.take_if(|(from, _)| *from != offer);
    let friend = game.ghost.as_ref().map(|ghost| &ghost.descent);
    let theirs = friend.and_then(|friend| friend.choice(run.depth()));
    let taken = friend.map(|friend| format!("{} took this.", friend.summary().player()));
    let taken_if = |is_theirs: bool| (taken.as_deref().filter(|_| is_theirs), GOLD);
    let boon = picked.as_ref().map(|&(_, boon)| boon);
    if boon.is_none() && !offer.boons.is_empty() {
        return cx.dialog("Take a boon", WIDTH, |ui, cx| {
            let cards = cards(ui, &offer.boons, |ui, boon| {
                let partner = boon.partner_in(run.boons());
                let partner = partner.map(|it| format!("Goes well with your {}.", it.title()));
                let lines = [
                    (Some(boon.gift()), TEXT),
                    (boon.price(), WARNING),
                    (partner.as_deref(), GOOD),
                    taken_if(theirs.is_some_and(|it| it.boon == Some(boon))),
                ];
                let icon =
                    |ui: &mut Ui, scale| drop(ui.add(cx.skin.sprite(Sprite::Boon(boon), scale)));
                let card = card(ui, cx, icon, boon.title(), &lines);
                if card.clicked() {
                    *picked = Some((offer.clone(), boon));
                }
                card
            });
            footnote(ui, "It lasts for the rest of the run.");
            cards
        });
    }
    cx.dialog(
        &format!("The way to floor {}", run.depth()),
        WIDTH,
        |ui, cx| {
            let cards = cards(ui, &Vec::from_iter(&*views), |ui, &(way, ref view)| {
                let (risk, setting) = (way.risk, way.setting.title());
                let heading = match risk.is_set_piece() {
                    true => risk.title().into(),
                    false => format!("{} {setting}", risk.title()),
                };
                let place = format!("In a {}.", setting.to_lowercase());
                let held = Vec::from_iter(run.boons().iter().copied().chain(boon));
                let answer =
                    (risk.answer_in(&held)).map(|it| format!("Your {} helps here.", it.title()));
                let lines = [
                    (risk.is_set_piece().then_some(place.as_str()), MUTED),
                    (Some(risk.danger()), WARNING),
                    (Some(risk.reward()), GOOD),
                    (answer.as_deref(), GOLD),
                    taken_if(theirs.is_some_and(|it| it.risk == risk)),
                ];
                let picture = |ui: &mut Ui, scale| what_waits(ui, cx, view, risk, scale / 2.0);
                let card = card(ui, cx, picture, &heading, &lines);
                if card.clicked() {
                    *picked = None;
                }
                cx.on_click_close(card, Turning { boon, way })
            });
            footnote(ui, "There is no way back up.");
            if let Some(boon) = boon {
                ui.vertical_centered(|ui| {
                    if ui.button(format!("Put {} back", boon.title())).clicked() {
                        *picked = None;
                    }
                });
            }
            cards
        },
    );
}

/// A row of cards, one for each of `choices`, of which there is at least one. Gives the first.
fn cards<T: Copy>(
    ui: &mut Ui,
    choices: &[T],
    mut card: impl FnMut(&mut Ui, T) -> Response,
) -> Response {
    if ui.available_width() < WIDTH / 1.5 {
        return Vec::from_iter(choices.iter().map(|&choice| card(ui, choice))).swap_remove(0);
    }
    ui.columns(choices.len(), |columns| {
        let row = columns.iter_mut().zip(choices);
        Vec::from_iter(row.map(|(ui, &choice)| card(ui, choice))).swap_remove(0)
    })
}

fn card(
    ui: &mut Ui,
    cx: &UiContext,
    picture: impl FnOnce(&mut Ui, f32),
    heading: &str,
    lines: &[(Option<&str>, Color32)],
) -> Response {
    let scale = if cx.layout.is_upright { 2.0 } else { 4.0 };
    // A dialog's cards are all as tall as the fullest has been.
    let tallest = ui
        .layer_id()
        .id
        .with(("tallest card", cx.layout.is_upright));
    let height = ui
        .data(|data| data.get_temp(tallest))
        .unwrap_or(2.0 * PADDING);
    let size = vec2(ui.available_width(), height);
    let (rect, card) = ui.allocate_exact_size(size, Sense::click());
    card.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, heading));
    let (fill, edge) = match (card.has_focus(), card.hovered()) {
        (true, _) => (BUTTON, GOLD),
        (_, true) => (BUTTON, MUTED),
        _ => (FIELD, HOVER),
    };
    (ui.painter()).rect(
        rect,
        6,
        fill,
        Stroke::new(2.0, edge),
        egui::StrokeKind::Inside,
    );
    let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(rect.shrink(PADDING)));
    let contents = inside.vertical_centered(|ui| {
        picture(ui, scale);
        ui.label(title(heading, 2));
        for &(line, colour) in lines {
            if let Some(line) = line {
                ui.add(egui::Label::new(RichText::new(line).color(colour)).wrap());
            }
        }
    });
    let needed = contents.response.rect.height() + 2.0 * PADDING;
    if needed > height + 1.0 {
        ui.data_mut(|data| data.insert_temp(tallest, needed));
        ui.ctx().request_repaint();
    }
    card.on_hover_cursor(egui::CursorIcon::PointingHand)
}

fn footnote(ui: &mut Ui, text: &str) {
    ui.add_space(4.0);
    ui.vertical_centered(|ui| {
        note(
            ui,
            format!("{text} Pick a card, or use the arrows and Enter."),
        )
    });
}

/// The floor below, with its danger on either side of Pot.
fn what_waits(ui: &mut Ui, cx: &UiContext, view: &TextureHandle, risk: Risk, scale: f32) {
    let light = Color32::from_gray(if risk == Risk::Murky { 130 } else { 255 });
    let view = egui::Image::new(view)
        .fit_to_original_size(scale)
        .tint(light);
    let middle = ui.add(view).rect.center();
    let tile = TILE as f32 * scale;
    for (&omen, step) in omens(risk).iter().zip([vec2(1.5, 0.0), vec2(-1.5, 0.5)]) {
        let place = egui::Rect::from_center_size(middle + step * tile, vec2(tile, tile));
        cx.skin.sprite(omen, scale).paint_at(ui, place);
    }
}

fn omens(risk: Risk) -> &'static [Sprite] {
    match risk {
        Risk::Swarming | Risk::Nest => &[Sprite::Moth; 2],
        Risk::Patrolled => &[Sprite::Sentry; 2],
        Risk::Prowled | Risk::Kennels => &[Sprite::Hound; 2],
        Risk::Choked => &[Sprite::Web; 2],
        Risk::Murky => &[Sprite::Flare],
        Risk::Barren => &[Sprite::Brazier],
        Risk::Vigil => &[Sprite::Snuffer],
    }
}
