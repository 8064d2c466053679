//! What light does to the world, and what hunts it.

use darkways::{
    dungeon::{Dir, Pos},
    rules::{Brazier, Event, Fires, HeadlessRound, Intent, Rulebook, Species, Temper, Ticks},
};

use super::{LIGHT, bites, descent, descent_by, hold, lantern, mind, wait, walk};

const RULES: Rulebook = Rulebook::CURRENT;

fn fires(table: &HeadlessRound) -> &Fires {
    table.round().standing(0).unwrap().fires()
}

#[test]
fn a_brazier_costs_light_guards_and_warms_and_burns_only_once() {
    let mut table = descent(&["@B..........*"]);
    wait(&mut table, 50);
    let before = lantern(&table).left();
    table.tick(Intent::Kindle);
    assert!(lantern(&table).left() < before - RULES.kindle_cost + Ticks(20));
    hold(&mut table, Intent::Rest, RULES.brazier_time);
    assert_eq!(
        (lantern(&table).share() * 100.0).round() as u64,
        RULES.refuge_fill
    );
    assert_eq!(fires(&table).braziers()[0].1, Brazier::Spent);
    assert_eq!(table.tick(Intent::Kindle), []);

    for (first, bitten) in [(Intent::Rest, true), (Intent::Kindle, false)] {
        let mut table = descent(&["B@...H......*"]);
        table.tick(first);
        assert_eq!(bites(&wait(&mut table, 5)) > 0, bitten);
    }
}

#[test]
fn no_fire_takes_the_last_of_the_light() {
    let mut table = descent(&["@B..........*"]);
    hold(&mut table, Intent::Rest, LIGHT - Ticks::seconds(1));
    for intent in [Intent::Kindle, Intent::Throw] {
        assert!(!(table.tick(intent).iter()).any(|it| matches!(it, Event::Spent { .. })));
    }
}

#[test]
fn a_tangle_is_slow_to_wade_and_burns_as_one() {
    let steps = |first| {
        let mut table = descent(&["@www.....w..*"]);
        table.tick(first);
        walk(&mut table, Dir::East, 6);
        (
            table.lineup.entrants[0].body.steps(),
            fires(&table).tangles().len(),
        )
    };
    assert_eq!([Intent::Rest, Intent::Kindle].map(steps), [(1, 4), (6, 1)]);
}

#[test]
fn a_thrown_ember_shows_what_lies_ahead_and_lights_what_it_hits() {
    let mut table = descent(&[".@.....B...........*"]);
    let far = Pos::new(14, 1);
    walk(&mut table, Dir::East, 1);
    assert_eq!(table.lineup.entrants[0].knowledge.tile(far), None);
    table.tick(Intent::Throw);
    assert!(table.lineup.entrants[0].knowledge.tile(far).is_some());
    assert_eq!(Vec::from_iter(fires(&table).refuges()), [Pos::new(8, 1)]);
}

#[test]
fn an_ember_lures_a_moth_onto_a_hound_which_then_lets_pot_by() {
    let passing = |throws| {
        let mut table = descent(&["@.......H.M.....*"]);
        table.tick(Intent::Shade);
        walk(&mut table, Dir::East, 1);
        table.tick(if throws { Intent::Throw } else { Intent::Rest });
        wait(&mut table, 8);
        let temper = table.round().creatures()[0].temper();
        (temper, bites(&walk(&mut table, Dir::East, 10)))
    };
    assert_eq!(
        [false, true].map(passing),
        [(Temper::Asleep, 1), (Temper::Puzzled, 0)]
    );
}

#[test]
fn the_snuffer_comes_through_rock_for_a_failing_light_and_leaves_a_fed_one() {
    let rows = ["############h@.*"];
    let mut table = descent_by(RULES, &rows);
    wait(&mut table, 60 * (100 - RULES.snuffer_comes) / 100 - 1);
    assert!(table.round().creatures().is_empty());
    wait(&mut table, 2);
    assert_eq!(table.round().creatures()[0].species(), Species::Snuffer);

    let mut fed = table.clone();
    walk(&mut fed, Dir::West, 1);
    assert!(fed.round().creatures().is_empty() && lantern(&fed).share() > 0.99);
    let mut decoyed = table.clone();
    decoyed.tick(Intent::Throw);
    assert_eq!(
        [&mut table, &mut decoyed].map(|it| bites(&wait(it, 4))),
        [1, 0]
    );
}

#[test]
fn the_ai_burns_its_way_and_kindles_only_when_it_is_low() {
    let kindled = |waited| {
        let mut table = descent(&["@..B...www................................*"]);
        wait(&mut table, waited);
        table.hand_over(0, mind(&table, 1));
        assert!(table.play_out().ending().unwrap().is_arrival());
        assert!(fires(&table).tangles().is_empty());
        fires(&table).braziers()[0].1 != Brazier::Cold
    };
    assert_eq!([0, 50].map(kindled), [false, true]);
}

#[test]
fn the_released_rules_have_no_ember_to_throw() {
    let mut table = descent_by(Rulebook::RELEASED, &["@.....*"]);
    table.tick(Intent::Throw);
    assert_eq!(fires(&table).ember(), None);
}
