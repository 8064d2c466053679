//! What scripts and people rely on at the command line.

use std::{
    io::{Read, Write},
    process::Stdio,
};

use darkways::{dungeon::Pos, generate::GENERATORS};
use serde_json::json;

use crate::program::Desk;

#[test]
fn a_mistyped_name_is_answered_with_the_nearest() {
    let desk = Desk::new();
    desk.refuses("generate -a caev", "did you mean 'cave'");
    desk.refuses("generate -a cave --set rokc=40", "did you mean 'rock'");
    desk.refuses("generate -a cave --preset qqq", "the choices are");
    desk.refuses("generate -a backtrack", "did you mean 'backtracker'");
    desk.refuses("generate -a karlsson", "'karlsson'; the choices are");
    let stranger = desk.run("generate -a kruskal").stderr;
    assert!(!String::from_utf8_lossy(&stranger).contains("mean 'krall'"));
    desk.refuses("solve --brain neerest", "a similar value exists: 'nearest'");
    desk.refuses("play --brain neerest", "a similar value exists: 'nearest'");
    desk.refuses("generat", "'generate'");
    desk.refuses("generate -o map.bmp", "use one of txt, json, png");
}

#[test]
fn a_value_out_of_range_is_answered_with_the_range() {
    let desk = Desk::new();
    for value in ["101", "-1", "4.5", "", "99999999999999999999"] {
        desk.refuses(&format!("generate -a cave --set rock={value}"), "0 to 100");
    }
    for size in ["14x15", "15x4098", "-5x20", "big", "99999999999x15"] {
        desk.refuses(
            &format!("generate --size {size}"),
            "from 15x15 to 4097x4097",
        );
    }
    for seed in ["-1", "18446744073709551616"] {
        desk.refuses(&format!("generate -s {seed}"), "0 to 18446744073709551615");
    }
    desk.refuses("generate --count 0", "from 1 to");
    desk.refuses("solve --sight 41", "from 2 to 40");
    desk.refuses("generate --scale 0 -o map.png", "from 1 to 256");
    desk.refuses("play --size 3x3", "from 15x15");
}

#[test]
fn an_option_that_would_do_nothing_is_refused() {
    let desk = Desk::new();
    desk.refuses("generate --scale 8", "--scale does not apply");
    desk.refuses("generate --players -f markdown", "--players does not apply");
    desk.refuses("generate --style art -f svg", "--style does not apply");
    desk.refuses("generate --map a.txt --roll", "cannot be used with");
    desk.refuses("generate -n 2 -f svg", "holds one level");
}

#[test]
fn the_exit_status_tells_a_refusal_from_a_bad_command_line() {
    let desk = Desk::new();
    let lines = ["--help", "generate -a nope", "generate --nope"];
    assert_eq!(
        lines.map(|line| desk.run(line).status.code()),
        [0, 1, 2].map(Some)
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for command in [
        "generate",
        "generate -f json",
        "solve -f json",
        "stats -f csv",
    ] {
        let desk = Desk::new();
        let mut command = desk.command(&format!("{command} --size 15x15 -s 1 -n 1000000000"));
        let piped = command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
    }
}

#[test]
fn count_takes_the_seeds_upward_in_order() {
    let desk = Desk::new();
    let one = |seed: &str| desk.printed(&format!("generate --roll --size 20x16 -s {seed}"));
    assert_eq!(one("5 -n 3"), ["5", "6", "7"].map(one).join("\n"));
    desk.printed("generate --size 20x16 -s 5 -n 2 -o map.svg");
    assert_eq!(desk.files(), ["map-5.svg", "map-6.svg"]);
}

#[test]
fn a_barren_seed_is_left_out_of_a_batch_with_a_remark() {
    let (desk, batch) = (
        Desk::new(),
        "-a cave --size 15x15 --set rock=68 -s 3 -n 200",
    );
    let levels = desk.objects(&format!("stats {batch} -f json")).len();
    assert!((1..200).contains(&levels));
    let remark = format!("left out {} of 200 seeds", 200 - levels);
    for command in ["generate", "solve"] {
        let output = desk.run(&format!("{command} {batch} -f json"));
        assert!(output.status.success(), "{output:?}");
        assert_eq!(
            String::from_utf8_lossy(&output.stdout).lines().count(),
            levels
        );
        assert!(String::from_utf8_lossy(&output.stderr).contains(&remark));
        desk.refuses(&format!("{command} -a cave --set rock=100 -n 99"), "rock");
    }
    let summary = desk.printed(&format!("solve {batch}"));
    assert!(summary.contains(&format!("{levels} of {levels} found")));
}

#[test]
fn no_name_reaches_the_terminal_as_an_escape_code() {
    let (desk, name) = (Desk::new(), "a\u{1b}[2J\u{9b}b\u{202e}");
    let replay = include_str!("../fixtures/race-v1.json");
    let mut replay: serde_json::Value = serde_json::from_str(replay).unwrap();
    replay["data"]["summary"]["names"][0] = name.into();
    desk.write("race.json", replay.to_string());
    for line in [
        "replay race.json",
        "replay ?",
        "replay x ?",
        "generate -a ?",
    ] {
        let output = desk.run(&line.replace('?', name));
        let shown = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            !shown.is_empty() && !shown.contains(['\u{1b}', '\u{9b}']),
            "{shown:?}"
        );
    }
    let mut shown = Vec::new();
    let mut terminal = darkways::cli::terminal::Plain::new(&mut shown);
    for byte in format!("é{name}\n").bytes() {
        terminal.write_all(&[byte]).unwrap();
    }
    assert_eq!(shown, "éa\\u{1b}[2J\\u{9b}b\\u{202e}\n".as_bytes());
}

