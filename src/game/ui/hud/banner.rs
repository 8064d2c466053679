//! The big words at the start and the end of a round, and the routes that were taken.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2};

use super::{
    pen::{Ink, Pen},
    status::steps,
};
use crate::{
    game::{
        camera::{CameraRig, middle},
        explorer::Explorer,
        job::is_large,
        keys::Action,
        level::{CurrentLevel, CurrentRound},
        modes::{CopyChallenge, Kind, Match, MatchPhase},
        ui::{
            context::UiContext,
            fonts::heading_font,
            skin::{GOLD, INK, colour},
            widgets::title,
        },
    },
    rules::{Body, Ending, Goal, Pilot},
};

/// How far up a banner stands when the keys show under it.
const ABOVE_THE_KEYS: f32 = 42.0;

impl UiContext<'_> {
    /// One big word above the middle of the view.
    pub(super) fn shout(&self, text: &str) {
        let view = self.layout.view;
        let area = egui::Area::new("shout".into())
            .pivot(Align2::CENTER_CENTER)
            .interactable(false)
            .fade_in(false);
        area.fixed_pos(view.center() - egui::vec2(0.0, view.height() / 5.0))
            .show(&self.ctx(), |ui| {
                let word = ui.add(egui::Label::new(title(text, 8).color(INK)).extend());
                let (at, galley) = (
                    word.rect.min - egui::Vec2::splat(4.0),
                    ui.painter()
                        .layout_no_wrap(text.into(), heading_font(8), GOLD),
                );
                ui.painter().galley(at, galley, GOLD);
            });
    }

    /// One low line, which leaves a fitted map clear.
    pub(super) fn banner(
        &mut self,
        inward: f32,
        heading: &str,
        line: &str,
        add: impl FnOnce(&mut egui::Ui, &mut Self),
    ) {
        // The line, the heading and a button, at about their widths.
        let needed = 8 * line.len() + 17 * heading.len() + 190;
        let is_roomy = self.layout.view.width() >= needed as f32;
        self.pin("banner", Align2::CENTER_BOTTOM, inward, |ui, cx| {
            let parts = |ui: &mut egui::Ui| {
                ui.label(title(heading, 3));
                if !line.is_empty() {
                    let line = egui::Label::new(egui::RichText::new(line).size(15.0));
                    ui.add(if is_roomy { line } else { line.wrap() });
                }
                add(ui, cx);
            };
            if is_roomy {
                ui.spacing_mut().item_spacing.x = 14.0;
                ui.horizontal(|ui| {
                    ui.set_height(42.0);
                    parts(ui)
                });
            } else {
                ui.vertical(parts);
            }
        });
    }
}

pub fn celebrate(mut cx: UiContext, current: Res<CurrentLevel>, pot: Single<(&Body, &Pilot)>) {
    let (pot, pilot) = *pot;
    let shortest = current.level.shortest.unwrap_or(pot.steps()).max(1);
    let line = match pot.steps() == shortest {
        true => format!("{}: there is no shorter way.", steps(shortest)),
        false => format!(
            "{}: {:.1} times the shortest way{}.",
            steps(pot.steps()),
            f64::from(pot.steps()) / f64::from(shortest),
            current.shortest_caveat()
        ),
    };
    cx.banner(0.0, "The Flame!", &line, |ui, cx| {
        if matches!(pilot, Pilot::Player)
            && current.source.recipe().is_some()
            && !is_large(current.level.size())
        {
            cx.on_click(ui.button("Copy a challenge"), CopyChallenge::LastLevel);
        }
    });
}

pub fn herald(
    mut cx: UiContext,
    (game, round, rig): (Res<Match>, Res<CurrentRound>, Res<CameraRig>),
    current: Res<CurrentLevel>,
    explorers: Query<(&Explorer, &Body)>,
) {
    match (game.phase, &game.kind) {
        (MatchPhase::Playing, _) => {}
        (MatchPhase::Countdown(_), Kind::Adventure(_))
            if let Some(risk) = (round.setup().and_then(|setup| setup.darkness()?.risk))
                .filter(|risk| risk.is_set_piece()) =>
        {
            cx.banner(ABOVE_THE_KEYS, risk.title(), risk.danger(), |_, _| {})
        }
        (MatchPhase::Countdown(_), Kind::Adventure(_)) => cx.banner(
            ABOVE_THE_KEYS,
            &format!("Floor {}", game.round),
            current
                .level
                .place
                .as_ref()
                .map_or(current.theme.name(), |place| &place.title),
            |_, _| {},
        ),
        (MatchPhase::Countdown(_), _) => {
            cx.shout(&game.phase.count().unwrap_or_default().to_string());
            cx.banner(
                ABOVE_THE_KEYS,
                "Get ready",
                match round.goal() {
                    Goal::Stairs => "Take the key to the stairs.",
                    Goal::Flame => "Be first at the Flame.",
                },
                |_, _| {},
            );
        }
        (MatchPhase::Review(_) | MatchPhase::Over, _) => {
            let pen = Pen::new(&cx, &rig);
            for (explorer, body) in &explorers {
                let lane = body.seat() as f32 * 2.0 + 1.0 - explorers.count() as f32;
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
                    .find(|found| found.1.seat() == seat)
                    .map(|found| found.0.name.to_string())
                    .unwrap_or_default()
            };
            let (heading, line) = match round.ending() {
                Some(Ending::Reached(seat))
                    if round.goal() == Goal::Flame && explorers.count() > 1 =>
                {
                    ("The Flame!", format!("{} got there first.", name(seat)))
                }
                Some(Ending::Reached(_))
                    if round.goal() == Goal::Flame
                        && round.setup().is_some_and(|it| it.darkness().is_none()) =>
                {
                    ("The Flame!", format!("Found in {}.", round.now()))
                }
                Some(Ending::Reached(_)) if round.goal() == Goal::Flame => (
                    "The Flame!",
                    "The next floor starts with a full light.".into(),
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
                    format!("The run ends on floor {}.", game.round),
                ),
                None if matches!(game.kind, Kind::Guess(_)) => {
                    ("Human or AI?", "The playback is over.".into())
                }
                Some(Ending::Stopped) | None => ("Stopped", "It goes no further.".into()),
            };
            cx.banner(0.0, heading, &line, |ui, cx| {
                let next = if game.kind.rules().is_over() {
                    "Results"
                } else {
                    "Go on"
                };
                cx.on_click_press(
                    ui.button(format!(
                        "{next} ({})",
                        cx.settings.keys.label(Action::Primary)
                    )),
                    Action::Primary,
                );
            });
        }
    }
}
