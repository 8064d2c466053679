//! The clock, the scores and the light of a race or an adventure.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, Ui};

use super::status::{keys_in_hand, panel_button};
use crate::{
    art::{Face, Mood, Sprite},
    game::{
        explorer::{Explorer, mood_of},
        keys::Action,
        level::CurrentRound,
        modes::{Driving, Leave, Match},
        tick::Clock,
        ui::{
            context::UiContext,
            layout::SCOREBOARD,
            skin::{ACCENT, MUTED, PALE_BLUE, TEXT, WARNING, colour},
            widgets::{speed_row, title},
        },
    },
    rules::{Body, Darkness, Goal, Lantern, Round, Standing, Ticks},
};

const TELLING_LEAD: i64 = 250;
const LAST_SECONDS: Ticks = Ticks::seconds(10);

pub fn draw(
    mut cx: UiContext,
    (game, round, ai): (Res<Match>, Res<CurrentRound>, Driving),
    explorers: Query<(&Explorer, &Body)>,
    mut clock: ResMut<Clock>,
) {
    cx.pin(SCOREBOARD, Align2::LEFT_TOP, 0.0, |ui, cx| {
        let lantern = round.standing(0).and_then(Standing::lantern);
        let has_rounds = explorers.count() > 1 && round.goal() == Goal::Stairs;
        ui.horizontal(|ui| {
            // The row is as high as its heading from the start, so that the button is centred on it.
            ui.set_height(if lantern.is_some() { 32.0 } else { 42.0 });
            panel_button(ui, cx);
            ui.add_space(6.0);
            match (lantern, round.time_left().filter(|_| has_rounds)) {
                (Some(_), _) => ui.label(title(format!("Floor {}", game.round), 2)),
                (_, Some(left)) => {
                    ui.label(title(left.to_string(), 3).color(if left < LAST_SECONDS {
                        WARNING
                    } else {
                        TEXT
                    }))
                }
                _ => ui.label(title(round.now().to_string(), 3).color(TEXT)),
            };
            if has_rounds {
                ui.label(RichText::new(format!("Round {}", game.round)).color(MUTED));
            }
            if let Some((_, body)) = explorers.iter().next().filter(|_| lantern.is_some()) {
                holdings(ui, cx, &round, body);
            }
        });
        match lantern {
            Some(lantern) => light(ui, cx, lantern),
            None => scores(ui, cx, &game, &round, &explorers),
        }
        if let Some(darkness) = round.setup().and_then(|setup| setup.darkness()) {
            boons(ui, cx, darkness);
        }
        if let Some(ghost) = game.ghost.as_ref().map(|ghost| &ghost.descent) {
            let (depth, player) = (ghost.summary().rounds, ghost.summary().player());
            let (mood, text) = match game.round > depth {
                true => (Mood::Losing, format!("Deeper than {player}!")),
                false => (Mood::Calm, format!("{player} fell on floor {depth}")),
            };
            ui.horizontal(|ui| {
                ui.add(cx.skin.sprite(Sprite::Face(Face::Ghost, mood), 1.0));
                ui.label(text);
            });
        }
        if game.is_between_rounds() {
            return;
        }
        if ai.is_driving() || !game.kind.is_played() {
            ui.horizontal(|ui| {
                cx.on_click_do(
                    ui.add_sized(
                        [64.0, 22.0],
                        egui::Button::new(if clock.paused { "Resume" } else { "Pause" }),
                    ),
                    Action::Pause,
                );
                ui.allocate_ui([200.0, 22.0].into(), |ui| {
                    speed_row(ui, "Speed", &mut clock)
                });
            });
        }
        if !game.kind.is_played() {
            cx.on_click(ui.button("Stop watching"), Leave);
        }
    });
}

fn scores(
    ui: &mut Ui,
    cx: &UiContext,
    game: &Match,
    round: &CurrentRound,
    explorers: &Query<(&Explorer, &Body)>,
) {
    let earlier = || game.kind.rules().legs().iter().take(game.round - 1);
    let score_of = |seat: usize| {
        earlier()
            .filter_map(|leg| leg.scores.get(seat))
            .sum::<u32>()
            + round.standing(seat).map_or(0, Standing::score)
    };
    // Crystals alone change nobody's mood.
    let lead = i64::from(score_of(0)) - i64::from(score_of(1));
    let leader =
        (explorers.count() > 1 && lead.abs() >= TELLING_LEAD).then_some(usize::from(lead < 0));
    egui::Grid::new("scores")
        .min_col_width(32.0)
        .spacing([10.0, 0.0])
        .show(ui, |ui| {
            for (explorer, body) in explorers.iter().sort_by_key::<&Body, _>(|body| body.seat()) {
                let (score, mood) = (score_of(body.seat()), mood_of(body.seat(), leader));
                ui.add(cx.skin.sprite(Sprite::Face(explorer.face, mood), 1.0));
                ui.label(explorer.name.as_str());
                if round.goal() == Goal::Stairs {
                    ui.label(title(score.to_string(), 2).color(colour(explorer.glaze.colour())));
                }
                ui.horizontal(|ui| holdings(ui, cx, round, body));
                ui.end_row();
            }
        });
}

fn holdings(ui: &mut Ui, cx: &UiContext, round: &Round, body: &Body) {
    let standing = round.standing(body.seat());
    keys_in_hand(ui, cx, body, round.level());
    for (sprite, is_held) in [
        (Sprite::Key, Standing::has_key as fn(&Standing) -> bool),
        (Sprite::Magnet, Standing::has_magnet),
    ] {
        if standing.is_some_and(is_held) {
            ui.add(cx.skin.sprite(sprite, 2.0));
        }
    }
}

/// The floor's risk and Pot's boons, each of which explains itself when hovered.
fn boons(ui: &mut Ui, cx: &UiContext, darkness: &Darkness) {
    let Some(risk) = darkness.risk else {
        return;
    };
    ui.horizontal(|ui| {
        ui.label(RichText::new(risk.title()).small().color(MUTED))
            .on_hover_text(format!("{} {}", risk.danger(), risk.reward()));
        if !darkness.boons.is_empty() {
            ui.label(RichText::new("·  Boons").small().color(MUTED));
        }
        ui.spacing_mut().item_spacing.x = 2.0;
        for &boon in &darkness.boons {
            let price = boon.price().unwrap_or_default();
            ui.add(cx.skin.sprite(Sprite::Boon(boon), 1.0))
                .on_hover_text(format!("{}: {} {price}", boon.title(), boon.gift()));
        }
    });
}

fn light(ui: &mut Ui, cx: &UiContext, lantern: &Lantern) {
    let (sprite, fill, state) = match lantern {
        _ if lantern.flare_left() > Ticks(0) => (Sprite::Flare, TEXT, "flare"),
        _ if lantern.is_shaded() => (Sprite::Ember, PALE_BLUE, "shaded"),
        _ if lantern.is_low() => (Sprite::Ember, WARNING, "low"),
        _ => (Sprite::Ember, ACCENT, ""),
    };
    ui.horizontal(|ui| {
        ui.add(cx.skin.sprite(sprite, 2.0));
        ui.add(
            egui::ProgressBar::new(lantern.share())
                .fill(fill)
                .corner_radius(2)
                .desired_width(160.0)
                .desired_height(14.0),
        );
        ui.label(RichText::new(format!("{} {state}", lantern.left())).color(fill));
    });
}
