//! The one walking rule, in plain exploring, the race and the adventure.

use darkways::{
    dungeon::{Dir, KeyKind, Pos, Tile},
    explore::Sight,
    rules::{Entrant, Event, HeadlessRound, Lineup, Name, Pilot},
};

use super::{LIGHT, course, descent, walk};

fn in_every_mode(rows: &[&str]) -> [HeadlessRound; 3] {
    let player = (Name::default(), Pilot::Player);
    let race = Lineup::new(course(rows, LIGHT), player.clone(), Vec::new());
    let plain = Lineup::exploring(race.round.level().clone(), Sight::default(), [player]);
    [
        HeadlessRound::new(plain),
        HeadlessRound::new(race),
        descent(rows),
    ]
}

/// What happened on the way, but for the steps themselves.
fn news(table: &mut HeadlessRound, dir: Dir, steps: u64) -> Vec<Event> {
    let mut events = walk(table, dir, steps);
    events.retain(|event| !matches!(event, Event::Lesson(_) | Event::Stepped { .. }));
    events
}

fn pot(table: &HeadlessRound) -> &Entrant {
    &table.lineup.entrants[0]
}

#[test]
fn a_lock_bars_the_way_until_its_key_is_fetched() {
    for mut table in in_every_mode(&["b@LL.*"]) {
        let (seat, key, level) = (0, KeyKind::Brass, table.round().level().clone());
        let [key_at, at, beyond] = [1, 3, 4].map(|x| Pos::new(x, 1));
        let holdings = |table: &HeadlessRound| {
            let body = &pot(table).body;
            [
                body.keys_lying(&level).count(),
                body.keys_in_hand(&level).count(),
            ]
        };
        let refused = Event::NeedsKey {
            seat,
            at,
            key: Some(key),
        };
        assert_eq!(news(&mut table, Dir::East, 3), [refused]);
        assert_eq!(holdings(&table), [1, 0]);

        let taken = Event::KeyTaken {
            seat,
            key,
            at: key_at,
        };
        assert_eq!(news(&mut table, Dir::West, 1), [taken]);
        assert_eq!(holdings(&table), [0, 1]);

        let opened = |at| Event::DoorOpened { seat, at };
        let unlocked = Event::Unlocked { seat, at, key };
        assert_eq!(
            news(&mut table, Dir::East, 4),
            [opened(at), unlocked, opened(beyond)]
        );
        assert_eq!(holdings(&table), [0, 0]);
    }
}

#[test]
fn a_secret_door_is_rock_until_it_is_pushed() {
    for mut table in in_every_mode(&["@?..*"]) {
        let (seat, at) = (0, Pos::new(2, 1));
        let belief = |table: &HeadlessRound| {
            let Entrant {
                body, knowledge, ..
            } = pot(table);
            (
                knowledge.tile(at),
                body.has_opened(at),
                knowledge.goal().is_some(),
            )
        };
        assert_eq!(belief(&table), (Some(Tile::Rock), false, false));
        assert_eq!(
            news(&mut table, Dir::East, 1),
            [
                Event::DoorOpened { seat, at },
                Event::SecretFound { seat, at }
            ]
        );
        walk(&mut table, Dir::West, 1);
        assert_eq!(belief(&table), (Some(Tile::SecretDoor), true, true));
    }
}
