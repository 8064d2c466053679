//! The dialogs that start a race, an adventure or the guessing game.

use bevy::prelude::*;
use bevy_egui::egui::{self, Response, Ui};

use super::library::{floor_of, recordings, saved_runs};
use crate::{
    art::{Mood, Sprite},
    dice::Seed,
    game::{
        explorer::face_of,
        modes::{Library, Plan},
        notice::sentence,
        states::{Dialog, Lobby},
        ui::{
            context::UiContext,
            widgets::{
                big, choice, figure, labelled, name_field, note, primary, section, title, warning,
            },
        },
    },
    rules::{Difficulty, GameKind, Length, daily_seed},
    store::Board,
};

const WIDTH: f32 = 480.0;

pub struct Choices {
    length: Length,
    difficulty: Difficulty,
    seed: String,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            length: default(),
            // A newcomer is still reading when the usual rival has its key.
            difficulty: Difficulty::Easy,
            seed: default(),
        }
    }
}

pub fn draw(
    mut cx: UiContext,
    dialog: Res<State<Dialog>>,
    library: Res<Library>,
    mut choices: Local<Choices>,
) {
    let Dialog::Lobby(lobby) = **dialog else {
        return;
    };
    cx.dialog(lobby.title(), WIDTH, |ui, cx| match lobby {
        Lobby::Race => race(ui, cx, &library, &mut choices),
        Lobby::Adventure => adventure(ui, cx, &library, &mut choices.seed),
        Lobby::Guess => guess(ui, cx, &library),
        Lobby::Replays => {
            ui.label("Every finished game is recorded. Watch one, race its ghost, or copy it as a challenge for a friend.");
            recordings(ui, cx, &library, |_| true, "There are none yet: finish a race or an adventure to make one.");
            cx.on_click_show(big(ui, "Close", false), Dialog::Closed)
        }
    });
}

fn rule(ui: &mut Ui, cx: &UiContext, sprite: Sprite, text: &str) {
    ui.horizontal(|ui| {
        ui.add(cx.skin.sprite(sprite, 2.0));
        ui.add(egui::Label::new(text).wrap());
    });
}

fn own_name(ui: &mut Ui, cx: &mut UiContext) {
    cx.edit_settings(|settings| drop(name_field(ui, "Your name", &mut settings.name)));
}

fn start(ui: &mut Ui, cx: &mut UiContext, text: &str, plan: Plan) -> Response {
    ui.add_space(8.0);
    ui.columns_const(|[left, right]| {
        cx.on_click_show(big(left, "Back", false), Dialog::Closed);
        cx.on_click_close(primary(right, text), plan)
    })
}

fn pick_rival(ui: &mut Ui, cx: &UiContext, chosen: &mut Difficulty) {
    ui.columns(Difficulty::ALL.len(), |columns| {
        for (ui, difficulty) in columns.iter_mut().zip(Difficulty::ALL) {
            let (rival, is_chosen) = (difficulty.rival(), *chosen == difficulty);
            let mood = if is_chosen { Mood::Winning } else { Mood::Calm };
            let face = cx.skin.sprite(Sprite::Face(face_of(&rival), mood), 2.0);
            let button = egui::Button::new(face.alt_text(rival.name.as_str())).selected(is_chosen);
            if ui.add_sized([ui.available_width(), 72.0], button).clicked() {
                *chosen = difficulty;
            }
            ui.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(title(rival.name.as_str(), 1));
                note(ui, difficulty.title());
            });
        }
    });
    ui.vertical_centered(|ui| note(ui, chosen.about()));
}

