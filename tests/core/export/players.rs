//! A players' version gives nothing away, in what it shows or in what it holds.

use darkways::{
    dungeon::{KeyKind, Level, Lock, Pos, PropKind, Tile},
    export::{Format, Options, Style, players_version},
};
use serde_json::Value;

use super::{Sample, drawn, for_players, written};
use crate::program::Desk;

/// Every kind of file that players can be given.
fn handouts(level: &Level) -> Vec<(Format, Vec<u8>)> {
    let plain = Options {
        scale: Some(10),
        solution: true,
        ..for_players()
    };
    let formats = Format::ALL
        .into_iter()
        .filter(|format| format.has_players_version());
    let others = [
        (
            Format::Png,
            Options {
                style: Style::Print,
                ..plain
            },
        ),
        (
            Format::Pdf,
            Options {
                battlemap: true,
                ..plain
            },
        ),
    ];
    let all = formats.map(|format| (format, plain)).chain(others);
    all.map(|(format, options)| (format, written(level, format, options)))
        .collect()
}

fn assert_same_handouts(one: &Level, other: &Level) {
    for ((format, one), (_, other)) in handouts(one).into_iter().zip(handouts(other)) {
        assert!(one == other, "{format:?}");
    }
}

#[test]
fn what_lies_behind_a_secret_door_changes_no_byte() {
    let flame = Pos::new(2, 2);
    let plain = [
        "##########",
        "#...######",
        "#...######",
        "#.~.######",
        "##########",
    ];
    let secret = [
        "##########",
        "#...#.~I.#",
        "#...S...+#",
        "#.~.#%^&.#",
        "##########",
    ];
    let mut secret = drawn(&secret, flame);
    secret.put_prop(Pos::new(5, 0), PropKind::Torch);
    secret.put_prop(Pos::new(5, 2), PropKind::Coins);
    secret.put_prop(Pos::new(7, 3), PropKind::Brazier);
    assert_same_handouts(&secret, &drawn(&plain, flame));
}

#[test]
fn nor_do_locks_words_or_a_hidden_rooms_furniture() {
    let level = Sample::place().level;
    let (mut other, open) = (level.clone(), level.distances());
    for pos in level.size().rect().positions() {
        match level.tiles[pos] {
            Tile::LockedDoor => other.tiles[pos] = Tile::Door,
            tile if tile.is_walkable() && open.to(pos).is_none() => {
                other.tiles[pos] = Tile::Rock;
            }
            _ => {}
        }
    }
    // What is left of the hidden rooms is furniture in the rock.
    other.locks.iter_mut().for_each(|lock| lock.door.clear());
    let place = other.place.as_mut().unwrap();
    (place.title, place.story) = ("Another".into(), "Tale".into());
    place
        .layout
        .areas
        .iter_mut()
        .for_each(|area| area.note = Some("Beware".into()));
    assert_same_handouts(&level, &other);

    let known = players_version(&level);
    for pos in level.size().rect().positions() {
        assert_eq!(
            known.tiles.is_walkable(pos),
            open.to(pos).is_some(),
            "{pos:?}"
        );
    }
}

#[test]
fn nor_do_a_key_and_the_flame_even_by_the_holes_that_they_leave_in_a_rug() {
    let laid = |flame: i32, key: i32| {
        let mut level = drawn(
            &["############", "#..........#", "############"],
            Pos::new(flame, 1),
        );
        let (key_at, door) = (Pos::new(key, 1), Vec::new());
        level.locks.push(Lock {
            key: KeyKind::Jade,
            key_at,
            door,
        });
        for x in (2..=10).filter(|&x| x != flame && x != key) {
            level.put_prop(Pos::new(x, 1), PropKind::Rug);
        }
        level
    };
    assert_same_handouts(&laid(3, 6), &laid(8, 4));
}

#[test]
fn the_recipe_changes_no_byte_either() {
    let sample = Sample::place();
    let options = Options {
        scale: Some(10),
        ..for_players()
    };
    for format in Format::ALL
        .into_iter()
        .filter(|format| format.has_players_version())
    {
        assert!(
            sample.bytes(format, options) == written(&sample.level, format, options),
            "{format:?}"
        );
    }
    let json: Value = serde_json::from_slice(&sample.bytes(Format::Json, options)).unwrap();
    assert!(json["seed"].is_null() && json["flame"].is_null() && json["keys"][0].is_null());
    assert!(
        json["areas"]
            .as_array()
            .unwrap()
            .iter()
            .all(|area| area["number"].is_null())
    );
}

#[test]
fn a_batch_for_players_is_counted_and_not_named_by_its_seeds() {
    let desk = Desk::new();
    desk.printed("generate --size 15x15 -s 4242 -n 2 --players -o map.svg");
    assert_eq!(desk.files(), ["map-1.svg", "map-2.svg"]);
    desk.refuses("generate --players -o map.gif", "--players does not apply");
    desk.refuses(
        "generate --players --solution -o map.png",
        "cannot be used with",
    );
}
