//! The records and recordings that the lobbies list.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    game::{
        modes::{OpenedRecording, Plan},
        notice::Notices,
        settings::Disk,
        shortcuts::open_file,
        states::{Dialog, Lobby},
        ui::{
            context::UiContext,
            skin::WARNING,
            widgets::{big, figure, is_entered, note, path_label, primary, section, typed_path},
        },
    },
    rules::{GameKind, Replay, Summary},
    store::{Board, Listing, Records},
};

const BEST_SHOWN: usize = 5;

#[derive(Default)]
pub struct Library {
    pub records: Records,
    pub saved_run: Option<Summary>,
    replays: Vec<Listing>,
}

impl Library {
    pub fn read(disk: &Disk, lobby: Lobby, notices: &mut Notices) -> Self {
        let mut library = Self {
            records: disk.load(notices),
            ..Self::default()
        };
        match (lobby, &disk.0) {
            (Lobby::Adventure, Some(store)) => {
                library.saved_run = notices
                    .check(store.saved_run())
                    .and_then(|found| Some(found.save?.summary().clone()))
            }
            (Lobby::Guess | Lobby::Replays, Some(store)) => {
                library.replays = notices.check(store.replays()).unwrap_or_default()
            }
            _ => {}
        }
        library
    }

    pub fn board(&self, ui: &mut Ui, board: Board) {
        for (place, record) in (1..=BEST_SHOWN).zip(self.records.board(board)) {
            if place == 1 {
                section(ui, "Records");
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
        _ => summary.to_string(),
    }
}

/// The recordings that `suit`, to click, and a field for any other file.
pub fn recordings(
    ui: &mut Ui,
    cx: &mut UiContext,
    library: &Library,
    suit: impl Fn(&Summary) -> bool,
    if_none: &str,
    file: &mut String,
) {
    section(ui, "Recordings");
    let listed: Vec<_> = library
        .replays
        .iter()
        .filter(|listing| listing.summary.as_ref().map_or(true, &suit))
        .collect();
    if listed.is_empty() {
        note(ui, if_none);
    }
    egui::ScrollArea::vertical()
        .max_height(200.0)
        .min_scrolled_height(200.0)
        .show_rows(ui, 22.0, listed.len(), |ui, rows| {
            for listing in &listed[rows] {
                let text = listing.summary.as_ref().map_or_else(
                    |trouble| RichText::new(trouble.to_string()).color(WARNING),
                    |summary| describe(summary).into(),
                );
                let button = ui.add_sized(
                    [ui.available_width(), 22.0],
                    egui::Button::new((text, egui::Atom::grow())).truncate(),
                );
                cx.on_click(
                    button.on_hover_text(listing.path.display().to_string()),
                    open_file(listing.path.clone()),
                );
            }
        });
    ui.horizontal(|ui| {
        let field = egui::TextEdit::singleline(file)
            .hint_text("A friend's file: type its path, or drop it on the window");
        let entered = is_entered(&ui.add(field.desired_width(ui.available_width() - 64.0)));
        let open = ui.add_enabled(!file.trim().is_empty(), egui::Button::new("Open"));
        if open.clicked() || (entered && open.enabled()) {
            cx.send(open_file(typed_path(file)));
        }
    });
    ui.add_space(4.0);
}

/// Asks what to do with a recording.
pub fn offer(mut cx: UiContext, opened: Res<OpenedRecording>) {
    let OpenedRecording { path, recording } = &*opened;
    cx.dialog("Recording", 420.0, |ui, cx| {
        ui.label(describe(recording.summary()));
        path_label(ui, path);
        ui.add_space(6.0);
        let mut offer = |button: egui::Response, plan: fn(Replay) -> Plan| {
            if button.clicked() {
                cx.on_click_close(button.clone(), plan(recording.clone()));
            }
            button
        };
        let first = match recording.summary().kind {
            GameKind::Adventure => offer(primary(ui, "Watch it"), Plan::Watch),
            GameKind::Race { .. } => {
                let first = offer(primary(ui, "Watch it"), Plan::Watch);
                offer(big(ui, "Race its ghost", false), Plan::Ghost);
                offer(big(ui, "Human or AI?", false), Plan::Guess);
                first
            }
            GameKind::Trial => {
                let first = offer(primary(ui, "Human or AI?"), Plan::Guess);
                offer(big(ui, "Race its ghost", false), Plan::Ghost);
                offer(big(ui, "Watch it", false), Plan::Watch);
                first
            }
        };
        cx.on_click_show(big(ui, "Back", false), Dialog::Lobby(Lobby::Replays));
        first
    });
}
