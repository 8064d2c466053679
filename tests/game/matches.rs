//! The race, the adventure, replays and the guessing game.

use std::path::Path;

use bevy::{prelude::*, window::WindowFocused};
use darkways::{
    dice::Seed,
    game::{
        level::{CurrentRound, FogMode},
        modes::{Answer, Kind, Match, MatchPhase, OpenedRecording, Plan},
        shortcuts::open_file,
        states::Dialog,
        tick::Clock,
        workshop::Edit,
    },
    launch::{Launch, Mode},
    rules::{
        Body, Difficulty, Ending, HeadlessRound, Intent, Length, Name, Replay, Runner, Thing, Ticks,
    },
    store::{Board, Counted, Records, Store, open_replay},
};

use crate::rig::{Rig, recipe};

fn begin(folder: &Path, plan: Plan) -> Rig {
    let mut rig = Rig::launch(Launch::default(), Some(folder));
    rig.send(plan);
    rig
}

fn race(folder: &Path) -> Rig {
    begin(folder, Plan::Race(Length::Short, Difficulty::Normal))
}

fn play_out(rig: &mut Rig) {
    rig.app.world_mut().resource_mut::<Clock>().speed = 1000.0;
    rig.until(|rig| rig.get::<Match>().phase == MatchPhase::Over);
    rig.settle();
}

fn only_replay(folder: &Path) -> Replay {
    let listings = Store::at(folder).replays().unwrap();
    assert_eq!(listings.len(), 1);
    open_replay(&listings[0].path).unwrap()
}

#[test]
fn the_game_and_the_headless_table_agree_on_every_tick() {
    let folder = tempfile::tempdir().unwrap();
    let mut played = begin(folder.path(), Plan::Adventure(Seed(5)));
    played.tap(KeyCode::KeyB);
    play_out(&mut played);
    let race = Plan::Race(Length::Short, Difficulty::Pacer);
    for plan in [race, Plan::Watch(only_replay(folder.path()))] {
        let mut rig = begin(folder.path(), plan);
        let mut table = HeadlessRound::new(rig.get::<Match>().kind.rules().lineup());
        while table.round().ending().is_none() {
            rig.frames(1);
            while table.round().now() < rig.get::<CurrentRound>().now() {
                table.tick(Intent::Rest);
            }
            let places = |bodies: Vec<&Body>| {
                bodies
                    .iter()
                    .map(|body| body.trail().clone())
                    .collect::<Vec<_>>()
            };
            assert_eq!(
                places(rig.bodies().iter().collect()),
                places(
                    table
                        .lineup
                        .entrants
                        .iter()
                        .map(|entrant| &entrant.body)
                        .collect()
                )
            );
            assert_eq!(rig.get::<CurrentRound>().ending(), table.round().ending());
        }
        assert!(rig.bodies().iter().any(|body| body.steps() > 10));
    }
}

#[test]
fn a_finished_race_is_recorded_and_its_replay_ends_the_same_way() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = race(folder.path());
    rig.tap(KeyCode::KeyB);
    play_out(&mut rig);
    assert_eq!(
        (rig.dialog(), rig.get::<Match>().place),
        (Dialog::Results, Some(1))
    );
    let replay = only_replay(folder.path());
    assert!(replay.summary().assisted);

    let mut watching = begin(folder.path(), Plan::Watch(replay));
    play_out(&mut watching);
    let scores =
        |rig: &Rig| [0, 1].map(|seat| rig.get::<CurrentRound>().standing(seat).unwrap().score());
    assert_eq!(
        (scores(&watching), watching.pot().pos()),
        (scores(&rig), rig.pot().pos())
    );
    let time = only_replay(folder.path()).summary().time;
    assert!(time + Ticks::seconds(4) > Length::Short.time());
}

#[test]
fn in_a_race_the_map_shows_only_what_was_seen_and_n_or_a_knob_asks_first() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = race(folder.path());
    rig.tap(KeyCode::KeyM);
    assert_eq!(*rig.get::<FogMode>(), FogMode::Seen);
    rig.tap(KeyCode::KeyN);
    assert_eq!(rig.dialog(), Dialog::Question);
    rig.tap(KeyCode::Escape);
    rig.settle();
    assert!(rig.has::<Match>() && rig.dialog() == Dialog::Closed);

    rig.send(Edit::Build(recipe("cave", 2)));
    assert!(rig.has::<Match>());
    rig.say_yes();
    assert!(!rig.has::<Match>());
    assert_eq!((rig.staged(), rig.bodies().len()), (recipe("cave", 2), 1));
    assert!(Store::at(folder.path()).replays().unwrap().is_empty());
}

#[test]
fn an_adventure_resumes_exactly_after_the_game_ends_without_warning() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = begin(folder.path(), Plan::Adventure(Seed(3)));
    rig.tap(KeyCode::KeyB);
    rig.app.world_mut().resource_mut::<Clock>().speed = 10.0;
    rig.until(|rig| {
        rig.get::<Match>().round == 2 && rig.get::<CurrentRound>().now() > Ticks::seconds(1)
    });
    let state = |rig: &mut Rig| {
        let round = rig.get::<CurrentRound>();
        (
            rig.get::<Match>().round,
            round.now(),
            round.standing(0).unwrap().lantern().unwrap().left(),
            rig.pot(),
        )
    };
    let before = state(&mut rig);
    // This is all that the engine does on macOS's Cmd+Q.
    rig.app.world_mut().clear_all();
    std::mem::forget(rig);
    let mut rig = Rig::launch(
        Launch {
            mode: Some(Mode::Adventure),
            ..default()
        },
        Some(folder.path()),
    );
    assert_eq!(state(&mut rig), before);
}

