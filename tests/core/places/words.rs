//! Titles, stories, names and notes.

use std::collections::BTreeSet;

use darkways::dungeon::{Purpose, Setting, Size};

use super::{assorted, built, named, placed, set_in};

#[test]
fn nine_in_ten_titles_differ_even_in_one_setting() {
    let small = |seed| {
        placed(named("bsp"), seed, &[("props", 0)])
            .with_size(Size::new(15, 15))
            .unwrap()
    };
    for setting in [Setting::Crypt, Setting::Mine] {
        let titles =
            (0..1000).map(|seed| built(&set_in(setting, small(seed))).place.unwrap().title);
        assert!(BTreeSet::from_iter(titles).len() >= 900);
    }
}

#[test]
fn the_words_are_whole_and_no_note_is_repeated() {
    let vast = placed(named("blend"), 1, &[("secrets", 100)])
        .with_size(Size::new(400, 400))
        .unwrap();
    for recipe in assorted(0..12).chain([vast]) {
        let place = built(&recipe).place.unwrap();
        assert_eq!(
            place.story.matches('.').count(),
            2,
            "{recipe}: {}",
            place.story
        );
        let rooms = place.layout.rooms();
        assert!(
            rooms
                .iter()
                .all(|(_, room)| room.name.is_some() && room.role.is_some()),
            "{recipe}"
        );
        let notes = Vec::from_iter(rooms.iter().filter_map(|(_, room)| room.note.as_deref()));
        assert_eq!(BTreeSet::from_iter(&notes).len(), notes.len(), "{recipe}");
        for text in notes.iter().chain([&&*place.title, &&*place.story]) {
            assert!(
                !text.contains(['{', '}', '\n']) && !text.contains(" 1 "),
                "{recipe}: {text}"
            );
        }
    }
}

#[test]
fn what_a_note_says_of_keys_and_secrets_is_true() {
    let mut directions = 0;
    for recipe in assorted(0..20) {
        let level = built(&recipe);
        let layout = level.layout();
        for (id, room) in layout.rooms() {
            let note = room.note.as_deref().unwrap_or_default();
            assert_eq!(
                note.contains("The Flame burns"),
                layout.id_at(level.flame) == Some(id) && !level.has_floor_below(),
                "{recipe}"
            );
            assert!(
                !note.contains("secret") || room.purpose == Some(Purpose::Hidden),
                "{recipe}: {note}"
            );
            for lock in &level.locks {
                let (key, home) = (lock.key.key(), layout.area_at(lock.key_at).unwrap());
                assert_eq!(
                    note.contains(&format!("The {key} key lies")),
                    layout.id_at(lock.key_at) == Some(id),
                    "{recipe}"
                );
                if let Some((_, place)) = note.split_once(&format!("its {key} key is in ")) {
                    let expected = home.number.map_or("a passage".into(), |number| {
                        format!("the {} ({number})", home.name.as_ref().unwrap())
                    });
                    assert!(place.starts_with(&expected), "{recipe}: {note}");
                    directions += 1;
                }
            }
        }
    }
    assert!(directions > 50);
}
