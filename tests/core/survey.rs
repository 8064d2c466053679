//! `stats` and `search`, and the conditions and tallies behind them.

use std::process::{Command, Output};

use darkways::{
    dungeon::{Metric, Metrics},
    generate::Recipe,
    survey::{Condition, Spread, Tally},
};
use serde_json::Value;

fn run_on(threads: &str, line: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_darkways"));
    command.env("RAYON_NUM_THREADS", threads);
    command.args(line.split(' ')).output().unwrap()
}

fn printed(line: &str) -> String {
    let output = run_on("2", line);
    assert!(output.status.success(), "darkways {line}: {output:?}");
    assert_eq!(output.stderr, b"", "darkways {line}");
    String::from_utf8(output.stdout).unwrap()
}

fn objects(line: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    printed(line).lines().map(parse).collect()
}

fn refusal(line: &str) -> String {
    let output = run_on("2", line);
    assert!(
        matches!(output.status.code(), Some(1 | 2)),
        "darkways {line}"
    );
    assert_eq!(output.stdout, b"", "darkways {line}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn each_row_of_stats_measures_the_level_that_its_code_builds() {
    let rows = objects("stats -a nethack --roll --seed 18446744073709551610 -n 12 -f json");
    assert_eq!(rows.len(), 12);
    for row in rows {
        let recipe: Recipe = row["code"].as_str().unwrap().parse().unwrap();
        assert_eq!(row["seed"], recipe.seed.to_string());
        assert!(row["build_ms"].is_number(), "{row}");
        let metrics = Metrics::of(&recipe.build().unwrap());
        for metric in Metric::ALL {
            assert_eq!(row[metric.key()].as_f64(), metric.value(&metrics), "{row}");
        }
    }
}

#[test]
fn csv_holds_the_same_figures_as_json() {
    let line = "stats -a rogue --seed 3 -n 20 -f";
    let (csv, rows) = (
        printed(&format!("{line} csv")),
        objects(&format!("{line} json")),
    );
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let header = reader.headers().unwrap().clone();
    let records: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!(records.len(), rows.len());
    for (record, row) in records.iter().zip(&rows) {
        assert_eq!(header.len(), row.as_object().unwrap().len());
        for (key, text) in header
            .iter()
            .zip(record)
            .filter(|&(key, _)| key != "build_ms")
        {
            match row[key].as_str() {
                Some(expected) => assert_eq!(text, expected),
                None => assert_eq!(text.parse().ok(), row[key].as_f64(), "{key} of {row}"),
            }
        }
    }
}

#[test]
fn the_summary_sums_up_the_rows() {
    let line = "stats -a nethack --seed 9 -n 600";
    let rows = objects(&format!("{line} -f json"));
    let loops = || rows.iter().map(|row| row["loops"].as_u64().unwrap());
    let mean = loops().sum::<u64>() as f64 / 600.0;

    let summary = objects(&format!("{line} -f json --summary"));
    let found = summary.iter().find(|row| row["metric"] == "loops").unwrap();
    assert_eq!(found["levels"], 600);
    assert_eq!(found["min"].as_u64(), loops().min());
    assert_eq!(found["max"].as_u64(), loops().max());
    assert!(
        (found["mean"].as_f64().unwrap() - mean).abs() < 0.006,
        "{found}"
    );

    let table = printed(line);
    let shown = table
        .lines()
        .find(|line| line.starts_with("loops"))
        .unwrap();
    assert!(shown.contains(&format!(" {mean:.2} ")), "{table}");
    assert!(table.contains("build_ms"), "{table}");
}

#[test]
fn search_finds_exactly_the_seeds_that_meet_every_condition() {
    let level = "-a nethack --seed 40 -n 700 -f json";
    let seeds = |rows: Vec<Value>| Vec::from_iter(rows.iter().map(|row| row["seed"].clone()));
    let mut all = objects(&format!("stats {level}"));
    all.retain(|row| row["loops"].as_u64() >= Some(20) && row["dead_ends"].as_u64() < Some(3));
    let expected = seeds(all);
    assert!(expected.len() > 3);

    let search = format!("search {level} --where loops>=20 --where dead_ends<3");
    assert_eq!(seeds(objects(&format!("{search} --limit 700"))), expected);
    assert_eq!(
        seeds(objects(&format!("{search} --limit 3"))),
        expected[..3]
    );
}

#[test]
fn search_prints_the_same_on_any_number_of_threads() {
    let line = "search -a rogue --seed 1 --where loops>=6 --limit 60";
    let alone = run_on("1", line).stdout;
    assert_eq!(alone.iter().filter(|&&byte| byte == b'\n').count(), 61);
    assert_eq!(run_on("7", line).stdout, alone, "darkways {line}");
}

#[test]
fn search_stops_at_its_limit_however_many_tries_it_has() {
    let line = "search -a rogue --seed 1 --where loops>=0 -l 2 -n 18446744073709551615 -f json";
    assert_eq!(objects(line).len(), 2);
}

#[test]
fn a_refused_or_fruitless_search_says_why() {
    for (conditions, cause) in [
        ("lops>=5", "did you mean 'loops'"),
        ("loops", "with the quotes"),
        ("loops=>5", "one of < <= ="),
        ("loops>=many", "not 'many'"),
        ("loops>=nan", "not 'nan'"),
        ("loops>=5%", "not '5%'"),
        (
            "rooms>9",
            "no match in 300 seeds from 1: rooms ran from 6 to 9",
        ),
        ("rooms_asked>0", "these levels have no rooms_asked"),
    ] {
        let line = format!("search -a rogue --size 80x24 -s 1 -n 300 --where {conditions}");
        let message = refusal(&line);
        assert!(message.contains(cause), "darkways {line}: {message}");
    }
}

#[test]
fn knobs_that_leave_no_dungeon_are_refused_without_using_up_the_count() {
    let level = "-a nethack --size 20x15 --set rooms=1,room-width=3,room-height=3 -n 1000000000";
    for command in ["stats", "search --where loops>0"] {
        assert!(refusal(&format!("{command} {level}")).contains("no dungeon"));
    }
}

#[test]
fn conditions_read_as_people_type_them() {
    let metrics = Metrics {
        area: 200,
        floor_tiles: 81,
        loops: 5,
        dead_ends: 2,
        ..Metrics::default()
    };
    for (text, expected) in [
        ("loops>=5", true),
        ("loops>5", false),
        (" Loops ≥ 5 ", true),
        ("loops<=4", false),
        ("loops<6, dead-ends=2,", true),
        ("loops==5 AND dead ends != 2", false),
        ("floor_percent>40.4% && floor_percent<40.6", true),
        ("shortest<100", false),
    ] {
        let conditions = Condition::parse_all(text).unwrap();
        let holds = conditions.iter().all(|condition| condition.holds(&metrics));
        assert_eq!(holds, expected, "{text}");
    }
    assert!(Condition::parse_all(" ").is_err());
}

#[test]
fn a_tally_gives_the_textbook_figures() {
    let mut tally = Tally::default();
    assert_eq!(tally.spread(), None);
    for value in [7.0, 1.0, 1.0, 1.0, 4.0, 4.0] {
        tally.add(value);
    }
    let expected = Spread {
        count: 6,
        mean: 3.0,
        deviation: 6f64.sqrt(),
        min: 1.0,
        median: 2.5,
        max: 7.0,
    };
    assert_eq!(tally.spread(), Some(expected));
}
