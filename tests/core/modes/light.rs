//! The light, and the things that Pot finds.

use darkways::{
    dungeon::{Dir, KeyKind, Pos},
    rules::{Ending, Event, HeadlessRound, Intent, Lesson, Ticks},
};

use super::{EMBER, LIGHT, descent, lantern, mind, wait, walk};

fn sight(table: &HeadlessRound) -> i32 {
    table.lineup.entrants[0].body.sight.radius()
}

#[test]
fn the_light_burns_down_and_sight_shrinks_until_it_goes_out() {
    let mut table = descent(&["@#*"]);
    let (mut sights, mut warnings) = (vec![sight(&table)], 0);
    while table.round().ending().is_none() {
        warnings += u32::from(
            table
                .tick(Intent::Rest)
                .contains(&Event::LightLow { seat: 0 }),
        );
        sights.push(sight(&table));
    }
    sights.dedup();
    assert_eq!((sights, warnings), (vec![9, 8, 7, 6, 5, 4, 3], 1));
    assert_eq!(
        (table.round().ending(), table.round().now()),
        (Some(Ending::LightOut), LIGHT)
    );
}

#[test]
fn a_shaded_light_shows_little_and_lasts_half_as_long_again() {
    let mut table = descent(&["@#*"]);
    table.tick(Intent::Shade);
    assert_eq!(sight(&table), 2);
    assert_eq!(table.play_out().now(), Ticks::seconds(90));
}

#[test]
fn an_ember_feeds_the_light_up_to_full() {
    let mut table = descent(&["@ee#*"]);
    wait(&mut table, 15);
    walk(&mut table, Dir::East, 1);
    assert_eq!(lantern(&table).left(), LIGHT - table.round().now() + EMBER);
    walk(&mut table, Dir::East, 1);
    assert_eq!(lantern(&table).left(), LIGHT - Ticks::STEP);
}

#[test]
fn a_map_scrap_shows_the_way_to_the_key_or_else_the_flame() {
    for (middle, shown, hidden) in [("L..b", 12, 1), ("....", 1, 12)] {
        let bottom = format!("*.......{middle}");
        let mut table = descent(&["#####@s#####", "######.#####", "######.#####", &bottom]);
        walk(&mut table, Dir::East, 1);
        let knows = |x| {
            table.lineup.entrants[0]
                .knowledge
                .is_walkable(Pos::new(x, 4))
        };
        assert!(knows(shown) && !knows(hidden), "{bottom}");
    }
}

#[test]
fn a_flare_shows_far_and_spares_the_light_for_ten_seconds() {
    let mut table = descent(&["@f..............*"]);
    table.tick(Intent::Shade);
    table.tick(Intent::Step(Dir::East));
    let left = lantern(&table).left();
    assert!(table.lineup.entrants[0].knowledge.goal().is_some());
    wait(&mut table, 9);
    assert_eq!(lantern(&table).left(), left);
    wait(&mut table, 2);
    assert!(lantern(&table).left() < left && sight(&table) == 9);
}

#[test]
fn a_magnet_pulls_near_embers_and_keys_through_rock() {
    let mut table = descent(&["@m#ebf###eL*"]);
    walk(&mut table, Dir::East, 1);
    let left = table.round().things(0, table.round().level().size().rect());
    assert_eq!(left.map(|(pos, _)| pos.x).collect::<Vec<_>>(), [6, 10]);
    assert!(table.lineup.entrants[0].body.keys().has(KeyKind::Brass));
}

#[test]
fn a_rule_is_taught_when_it_comes_into_view_and_not_through_a_wall() {
    let mut events = wait(&mut descent(&["e@#m*"]), 59);
    events.retain(|event| matches!(event, Event::Lesson(_)));
    assert_eq!(
        events,
        [Lesson::Light, Lesson::Ember, Lesson::Shade].map(Event::Lesson)
    );
}

#[test]
fn the_ai_goes_out_of_its_way_for_an_ember_only_when_it_needs_one() {
    for (burnt, is_left) in [(0, true), (50, false)] {
        let mut table = descent(&["e.....@...............*"]);
        wait(&mut table, burnt);
        table.hand_over(0, mind(&table, 1));
        let round = table.play_out();
        assert_eq!(round.ending(), Some(Ending::Reached(0)));
        assert_eq!(
            round.things(0, round.level().size().rect()).count(),
            usize::from(is_left)
        );
    }
}
