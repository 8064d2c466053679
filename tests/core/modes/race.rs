use darkways::{
    dice::Seed,
    dungeon::{Dir, Distances, Size},
    explore::{BrainKind, Persona},
    rules::{
        Adventure, Difficulty, Ending, Event, Game, HeadlessRound, Heat, Intent, Length, Lineup,
        Mind, Name, NoCode, Pace, Pilot, Race, Replay, RulesId, Setup, Sought, Thing, Ticks, Trend,
        Trial, Unfit,
    },
};
use serde_json::Value;

use super::{course, played, wait, walk};

fn race(seed: u64, length: Length, difficulty: Difficulty) -> Race {
    Race::new(Name::new("First"), Seed(seed), length, difficulty)
}

fn duel(rows: &[&str], rival: Option<u64>) -> HeadlessRound {
    let setup = course(rows, Ticks::seconds(30));
    let mind = |seed| Mind::new(BrainKind::Believable, Seed(seed), &setup.level).into();
    let rival = (Name::default(), rival.map_or(Pilot::Player, mind));
    HeadlessRound::new(Lineup::new(
        setup,
        (Name::default(), Pilot::Player),
        vec![rival],
    ))
}

fn scores(table: &HeadlessRound) -> [u32; 2] {
    [0, 1].map(|seat| table.round().standing(seat).unwrap().score())
}

fn steps(race: &Race, seat: usize) -> usize {
    race.legs().iter().map(|leg| leg.trails[seat].steps()).sum()
}

#[test]
fn the_stairs_take_the_key_and_a_dead_heat_pays_both() {
    let mut table = duel(&["@c*k"], None);
    let events = walk(&mut table, Dir::East, 2);
    let at = table.round().level().flame;
    assert!(events.contains(&Event::NeedsKey {
        seat: 0,
        at,
        key: None
    }));
    assert_eq!((scores(&table), table.round().ending()), ([10, 10], None));
    walk(&mut table, Dir::East, 1);
    assert_eq!(scores(&table), [510, 510]);
    let events = walk(&mut table, Dir::West, 5);
    assert_eq!(scores(&table), [1510, 1510]);
    assert_eq!(events.last(), Some(&Event::Ended(Ending::DeadHeat)));
    assert_eq!(
        table.round().now(),
        Ticks(19),
        "the clock stands once the round is over"
    );
}

#[test]
fn the_rival_takes_its_own_copy_and_goes_for_crystals_that_it_passes() {
    let mut table = duel(&["@....k....*", "##c########"], Some(1));
    assert_eq!(table.play_out().ending(), Some(Ending::Reached(1)));
    assert_eq!(scores(&table), [0, 1510]);
    let map = table.round().level().size().rect();
    assert_eq!(
        [0, 1].map(|seat| table.round().things(seat, map).count()),
        [2, 0]
    );
}

#[test]
fn the_rival_never_sees_through_fog() {
    let mut north_first = 0;
    for seed in 0..20 {
        let first_steps = |top, bottom| {
            let mut table = duel(
                &[
                    top, ".######", ".######", "@.....*", ".######", ".######", bottom,
                ],
                Some(seed),
            );
            // Either key feels just as warm from the start, and only a step tells them apart.
            while table.lineup.entrants[1].body.steps() < 1 {
                table.tick(Intent::Rest);
            }
            table.lineup.entrants[1].body.clone()
        };
        let body = first_steps("......k", ".......");
        assert_eq!(body, first_steps(".......", "......k"), "seed {seed}");
        north_first += u32::from(body.facing() == Dir::North);
    }
    assert!((1..20).contains(&north_first));
}

