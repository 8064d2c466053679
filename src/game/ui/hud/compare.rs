//! Compare's countdown, table and podium. A fitted map makes way for the last two.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, Sense, Ui};

use super::status::{panel_button, steps};
use crate::{
    art::Pose,
    game::{
        explorer::{Explorer, Watched},
        keys::Action,
        level::CurrentLevel,
        modes::{Compare, Comparison, Watch},
        notice::sentence,
        tick::Clock,
        ui::{
            context::UiContext,
            fonts::heading_font,
            layout::SCOREBOARD,
            skin::{ACCENT, GOLD, INK, MUTED, PALE_BLUE, TEXT, WARNING, colour},
        },
    },
    rules::{Body, Mind, Pilot},
};

type Runner<'a> = (&'a Explorer, &'a Body, &'a Pilot, bool);

pub fn draw(
    mut cx: UiContext,
    explorers: Query<(&Explorer, &Body, &Pilot, Has<Watched>)>,
    (comparison, current, clock): (Res<Comparison>, Res<CurrentLevel>, Res<Clock>),
) {
    let mut runners = Vec::from_iter(&explorers);
    let place_of = |runner: &Runner| {
        comparison
            .arrivals
            .iter()
            .position(|&seat| seat == runner.1.seat())
    };
    runners.sort_by_key(|runner| (place_of(runner).unwrap_or(usize::MAX), runner.1.seat()));
    cx.pin(SCOREBOARD, Align2::LEFT_TOP, 0.0, |ui, cx| {
        ui.horizontal(|ui| {
            panel_button(ui, cx);
            let way = current.level.shortest.map(|shortest| {
                format!(
                    "The shortest way is {}{}",
                    steps(shortest),
                    current.shortest_caveat()
                )
            });
            ui.label(way.unwrap_or("No way leads to the Flame".into()));
            if clock.paused {
                cx.on_click_do(ui.button("Paused"), Action::Pause);
            }
        });
        ui.horizontal(|ui| {
            table(ui, cx, &runners);
            if comparison.is_decided {
                podium(ui, cx, &runners[..comparison.podium().len()]);
            }
        });
    });
    if comparison.count > -1.0 {
        let word = if comparison.count > 0.0 {
            comparison.count.ceil().to_string()
        } else {
            "Go!".into()
        };
        cx.shout(&word);
    } else if comparison.is_decided {
        let winner = runners.first().filter(|_| !comparison.arrivals.is_empty());
        let heading = winner.map_or("Nobody arrives".into(), |winner| {
            format!("{} wins", winner.0.name)
        });
        cx.banner(0.0, &heading, "", |ui, cx| {
            ui.horizontal(|ui| {
                cx.on_click(ui.button("Done"), Compare(false));
                cx.on_click_do(ui.button("Another dungeon"), Action::NewDungeon);
            });
        });
    }
}

fn table(ui: &mut Ui, cx: &mut UiContext, runners: &[Runner]) {
    let all_watched = runners.iter().all(|&(.., watched)| watched);
    ui.spacing_mut().interact_size.y = 18.0;
    ui.spacing_mut().button_padding.y = 0.0;
    egui::Grid::new("comparison")
        .spacing([8.0, 1.0])
        .min_col_width(16.0)
        .show(ui, |ui| {
            for &(explorer, body, pilot, watched) in runners {
                let alone = watched && !all_watched;
                let ink = if alone {
                    TEXT
                } else {
                    colour(explorer.glaze.colour())
                };
                ui.add(cx.skin.portrait(explorer.glaze, Pose::Idle, 1.0));
                let name =
                    ui.selectable_label(alone, RichText::new(explorer.name.as_str()).color(ink));
                cx.on_click(
                    name.on_hover_text("See only this one's fog"),
                    Watch((!alone).then_some(body.seat())),
                );
                ui.add_sized([72.0, 18.0], egui::Label::new(steps(body.steps())));
                match (pilot.mind().and_then(Mind::defeat), body.finished_at()) {
                    (_, Some(time)) => ui.label(RichText::new(time.to_string()).color(GOLD)),
                    (Some(defeat), _) => ui
                        .label(RichText::new("gave up").color(WARNING))
                        .on_hover_text(sentence(defeat)),
                    _ => ui.label(RichText::new("searching").color(MUTED)),
                };
                ui.end_row();
            }
        });
}

fn podium(ui: &mut Ui, cx: &UiContext, best: &[Runner]) {
    const STEP: egui::Vec2 = egui::vec2(38.0, 11.0);
    let (area, _) = ui.allocate_exact_size(egui::vec2(3.0 * STEP.x, 78.0), Sense::hover());
    let stands = [(1.0, GOLD), (0.0, PALE_BLUE), (2.0, ACCENT)];
    for (place, ((explorer, ..), (column, metal))) in best.iter().zip(stands).enumerate() {
        let size = egui::vec2(STEP.x - 2.0, STEP.y * (4 - place) as f32);
        let stand = Align2::LEFT_BOTTOM
            .anchor_size(area.left_bottom() + egui::vec2(column * STEP.x, 0.0), size);
        ui.painter().rect_filled(stand, 2, metal);
        ui.painter().text(
            stand.center(),
            Align2::CENTER_CENTER,
            place + 1,
            heading_font(2),
            INK,
        );
        let pose = if place == 0 { Pose::Happy } else { Pose::Idle };
        let pot = Align2::CENTER_BOTTOM.anchor_size(stand.center_top(), egui::Vec2::splat(32.0));
        cx.skin
            .portrait(explorer.glaze, pose, 2.0)
            .paint_at(ui, pot);
    }
}
