//! How the search for the Flame is going.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, RichText, Ui};

use super::pen::Pen;
use crate::{
    art::{Pose, Sprite},
    game::{
        command::Command,
        explorer::{Driver, Explorer, Walker, Watched},
        input::Action,
        lens::Lens,
        modes::Outing,
        notice::sentence,
        stage::{Stage, Veil},
        tick::Clock,
        ui::{
            Desk,
            drawers::Drawer,
            skin::{MUTED, TEXT, WARNING, colour},
        },
        workshop::{Overlay, Survey},
    },
};

type Explorers<'w, 's> = Query<
    'w,
    's,
    (
        &'static Explorer,
        &'static Walker,
        &'static Driver,
        Has<Watched>,
    ),
>;

pub fn draw(
    mut desk: Desk,
    explorers: Explorers,
    stage: Res<Stage>,
    outing: Res<Outing>,
    clock: Res<Clock>,
    (survey, veil): (Res<Survey>, Res<Veil>),
) {
    desk.pin("status", Align2::LEFT_TOP, 0.0, |ui, desk| {
        ui.horizontal(|ui| {
            panel_button(ui, desk);
            ui.add(desk.skin.sprite(Sprite::Flame, 1.0));
            match explorers.single() {
                Ok((_, body, driver, _)) => alone(ui, body, driver),
                Err(_) => drop(
                    ui.label(
                        stage
                            .level
                            .shortest
                            .map_or("No way leads to the Flame".into(), |steps| {
                                format!("The shortest way is {steps} steps")
                            }),
                    ),
                ),
            }
            if let Some(overlay) = survey
                .overlay
                .filter(|_| *veil == Veil::Lifted && desk.layout.drawer != Some(Drawer::Measure))
            {
                desk.on_click(
                    ui.button(format!("{}  ×", overlay.title()))
                        .on_hover_text("Take this overlay off"),
                    Command::Overlay(None),
                );
            }
            if outing.ai && clock.paused {
                desk.on_click_do(ui.button("Paused"), Action::Pause);
            }
        });
        if outing.comparing {
            comparison(ui, desk, &explorers, stage.level.shortest);
        }
    });
}

pub fn panel_button(ui: &mut Ui, desk: &mut Desk) {
    if desk.layout.panel_area.is_none() {
        desk.on_click_do(ui.button("⏵ Panel"), Action::Panel);
    }
}

fn alone(ui: &mut Ui, body: &Walker, driver: &Driver) {
    match driver.mind() {
        Some(mind) => ui.label(format!("AI: {}", mind.kind().title())),
        None => ui.label("Find the Flame"),
    };
    if body.steps() > 0 {
        ui.label(RichText::new(steps(body.steps())).color(MUTED));
    }
    if let Some(defeat) = driver.mind().and_then(|mind| mind.defeat()) {
        ui.label(RichText::new(sentence(defeat)).color(WARNING));
    }
}

pub fn steps(count: u32) -> String {
    format!("{count} step{}", if count == 1 { "" } else { "s" })
}

fn comparison(ui: &mut Ui, desk: &mut Desk, explorers: &Explorers, shortest: Option<u32>) {
    let all_watched = explorers.iter().all(|(.., watched)| watched);
    egui::Grid::new("comparison")
        .spacing([10.0, 1.0])
        .min_col_width(16.0)
        .show(ui, |ui| {
            for (explorer, body, driver, watched) in explorers
                .iter()
                .sort_by_key::<&Explorer, _>(|explorer| explorer.seat)
            {
                let Some(mind) = driver.mind() else { continue };
                let alone = watched && !all_watched;
                ui.add(desk.skin.portrait(explorer.glaze, Pose::Idle, 1.0));
                let name = ui.selectable_label(
                    alone,
                    RichText::new(mind.kind().title()).color(if alone {
                        TEXT
                    } else {
                        colour(explorer.glaze.colour())
                    }),
                );
                desk.on_click(
                    name.on_hover_text("See only this brain's fog"),
                    Command::Watch((!alone).then_some(explorer.seat)),
                );
                ui.label(steps(body.steps()));
                match (mind.defeat(), body.finished_at().and(shortest)) {
                    (Some(defeat), _) => ui
                        .label(RichText::new("gave up").color(WARNING))
                        .on_hover_text(sentence(defeat)),
                    (_, Some(shortest)) => ui.label(format!(
                        "arrived, {:.1}×",
                        f64::from(body.steps()) / f64::from(shortest.max(1))
                    )),
                    _ => ui.label(RichText::new("searching").color(MUTED)),
                };
                ui.end_row();
            }
        });
}

pub fn outline_pieces(
    desk: Desk,
    survey: Res<Survey>,
    stage: Res<Stage>,
    veil: Res<Veil>,
    lens: Res<Lens>,
) {
    if survey.overlay == Some(Overlay::Rooms) && *veil == Veil::Lifted {
        Pen::new(&desk, &lens).outlines(stage.level.pieces.iter().copied());
    }
}
