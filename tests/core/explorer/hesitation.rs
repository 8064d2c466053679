use darkways::{
    dungeon::{Level, Pos},
    explore::BrainKind,
    rules::{Run, Ticks},
};

use super::{dug, hall, rolled_levels, room, run};

/// A hall with a corner at (20, 1), a door at (20, 15), and beyond that a room with no way on.
fn tour() -> Level {
    let door = (darkways::dungeon::Tile::Door, [20, 15, 20, 15]);
    let (east, south) = (hall([1, 1, 20, 1]), hall([20, 1, 20, 14]));
    let blocks = [
        east,
        south,
        door,
        room([14, 16, 26, 40]),
        hall([1, 40, 1, 40]),
    ];
    dug(&blocks, (1, 1), (1, 40))
}

fn in_steps(time: Ticks) -> f64 {
    time.0 as f64 / Ticks::STEP.0 as f64
}

/// The time of the first step away from `pos`, in plain steps, for each of many seeds, sorted.
fn times_leaving(level: &Level, pos: Pos) -> Vec<f64> {
    let time = |run: Run| {
        let nth = run.trail.positions().position(|at| at == pos)?;
        run.times.get(nth).copied().map(in_steps)
    };
    let runs = (0..300).map(|seed| run(level, BrainKind::Believable, seed));
    let mut times: Vec<f64> = runs.filter_map(time).collect();
    times.sort_by(f64::total_cmp);
    times
}

fn median_leaving(level: &Level, x: i32, y: i32) -> f64 {
    let times = times_leaving(level, Pos::new(x, y));
    times[times.len() / 2]
}

#[test]
fn it_hesitates_where_people_do_and_for_as_long() {
    let level = tour();
    assert!((4.0..=6.0).contains(&median_leaving(&level, 1, 1)), "first");
    assert_eq!(median_leaving(&level, 8, 1), 1.0, "plain");
    assert_eq!(median_leaving(&level, 20, 1), 1.0, "corner");
    assert!(
        (1.8..=2.2).contains(&median_leaving(&level, 20, 15)),
        "room"
    );

    // The hall that it must first try bends out of sight and then stops.
    let blocks = [hall([1, 1, 40, 1]), hall([40, 1, 40, 3])];
    let dead_end = dug(&blocks, (28, 1), (1, 1));
    assert!(
        (2.3..=2.7).contains(&median_leaving(&dead_end, 40, 1)),
        "back"
    );
}

#[test]
fn pauses_spread_log_normally() {
    let times = times_leaving(&tour(), Pos::new(1, 1));
    let logs: Vec<f64> = times.into_iter().map(f64::ln).collect();
    let moment = |about: f64, power| {
        logs.iter()
            .map(|log| (log - about).powi(power))
            .sum::<f64>()
            / logs.len() as f64
    };
    let mean = moment(0.0, 1);
    let spread = moment(mean, 2).sqrt();
    let skew = moment(mean, 3) / spread.powi(3);
    assert!((0.25..0.36).contains(&spread), "{spread}");
    assert!(skew.abs() < 0.4, "{skew}");
}

#[test]
fn each_seed_keeps_a_pace_of_its_own() {
    // A comb whose teeth bend out of sight, so that there are hundreds of pauses in a run.
    let mut blocks = vec![hall([1, 1, 900, 1]), hall([900, 4, 900, 4])];
    for x in (4..890).step_by(4) {
        blocks.extend([hall([x, 1, x, 3]), hall([x, 3, x + 1, 3])]);
    }
    let level = dug(&blocks, (1, 1), (900, 4));
    let halves = |seed| {
        let mut times = run(&level, BrainKind::Believable, seed).times;
        times.retain(|&time| in_steps(time) > 1.2);
        let (early, late) = times.split_at(times.len() / 2);
        [early, late]
            .map(|half| half.iter().copied().map(in_steps).sum::<f64>() / half.len() as f64)
    };
    let mut paces: Vec<[f64; 2]> = (0..20).map(halves).collect();
    paces.sort_by(|a, b| a[0].total_cmp(&b[0]));
    let (quick, slow) = (paces[1], paces[18]);
    assert!(slow[1] > 1.15 * quick[1], "{quick:?} {slow:?}");
}

#[test]
fn nobody_outruns_a_player_and_only_the_believable_brain_pauses() {
    for (recipe, level) in rolled_levels(2) {
        for brain in BrainKind::ALL {
            let times = run(&level, brain, 0).times;
            assert!(times.iter().all(|&time| time >= Ticks::STEP), "{recipe}");
            let pauses = times.iter().any(|&time| time > Ticks::STEP);
            assert_eq!(pauses, brain == BrainKind::Believable, "{brain} {recipe}");
        }
    }
}
