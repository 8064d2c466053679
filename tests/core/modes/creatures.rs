use darkways::{
    dungeon::{Dir, Pos},
    rules::{Ending, Event, HeadlessRound, Intent, Temper, Ticks},
};

use super::{BITE, LIGHT, bites, descent, hold, lantern, mind, wait, walk};

fn creature(table: &HeadlessRound) -> (Pos, Temper) {
    let creature = &table.round().creatures()[0];
    (creature.body().pos(), creature.temper())
}

/// What the first creature is and does over some seconds, with no repeats.
fn diary<T: PartialEq>(
    table: &mut HeadlessRound,
    seconds: u64,
    note: impl Fn((Pos, Temper)) -> T,
) -> Vec<T> {
    let mut notes = vec![note(creature(table))];
    for _ in 0..Ticks::seconds(seconds).0 {
        table.tick(Intent::Rest);
        notes.push(note(creature(table)));
    }
    notes.dedup();
    notes
}

#[test]
fn a_sentry_keeps_to_its_beat() {
    let columns = diary(&mut descent(&["@.S..T.*"]), 4, |(pos, _)| pos.x);
    assert_eq!(columns[..9], [3, 4, 5, 6, 5, 4, 3, 4, 5]);
}

#[test]
fn nobody_slips_through_a_sentry_and_a_touch_takes_one_bite() {
    for delay in 0..14 {
        let mut table = descent(&["@T........S.....#*"]);
        hold(&mut table, Intent::Rest, Ticks(delay));
        assert_eq!(
            bites(&walk(&mut table, Dir::East, 14)),
            1,
            "after {delay} ticks"
        );
        assert!(lantern(&table).is_safe());
        assert_eq!(lantern(&table).left(), LIGHT - table.round().now() - BITE);
    }
}

#[test]
fn a_hound_chases_what_it_sees_loses_the_trail_and_goes_home() {
    let mut table = descent(&[
        "H.....@.#*",
        "#######.##",
        "........##",
        ".#########",
        "........##",
    ]);
    table.tick(Intent::Rest);
    assert_eq!(creature(&table).1, Temper::Hunting);
    for (dir, steps) in [
        (Dir::East, 1),
        (Dir::South, 2),
        (Dir::West, 7),
        (Dir::South, 2),
        (Dir::East, 7),
    ] {
        assert_eq!(bites(&walk(&mut table, dir, steps)), 0);
    }
    let tempers = diary(&mut table, 12, |(_, temper)| temper);
    assert!(
        tempers.ends_with(&[Temper::Puzzled, Temper::Calm, Temper::Asleep]),
        "{tempers:?}"
    );
    assert_eq!(creature(&table).0, Pos::new(1, 1));
}

#[test]
fn a_hound_bites_whoever_stands_still_and_sleeps_through_a_shaded_light() {
    assert_eq!(bites(&wait(&mut descent(&["H....@*"]), 4)), 1);
    let mut table = descent(&["@.........*", "...........", ".....H....."]);
    table.tick(Intent::Shade);
    walk(&mut table, Dir::East, 9);
    assert_eq!(creature(&table).1, Temper::Asleep);
}

#[test]
fn a_moth_flies_at_an_open_light_and_leaves_a_shaded_one_be() {
    let rows = ["M..........@*"];
    assert_eq!(bites(&wait(&mut descent(&rows), 4)), 1);
    let mut table = descent(&rows);
    wait(&mut table, 1);
    assert_eq!(creature(&table).1, Temper::Hunting);
    table.tick(Intent::Shade);
    let events = [walk(&mut table, Dir::West, 11), wait(&mut table, 20)].concat();
    assert_eq!((bites(&events), creature(&table).1), (0, Temper::Calm));
}

#[test]
fn nothing_sees_through_a_wall_or_a_shut_door_or_passes_a_lock() {
    for rows in [["*@#H"], ["*@#M"], ["*@.+H"], ["*@LMb"], ["*@LHb"]] {
        let events = wait(&mut descent(&rows), 20);
        let stirred = events
            .iter()
            .any(|event| matches!(event, Event::Noticed { .. }));
        assert!(!stirred && bites(&events) == 0, "{rows:?}");
    }
}

#[test]
fn the_ai_gets_past_each_creature_unbitten_where_running_straight_would_not() {
    let floors: [&[&str]; 3] = [
        &["@...T..........S...*", "#########.##########"],
        &["@.............M....*"],
        &[
            "....................",
            "....................",
            "@..........H.......*",
        ],
    ];
    for rows in floors {
        let mut table = descent(rows);
        assert!(bites(&walk(&mut table, Dir::East, 19)) > 0, "{rows:?}");
        for seed in 0..12 {
            let mut table = descent(rows);
            hold(&mut table, Intent::Rest, Ticks(seed * 5));
            table.hand_over(0, mind(&table, seed));
            assert_eq!(bites(&wait(&mut table, 20)), 0, "{rows:?}, seed {seed}");
            assert_eq!(
                table.round().ending(),
                Some(Ending::Reached(0)),
                "{rows:?}, seed {seed}"
            );
        }
    }
}
