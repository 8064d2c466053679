//! Copies of the game that run at once, or are killed. Each copy is this test program run again.

use std::{
    collections::BTreeSet,
    env,
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use darkways::{
    dice::Seed,
    rules::{Adventure, Game, HeadlessRound, Name},
    store::{Board, Records, Store, open_replay},
};

use super::empty_store;

const FOLDER: &str = "DARKWAYS_TEST_STORE";

fn another_copy(test: &str, folder: &Path) -> Child {
    Command::new(env::current_exe().unwrap())
        .args(["--exact", &format!("store::processes::{test}")])
        .env(FOLDER, folder)
        .stdout(Stdio::null())
        .spawn()
        .unwrap()
}

/// The store to work on, if this process is such a copy.
fn store_of_copy() -> Option<Store> {
    env::var_os(FOLDER).map(|folder| Store::at(Path::new(&folder)))
}

#[test]
fn copies_that_finish_games_at_once_lose_no_record_and_no_replay() {
    const GAMES: u64 = 20;
    if let Some(store) = store_of_copy() {
        for seed in 0..GAMES {
            let mut run = Adventure::new(Name::new(&std::process::id().to_string()), Seed(seed));
            run.finish_round(&run.lineup().round);
            let path = store.save_replay(&run.replay().unwrap()).unwrap();
            store.add_record(&run.summary(), Some(&path)).unwrap();
        }
        return;
    }
    let (folder, store) = empty_store();
    let test = "copies_that_finish_games_at_once_lose_no_record_and_no_replay";
    for mut copy in [(); 3].map(|()| another_copy(test, folder.path())) {
        assert!(copy.wait().unwrap().success());
    }
    let records = store.load::<Records>().unwrap();
    let mut games = BTreeSet::new();
    for record in records.board(Board::Adventure) {
        assert_eq!(
            *open_replay(&record.replay(&store).unwrap())
                .unwrap()
                .summary(),
            record.summary
        );
        games.insert(record.summary.to_string());
    }
    assert_eq!(games.len() as u64, 3 * GAMES);
}

#[test]
fn a_kill_at_any_moment_leaves_a_whole_save_and_a_free_slot() {
    if let Some(store) = store_of_copy() {
        let (slot, run) = (store.new_slot(), Adventure::new(Name::default(), Seed(1)));
        let saves = [
            run.save(&run.lineup().round),
            run.save(HeadlessRound::new(run.lineup()).play_out()),
        ];
        return saves
            .iter()
            .cycle()
            .take(100_000)
            .for_each(|save| slot.write(save).unwrap());
    }
    for moment in 0..12 {
        let (folder, store) = empty_store();
        let mut copy = another_copy(
            "a_kill_at_any_moment_leaves_a_whole_save_and_a_free_slot",
            folder.path(),
        );
        while !folder.path().join("save.json").exists() {
            assert!(copy.try_wait().unwrap().is_none(), "the copy never saved");
            thread::sleep(Duration::from_millis(1));
        }
        assert!(
            store.saved_runs().unwrap()[0].in_use,
            "the run is the other copy's"
        );
        thread::sleep(Duration::from_micros(moment * 730));
        copy.kill().unwrap();
        copy.wait().unwrap();
        let search = store.resume_latest(None).unwrap();
        assert!(
            search.found.is_some() && search.unreadable.is_empty(),
            "{:?}",
            search.unreadable
        );
    }
}