fn race(ui: &mut Ui, cx: &mut UiContext, library: &Library, choices: &mut Choices) -> Response {
    for (sprite, text) in [
        (
            Sprite::Key,
            "Find your key, each in your own fog. You both feel its warmth, even through walls.",
        ),
        (
            Sprite::Stairs,
            "The first to the stairs with it wins the round. Points win the race.",
        ),
    ] {
        rule(ui, cx, sprite, text);
    }
    section(ui, "Your rival");
    pick_rival(ui, cx, &mut choices.difficulty);
    section(ui, "The match");
    own_name(ui, cx);
    labelled(ui, 80.0, "Length", "", |ui| {
        choice(ui, &mut choices.length, Length::ALL, |length| {
            length.title().into()
        })
    });

    library.show_board(ui, Board::Race(choices.length));
    if ui
        .link("Race a ghost: your own recording, or a friend's code")
        .clicked()
    {
        cx.send(Dialog::Lobby(Lobby::Replays));
    }
    start(
        ui,
        cx,
        "Race",
        Plan::Race(choices.length, choices.difficulty),
    )
}

fn adventure(ui: &mut Ui, cx: &mut UiContext, library: &Library, seed: &mut String) -> Response {
    rule(
        ui,
        cx,
        Sprite::Flame,
        "Each floor's Flame gives a boon, and leads down. How deep can you go?",
    );
    rule(
        ui,
        cx,
        Sprite::Ember,
        "Your light burns down. Embers feed it, but every detour costs.",
    );
    rule(
        ui,
        cx,
        Sprite::Hound,
        "Things live in the dark. You cannot fight them, only outwit them.",
    );
    saved_runs(ui, cx, library);
    section(ui, "A new run");
    own_name(ui, cx);
    let chosen = labelled(
        ui,
        80.0,
        "Seed",
        "One seed gives the whole run, so friends can play the same one",
        |ui| {
            ui.add(
                egui::TextEdit::singleline(seed)
                    .hint_text("Any")
                    .char_limit(40)
                    .desired_width(170.0),
            );
            let typed = if seed.trim().is_empty() {
                Ok(Seed::fresh())
            } else {
                seed.parse()
            };
            if ui
                .button("Today's")
                .on_hover_text("Everyone gets the same run today")
                .clicked()
            {
                *seed = daily_seed().to_string();
            }
            typed
        },
    );
    let chosen = chosen.map_err(|trouble| warning(ui, sentence(trouble)));
    library.show_board(ui, Board::Adventure);
    let mut free = library.saved_runs.iter().filter(|run| !run.in_use);
    let latest = free.find_map(|run| Some((&run.path, run.summary.as_ref().ok()?)));
    ui.add_space(8.0);
    let Some((path, saved)) = latest else {
        return match chosen {
            Ok(seed) => start(ui, cx, "Descend", Plan::Adventure(seed)),
            Err(()) => cx.on_click_show(big(ui, "Back", false), Dialog::Closed),
        };
    };
    let go_on = primary(ui, &format!("On to floor {}", floor_of(saved)));
    ui.columns_const(|[left, right]| {
        cx.on_click_show(big(left, "Back", false), Dialog::Closed);
        let new = right.add_enabled_ui(chosen.is_ok(), |ui| big(ui, "New run", false));
        if let Ok(seed) = chosen {
            cx.on_click_close(new.inner, Plan::Adventure(seed));
        }
    });
    cx.on_click_close(go_on, Plan::Resume(path.clone()))
}

fn guess(ui: &mut Ui, cx: &mut UiContext, library: &Library) -> Response {
    ui.label("A game for two. One of you runs a dungeon while the other looks away. Then the other watches a playback that is secretly either that run or the AI's, and says which.");
    ui.add_space(4.0);
    own_name(ui, cx);
    let none_yet = "There is no recorded run yet. Run a dungeon now, or paste a friend's code.";
    recordings(
        ui,
        cx,
        library,
        |summary| summary.kind != GameKind::Adventure && !summary.assisted,
        none_yet,
    );
    if !library.records.tallies().is_empty() {
        section(ui, "Right guesses");
        for tally in library.records.tallies() {
            figure(
                ui,
                tally.guesser.as_str(),
                &format!("{} of {}", tally.right, tally.guesses),
            );
        }
    }
    start(ui, cx, "Run a dungeon", Plan::Trial)
}