#[test]
fn an_abandoned_adventure_goes_in_the_records_and_is_not_resumed() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = begin(folder.path(), Plan::Adventure(Seed(3)));
    rig.until(|rig| rig.get::<CurrentRound>().now() > Ticks::seconds(3));
    rig.tap(KeyCode::Space);
    rig.frames(2);
    assert!(
        rig.get::<CurrentRound>()
            .standing(0)
            .unwrap()
            .lantern()
            .unwrap()
            .is_shaded()
    );
    rig.tap(KeyCode::KeyN);
    rig.say_yes();
    let store = Store::at(folder.path());
    let records: Records = store.load().unwrap();
    assert_eq!(
        records
            .board(Board::Adventure)
            .map(|record| record.summary.ending)
            .collect::<Vec<_>>(),
        [Ending::Stopped]
    );
    assert!(store.saved_runs().unwrap().is_empty());
}

#[test]
fn a_knob_that_abandons_a_run_waits_behind_its_summary() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = begin(folder.path(), Plan::Adventure(Seed(3)));
    rig.until(|rig| rig.get::<CurrentRound>().now() > Ticks::seconds(1));
    rig.send(Edit::Build(recipe("cave", 2)));
    rig.say_yes();
    assert_eq!(
        (rig.dialog(), rig.get::<Match>().place),
        (Dialog::Results, Some(1))
    );

    rig.send(Dialog::Closed);
    rig.send(rig.get::<Match>().way_out.clone());
    assert!(!rig.has::<Match>());
    assert_eq!(rig.staged(), recipe("cave", 2));
    assert_eq!(only_replay(folder.path()).summary().ending, Ending::Stopped);
}

#[test]
fn an_opened_recording_is_offered_unless_it_is_damaged_or_a_game_has_begun() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = begin(folder.path(), Plan::Adventure(Seed(3)));
    rig.tap(KeyCode::KeyN);
    rig.say_yes();
    rig.send(Dialog::Closed);
    let whole = Store::at(folder.path()).replays().unwrap().remove(0).path;
    let (text, damaged) = (
        std::fs::read(&whole).unwrap(),
        folder.path().join("cut.json"),
    );
    std::fs::write(&damaged, &text[..text.len() / 2]).unwrap();
    rig.send(open_file(damaged));
    assert_eq!(rig.dialog(), Dialog::Closed);
    assert!(rig.notices().contains("cut.json"), "{}", rig.notices());
    rig.send(open_file(whole.clone()));
    assert_eq!(rig.dialog(), Dialog::Recording);
    assert_eq!(
        rig.get::<OpenedRecording>().recording,
        only_replay(folder.path())
    );
    rig.send(Dialog::Closed);
    rig.post(open_file(whole));
    rig.send(Plan::Adventure(Seed(4)));
    assert_eq!(rig.dialog(), Dialog::Closed);
}

#[test]
fn a_code_pasted_on_the_results_takes_them_down() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = race(folder.path());
    rig.tap(KeyCode::KeyB);
    play_out(&mut rig);
    rig.send(Edit::Build(recipe("cave", 2)));
    assert_eq!(
        (rig.dialog(), rig.staged()),
        (Dialog::Closed, recipe("cave", 2))
    );
}

#[test]
fn a_playback_that_was_cut_short_stands_still_behind_its_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = race(folder.path());
    rig.tap(KeyCode::KeyB);
    play_out(&mut rig);
    let mut rig = begin(folder.path(), Plan::Watch(only_replay(folder.path())));
    while rig.dialog() == Dialog::Closed {
        rig.tap(KeyCode::Space);
    }
    rig.tap(KeyCode::Escape);
    let stopped = rig.bodies();
    rig.frames(200);
    assert_eq!((rig.dialog(), rig.bodies()), (Dialog::Closed, stopped));
}

#[test]
fn a_run_at_the_keys_is_judged_and_counts_for_the_guesser() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = begin(folder.path(), Plan::Trial);
    let round = rig.get::<CurrentRound>().0.clone();
    let (key, _) = round
        .things(0, round.level().size().rect())
        .find(|thing| thing.1 == Thing::Key)
        .unwrap();
    rig.walk_to(key);
    rig.walk_to(round.level().flame);
    play_out(&mut rig);
    rig.send(Dialog::Closed);
    rig.send(Plan::Guess(only_replay(folder.path())));
    std::assert_matches!(rig.get::<Match>().kind, Kind::Guess(_));
    rig.tap(KeyCode::KeyB);
    play_out(&mut rig);
    rig.send(Answer(Some(Name::new("Guesser")), Runner::Person));
    let judgement = rig.get::<Match>().judgement.as_ref().unwrap();
    let tally = judgement.tally.as_ref().unwrap();
    assert_eq!(
        (judgement.counted, tally.guesses, tally.right == 1),
        (
            Some(Counted::Yes),
            1,
            judgement.verdict.truth == Runner::Person
        )
    );
}

#[test]
fn a_pause_stops_both_racers_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = race(folder.path());
    rig.tap(KeyCode::KeyB);
    rig.until(|rig| rig.bodies().iter().all(|body| body.steps() > 3));
    rig.tap(KeyCode::KeyP);
    let paused = rig.get::<CurrentRound>().now();
    rig.frames(50);
    assert_eq!(rig.get::<CurrentRound>().now(), paused);
}

#[test]
fn losing_focus_pauses_an_adventure_even_before_its_floor_begins() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = begin(folder.path(), Plan::Adventure(Seed(3)));
    rig.app.world_mut().write_message(WindowFocused {
        window: Entity::PLACEHOLDER,
        focused: false,
    });
    rig.frames(300);
    assert_eq!(
        (rig.dialog(), rig.get::<CurrentRound>().now()),
        (Dialog::Menu, Ticks(0))
    );
}
