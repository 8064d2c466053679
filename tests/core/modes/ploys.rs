//! What the AI does with its light, and what it says of it.

use darkways::{
    dice::Seed,
    dungeon::Dir,
    rules::{Ending, Event, HeadlessRound, Narrator, Ploy, Rulebook, Thing, Ticks},
};

use super::{bites, descent, descent_by, keys, mind, wait, walk};

#[derive(Default)]
struct Diary {
    /// Each with the line that it said next, if any.
    ploys: Vec<(Ploy, String)>,
    events: Vec<Event>,
}

impl Diary {
    fn said_on(&self, wanted: Ploy) -> Option<&str> {
        let first = self.ploys.iter().find(|it| it.0 == wanted);
        first.map(|it| it.1.as_str())
    }
}

/// Lets the AI take a floor to its Flame.
fn played(mut table: HeadlessRound) -> Diary {
    let (mut mind, mut narrator) = (mind(&table, 1), Narrator::new(Seed(1)));
    let mut diary = Diary::default();
    while table.round().ending().is_none() {
        let (keys, now) = (keys(&table, &mut mind), table.round().now());
        let ploy = mind.ploy().filter(|it| it.1 == now);
        diary.ploys.extend(ploy.map(|it| (it.0, String::new())));
        diary.events.extend(table.tick(keys));
        // A reader with time for every line.
        let (knowledge, clock) = (
            &table.lineup.entrants[0].knowledge,
            Ticks::seconds(10 * now.0),
        );
        let line = narrator.listen(table.round(), &mind, knowledge, clock);
        if let Some((line, (_, said))) = line.zip(diary.ploys.last_mut().filter(|_| ploy.is_some()))
        {
            *said = line.into();
        }
    }
    assert_eq!(table.round().ending(), Some(Ending::Reached(0)));
    diary
}

#[test]
fn it_scouts_a_wide_dark_when_it_sees_little_and_never_a_passage() {
    let scouts = |breadth, waited| {
        let mut rows = vec![".".repeat(40); breadth];
        rows[breadth / 2] = format!("@{}*", ".".repeat(38));
        let short_sighted = Rulebook {
            waning: 100,
            snuffer_comes: 0,
            ..Rulebook::CURRENT
        };
        let mut table = descent_by(
            short_sighted,
            &Vec::from_iter(rows.iter().map(String::as_str)),
        );
        wait(&mut table, waited);
        played(table).said_on(Ploy::Scout).map(str::to_owned)
    };
    let line = scouts(15, 30).unwrap();
    assert!(
        ["ember", "throw", "see"]
            .iter()
            .any(|word| line.contains(word)),
        "{line}"
    );
    assert_eq!([scouts(15, 0), scouts(1, 30)], [None, None]);
}

#[test]
fn it_lures_a_moth_that_it_has_seen_onto_a_hound_in_its_way() {
    let passing = |rows: &[&str]| {
        let mut table = descent(rows);
        walk(&mut table, Dir::East, 1);
        played(table)
    };
    let lured = passing(&["@.......HM..........*"]);
    assert!(lured.said_on(Ploy::Lure).unwrap().contains("moth"));
    assert_eq!(bites(&lured.events), 0);
    let walled_off = passing(&["@.......H#M#", "########.###", "########...*"]);
    assert_eq!(walled_off.said_on(Ploy::Lure), None);
}

#[test]
fn it_burns_only_what_is_in_its_way() {
    let diary = played(descent(&["@..ww....*", "######w###"]));
    let burnt = diary
        .events
        .iter()
        .filter(|it| matches!(it, Event::Burnt { .. }));
    assert_eq!(burnt.count(), 2);
}

#[test]
fn it_pushes_a_cracked_wall_for_the_hoard_behind_unless_it_is_low() {
    let finds = |waited| {
        let mut table = descent(&[
            "@.......................*",
            "##?######################",
            "#...#####################",
            "#.h.#####################",
        ]);
        wait(&mut table, waited);
        let is_hoard = |it: &Event| {
            matches!(
                it,
                Event::Took {
                    thing: Thing::Heartfire,
                    ..
                }
            )
        };
        played(table).events.iter().any(is_hoard)
    };
    assert_eq!([0, 45].map(finds), [true, false]);
}
