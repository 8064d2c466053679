//! The race, the adventure, replays and the guessing game.

use std::path::Path;

use bevy::{prelude::*, window::WindowFocused};
use darkways::{
    dice::Seed,
    dungeon::{Distances, Pos},
    game::{
        command::{Command, Dialog},
        modes::{Beat, Bout, Kind, Plan, Recordings},
        stage::{Play, Veil},
        tick::Clock,
    },
    launch::{Launch, Mode},
    rules::{
        Body, Difficulty, Ending, HeadlessRound, Intent, Length, Name, Replay, Runner, Thing, Ticks,
    },
    store::{Board, Counted, Records, Store, open_replay},
};

use crate::rig::{Rig, arrow, opening, recipe};

fn begin(folder: &Path, plan: Plan) -> Rig {
    let mut rig = Rig::launch(Launch::default(), Some(folder));
    rig.send(Command::Begin(plan));
    rig
}

fn race(folder: &Path) -> Rig {
    begin(folder, Plan::Race(Length::Short, Difficulty::Normal))
}

fn play_out(rig: &mut Rig) {
    rig.app.world_mut().resource_mut::<Clock>().speed = 1000.0;
    rig.until(|rig| rig.get::<Bout>().beat == Beat::Over);
}

fn only_replay(folder: &Path) -> Replay {
    let listings = Store::at(folder).replays().unwrap();
    assert_eq!(listings.len(), 1);
    open_replay(&listings[0].path).unwrap()
}

fn say_yes(rig: &mut Rig) {
    let Dialog::Question(question) = rig.get::<Dialog>().clone() else {
        panic!("it did not ask")
    };
    rig.send(Command::Show(None));
    rig.send(*question.deed);
}

/// Taps the keys for a shortest way, and waits until they have all been taken.
fn walk_to(rig: &mut Rig, goal: Pos) {
    let level = rig.get::<Play>().level().clone();
    let way = Distances::measure(&level.tiles, rig.pot().pos())
        .way_to(goal)
        .unwrap();
    for &[from, to] in way.array_windows() {
        rig.tap(arrow(from.dir_to(to).unwrap()));
        rig.until(|rig| rig.pot().pos() == to);
        if rig.get::<Play>().ending().is_some() {
            return;
        }
    }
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
        let mut table = HeadlessRound::new(rig.get::<Bout>().kind.game().lineup());
        while table.round().ending().is_none() {
            rig.frames(1);
            while table.round().now() < rig.get::<Play>().now() {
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
            assert_eq!(rig.get::<Play>().ending(), table.round().ending());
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
        (rig.get::<Dialog>().clone(), rig.get::<Bout>().place),
        (Dialog::Results, Some(1))
    );
    let replay = only_replay(folder.path());
    assert!(replay.summary().assisted);

    let mut watching = begin(folder.path(), Plan::Watch(replay));
    play_out(&mut watching);
    let scores = |rig: &Rig| [0, 1].map(|seat| rig.get::<Play>().standing(seat).unwrap().score());
    assert_eq!(
        (scores(&watching), watching.pot().pos()),
        (scores(&rig), rig.pot().pos())
    );
    assert_eq!(
        only_replay(folder.path()).summary().time,
        Length::Short.time()
    );
}

#[test]
fn in_a_race_the_map_shows_only_what_was_seen_and_n_or_a_knob_asks_first() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = race(folder.path());
    rig.tap(KeyCode::KeyM);
    assert_eq!(*rig.get::<Veil>(), Veil::Seen);
    rig.tap(KeyCode::KeyN);
    assert!(matches!(rig.get::<Dialog>(), Dialog::Question(_)));
    rig.tap(KeyCode::Escape);
    rig.settle();
    assert!(rig.has::<Bout>() && !rig.has::<Dialog>());

    rig.send(Command::Build(recipe("cave", 2)));
    assert!(rig.has::<Bout>());
    say_yes(&mut rig);
    assert!(!rig.has::<Bout>());
    assert_eq!((rig.staged(), rig.bodies().len()), (recipe("cave", 2), 1));
    assert!(Store::at(folder.path()).replays().unwrap().is_empty());
}

#[test]
fn an_adventure_resumes_exactly_after_quitting() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = begin(folder.path(), Plan::Adventure(Seed(3)));
    rig.tap(KeyCode::KeyB);
    rig.app.world_mut().resource_mut::<Clock>().speed = 10.0;
    rig.until(|rig| rig.get::<Bout>().round == 2 && rig.get::<Play>().now() > Ticks::seconds(1));
    rig.app.world_mut().write_message(AppExit::Success);
    rig.frames(1);
    let state = |rig: &mut Rig| {
        let play = rig.get::<Play>();
        (
            rig.get::<Bout>().round,
            play.now(),
            play.standing(0).unwrap().lantern().unwrap().left(),
            rig.pot(),
        )
    };
    let before = state(&mut rig);
    drop(rig);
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
    rig.until(|rig| rig.get::<Play>().now() > Ticks::seconds(3));
    rig.tap(KeyCode::Space);
    rig.frames(2);
    assert!(
        rig.get::<Play>()
            .standing(0)
            .unwrap()
            .lantern()
            .unwrap()
            .is_shaded()
    );
    rig.tap(KeyCode::KeyN);
    say_yes(&mut rig);
    let store = Store::at(folder.path());
    let records: Records = store.load().unwrap();
    assert_eq!(
        records
            .board(Board::Adventure)
            .map(|record| record.summary.ending)
            .collect::<Vec<_>>(),
        [Ending::Stopped]
    );
    assert!(store.saved_run().unwrap().save.is_none());
}

