//! The big words at the start and the end of a round, and the routes that were taken.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};

use super::{
    pen::{Ink, Pen},
    status::steps,
};
use crate::{
    game::{
        command::Command,
        explorer::{Explorer, Walker},
        input::Action,
        lens::{Lens, middle},
        modes::{Beat, Bout, Kind},
        stage::{Play, Stage},
        ui::{Desk, skin::colour, widgets::title},
    },
    rules::{Ending, Goal},
};

/// How far up a banner stands when the keys show under it.
const ABOVE_THE_KEYS: f32 = 42.0;

impl Desk<'_> {
    /// One low line, which leaves a fitted map clear.
    fn banner(
        &mut self,
        inward: f32,
        heading: &str,
        line: &str,
        add: impl FnOnce(&mut egui::Ui, &mut Self),
    ) {
        let is_roomy = self.layout.view.width() >= super::ROOMY;
        self.pin("banner", Align2::CENTER_BOTTOM, inward, |ui, desk| {
            let parts = |ui: &mut egui::Ui| {
                ui.label(title(heading, 3));
                ui.label(egui::RichText::new(line).size(15.0));
                add(ui, desk);
            };
            if is_roomy {
                ui.spacing_mut().item_spacing.x = 14.0;
                ui.horizontal(parts);
            } else {
                ui.vertical(parts);
            }
        });
    }
}

pub fn celebrate(mut desk: Desk, stage: Res<Stage>, pot: Single<&Walker>) {
    let shortest = stage.level.shortest.unwrap_or(pot.steps()).max(1);
    let line = match pot.steps() == shortest {
        true => format!("{}: there is no shorter way.", steps(shortest)),
        false => format!(
            "{}, against a shortest way of {shortest} ({:.1}×)",
            steps(pot.steps()),
            f64::from(pot.steps()) / f64::from(shortest)
        ),
    };
    desk.banner(0.0, "The Flame!", &line, |_, _| {});
}

pub fn herald(
    mut desk: Desk,
    (bout, play, lens): (Res<Bout>, Res<Play>, Res<Lens>),
    stage: Res<Stage>,
    explorers: Query<(&Explorer, &Walker)>,
) {
    match (bout.beat, &bout.kind) {
        (Beat::Playing, _) => {}
        (Beat::Countdown(_), Kind::Adventure(_)) => desk.banner(
            ABOVE_THE_KEYS,
            &format!("Floor {}", bout.round),
            stage.theme.name(),
            |_, _| {},
        ),
        (Beat::Countdown(_), _) => desk.banner(
            ABOVE_THE_KEYS,
            "Get ready",
            "Take the key to the stairs.",
            |_, _| {},
        ),
        (Beat::Review(_) | Beat::Over, _) => {
            let pen = Pen::new(&desk, &lens);
            for (explorer, body) in &explorers {
                let lane = explorer.seat as f32 * 2.0 + 1.0 - explorers.count() as f32;
                pen.route(
                    body,
                    middle(body.pos()),
                    usize::MAX,
                    lane,
                    colour(explorer.glaze.colour()),
                    Ink::Bold,
                );
            }
            let name = |seat| {
                explorers
                    .iter()
                    .find(|found| found.0.seat == seat)
                    .map(|found| found.0.name.to_string())
                    .unwrap_or_default()
            };
            let (heading, line) = match play.ending() {
                Some(Ending::Reached(_)) if play.goal() == Goal::Flame => (
                    "The Flame!",
                    "It fills your light, and leads on down.".into(),
                ),
                Some(Ending::Reached(_)) if explorers.count() == 1 => {
                    ("The stairs!", "The key fits.".into())
                }
                Some(Ending::Reached(seat)) => {
                    ("The stairs!", format!("{} got there first.", name(seat)))
                }
                Some(Ending::DeadHeat) => ("Dead heat!", "Both score.".into()),
                Some(Ending::TimeUp) => ("Time!", "The clock has run out.".into()),
                Some(Ending::LightOut) => (
                    "The light is out",
                    format!("The run ends on floor {}.", bout.round),
                ),
                Some(Ending::Stopped) | None => ("Stopped", "It goes no further.".into()),
            };
            desk.banner(0.0, heading, &line, |ui, desk| {
                let next = if bout.kind.game().is_over() {
                    "Results"
                } else {
                    "Go on"
                };
                desk.on_click(
                    ui.button(format!(
                        "{next} ({})",
                        desk.settings.keys.label(Action::Shade)
                    )),
                    Command::Do(Action::Shade),
                );
            });
        }
    }
}
