//! The guessing game's dialogs: passing the keyboard, the question and the answer.

use bevy_egui::egui::{self, Response, Ui};

use super::routes::RouteMap;
use crate::{
    game::{
        modes::{Answer, CopyChallenge, Judgement, Leave, Plan},
        states::{Dialog, Lobby},
        ui::{
            context::UiContext,
            skin::{GOLD, INK, MUTED},
            widgets::{big, name_field, note, primary},
        },
    },
    rules::{Game, Guess, Name, Runner, Trial},
};

fn leave_or(ui: &mut Ui, cx: &mut UiContext, text: &str, plan: Plan) -> Response {
    ui.add_space(8.0);
    ui.columns_const(|[left, right]| {
        cx.on_click_close(big(left, "Leave", false), Leave);
        cx.on_click_close(primary(right, text), plan)
    })
}

pub fn pass_the_keyboard(cx: &mut UiContext, trial: &Trial) {
    let Some(run) = trial.replay().filter(|run| !run.summary().assisted) else {
        return cx.dialog("No run to judge", 440.0, |ui, cx| {
            ui.label(
                "Only a run that reaches the stairs without the AI's help counts as a person's.",
            );
            leave_or(ui, cx, "Try again", Plan::Trial)
        });
    };
    // The guesser must not see the route or the clock.
    let ctx = cx.ctx();
    ctx.layer_painter(egui::LayerId::new(egui::Order::Middle, "curtain".into()))
        .rect_filled(ctx.viewport_rect(), 0, INK);
    cx.dialog("Pass the keyboard", 440.0, |ui, cx| {
        ui.label(format!(
            "Guesser: you are about to see either {}'s run or the AI's, on the same dungeon.",
            run.summary().player()
        ));
        ui.horizontal(|ui| {
            note(ui, "Playing apart?");
            if ui.button("Copy a challenge").clicked() {
                cx.send(CopyChallenge::Game(run.clone()));
            }
        });
        leave_or(ui, cx, "Watch", Plan::Guess(run))
    });
}

pub fn ask(cx: &mut UiContext, guess: &Guess, guesser: &mut String) {
    cx.dialog("Who was that?", 440.0, |ui, cx| {
        ui.label(format!(
            "Was that a human, {}, or the machine?",
            guess.person()
        ));
        name_field(ui, "Guesser", guesser);
        note(ui, "A guess counts in a tally only if you give your name.");
        ui.add_space(8.0);
        let name = (!guesser.trim().is_empty()).then(|| Name::new(guesser));
        let [first, _] = ui.columns_const(|[left, right]| {
            [(left, Runner::Person), (right, Runner::Machine)].map(|(ui, answer)| {
                let button = big(ui, answer.title(), false);
                cx.on_click(button.clone(), Answer(name.clone(), answer));
                button
            })
        });
        first
    });
}

pub fn reveal(cx: &mut UiContext, guess: &Guess, judgement: &Judgement, maps: &[RouteMap]) {
    let Judgement {
        verdict,
        counted,
        tally,
    } = judgement;
    let heading = if verdict.is_right() {
        "Right!"
    } else {
        "Fooled!"
    };
    cx.dialog(heading, 560.0, |ui, cx| {
        ui.vertical_centered(|ui| {
            ui.label(match verdict.truth {
                Runner::Person => format!("That was {}.", verdict.person),
                Runner::Machine => "That was the AI.".into(),
            });
            if let Some(tally) = tally {
                ui.label(format!(
                    "{} has guessed {} of {} right.",
                    tally.guesser, tally.right, tally.guesses
                ));
            }
            if let Some(reason) = counted.and_then(|counted| counted.why_not()) {
                note(ui, reason);
            }
        });
        ui.add_space(8.0);
        if let Some(map) = maps.first() {
            both_routes(ui, guess, verdict.truth, map);
        }
        ui.add_space(8.0);
        ui.columns_const(|[left, right]| {
            cx.on_click_close(big(left, "Leave", false), Leave);
            cx.on_click_show(primary(right, "Once more"), Dialog::Lobby(Lobby::Guess))
        })
    });
}

fn both_routes(ui: &mut Ui, guess: &Guess, shown: Runner, map: &RouteMap) {
    ui.columns_const(|[left, right]| {
        let runners = [
            (left, Runner::Person, guess.person().as_str()),
            (right, Runner::Machine, "The AI"),
        ];
        for (ui, runner, name) in runners {
            let (trail, time) = guess.route(runner);
            let colour = if runner == shown { GOLD } else { MUTED };
            ui.vertical_centered(|ui| {
                map.show(
                    ui,
                    egui::vec2(ui.available_width(), 180.0),
                    &[(&trail, colour)],
                );
                ui.colored_label(colour, format!("{name}: {} steps in {time}", trail.steps()));
            });
        }
    });
}
