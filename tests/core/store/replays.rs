use std::{
    fs::{self, File},
    time::{Duration, SystemTime},
};

use darkways::{
    dice::Seed,
    rules::{
        Adventure, Difficulty, Game, HeadlessRound, Length, Name, Pace, Race, Replay, ReplayViewer,
        Trial, floor,
    },
    store::{Board, Document, Records, claims_replay, is_replay, open_replay, parse_replay},
};
use serde_json::{Value, json};

use super::{empty_store, fixture, fixture_json, spoiled};
use crate::{
    modes::{handed_over, play_round, played},
    program::Desk,
};

#[test]
fn a_kept_replay_can_be_handed_over_as_bytes_and_deleted() {
    let (_folder, store) = empty_store();
    let replay = open_replay(&fixture("race")).unwrap();
    store.file_away(&replay).unwrap().unwrap();
    let path = store.replays().unwrap().remove(0).path;
    let bytes = store.replay_file(&path).unwrap();
    assert!(claims_replay(&bytes) && !claims_replay(b"#####"));
    assert!(parse_replay(&path, &bytes).unwrap() == replay);

    store.delete_replay(&path).unwrap();
    assert!(store.replays().unwrap().is_empty());
    let records = store.load::<Records>().unwrap();
    let board = records.board(Board::Race(Length::Short));
    assert!(board.map(|record| record.replay(&store)).eq([None]));
}

#[test]
fn every_kind_of_game_comes_back_from_its_file_and_plays_out_the_same() {
    let (_folder, store) = empty_store();
    let name = || Name::new("../a \"name\"");
    let mut abandoned = Adventure::new(name(), Seed(8));
    play_round(&mut abandoned, Pace::NATURAL);
    abandoned.finish_round(&abandoned.lineup().round);
    let race = played(
        Race::new(name(), Seed(u64::MAX), Length::Medium, Difficulty::Pacer),
        Pace(300),
    );
    let haunted = handed_over(Race::against_ghost(name(), &race.replay().unwrap()).unwrap());
    let trial = played(Trial::new(name(), Seed(2)), Pace::NATURAL);
    let descent = handed_over(Adventure::new(name(), Seed(7)));

    for replay in [
        race.replay(),
        haunted.replay(),
        trial.replay(),
        descent.replay(),
        abandoned.replay(),
    ] {
        let replay = replay.unwrap();
        let path = store.save_replay(&replay).unwrap();
        assert!(is_replay(&path) && path.parent() == Some(&store.replay_folder()));
        assert!(
            open_replay(&path).unwrap() == replay,
            "{}",
            replay.summary()
        );

        let mut screening = ReplayViewer::new(replay.clone());
        for leg in replay.legs() {
            let mut table = HeadlessRound::new(screening.lineup());
            let round = table.play_out();
            assert_eq!(
                (round.ending(), round.now()),
                (Some(leg.ending), leg.time())
            );
            screening.finish_round(round);
            assert!(
                table
                    .lineup
                    .entrants
                    .iter()
                    .map(|it| it.body.trail())
                    .eq(&leg.trails)
            );
        }
        assert!(screening.is_over());
    }
    assert_eq!(store.replays().unwrap().len(), 5);
}

#[test]
fn replays_are_listed_newest_first_from_their_first_lines() {
    let (_folder, store) = empty_store();
    assert!(store.replays().unwrap().is_empty());
    fs::create_dir(store.replay_folder()).unwrap();
    let race = fs::read(fixture("race")).unwrap();
    let sorted_keys = serde_json::to_vec(&fixture_json("adventure")).unwrap();
    let files = [
        ("b.json", &race[..1000]),
        ("c.JSON", &sorted_keys),
        ("notes.txt", b"hello"),
        ("a.json", b"{"),
    ];
    for (age, (name, bytes)) in (0..).zip(files) {
        let path = store.replay_folder().join(name);
        fs::write(&path, bytes).unwrap();
        let written = SystemTime::now() - Duration::from_secs(60 * age);
        File::options()
            .write(true)
            .open(path)
            .unwrap()
            .set_modified(written)
            .unwrap();
    }
    let lines: Vec<_> = (store.replays().unwrap().into_iter())
        .map(|listing| {
            listing
                .summary
                .map_or_else(|error| error.to_string(), |it| it.to_string())
        })
        .collect();
    let [race, adventure, damaged] = &lines[..] else {
        panic!("{lines:?}")
    };
    assert!(
        race.starts_with("Race of") && adventure.starts_with("Adventure"),
        "{lines:?}"
    );
    assert!(damaged.contains("a.json is damaged"), "{damaged}");
}

#[test]
fn no_map_and_no_other_document_passes_for_a_replay() {
    let desk = Desk::new();
    for name in ["map.txt", "map.json", "map.tmj", "map.png"] {
        desk.printed(&format!("generate -o {name}"));
        assert!(!is_replay(&desk.path(name)), "{name}");
    }
    assert!(
        ![fixture("save"), desk.path(""), desk.path("missing")]
            .iter()
            .any(|path| is_replay(path))
    );
}

