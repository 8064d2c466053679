//! No run and no setting is lost: to another, to a second copy of the game, or to a failing disk.

use std::{fs, io::ErrorKind, path::Path, sync::Arc};

use bevy::prelude::*;
use darkways::{
    dice::Seed,
    game::{
        dialog::Quit,
        disk::LONGEST_WAIT,
        level::CurrentRound,
        modes::{EndRun, Kind, Leave, Library, Match, Plan, SaveFirst},
        settings::Settings,
        states::{Dialog, Lobby},
        workshop::Edit,
    },
    launch::{Launch, Mode},
    rules::Ticks,
    store::{Memory, Store},
};

use crate::{
    rig::{Rig, TICK, recipe},
    screen::Screen,
};

fn in_memory() -> (Arc<Memory>, Store) {
    let memory = Arc::new(Memory::default());
    (memory.clone(), Store::on(memory, Path::new("kept")))
}

fn open(store: &Store) -> Rig {
    Rig::with_store(Launch::default(), Some(store.clone()))
}

fn descend(store: &Store, seed: Option<u64>) -> Rig {
    let launch = Launch {
        mode: Some(Mode::Adventure),
        seed: seed.map(Seed),
        ..default()
    };
    Rig::with_store(launch, Some(store.clone()))
}

fn play_a_second(rig: &mut Rig) -> Ticks {
    let later = rig.get::<CurrentRound>().now() + Ticks::seconds(1);
    rig.until(|rig| rig.get::<CurrentRound>().now() >= later);
    rig.get::<CurrentRound>().now()
}

fn seed_of(rig: &Rig) -> u64 {
    match &rig.get::<Match>().kind {
        Kind::Adventure(run) => run.seed().0,
        _ => panic!("no run is on"),
    }
}

fn saved_seeds(store: &Store) -> Vec<u64> {
    let runs = store.saved_runs().unwrap().into_iter();
    let mut seeds = Vec::from_iter(runs.filter_map(|run| Some(run.summary.ok()?.seed.0)));
    seeds.sort_unstable();
    seeds
}

fn wait_for_chores(rig: &mut Rig, waits: u32) {
    for _ in 0..waits {
        rig.frames(LONGEST_WAIT.div_duration_f32(TICK) as u64 + 1);
        rig.settle();
    }
}

#[test]
fn a_new_run_ends_no_other_and_a_seed_finds_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    fs::write(folder.path().join("save.json"), "{ oops").unwrap();
    for seed in [5, 9, 77] {
        let mut rig = descend(&store, Some(seed));
        assert_eq!((rig.dialog(), seed_of(&rig)), (Dialog::Closed, seed));
        assert!(rig.notices().contains("save.json"));
        play_a_second(&mut rig);
    }
    let mut rig = descend(&store, Some(9));
    assert!(seed_of(&rig) == 9 && rig.get::<CurrentRound>().now() >= Ticks::seconds(1));
    rig.send(Plan::Adventure(Seed(3)));
    assert_eq!((rig.dialog(), seed_of(&rig)), (Dialog::Closed, 3));
    rig.send(Leave);
    assert_eq!(saved_seeds(&store), [3, 5, 9, 77]);

    rig.send(Dialog::Lobby(Lobby::Adventure));
    let listed = &rig.get::<Library>().saved_runs;
    assert!(listed.len() == 5 && listed.iter().all(|run| !run.in_use));
    let [five, nine] = ["save-2.json", "save-3.json"].map(|name| folder.path().join(name));
    rig.send(Dialog::Closed);
    rig.send(EndRun(five));
    assert_eq!(saved_seeds(&store), [3, 9, 77]);
    assert_eq!(rig.get::<Library>().saved_runs.len(), 4);
    rig.send(Plan::Resume(nine));
    assert_eq!(seed_of(&rig), 9);
}

#[test]
fn the_lobby_lists_every_run_and_ends_only_the_one_that_is_picked() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    fs::write(folder.path().join("save.json"), "{ oops").unwrap();
    drop([5, 9].map(|seed| descend(&store, Some(seed))));
    let mut screen = Screen::new(open(&store));
    screen.click("Adventure");
    screen.expect(&["seed 5", "seed 9", "save.json cannot be read"]);
    screen.click("End");
    screen.click("Keep it");
    assert_eq!(saved_seeds(&store), [5, 9]);
    screen.click("End");
    screen.click("End it");
    let [left] = saved_seeds(&store)[..] else {
        panic!("one run should be left");
    };
    screen.click("On to floor 1");
    assert_eq!(seed_of(screen.rig()), left);
}

