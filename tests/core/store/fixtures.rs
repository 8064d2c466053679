//! One file of each format, as each version wrote it. The AI played every game in them.
//!
//! These must open for ever: if a change to the rules fails a test here, it needs a new version.

use std::fs;

use darkways::{
    dice::Seed,
    dungeon::Pos,
    rules::{Game, Length, Name, Ticks},
    store::{Board, Presets, Records, open_replay},
};

use super::{empty_store, fixture};

#[test]
fn version_1_replays_still_play_out_as_they_did() {
    let outcomes = [
        (
            "race",
            "Race of 1 minute: Sample lost to Normal rival, 1680 to 2170 (AI helped)",
        ),
        (
            "trial",
            "Run for the guessing game: Sample took 0:18 (AI helped)",
        ),
        (
            "adventure",
            "Adventure 78: Sample reached floor 7 in 4:02 (AI helped)",
        ),
    ];
    for (name, outcome) in outcomes {
        assert_eq!(
            open_replay(&fixture(name)).unwrap().summary().to_string(),
            outcome
        );
    }
}

#[test]
fn version_2_replays_still_play_out_as_they_did() {
    for (name, outcome) in [
        (
            "race",
            "Race of 1 minute: Sample lost to Normal rival, 1720 to 2200 (AI helped)",
        ),
        (
            "adventure",
            "Adventure 2: Sample reached floor 7 in 3:18 (AI helped)",
        ),
    ] {
        let path = fixture(name).with_file_name(format!("{name}-v2.json"));
        assert_eq!(open_replay(&path).unwrap().summary().to_string(), outcome);
    }
}

#[test]
fn a_version_1_save_still_resumes_where_it_broke_off() {
    let (folder, store) = empty_store();
    fs::copy(fixture("save"), folder.path().join("save.json")).unwrap();
    let run = store.resume_latest(None).unwrap().found.unwrap().run;
    let lineup = run.lineup();
    let (pot, standing) = (&lineup.entrants[0], lineup.round.standing(0).unwrap());
    assert_eq!((run.depth(), lineup.round.now()), (5, Ticks(503)));
    assert_eq!(
        (pot.body.pos(), pot.knowledge.seen()),
        (Pos::new(1, 3), 341)
    );
    assert_eq!(standing.lantern().unwrap().left(), Ticks(3682));
}

#[test]
fn version_1_records_and_presets_still_load() {
    let (_folder, store) = empty_store();
    fs::copy(fixture("records"), store.path::<Records>()).unwrap();
    let records = store.load::<Records>().unwrap();
    for (board, name) in [
        (Board::Race(Length::Short), "race"),
        (Board::Adventure, "adventure"),
    ] {
        let summaries = records.board(board).map(|record| &record.summary);
        assert!(summaries.eq([open_replay(&fixture(name)).unwrap().summary()]));
    }
    assert_eq!(records.tally(&Name::new("Sample")).unwrap().right, 1);

    fs::copy(fixture("presets"), store.path::<Presets>()).unwrap();
    let presets = store.load::<Presets>().unwrap();
    let recipe = presets.get("tight caves").unwrap();
    assert_eq!((recipe.generator().name, recipe.seed), ("cave", Seed(7)));
}
