use std::{fs, process::Command};

use darkways::dungeon::{Dir, Pos, Size};

const ARM: i32 = 10;
const CENTRE: Pos = Pos::new(ARM + 1, ARM + 1);
const RUNS: usize = 1500;

/// The survey: a heading, then the chances of north, east, south and west.
const SURVEY: [(Dir, [f64; 4]); 16] = [
    (Dir::North, [0.0, 0.6800, 0.0, 0.3200]),
    (Dir::North, [0.5634, 0.4366, 0.0, 0.0]),
    (Dir::North, [0.5362, 0.0, 0.0, 0.4638]),
    (Dir::North, [0.4783, 0.3043, 0.0, 0.2174]),
    (Dir::East, [0.4286, 0.0, 0.5714, 0.0]),
    (Dir::East, [0.0, 0.5811, 0.4189, 0.0]),
    (Dir::East, [0.4648, 0.5352, 0.0, 0.0]),
    (Dir::East, [0.2714, 0.5143, 0.2143, 0.0]),
    (Dir::South, [0.0, 0.4930, 0.0, 0.5070]),
    (Dir::South, [0.0, 0.0, 0.5429, 0.4571]),
    (Dir::South, [0.0, 0.4110, 0.5890, 0.0]),
    (Dir::South, [0.0, 0.1549, 0.5352, 0.3099]),
    (Dir::West, [0.6712, 0.0, 0.3288, 0.0]),
    (Dir::West, [0.5429, 0.0, 0.0, 0.4571]),
    (Dir::West, [0.0, 0.0, 0.4865, 0.5135]),
    (Dir::West, [0.3881, 0.0, 0.1791, 0.4328]),
];

fn along(dir: Dir, steps: i32) -> Pos {
    let (dx, dy) = dir.delta();
    CENTRE.offset(dx * steps, dy * steps)
}

/// A fork whose arms run out of sight, with the Flame at the end of one.
fn fork_map(heading: Dir, ways_on: &[Dir]) -> String {
    let side = 2 * ARM + 3;
    let symbol = |pos| match pos {
        _ if pos == along(heading.back(), 3) => '@',
        _ if pos == along(ways_on[0], ARM) => '*',
        _ if (0..3).any(|n| pos == along(heading.back(), n)) => ',',
        _ if (ways_on.iter()).any(|&dir| (1..=ARM).any(|n| pos == along(dir, n))) => ',',
        _ => '#',
    };
    let tiles: Vec<char> = Size::new(side, side)
        .rect()
        .positions()
        .map(symbol)
        .collect();
    let rows = tiles.chunks(side as usize).map(String::from_iter);
    rows.collect::<Vec<_>>().join("\n")
}

#[test]
fn choices_at_all_sixteen_forks_match_the_survey() {
    #[derive(serde::Deserialize)]
    struct Run {
        path: Vec<Pos>,
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("fork.txt");
    for (nth, (heading, odds)) in SURVEY.into_iter().enumerate() {
        let mut ways_on = Dir::ALL.to_vec();
        ways_on.retain(|&dir| odds[dir as usize] > 0.0);
        fs::write(&file, fork_map(heading, &ways_on)).unwrap();
        let output = Command::new(env!("CARGO_BIN_EXE_darkways"))
            .args(["solve", "--format", "json", "--count", &RUNS.to_string()])
            .args(["--seed", &(nth * RUNS).to_string(), "--map"])
            .arg(&file)
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");

        let mut taken = [0.0; 4];
        for run in serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Run>() {
            taken[CENTRE.dir_to(run.unwrap().path[4]).unwrap() as usize] += 1.0 / RUNS as f64;
        }
        for (share, chance) in taken.into_iter().zip(odds) {
            let error = (chance * (1.0 - chance) / RUNS as f64).sqrt();
            assert!(
                (share - chance).abs() <= 3.5 * error,
                "heading {heading:?}: took {taken:?} against {odds:?}"
            );
        }
    }
}
