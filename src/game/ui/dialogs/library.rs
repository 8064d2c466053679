//! Shows the records, saved runs and recordings in the lobbies.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    game::{
        dialog::{Back, Question},
        disk::Disk,
        modes::{
            CopyChallenge, DeleteRecording, DownloadRecording, EndRun, Library, OpenRecording,
            OpenedRecording, Plan,
        },
        platform::IN_A_PAGE,
        shortcuts::{OpenCode, choose_a_file_to_open},
        ui::{
            context::UiContext,
            skin::WARNING,
            widgets::{big, figure, note, path_label, primary, section},
        },
    },
    rules::{GameKind, Guess, Replay, Summary},
    store::{Board, SaveListing},
};

const BEST_SHOWN: usize = 5;
const ROW: f32 = 22.0;

impl Library {
    pub(super) fn show_board(&self, ui: &mut Ui, board: Board) {
        let best = Vec::from_iter(self.records.board(board).take(BEST_SHOWN));
        let by_rules = best.chunk_by(|a, b| a.summary.rules == b.summary.rules);
        for (place, record) in by_rules.flat_map(|games| (1..).zip(games)) {
            match (place, record.summary.rules.is_current()) {
                (1, true) => section(ui, "Records"),
                (1, false) => section(ui, "Records by earlier rules"),
                _ => {}
            }
            let summary = &record.summary;
            let feat = match board {
                Board::Adventure => format!("floor {} in {}", summary.rounds, summary.time),
                Board::Race(_) => format!("{} points", summary.scores.first().unwrap_or(&0)),
            };
            let helped = if summary.assisted { " (AI helped)" } else { "" };
            figure(
                ui,
                &format!("{place}.  {}{helped}, {}", summary.player(), record.date),
                &feat,
            )
            .on_hover_text(summary.to_string());
        }
    }
}

/// A run's time would give the guessing game away.
fn describe(summary: &Summary) -> String {
    match summary.kind {
        GameKind::Trial => format!(
            "A run by {} for the guessing game{}",
            summary.player(),
            if summary.assisted { " (AI helped)" } else { "" }
        ),
        GameKind::Level => format!("A way to the Flame, found by {}", summary.player()),
        _ => summary.to_string(),
    }
}

/// The recordings that `suit`, to click, and a button for any other file.
pub fn recordings(
    ui: &mut Ui,
    cx: &mut UiContext,
    library: &Library,
    suit: impl Fn(&Summary) -> bool,
    if_none: &str,
) {
    section(ui, "Recordings");
    let listed: Vec<_> = library
        .replays
        .iter()
        .filter(|listing| listing.summary.as_ref().map_or(true, &suit))
        .collect();
    if listed.is_empty() && !library.is_being_read() {
        note(ui, if_none);
    }
    egui::ScrollArea::vertical()
        .max_height(200.0)
        .min_scrolled_height(200.0)
        .show_rows(ui, ROW, listed.len(), |ui, rows| {
            for listing in &listed[rows] {
                let text = listing.summary.as_ref().map_or_else(
                    |trouble| RichText::new(trouble.to_string()).color(WARNING),
                    |summary| describe(summary).into(),
                );
                let button = ui.add_sized(
                    [ui.available_width(), ROW],
                    egui::Button::new((text, egui::Atom::grow())).truncate(),
                );
                cx.on_click(
                    button.on_hover_text(listing.path.display().to_string()),
                    OpenRecording::File(listing.path.clone().into()),
                );
            }
        });
    friends_run(ui, cx);
    ui.add_space(4.0);
}

/// A field for a friend's code, and a button for their file.
pub fn friends_run(ui: &mut Ui, cx: &mut UiContext) {
    ui.horizontal(|ui| {
        cx.on_click(ui.button("Open a friend's file…"), choose_a_file_to_open());
        // It is emptied at once, since a code is pasted whole and never typed.
        let mut code = String::new();
        let field = egui::TextEdit::singleline(&mut code).hint_text("or paste their code here");
        ui.add(field.desired_width(f32::INFINITY));
        if code.trim().chars().count() > 1 {
            cx.send(OpenCode(code));
        }
    });
}

/// Every saved run, to go on with or to end.
pub fn saved_runs(ui: &mut Ui, cx: &mut UiContext, library: &Library) {
    if library.saved_runs.is_empty() {
        return;
    }
    section(ui, "Saved runs");
    let height = 4.5 * (ROW + ui.spacing().item_spacing.y);
    egui::ScrollArea::vertical()
        .id_salt("saved runs")
        .max_height(height)
        .min_scrolled_height(height)
        .show_rows(ui, ROW, library.saved_runs.len(), |ui, rows| {
            for run in &library.saved_runs[rows] {
                ui.horizontal(|ui| saved_run(ui, cx, run));
            }
        });
}