#[test]
fn both_racers_feel_the_key_and_then_the_stairs() {
    let mut table = duel(&["*.@.................k"], None);
    let felt = |table: &HeadlessRound| {
        let [own, rivals] =
            [0, 1].map(|seat| table.round().warmth(&table.lineup.entrants[seat].body));
        assert_eq!(own, rivals);
        own.map(|it| (it.of, it.heat, it.trend)).unwrap()
    };
    assert_eq!(felt(&table), (Sought::Key, Heat::Cold, None));
    for (dir, steps, of, heat, trend) in [
        (Dir::West, 1, Sought::Key, Heat::Cold, Trend::Colder),
        (Dir::East, 3, Sought::Key, Heat::Cool, Trend::Warmer),
        (Dir::East, 6, Sought::Key, Heat::Warm, Trend::Warmer),
        (Dir::East, 5, Sought::Key, Heat::Hot, Trend::Warmer),
        (Dir::East, 5, Sought::Stairs, Heat::Cold, Trend::Colder),
        (Dir::West, 15, Sought::Stairs, Heat::Hot, Trend::Warmer),
    ] {
        walk(&mut table, dir, steps);
        assert_eq!(felt(&table), (of, heat, Some(trend)));
    }
}

#[test]
fn the_rival_is_quicker_for_the_cue() {
    let time = |seed, warmth| {
        let lineup = race(seed, Length::Long, Difficulty::Hard).lineup();
        let mut setup = Setup::clone(lineup.round.setup().unwrap());
        setup.rules.warmth = warmth;
        let rival = (Name::default(), lineup.entrants[1].pilot.clone());
        let mut table = HeadlessRound::new(Lineup::new(setup, rival, Vec::new()));
        table.play_out().now().0
    };
    let [with, without] = [true, false].map(|on| (0..40).map(|seed| time(seed, on)).sum::<u64>());
    assert!(with * 10 < without * 9, "{with} against {without}");
}

#[test]
fn a_minute_holds_about_three_rounds_and_a_lone_run_takes_about_half_of_one() {
    let (mut rounds, mut alone) = (0, Ticks(0));
    for seed in 0..20 {
        let race = played(race(seed, Length::Short, Difficulty::Normal), Pace::NATURAL);
        rounds += (race.legs().iter().filter(|leg| leg.ending.is_arrival())).count();
        alone += played(Trial::new(Name::default(), Seed(seed)), Pace::NATURAL).legs()[0].time();
    }
    assert!((52..=76).contains(&rounds), "{rounds} in 20 minutes");
    let about = Ticks::seconds(20 * 22)..Ticks::seconds(20 * 36);
    assert!(about.contains(&alone), "20 runs in {alone}");
}

#[test]
fn each_rival_is_one_of_the_explorers_characters() {
    let mut met = Difficulty::ALL.map(|difficulty| {
        let race = race(1, Length::Short, difficulty);
        let (rival, seated) = (race.summary().rival().unwrap(), &race.lineup().entrants[1]);
        let persona = rival.persona.unwrap();
        assert_eq!(
            [&rival.name, &seated.name].map(Name::as_str),
            [persona.title(); 2]
        );
        let character = seated.pilot.mind().unwrap().brain().character();
        assert_eq!(character, Some(persona.character()));
        persona
    });
    met.sort();
    assert_eq!(met, Persona::ALL);
}

#[test]
fn a_released_ghost_is_raced_by_the_released_rules_to_the_end() {
    let file = serde_json::from_str::<Value>(include_str!("../../fixtures/trial-v1.json"));
    let recording: Replay = serde_json::from_value(file.unwrap()["data"].take()).unwrap();
    let race = Race::against_ghost(Name::default(), &recording).unwrap();
    let lineup = race.lineup();
    assert_eq!(lineup.round.warmth(&lineup.entrants[0].body), None);
    let replay = played(race, Pace::NATURAL).replay().unwrap();
    assert!(replay.legs().len() > 1 && replay.summary().rules == RulesId::RELEASED);
    for level in replay.legs().iter().map(|leg| leg.level()) {
        assert_eq!((level.size(), level.setting()), (Size::new(47, 33), None));
    }
    assert_eq!(replay.code(), Err(NoCode::OtherVersion));
}

#[test]
fn a_race_lasts_exactly_its_length_and_nobody_beats_the_speed_limit() {
    for length in Length::ALL {
        let race = played(race(3, length, Difficulty::Hard), Pace(0));
        let summary = race.summary();
        let unused = length.time() - summary.time;
        assert!(summary.time <= length.time() && unused < Ticks::seconds(4));
        let total = |seat: usize| race.legs().iter().map(|leg| leg.scores[seat]).sum::<u32>();
        assert_eq!(summary.scores, [total(0), total(1)]);
        for leg in race.legs() {
            let most = leg.time().0.div_ceil(Ticks::STEP.0) as usize;
            assert!(leg.trails.iter().all(|trail| trail.steps() <= most));
        }
        assert!(race.replay().is_some() && !summary.assisted);
    }
}

