use std::fs;

use darkways::{
    dice::Seed,
    rules::{Adventure, Game, Name, Save},
};

use super::{assert_named_and_kept, empty_store, spoiled};
use crate::modes::handed_over;

fn save(seed: u64) -> Save {
    let run = Adventure::new(Name::default(), Seed(seed));
    run.save(&run.lineup().round)
}

#[test]
fn two_runs_at_once_are_both_kept_until_they_are_cleared() {
    let (_folder, store) = empty_store();
    let copies = [1, 2].map(|seed| {
        let found = store.saved_run().unwrap();
        assert_eq!(found.save, None);
        found.slot.write(&save(seed)).unwrap();
        found.slot
    });
    drop(copies);
    for expected in [Some(save(1)), Some(save(2)), None] {
        let found = store.saved_run().unwrap();
        assert_eq!(found.save, expected);
        found.slot.clear().unwrap();
    }
}

#[test]
fn a_run_that_is_over_still_saves_as_it_ended() {
    let (_folder, store) = empty_store();
    let run = handed_over(Adventure::new(Name::default(), Seed(7)));
    let slot = store.saved_run().unwrap().slot;
    slot.write(&run.save(&run.lineup().round)).unwrap();
    drop(slot);
    let save = store.saved_run().unwrap().save.unwrap();
    assert_eq!(*save.summary(), run.summary());
}

#[test]
fn a_bad_save_is_named_and_kept_while_a_new_run_saves_beside_it() {
    for (bytes, cause) in spoiled("save") {
        let (folder, store) = empty_store();
        let path = folder.path().join("save.json");
        fs::write(&path, &bytes).unwrap();
        store.saved_run().unwrap().slot.write(&save(1)).unwrap();
        let found = store.saved_run().unwrap();
        assert_eq!(found.save, Some(save(1)));
        found.slot.clear().unwrap();
        assert_named_and_kept(&found.unreadable[0], cause, &path, &bytes);
    }
}
