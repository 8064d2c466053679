//! The clock, the scores and the light of a race or an adventure.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, Ui};

use super::status::panel_button;
use crate::{
    art::{Pose, Sprite},
    game::{
        command::Command,
        explorer::Explorer,
        input::Action,
        modes::{Bout, Outing},
        stage::Play,
        tick::Clock,
        ui::{
            Desk,
            drawers::speed_row,
            layout::SCOREBOARD,
            skin::{ACCENT, MUTED, PALE_BLUE, TEXT, WARNING, colour},
            widgets::title,
        },
    },
    rules::{Lantern, Standing, Ticks},
};

const LAST_SECONDS: Ticks = Ticks::seconds(10);

pub fn draw(
    mut desk: Desk,
    (bout, play, outing): (Res<Bout>, Res<Play>, Res<Outing>),
    explorers: Query<&Explorer>,
    mut clock: ResMut<Clock>,
) {
    desk.pin(SCOREBOARD, Align2::LEFT_TOP, 0.0, |ui, desk| {
        let lantern = play.standing(0).and_then(Standing::lantern);
        ui.horizontal(|ui| {
            panel_button(ui, desk);
            match (lantern, play.time_left().filter(|_| explorers.count() > 1)) {
                (Some(_), _) => ui.label(title(format!("Floor {}", bout.round), 2)),
                (_, Some(left)) => {
                    ui.label(title(left.to_string(), 3).color(if left < LAST_SECONDS {
                        WARNING
                    } else {
                        TEXT
                    }))
                }
                _ => ui.label(title(play.now().to_string(), 3).color(TEXT)),
            };
            if explorers.count() > 1 {
                ui.label(RichText::new(format!("Round {}", bout.round)).color(MUTED));
            }
            if lantern.is_some() {
                holdings(ui, desk, play.standing(0));
            }
        });
        match lantern {
            Some(lantern) => light(ui, desk, lantern),
            None => scores(ui, desk, &bout, &play, &explorers),
        }
        if bout.is_between_rounds() {
            return;
        }
        if outing.ai || !bout.kind.is_played() {
            ui.horizontal(|ui| {
                desk.on_click_do(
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
        if !bout.kind.is_played() {
            desk.on_click(ui.button("Stop watching"), Command::Leave);
        }
    });
}

fn scores(ui: &mut Ui, desk: &Desk, bout: &Bout, play: &Play, explorers: &Query<&Explorer>) {
    let earlier = || bout.kind.game().legs().iter().take(bout.round - 1);
    egui::Grid::new("scores")
        .min_col_width(32.0)
        .spacing([10.0, 0.0])
        .show(ui, |ui| {
            for explorer in explorers
                .iter()
                .sort_by_key::<&Explorer, _>(|explorer| explorer.seat)
            {
                let standing = play.standing(explorer.seat);
                let score = earlier()
                    .filter_map(|leg| leg.scores.get(explorer.seat))
                    .sum::<u32>()
                    + standing.map_or(0, Standing::score);
                ui.add(desk.skin.portrait(explorer.glaze, Pose::Idle, 2.0));
                ui.label(explorer.name.as_str());
                ui.label(title(score.to_string(), 2).color(colour(explorer.glaze.colour())));
                holdings(ui, desk, standing);
                ui.end_row();
            }
        });
}

fn holdings(ui: &mut Ui, desk: &Desk, standing: Option<&Standing>) {
    for (sprite, is_held) in [
        (Sprite::Key, Standing::has_key as fn(&Standing) -> bool),
        (Sprite::Magnet, Standing::has_magnet),
    ] {
        if standing.is_some_and(is_held) {
            ui.add(desk.skin.sprite(sprite, 2.0));
        }
    }
}

fn light(ui: &mut Ui, desk: &Desk, lantern: &Lantern) {
    let (sprite, fill, state) = match lantern {
        _ if lantern.flare_left() > Ticks(0) => (Sprite::Flare, TEXT, "flare"),
        _ if lantern.is_shaded() => (Sprite::Ember, PALE_BLUE, "shaded"),
        _ if lantern.is_low() => (Sprite::Ember, WARNING, "low"),
        _ => (Sprite::Ember, ACCENT, ""),
    };
    ui.horizontal(|ui| {
        ui.add(desk.skin.sprite(sprite, 2.0));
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
