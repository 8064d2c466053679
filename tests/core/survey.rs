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
    let line = "stats -a rogue --roll --set setting=any --seed 3 -n 20 -f";
    let (csv, rows) = (
        printed(&format!("{line} csv")),
        objects(&format!("{line} json")),
    );
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let header = reader.headers().unwrap().clone();
    let records: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!(records.len(), rows.len());
    for (record, row) in records.iter().zip(&rows) {
        let figures = row.as_object().unwrap().len();
        let recipe: Recipe = row["code"].as_str().unwrap().parse().unwrap();
        let column = |key: &str| format!("knob_{}", key.replace('-', "_"));
        let knobs = recipe
            .knobs()
            .map(|(knob, value)| (column(knob.key), value.to_string()));
        let rest = header.iter().zip(record).skip(figures);
        assert!(
            rest.map(|(key, text)| (key.to_owned(), text.to_owned()))
                .eq(knobs)
        );
        for (key, text) in header
            .iter()
            .zip(record)
            .take(figures)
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

#[test]
fn csv_keeps_its_released_columns_first() {
    let released =
        "seed,floor_percent,rooms,rooms_asked,dead_ends,junctions,loops,shortest,rerolls";
    assert!(printed("stats -s 1 -f csv").starts_with(&format!("{released},build_ms,code,")));
    assert!(
        printed("search -s 1 -l 1 -w rooms>0 -f csv").starts_with(&format!("{released},code,"))
    );
}

#[test]
fn a_sweep_sums_up_each_value_as_stats_would_by_itself() {
    for level in [
        "-a bsp -s 4 -n 12 -f json",
        "-a bsp --roll -s 4 -n 12 -f json",
    ] {
        let rows = objects(&format!("stats {level} --sweep extra"));
        assert!(
            rows.iter()
                .map(|row| row["knob_extra"].as_u64())
                .eq((0..=10).map(|stop| Some(10 * stop)))
        );
        for row in [&rows[0], &rows[7]] {
            let alone = objects(&format!(
                "stats {level} --summary --set extra={}",
                row["knob_extra"]
            ));
            let loops = alone.iter().find(|row| row["metric"] == "loops").unwrap();
            for figure in ["mean", "sd", "min", "median", "max"] {
                assert_eq!(row[format!("loops_{figure}")], loops[figure]);
            }
        }
    }
}

#[test]
fn a_sweep_takes_a_range_or_a_list_and_shows_barren_values_as_such() {
    let cave = "stats -a cave --size 31x31 -s 1 -n 3 --sweep";
    let rows = objects(&format!("{cave} rock=40,100 -f json"));
    assert_eq!([&rows[0]["levels"], &rows[1]["levels"]], [3, 0]);
    assert!(rows[1]["loops_mean"].is_null());
    assert_eq!(
        objects(&format!("{cave} passes=4..2 -f json --each")).len(),
        9
    );
    let table = printed("stats -a maze -s 1 -n 2 --sweep method --metric dead-ends");
    assert!(
        table.contains("\nhunt-and-kill ")
            && table.contains("dead_ends_sd")
            && !table.contains("loops"),
        "{table}"
    );
    let named = printed("stats -s 1 -n 2 --sweep setting=crypt,mine --metric loops");
    assert!(
        named.contains("\ncrypt ") && named.contains("\nmine "),
        "{named}"
    );
    for (sweep, cause) in [
        ("rok", "did you mean 'rock'"),
        ("rock=1..101", "from 0 to 100"),
        ("rock=a", "a whole number from 0 to 100"),
        ("rock=99,100", "lower 'rock'"),
        ("rock --metric lops", "did you mean 'loops'"),
    ] {
        let message = refusal(&format!("{cave} {sweep}"));
        assert!(message.contains(cause), "{sweep}: {message}");
    }
}

#[test]
fn stats_and_search_count_what_a_setting_brings() {
    let level = "-a architect --set setting=keep locks=2 -s 1";
    let found = objects(&format!(
        "search {level} -l 2 -w locked_doors=2 prop_tiles>0 -f json"
    ));
    assert!(found.len() == 2 && found.iter().all(|row| row["locked_doors"] == 2));
    assert!(printed(&format!("stats {level} --each")).contains("secret_doors"));
    assert!(!printed("stats -s 1 --each").contains("secret_doors"));
}

#[test]
fn a_map_with_a_code_of_its_own_is_listed_under_that_codes_seed() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("level.json"),
        printed("generate -s 77 -f json"),
    )
    .unwrap();
    for format in ["json", "text"] {
        let mut stats = Command::new(env!("CARGO_BIN_EXE_darkways"));
        stats
            .current_dir(&folder)
            .args(["stats", "--map", "level.json", "-f", format]);
        let output = stats.output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
        if let Ok(row) = serde_json::from_slice::<Value>(&output.stdout) {
            assert_eq!(row["seed"], "77");
        } else {
            assert_eq!(format, "text");
        }
    }
}

#[test]
fn a_cave_that_was_mostly_filled_in_is_offered_tunnels() {
    let remark = |line: &str| String::from_utf8(run_on("2", line).stderr).unwrap();
    let offer = remark("generate --code dw1_cave_200x15_19_1539");
    assert!(
        offer.contains("filled in") && offer.contains("--set tunnels=on"),
        "{offer}"
    );
    let cured = offer
        .trim_end()
        .trim_end_matches(')')
        .rsplit(' ')
        .next()
        .unwrap();
    printed(&format!("generate --code {cured}"));
    assert_eq!(
        remark("generate -a cave --size 200x15 -s 1 -n 30 -f json")
            .lines()
            .count(),
        1
    );
}

#[test]
fn algorithms_lists_the_shared_knobs_apart() {
    let keys = |knobs: &Value| {
        Vec::from_iter(
            knobs
                .as_array()
                .unwrap()
                .iter()
                .map(|knob| knob["key"].clone()),
        )
    };
    for generator in objects("algorithms -f json") {
        let (own, shared) = (keys(&generator["knobs"]), keys(&generator["shared_knobs"]));
        assert!(shared.contains(&"setting".into()) && own.iter().all(|key| !shared.contains(key)));
    }
    assert_eq!(printed("algorithms").matches("halls=1").count(), 1);
}

#[test]
fn stops_spread_over_the_widest_range() {
    let stops = darkways::survey::Sweep::spread(i32::MIN..=i32::MAX, 3);
    assert_eq!(stops, [i32::MIN, 0, i32::MAX]);
}
