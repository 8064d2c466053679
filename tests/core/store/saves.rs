//! No run is lost to another, or to a disk that fails.

use std::{fs, io::ErrorKind, path::Path, sync::Arc};

use darkways::{
    dice::Seed,
    rules::{Adventure, Game, Name, Save},
    store::{Board, Memory, Records, Store, StoreError},
};

use super::{assert_named_and_kept, empty_store, spoiled};
use crate::modes::handed_over;

fn save(seed: u64) -> Save {
    let run = Adventure::new(Name::default(), Seed(seed));
    run.save(&run.lineup().round)
}

fn seeds(store: &Store) -> Vec<u64> {
    let runs = store.saved_runs().unwrap().into_iter();
    let mut seeds: Vec<_> = runs
        .filter_map(|run| Some(run.summary.ok()?.seed.0))
        .collect();
    seeds.sort_unstable();
    seeds
}

fn in_memory() -> (Arc<Memory>, Store) {
    let memory = Arc::new(Memory::default());
    (memory.clone(), Store::on(memory, Path::new("kept")))
}

#[test]
fn any_number_of_runs_are_kept_and_each_is_resumed_or_ended_alone() {
    let (_folder, on_disk) = empty_store();
    for store in [on_disk, in_memory().1] {
        for seed in 1..=20 {
            store.new_slot().write(&save(seed)).unwrap();
        }
        assert!(store.resume_latest(Some(Seed(77))).unwrap().found.is_none());
        let ninth = store.resume_latest(Some(Seed(9))).unwrap().found.unwrap();
        assert_eq!(ninth.run.seed(), Seed(9));
        assert!(store.resume_latest(Some(Seed(9))).unwrap().found.is_none());
        let mut played = store.saved_runs().unwrap();
        played.retain(|run| run.in_use);
        assert_eq!(played.len(), 1);
        std::assert_matches!(store.end_run(&played[0].path), Err(StoreError::Busy { .. }));

        drop(ninth);
        assert_eq!(store.end_run(&played[0].path).unwrap().unwrap(), Some(1));
        assert!(
            seeds(&store)
                .into_iter()
                .eq((1..=20).filter(|&seed| seed != 9))
        );
        let records = store.load::<Records>().unwrap();
        let record = records.board(Board::Adventure).next().unwrap();
        let replay = store.open_replay(&record.replay(&store).unwrap()).unwrap();
        assert_eq!(replay.summary().seed, Seed(9));
    }
}

#[test]
fn a_run_that_is_over_still_saves_as_it_ended() {
    let (_folder, store) = empty_store();
    let run = handed_over(Adventure::new(Name::default(), Seed(7)));
    store
        .new_slot()
        .write(&run.save(&run.lineup().round))
        .unwrap();
    let resumed = store.resume_latest(None).unwrap().found.unwrap();
    assert_eq!(resumed.run.summary(), run.summary());
}

#[test]
fn a_bad_save_is_listed_by_name_and_kept_while_a_new_run_saves_beside_it() {
    for (bytes, cause) in spoiled("save") {
        let (folder, store) = empty_store();
        let path = folder.path().join("save.json");
        fs::write(&path, &bytes).unwrap();
        store.new_slot().write(&save(1)).unwrap();
        let search = store.resume_latest(None).unwrap();
        search.found.unwrap().slot.clear().unwrap();
        assert_named_and_kept(&search.unreadable[0], cause, &path, &bytes);
        let listed = store.saved_runs().unwrap().remove(0).summary.unwrap_err();
        assert_named_and_kept(&listed, cause, &path, &bytes);
    }
}

#[test]
fn a_run_in_a_read_only_folder_is_resumed_and_saves_again_once_it_can() {
    let (memory, store) = in_memory();
    store.new_slot().write(&save(5)).unwrap();
    memory.refuse_changes(Some(ErrorKind::ReadOnlyFilesystem));
    let [first, second] = [(); 2].map(|()| store.resume_latest(None).unwrap().found.unwrap());
    assert!(first.slot.write(&save(6)).is_err());
    assert!(store.end_run(&store.saved_runs().unwrap()[0].path).is_err());
    assert_eq!(seeds(&store), [5]);

    memory.refuse_changes(None);
    first.slot.write(&save(6)).unwrap();
    assert_eq!(seeds(&store), [6]);
    drop(first);
    second.slot.write(&save(7)).unwrap();
    assert_eq!(seeds(&store), [6, 7]);
}
