//! How a race, an adventure or a guess came out.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::{
    guessing::{ask, pass_the_keyboard, reveal},
    routes::{self, RouteMap},
    story::Tale,
};
use crate::{
    art::Sprite,
    dice::Seed,
    game::{
        explorer::{face_in, mood_of},
        modes::{CopyChallenge, Kind, Match, Plan},
        request::AnyRequest,
        states::{Dialog, Lobby},
        ui::{
            context::UiContext,
            skin::colour,
            widgets::{big, note, primary, section, title},
        },
    },
    rules::{Ending, GameKind, RoundResult, Summary},
};

const WIDTH: f32 = 620.0;
/// For a story, whose card has small words.
const STORY_WIDTH: f32 = 760.0;

pub fn draw(
    mut cx: UiContext,
    dialog: Res<State<Dialog>>,
    game: If<Res<Match>>,
    mut maps: Local<Vec<RouteMap>>,
    mut guesser: Local<String>,
    mut tale: Local<Option<Tale>>,
) {
    let legs = game.kind.rules().legs();
    if dialog.is_changed() {
        if matches!(&game.kind, Kind::Guess(guess) if guesser.is_empty() && !guess.person().is(&cx.settings.player()))
        {
            guesser.clone_from(&cx.settings.name);
        }
        *maps = Vec::from_iter(legs.iter().map(|leg| RouteMap::of(&cx.ctx(), leg)));
    }
    let summary = match (&game.kind, &game.judgement) {
        (Kind::Trial(trial), _) => return pass_the_keyboard(&mut cx, trial),
        (Kind::Guess(guess), None) => return ask(&mut cx, guess, &mut guesser),
        (Kind::Guess(guess), Some(judgement)) => return reveal(&mut cx, guess, judgement, &maps),
        (Kind::Race(race), _) => race.summary(),
        (Kind::Adventure(run), _) => run.summary(),
        (Kind::ReplayViewer(viewer), _) => viewer.summary().clone(),
    };
    if dialog.is_changed() {
        *tale = Tale::of(&cx.ctx(), &summary, legs);
    }
    let heading = match (summary.kind, summary.winner()) {
        (GameKind::Adventure, _) if let Some(place) = game.place.filter(|_| !summary.assisted) => {
            format!("Number {place} in the records")
        }
        (GameKind::Adventure, _) => "The run is over".into(),
        (GameKind::Trial | GameKind::Level, _) => "The end".into(),
        (_, None) => "A draw".into(),
        (_, Some(0)) if game.kind.is_played() && !summary.assisted => "You win!".into(),
        (_, Some(seat)) => format!("{} wins", summary.names[seat]),
    };
    let is_tall = cx.ctx().viewport_rect().height() >= 700.0;
    let width = if tale.is_some() && is_tall {
        STORY_WIDTH
    } else {
        WIDTH
    };
    cx.dialog(&heading, width, |ui, cx| {
        match &*tale {
            Some(tale) => tale.tell(ui),
            None => totals(ui, cx, &summary, legs, game.place),
        }
        if let Some(friend) = game.ghost.as_ref().map(|ghost| ghost.descent.summary()) {
            let line = format!("{} reached floor {}.", friend.player(), friend.rounds);
            ui.vertical_centered(|ui| ui.label(title(line, 2)));
        }
        let recording = || match &game.kind {
            Kind::ReplayViewer(viewer) => Some(viewer.recording().clone()),
            kind => kind.rules().replay(),
        };
        let routes_id = egui::Id::new("routes shown");
        let mut shows_routes =
            tale.is_none() || ui.data(|data| data.get_temp(routes_id)) == Some(true);
        ui.horizontal_wrapped(|ui| {
            let copy = ui
                .button("Copy a challenge")
                .on_hover_text("One word, with which a friend races your ghost");
            if let Some(recording) = copy.clicked().then(recording).flatten() {
                cx.send(CopyChallenge::Game(recording));
            }
            if let Some(tale) = &*tale {
                tale.offer_the_card(ui, cx);
                ui.checkbox(&mut shows_routes, "Routes");
                ui.data_mut(|data| data.insert_temp(routes_id, shows_routes));
            }
        });
        if shows_routes {
            section(ui, "The routes taken");
            routes::rounds(ui, &summary, legs, &maps);
        }
        ui.add_space(8.0);
        let (next, again): (_, AnyRequest) = match summary.kind {
            GameKind::Race {
                length,
                difficulty: Some(difficulty),
            } if game.kind.is_played() => ("Once more", Plan::Race(length, difficulty).into()),
            _ if let Some(recording) = game.challenge.clone() => {
                ("Once more", Plan::Ghost(recording).into())
            }
            GameKind::Adventure if game.kind.is_played() => {
                ("Once more", Plan::Adventure(Seed::fresh()).into())
            }
            _ => ("Others", Dialog::Lobby(Lobby::Replays).into()),
        };
        ui.columns_const(|[left, middle, right]| {
            cx.on_click_close(big(left, "Leave", false), game.way_out.clone());
            let watch = big(middle, "Replay", false);
            if let Some(recording) = watch.clicked().then(recording).flatten() {
                cx.on_click_close(watch, Plan::Watch(recording));
            }
            cx.on_click_close(primary(right, next), again)
        })
    });
}

fn totals(
    ui: &mut Ui,
    cx: &UiContext,
    summary: &Summary,
    legs: &[RoundResult],
    place: Option<usize>,
) {
    ui.columns(summary.names.len(), |columns| {
        for (seat, (ui, (name, score))) in columns
            .iter_mut()
            .zip(summary.names.iter().zip(&summary.scores))
            .enumerate()
        {
            let (face, mood) = (face_in(summary, seat), mood_of(seat, summary.winner()));
            ui.vertical_centered(|ui| {
                ui.add(cx.skin.sprite(Sprite::Face(face, mood), 2.0));
                ui.label(name.as_str());
                if !summary.kind.is_plain() {
                    ui.label(title(score.to_string(), 3).color(colour(face.glaze().colour())));
                    let won = legs
                        .iter()
                        .filter(|leg| leg.ending == Ending::Reached(seat));
                    note(ui, format!("Rounds won: {}", won.count()));
                }
            });
        }
    });
    ui.vertical_centered(|ui| {
        ui.label(summary.to_string());
        match place {
            Some(_) if summary.assisted => note(
                ui,
                "It is in the records, below every game played without the AI.",
            ),
            Some(place) => drop(ui.label(title(format!("Number {place} in the records"), 2))),
            None => {}
        }
    });
}