#[test]
fn a_knob_that_abandons_a_run_waits_behind_its_summary() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = begin(folder.path(), Plan::Adventure(Seed(3)));
    rig.until(|rig| rig.get::<Play>().now() > Ticks::seconds(1));
    rig.send(Command::Build(recipe("cave", 2)));
    say_yes(&mut rig);
    assert_eq!(
        (rig.get::<Dialog>(), rig.get::<Bout>().place),
        (&Dialog::Results, Some(1))
    );

    rig.send(Command::Show(None));
    rig.send(rig.get::<Bout>().way_out.clone());
    assert!(!rig.has::<Bout>());
    assert_eq!(rig.staged(), recipe("cave", 2));
    assert_eq!(only_replay(folder.path()).summary().ending, Ending::Stopped);
}

#[test]
fn an_opened_recording_is_offered_unless_it_is_damaged_or_a_game_has_begun() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = begin(folder.path(), Plan::Adventure(Seed(3)));
    rig.tap(KeyCode::KeyN);
    say_yes(&mut rig);
    rig.send(Command::Show(None));
    let whole = Store::at(folder.path()).replays().unwrap().remove(0).path;
    let (text, damaged) = (
        std::fs::read(&whole).unwrap(),
        folder.path().join("cut.json"),
    );
    std::fs::write(&damaged, &text[..text.len() / 2]).unwrap();
    let mut order = |orders: &[Command]| {
        rig.app.world_mut().write_message_batch(orders.to_vec());
        rig.until(|rig| !rig.get::<Recordings>().is_busy());
        (
            rig.app.world_mut().remove_resource::<Dialog>(),
            rig.notices(),
        )
    };

    let (dialog, notices) = order(&[Command::Open(damaged)]);
    assert!(
        dialog.is_none() && notices.contains("cut.json"),
        "{notices}"
    );
    assert_eq!(
        order(&[Command::Open(whole.clone())]).0,
        Some(Dialog::Recording(whole.clone(), only_replay(folder.path())))
    );
    assert_eq!(
        order(&[
            Command::Open(whole),
            Command::Begin(Plan::Adventure(Seed(4)))
        ])
        .0,
        None
    );
}

#[test]
fn a_run_at_the_keys_is_judged_and_counts_for_the_guesser() {
    let folder = tempfile::tempdir().unwrap();
    let mut rig = begin(folder.path(), Plan::Trial);
    let play = rig.get::<Play>().0.clone();
    let (key, _) = play
        .things(0, play.level().size().rect())
        .find(|thing| thing.1 == Thing::Key)
        .unwrap();
    walk_to(&mut rig, key);
    walk_to(&mut rig, play.level().flame);
    play_out(&mut rig);
    rig.send(Command::Show(None));
    rig.send(Command::Begin(Plan::Guess(only_replay(folder.path()))));
    assert!(matches!(rig.get::<Bout>().kind, Kind::Guess(_)));
    rig.tap(KeyCode::KeyB);
    play_out(&mut rig);
    rig.send(Command::Answer(Some(Name::new("Guesser")), Runner::Person));
    let judgement = rig.get::<Bout>().judgement.as_ref().unwrap();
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
    let paused = rig.get::<Play>().now();
    rig.frames(50);
    assert_eq!(rig.get::<Play>().now(), paused);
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
        (rig.get::<Dialog>().clone(), rig.get::<Play>().now()),
        (Dialog::Menu, Ticks(0))
    );
}

#[test]
fn a_saved_run_gives_way_only_after_a_yes_and_once_its_replay_is_safe() {
    let folder = tempfile::tempdir().unwrap();
    let launch = |seed| {
        Rig::launch(
            Launch {
                mode: Some(Mode::Adventure),
                level: Some(opening(recipe("blend", seed))),
                ..default()
            },
            Some(folder.path()),
        )
    };
    let saved_seed = || {
        Store::at(folder.path())
            .saved_run()
            .unwrap()
            .save
            .unwrap()
            .summary()
            .seed
    };
    launch(3).send(Command::Leave);
    assert_eq!(saved_seed(), Seed(3));

    let obstacle = Store::at(folder.path()).replay_folder();
    std::fs::write(&obstacle, "not a folder").unwrap();
    say_yes(&mut launch(4));
    assert_eq!(saved_seed(), Seed(3));

    std::fs::remove_file(obstacle).unwrap();
    let mut rig = launch(4);
    say_yes(&mut rig);
    rig.send(Command::Leave);
    assert_eq!(
        (saved_seed(), only_replay(folder.path()).summary().seed),
        (Seed(4), Seed(3))
    );
}