#[test]
fn a_run_is_not_left_or_called_saved_until_it_is() {
    let (memory, store) = in_memory();
    let mut rig = descend(&store, Some(5));
    memory.refuse_changes(Some(ErrorKind::StorageFull));
    play_a_second(&mut rig);
    for quits in [false, true] {
        match quits {
            true => rig.send(SaveFirst(Quit.into())),
            false => rig.send(Leave),
        }
        assert!(rig.has::<Match>() && rig.app.should_exit().is_none());
        assert_eq!(rig.dialog(), Dialog::Question);
        assert!(!rig.notices().contains("is saved"), "{}", rig.notices());
        rig.send(Dialog::Closed);
    }
    memory.refuse_changes(None);
    let reached = play_a_second(&mut rig);
    rig.send(Leave);
    assert!(!rig.has::<Match>() && rig.notices().contains("The run is saved"));

    memory.refuse_changes(Some(ErrorKind::ReadOnlyFilesystem));
    let mut rig = descend(&store, None);
    assert!(seed_of(&rig) == 5 && rig.get::<CurrentRound>().now() >= reached);
    rig.send(Leave);
    rig.say_yes();
    assert!(!rig.has::<Match>() && !rig.notices().contains("is saved"));
}

#[test]
fn a_finished_game_that_could_not_be_kept_is_tried_again_on_leaving() {
    let (memory, store) = in_memory();
    let mut rig = descend(&store, Some(5));
    memory.refuse_changes(Some(ErrorKind::StorageFull));
    rig.tap(KeyCode::KeyN);
    rig.say_yes();
    rig.send(Leave);
    assert_eq!(rig.dialog(), Dialog::Question);
    memory.refuse_changes(None);
    rig.send(Leave);
    assert!(!rig.has::<Match>());
    assert_eq!(
        (store.replays().unwrap().len(), saved_seeds(&store)),
        (1, vec![])
    );
}

#[test]
fn a_second_copy_writes_only_what_it_changed() {
    let (_, store) = in_memory();
    let [mut first, mut second] = [(); 2].map(|()| open(&store));
    first.app.world_mut().resource_mut::<Settings>().name = "Ann".into();
    wait_for_chores(&mut first, 1);
    second.send(Edit::Build(recipe("cave", 1)));
    wait_for_chores(&mut second, 1);
    let stored = store.load::<Settings>().unwrap();
    assert_eq!(
        (&*stored.name, stored.last_recipe),
        ("Ann", Some(recipe("cave", 1)))
    );
}

#[test]
fn settings_that_could_not_be_written_are_written_later() {
    let (memory, store) = in_memory();
    let mut rig = open(&store);
    memory.refuse_changes(Some(ErrorKind::PermissionDenied));
    rig.app
        .world_mut()
        .resource_mut::<Settings>()
        .volume_percent = 10;
    wait_for_chores(&mut rig, 1);
    assert!(rig.notices().contains("not saved"));
    memory.refuse_changes(None);
    wait_for_chores(&mut rig, 3);
    assert_eq!(store.load::<Settings>().unwrap().volume_percent, 10);
}

#[test]
fn one_bad_setting_costs_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let original = r#"{"darkways":"settings","version":1,"data":{"name":"Alice",
        "keys":{"map":{"letter":"K"},"roll":7},"last_recipe":"dw1_cave_81x51_8_c8a8"}}"#;
    fs::write(folder.path().join("settings.json"), original).unwrap();
    let store = Store::at(folder.path());
    let mut rig = open(&store);
    assert!(rig.notices().contains("settings-damaged.json"));
    rig.send(Edit::Build(recipe("cave", 1)));
    drop(rig);
    let rig = open(&store);
    let settings = rig.get::<Settings>();
    let map_key = settings.keys.label(darkways::game::keys::Action::Map);
    assert_eq!(
        (&*settings.name, &*map_key, rig.staged()),
        ("Alice", "K", recipe("cave", 1))
    );
    assert_eq!(rig.notices(), "");
    let aside = fs::read_to_string(folder.path().join("settings-damaged.json"));
    assert_eq!(aside.unwrap(), original);
}