#[test]
fn a_fresh_seed_is_reported_and_gives_the_same_level_again() {
    let desk = Desk::new();
    let first = desk.run("generate");
    let remark = String::from_utf8(first.stderr).unwrap();
    let seed = remark.split(' ').nth(2).unwrap();
    assert_eq!(
        desk.printed(&format!("generate -s {seed}")).as_bytes(),
        first.stdout
    );
}

#[test]
fn a_level_in_json_agrees_with_its_text_and_its_code() {
    let (desk, level) = (
        Desk::new(),
        "-a cave --size 30x20 -s 18446744073709551615 --set rock=40",
    );
    let record = desk.objects(&format!("generate {level} -f json")).remove(0);
    let facts = ["version", "algorithm", "seed", "width", "height"].map(|key| &record[key]);
    assert_eq!(
        json!(facts),
        json!([1, "cave", "18446744073709551615", 30, 20])
    );
    assert_eq!(record["knobs"]["rock"], 40);

    let mut rows: Vec<String> = serde_json::from_value(record["rows"].clone()).unwrap();
    for (key, marker) in [("start", "@"), ("flame", "*")] {
        let [x, y]: [usize; 2] = serde_json::from_value(record[key].clone()).unwrap();
        rows[y].replace_range(x..=x, marker);
    }
    for level in [
        level,
        &format!("--code {}", record["code"].as_str().unwrap()),
    ] {
        assert_eq!(
            desk.printed(&format!("generate {level}")),
            rows.join("\n") + "\n"
        );
    }
}

#[test]
fn a_run_in_json_is_a_walk_from_the_start_to_the_flame() {
    let desk = Desk::new();
    let level = desk.objects("generate -s 3 -f json").remove(0);
    let run = desk.objects("solve -s 3 -f json").remove(0);
    let facts = ["seed", "brain", "solved"].map(|key| &run[key]);
    assert_eq!(json!(facts), json!(["3", "believable", true]));
    let path: Vec<Pos> = serde_json::from_value(run["path"].clone()).unwrap();
    assert!(path.windows(2).all(|step| step[0].manhattan(step[1]) == 1));
    assert_eq!(
        json!([path[0], path.last()]),
        json!([level["start"], level["flame"]])
    );
    assert_eq!(run["steps"], path.len() - 1);
    assert_eq!(run["steps"], run["times_ms"].as_array().unwrap().len());
    assert_eq!(
        run["shortest"],
        desk.objects("solve -s 3 -f json -b optimal")[0]["steps"]
    );
}

#[test]
fn solve_says_when_the_flame_cannot_be_reached() {
    let desk = Desk::new();
    desk.write("apart.txt", "@.#.*");
    assert!(
        desk.printed("solve --map apart.txt")
            .contains("the Flame cannot be reached")
    );
    let run = desk.objects("solve --map apart.txt -f json").remove(0);
    assert_eq!(
        json!([run["solved"], run["shortest"]]),
        json!([false, null])
    );
}

#[test]
fn every_listed_knob_and_preset_is_accepted() {
    let desk = Desk::new();
    let listed = desk.objects("algorithms -f json");
    assert_eq!(listed.len(), GENERATORS.len());
    for generator in listed {
        let generate = format!("generate -s 1 -a {}", generator["name"].as_str().unwrap());
        let mut spelled_out = generate.clone() + " --set";
        for knob in generator["knobs"].as_array().unwrap() {
            spelled_out += &format!(" {}={}", knob["key"].as_str().unwrap(), knob["default"]);
        }
        assert_eq!(desk.printed(&spelled_out), desk.printed(&generate));
        for preset in generator["presets"].as_array().unwrap() {
            desk.printed(&format!(
                "{generate} --preset {}",
                preset["name"].as_str().unwrap()
            ));
        }
    }
}

#[test]
fn completions_know_the_commands_and_their_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = Desk::new().printed(&format!("completions {shell}"));
        for word in [
            "generate",
            "solve",
            "wall-follower",
            "uvtt",
            "nethack-rogue",
        ] {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
}
