//! One file of each format, as each version wrote it. The AI played every game in them.
//!
//! These must open for ever: if a change to the rules fails a test here, it needs a new version.

use std::fs;

use darkways::{
    dice::Seed,
    dungeon::Pos,
    rules::{Boon, Game, Length, Name, Ticks},
    store::{Board, Presets, Records, open_replay},
};
use serde_json::Value;

use super::{empty_store, fixture, fixture_of};
use crate::program::Desk;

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
            "Race of 1 minute: Sample lost to Spark, 3150 to 5180 (AI helped)",
        ),
        (
            "adventure",
            "Adventure 2: Sample reached floor 7 in 3:15 (AI helped)",
        ),
        ("plain", "Level 7: Sample took 0:32 (AI helped)"),
        (
            "duel",
            "Race to the Flame: Sample beat AI-helped ghost of Sample in 0:20 (AI helped)",
        ),
    ] {
        let path = fixture_of(name, 2);
        assert_eq!(open_replay(&path).unwrap().summary().to_string(), outcome);
    }
}

#[test]
fn a_save_of_each_version_still_resumes_where_it_broke_off() {
    let boons = [Boon::Hearthkeeper, Boon::Beacon, Boon::Daybreak];
    for (version, now, pos, seen, light, boons) in [
        (1, Ticks(503), Pos::new(1, 3), 341, Ticks(3682), &[][..]),
        (2, Ticks(500), Pos::new(12, 30), 699, Ticks(1907), &boons),
    ] {
        let (folder, store) = empty_store();
        fs::copy(fixture_of("save", version), folder.path().join("save.json")).unwrap();
        let run = store.resume_latest(None).unwrap().found.unwrap().run;
        let lineup = run.lineup();
        let (pot, standing) = (&lineup.entrants[0], lineup.round.standing(0).unwrap());
        assert_eq!((run.depth(), lineup.round.now()), (5, now));
        assert_eq!((pot.body.pos(), pot.knowledge.seen()), (pos, seen));
        assert_eq!(standing.lantern().unwrap().left(), light);
        assert_eq!(run.boons(), boons);
    }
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

/// What each room of a level's JSON is and says, whatever order they come in.
fn rooms(floor: &Value) -> Vec<String> {
    let areas = floor["areas"].as_array().into_iter().flatten();
    let named = areas.filter(|area| area["name"].is_string());
    let mut rooms = Vec::from_iter(named.map(|room| {
        let fields = ["number", "role", "name", "note", "spans"].map(|field| &room[field]);
        format!("{fields:?}")
    }));
    rooms.sort();
    rooms
}

#[test]
fn level_json_of_each_version_still_opens_whole_with_or_without_its_code() {
    for (version, floor_count, named_rooms) in [(1, 1, 0), (2, 2, 8)] {
        let text = fs::read_to_string(fixture_of("level", version)).unwrap();
        let parse = |line| serde_json::from_str::<Value>(line).unwrap();
        let kept = Vec::from_iter(text.lines().map(parse));
        assert_eq!(kept[0]["version"], version);
        assert_eq!(rooms(&kept[0]).len(), named_rooms);

        let desk = Desk::new();
        desk.write("coded.json", &text);
        desk.write("own.json", text.replace("\"code\":", "\"former\":"));
        let [coded, own] = ["coded", "own"]
            .map(|name| desk.objects(&format!("generate --map {name}.json --seed 1 -f json")));
        assert_eq!([kept.len(), coded.len(), own.len()], [floor_count; 3]);
        for ((kept, coded), own) in kept.iter().zip(&coded).zip(&own) {
            assert_eq!(
                (&coded["code"], &own["code"]),
                (&kept["code"], &Value::Null)
            );
            let fields = "rows start flame rooms setting title story floor floors keys props";
            for opened in [coded, own] {
                for field in fields.split(' ') {
                    assert_eq!(opened[field], kept[field], "{field} of version {version}");
                }
                assert_eq!(rooms(opened), rooms(kept));
            }
        }
    }
}