#[test]
fn every_course_has_one_far_key_and_stairs_within_reach() {
    for seed in 0..300 {
        let lineup = race(seed, Length::Short, Difficulty::Easy).lineup();
        let (setup, level) = (lineup.round.setup().unwrap(), lineup.round.level());
        let from_start = Distances::measure(&level.tiles, level.start);
        let keys = setup
            .things
            .iter()
            .filter(|(_, thing)| *thing == Thing::Key);
        let [&(key, _)] = keys.collect::<Vec<_>>()[..] else {
            panic!("seed {seed} has not just one key")
        };
        let from_key = Distances::measure(&level.tiles, key);
        let legs = [level.start, level.flame].map(|pos| from_key.to(pos));
        assert!(legs.iter().all(|&steps| steps >= Some(25)), "seed {seed}");
        let mut spots = setup
            .things
            .iter()
            .map(|&(pos, _)| pos)
            .chain([level.flame]);
        assert!(spots.all(|pos| from_start.to(pos) > Some(0)), "seed {seed}");
    }
}

#[test]
fn harder_rivals_cover_more_ground() {
    let [easy, normal, hard] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]
        .map(|difficulty| steps(&played(race(1, Length::Long, difficulty), Pace::NATURAL), 1));
    assert!(
        easy * 11 < normal * 10 && normal * 11 < hard * 10,
        "{easy} {normal} {hard}"
    );
}

#[test]
fn the_pacer_keeps_to_the_pace_of_quick_and_slow_players() {
    let [quick, slow] = [Pace(20), Pace(260)].map(|pace| {
        let race = played(race(2, Length::Long, Difficulty::Pacer), pace);
        let [own, pacers] = [0, 1].map(|seat| steps(&race, seat));
        assert!(
            own.abs_diff(pacers) * 8 < own,
            "{pace:?}: {own} against {pacers}"
        );
        pacers
    });
    assert!(slow * 4 < quick * 3, "{slow} {quick}");
}

#[test]
fn a_ghost_retraces_its_recording_and_the_ai_carries_on_from_there() {
    let recorded = played(race(4, Length::Long, Difficulty::Normal), Pace::NATURAL);
    let mut haunted =
        Race::against_ghost(Name::new("Second"), &recorded.replay().unwrap()).unwrap();
    while !haunted.is_over() {
        haunted.finish_round(HeadlessRound::new(haunted.lineup()).play_out());
    }
    assert_eq!(haunted.summary().names[1].as_str(), "Ghost of First");
    let (_, whole_rounds) = haunted.legs().split_last().unwrap();
    assert!(!whole_rounds.is_empty());
    for (then, now) in recorded.legs().iter().zip(whole_rounds) {
        assert_eq!(then.level(), now.level());
        assert!(
            now.trails[1]
                .dirs()
                .take(then.trails[0].steps())
                .eq(then.trails[0].dirs())
        );
        assert_eq!(now.ending, Ending::Reached(1));
    }
}

#[test]
fn an_abandoned_race_leaves_no_replay_and_an_adventure_no_ghost() {
    let mut race = race(1, Length::Short, Difficulty::Easy);
    let mut table = HeadlessRound::new(race.lineup());
    wait(&mut table, 1);
    race.finish_round(table.round());
    assert!(race.is_over() && race.replay().is_none());

    let mut run = Adventure::new(Name::default(), Seed(1));
    run.finish_round(&run.lineup().round);
    let refusal = Race::against_ghost(Name::default(), &run.replay().unwrap());
    assert_eq!(refusal.err(), Some(Unfit::Adventure));
}

#[test]
fn a_name_is_one_short_visible_line() {
    assert_eq!(Name::new("  Two\r\n\u{1b}words ").as_str(), "Two words");
    assert_eq!(Name::new(" \t"), Name::default());
    assert_eq!(
        Name::new(&"é".repeat(99)).as_str().chars().count(),
        Name::LONGEST
    );
}