fn saved_run(ui: &mut Ui, cx: &mut UiContext, run: &SaveListing) {
    let summary = match &run.summary {
        Ok(summary) => summary,
        Err(trouble) => {
            let name = run.path.file_name().unwrap_or_default().display();
            let text = RichText::new(format!("{name} cannot be read, and is left as it is"));
            let label = egui::Label::new(text.color(WARNING)).truncate();
            return drop(ui.add(label).on_hover_text(trouble.to_string()));
        }
    };
    let (floor, player, seed) = (floor_of(summary), summary.player(), summary.seed);
    let text = format!("Floor {floor}, {}: {player}, seed {seed}", summary.time);
    let word = if run.in_use {
        "In another window"
    } else {
        "Go on"
    };
    ui.add_enabled_ui(!run.in_use, |ui| {
        let button = egui::Button::new(&text).right_text(RichText::new(word).small());
        let go_on = ui.add_sized([ui.available_width() - 60.0, ROW], button.truncate());
        let day = run.written.strftime("Last played on %Y-%m-%d").to_string();
        cx.on_click_close(go_on.on_hover_text(day), Plan::Resume(run.path.clone()));
        let question = Question {
            heading: "End this run?",
            text: format!("{text}.\nIt takes its place in the records."),
            answers: ["Keep it", "End it"],
            on_yes: EndRun(run.path.clone()).into(),
        };
        cx.on_click(ui.button("End"), question);
    });
}

/// The floor that a saved run goes on from.
pub fn floor_of(saved: &Summary) -> usize {
    saved.rounds + usize::from(saved.ending.is_arrival())
}

/// Asks what to do with a recording.
pub fn offer(mut cx: UiContext, opened: Res<OpenedRecording>, disk: Res<Disk>) {
    type Way = (&'static str, fn(Replay) -> Plan);
    const WATCH: Way = ("Watch it", Plan::Watch);
    const RACE: Way = ("Race its ghost", Plan::Ghost);
    const JUDGE: Way = ("Human or AI?", Plan::Guess);

    let OpenedRecording { path, recording } = &*opened;
    let ways: &[Way] = match (recording.summary().kind, path) {
        (GameKind::Adventure, Some(_)) => &[WATCH, RACE],
        (GameKind::Adventure, None) => &[RACE, WATCH],
        (GameKind::Trial, _) => &[JUDGE, RACE, WATCH],
        (_, Some(_)) => &[WATCH, RACE, JUDGE],
        (_, None) => &[RACE, JUDGE, WATCH],
    };
    let heading = if path.is_some() {
        "Recording"
    } else {
        "A challenge!"
    };
    cx.dialog(heading, 420.0, |ui, cx| {
        ui.label(describe(recording.summary()));
        if let Some(path) = path {
            own_file(ui, cx, path, recording, &disk);
        }
        if matches!(recording.summary().kind, GameKind::Race { .. }) {
            note(
                ui,
                "Where a round's recording ends, the AI carries on for the ghost.",
            );
        }
        ui.add_space(6.0);
        let mut first = None;
        for &(name, plan) in ways
            .iter()
            .filter(|way| way.0 != JUDGE.0 || Guess::can_judge(recording))
        {
            let button = if first.is_none() {
                primary(ui, name)
            } else {
                big(ui, name, false)
            };
            if button.clicked() {
                cx.on_click_close(button.clone(), plan(recording.clone()));
            }
            first.get_or_insert(button);
        }
        let back = big(ui, "Back", false);
        cx.on_click(back.clone(), Back);
        first.unwrap_or(back)
    });
}

fn own_file(ui: &mut Ui, cx: &mut UiContext, path: &Path, recording: &Replay, disk: &Disk) {
    if !IN_A_PAGE {
        path_label(ui, path);
    }
    ui.horizontal(|ui| {
        if ui.button("Copy a challenge").clicked() {
            cx.send(CopyChallenge::Game(recording.clone()));
        }
        if IN_A_PAGE {
            cx.on_click(ui.button("Download"), DownloadRecording(path.into()));
        }
        if path.parent() == Some(&disk.store().replay_folder()) {
            let question = Question {
                heading: "Delete this recording?",
                text: "Its game stays in the records.".into(),
                answers: ["Keep it", "Delete it"],
                on_yes: DeleteRecording(path.into()).into(),
            };
            cx.on_click(ui.button("Delete"), question);
        }
    });
}
