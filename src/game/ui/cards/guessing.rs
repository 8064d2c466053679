//! The guessing game's cards: passing the keyboard, the question and the answer.

use bevy_egui::egui::{self, Response, Ui};

use crate::{
    game::{
        command::{Command, Dialog, Lobby},
        modes::{Judgement, Plan},
        ui::{
            Desk,
            skin::INK,
            widgets::{big, name_field, note, primary},
        },
    },
    rules::{Game, Guess, Name, Runner, Trial},
};

fn leave_or(ui: &mut Ui, desk: &mut Desk, text: &str, plan: Plan) -> Response {
    ui.add_space(8.0);
    ui.columns_const(|[left, right]| {
        desk.on_click_close(big(left, "Leave", false), Command::Leave);
        desk.on_click_close(primary(right, text), Command::Begin(plan))
    })
}

pub fn pass_the_keyboard(desk: &mut Desk, trial: &Trial) {
    let Some(run) = trial.replay().filter(|run| !run.summary().assisted) else {
        return desk.card("No run to judge", 440.0, |ui, desk| {
            ui.label(
                "Only a run that reaches the stairs without the AI's help counts as a person's.",
            );
            leave_or(ui, desk, "Try again", Plan::Trial)
        });
    };
    // The guesser must not see the route or the clock.
    let ctx = desk.ctx();
    ctx.layer_painter(egui::LayerId::new(egui::Order::Middle, "curtain".into()))
        .rect_filled(ctx.viewport_rect(), 0, INK);
    desk.card("Pass the keyboard", 440.0, |ui, desk| {
        ui.label(format!(
            "Guesser: you are about to see either {}'s run or the AI's, on the same dungeon.",
            run.summary().player()
        ));
        note(
            ui,
            "Playing apart? The run is under Replays: send its file to your friend.",
        );
        leave_or(ui, desk, "Watch", Plan::Guess(run))
    });
}

pub fn ask(desk: &mut Desk, guess: &Guess, guesser: &mut String) {
    desk.card("Who was that?", 440.0, |ui, desk| {
        ui.label(format!("Was that {}, or the AI?", guess.person()));
        name_field(ui, "Guesser", guesser);
        note(ui, "A guess counts in a tally only if you give your name.");
        ui.add_space(8.0);
        let name = (!guesser.trim().is_empty()).then(|| Name::new(guesser));
        let [first, _] = ui.columns_const(|[left, right]| {
            [(left, Runner::Person), (right, Runner::Machine)].map(|(ui, answer)| {
                let button = big(ui, answer.title(), false);
                desk.on_click(button.clone(), Command::Answer(name.clone(), answer));
                button
            })
        });
        first
    });
}

pub fn reveal(
    desk: &mut Desk,
    Judgement {
        verdict,
        counted,
        tally,
    }: &Judgement,
) {
    desk.card(
        if verdict.is_right() {
            "Right!"
        } else {
            "Fooled!"
        },
        440.0,
        |ui, desk| {
            ui.vertical_centered(|ui| {
                ui.label(if verdict.truth == Runner::Person {
                    format!("That was {}.", verdict.person)
                } else {
                    "That was the AI.".into()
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
            ui.columns_const(|[left, right]| {
                desk.on_click_close(big(left, "Leave", false), Command::Leave);
                desk.on_click_show(
                    primary(right, "Once more"),
                    Some(Dialog::Lobby(Lobby::Guess)),
                )
            })
        },
    );
}