#[test]
fn the_command_prints_the_outcome_for_people_and_for_scripts() {
    let (desk, replay) = (Desk::new(), open_replay(&fixture("race")).unwrap());
    desk.write("race.json", fs::read(fixture("race")).unwrap());
    let text = desk.printed("replay race.json");
    assert_eq!(text.lines().next().unwrap(), replay.summary().to_string());
    assert_eq!(text.lines().count(), 1 + replay.legs().len());

    let json = &desk.objects("replay race.json --format json")[0];
    assert_eq!(
        (&json["mode"], &json["time_ms"]),
        (&json!("race"), &json!(60_000))
    );
    assert_eq!(json["scores"], json!(replay.summary().scores));
    assert_eq!(
        json["legs"][0]["steps"][1],
        replay.legs()[0].trails[1].steps()
    );
}

#[test]
fn the_command_refuses_a_bad_file_by_name() {
    let desk = Desk::new();
    desk.refuses("replay bad.json", "cannot read bad.json");
    for (bytes, cause) in spoiled("race") {
        desk.write("bad.json", &bytes);
        desk.refuses("replay bad.json", cause);
        desk.refuses("replay bad.json --format json", "bad.json");
        assert!(desk.read("bad.json") == bytes);
    }
}

#[test]
fn a_replay_opens_as_a_windows_editor_saves_it() {
    let (desk, text) = (Desk::new(), fs::read_to_string(fixture("race")).unwrap());
    desk.write(
        "race.json",
        format!("\u{feff}\n{text}\n").replace('\n', "\r\n"),
    );
    assert!(
        open_replay(&desk.path("race.json")).unwrap() == open_replay(&fixture("race")).unwrap()
    );
}

#[test]
fn a_race_cannot_outlast_its_clock() {
    let (desk, mut json) = (Desk::new(), fixture_json("race"));
    json["data"]["rounds"][0]["ticks"] = json!(Length::Short.time());
    desk.write("long.json", json.to_string());
    desk.refuses("replay long.json", "longer than its clock");
}

#[test]
fn the_deepest_floors_keep_within_the_limits_of_a_recording() {
    for (seed, depth) in (0..6).flat_map(|seed| (19..=27).map(move |depth| (seed, depth))) {
        let round = json!({ "ticks": 0, "assisted": false, "intents": [""], "setup": floor(Seed(seed), depth) });
        // A log has at most a letter for each tick, and six hours have about a million.
        let whole_run = 500 * round.to_string().len() + 1_100_000;
        assert!(
            whole_run < Replay::LIMIT as usize,
            "seed {seed}, floor {depth}: {whole_run}"
        );
        let mut summary = Adventure::new(Name::default(), Seed(seed)).summary();
        summary.rounds = 1;
        let stored = json!({ "summary": summary, "rounds": [round] });
        if let Err(refusal) = serde_json::from_value::<Replay>(stored) {
            panic!("seed {seed}, floor {depth}: {refusal}");
        }
    }
}

fn lit_hall(width: usize, height: usize) -> Value {
    let wall = "#".repeat(width + 2);
    let floor = vec![format!("#{}#", "o".repeat(width)); height];
    let rows = [vec![wall.clone()], floor, vec![wall]].concat();
    json!({ "start": [1, 1], "goal": [width, height], "rows": rows })
}

#[test]
fn a_replay_that_was_edited_says_what_is_wrong_with_it() {
    let (folder, _) = empty_store();
    let path = folder.path().join("edited.json");
    let edits = [
        ("summary/rounds", json!(99), "summary does not match"),
        ("summary/assisted", json!(false), "summary does not match"),
        ("summary/names", json!([]), "do not fit its mode"),
        ("rounds", json!([]), "from 1 to 500 rounds"),
        (
            "rounds/1/intents/0",
            json!("NNNN"),
            "round 2 does not play out",
        ),
        ("rounds/0/intents/0", json!("5X"), "'X' is not a move"),
        (
            "rounds/0/intents/0",
            json!("9".repeat(30)),
            "more than 6 hours",
        ),
        ("rounds/0/ticks", json!(u64::MAX), "more than 6 hours"),
        (
            "rounds/0/setup/palette",
            json!(10),
            "palette is out of range",
        ),
        (
            "rounds/0/setup/terms/descent/light",
            json!(0),
            "light is out of range",
        ),
        (
            "rounds/0/setup/terms/descent/sight",
            json!(13),
            "sight is out of range",
        ),
        (
            "rounds/0/setup/things",
            json!(vec![json!([[1, 1], "map-scrap"]); 5]),
            "4 map scraps",
        ),
        ("rounds/0/setup/level", lit_hall(254, 1), "255 tiles across"),
        (
            "rounds/0/setup/things/0/0",
            json!([i32::MAX, -1]),
            "not on the floor",
        ),
        (
            "rounds/0/setup/level/start",
            json!([0, 0]),
            "not on the floor",
        ),
        ("rounds/0/setup/level/rows/1", json!("#"), "all one length"),
        (
            "rounds/0/setup/level/rows",
            json!(["###", "#..", "###"]),
            "border",
        ),
        (
            "rounds/0/setup/level/rows",
            json!(["####", "#é#", "####"]),
            "'é' is no kind of tile",
        ),
    ];
    for (place, value, cause) in edits {
        let mut json = fixture_json("adventure");
        *json["data"].pointer_mut(&format!("/{place}")).unwrap() = value;
        fs::write(&path, json.to_string()).unwrap();
        let refusal = open_replay(&path).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{place}: {refusal}");
    }
}
