use darkways::{
    dice::Seed,
    rules::{GameKind, Length, Rulebook, Summary, Ticks},
    store::{Board, open_replay},
};

use super::{empty_store, fixture};

fn sample(name: &str) -> Summary {
    open_replay(&fixture(name)).unwrap().summary().clone()
}

#[test]
fn descents_rank_by_depth_then_time_and_the_ais_come_last() {
    let (_folder, store) = empty_store();
    let runs = [
        (5, 300, false),
        (30, 100, true),
        (7, 900, false),
        (5, 200, false),
        (5, 200, false),
    ];
    let (mut places, mut order) = (Vec::new(), Vec::new());
    for (seed, (rounds, seconds, assisted)) in (0..).map(Seed).zip(runs) {
        let run = Summary {
            seed,
            rounds,
            time: Ticks::seconds(seconds),
            assisted,
            ..sample("adventure")
        };
        let (records, place) = store.add_record(&run, None).unwrap();
        places.push(place.unwrap());
        order = records
            .board(Board::Adventure)
            .map(|record| record.summary.seed.0)
            .collect();
    }
    assert_eq!((places, order), (vec![1, 2, 1, 2, 3], vec![2, 3, 4, 0, 1]));
}

#[test]
fn each_length_of_race_has_its_own_board_and_trials_have_none() {
    let (_folder, store) = empty_store();
    let place = |kind, score| {
        let game = Summary {
            kind,
            scores: vec![score, 0],
            ..sample("race")
        };
        store.add_record(&game, None).unwrap().1
    };
    let race = |length| GameKind::Race {
        length,
        difficulty: None,
    };
    assert_eq!(place(race(Length::Long), 9000), Some(1));
    assert_eq!(place(race(Length::Short), 500), Some(1));
    assert_eq!(place(race(Length::Short), 20), Some(2));
    assert_eq!(place(race(Length::Short), 1510), Some(1));
    assert_eq!(place(GameKind::Trial, 1510), None);
}

#[test]
fn games_by_other_rules_are_ranked_apart_and_listed_last() {
    let (_folder, store) = empty_store();
    let place = |rules, rounds| {
        let run = Summary {
            rules,
            rounds,
            ..sample("adventure")
        };
        store.add_record(&run, None).unwrap()
    };
    let (current, other) = (
        Rulebook::CURRENT.id(),
        serde_json::from_str("12345").unwrap(),
    );
    assert_eq!([place(other, 30).1, place(current, 4).1], [Some(1); 2]);
    let (records, second) = place(current, 2);
    let depths = records
        .board(Board::Adventure)
        .map(|record| record.summary.rounds);
    assert_eq!((second, depths.collect()), (Some(2), vec![4, 2, 30]));
}
