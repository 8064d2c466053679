//! The key as Markdown.

use std::{
    collections::BTreeSet,
    io::{self, Write},
};

use super::{floor::Floor, key};
use crate::dungeon::{Door, Level};

/// Writes one floor, and before the first the title and the story.
pub fn write(out: &mut impl Write, floor: &Floor, is_first: bool) -> io::Result<()> {
    if is_first {
        let title = floor.title().unwrap_or_else(|| "Dungeon".to_owned());
        writeln!(out, "# {}", escaped(&title))?;
        if !floor.story().is_empty() {
            writeln!(out, "\n*{}*", escaped(&floor.story()))?;
        }
        if let Some(recipe) = floor.recipe {
            writeln!(out, "\nShare code: `{recipe}`")?;
        }
    }
    match floor.number() {
        Some(number) => writeln!(out, "\n## Floor {number}\n")?,
        None => writeln!(out, "\n## Rooms\n")?,
    }
    let (entries, features) = (key::entries(floor), features(&floor.level));
    if entries.is_empty() {
        writeln!(out, "There are no rooms, only passages.")?;
    }
    let (mut last, mut stops) = (None, ['.', ')']);
    for key::Entry { room, name, note } in entries {
        // Markdown counts on by itself, until another stop begins another list.
        if last
            .replace(room.number)
            .is_some_and(|last| last + 1 != room.number)
        {
            stops.reverse();
        }
        write!(out, "{}{} **{}.**", room.number, stops[0], escaped(&name))?;
        if !note.is_empty() {
            write!(out, " {}", escaped(&note))?;
        }
        if let Some(id) = room.area {
            let features = features[id.index()].iter().map(|it| format!("; {it}"));
            write!(out, " *({}{})*", room.extent(), String::from_iter(features))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// For each area of a place, what a game master must not overlook in it.
fn features(level: &Level) -> Vec<BTreeSet<String>> {
    let Some(place) = &level.place else {
        return Vec::new();
    };
    let mut features = vec![BTreeSet::new(); place.layout.areas.len()];
    let start = if place.floor == 1 {
        "the way in"
    } else {
        "stairs up"
    };
    let end = if place.has_floor_below() {
        "stairs down"
    } else {
        "the Flame"
    };
    let keys =
        (level.locks.iter()).map(|lock| (lock.key_at, format!("the {} key", lock.key.key())));
    for (pos, thing) in keys.chain([(level.start, start.into()), (level.flame, end.into())]) {
        if let Some(id) = place.layout.id_at(pos) {
            features[id.index()].insert(thing);
        }
    }
    for link in place.layout.links() {
        let door = match link.door {
            Door::Locked(key) => format!("a {} lock", key.key()),
            Door::Secret => "a secret door".to_owned(),
            Door::None | Door::Plain => continue,
        };
        for id in link.areas {
            features[id.index()].insert(door.clone());
        }
    }
    features
}

/// One line of text that never begins a line, such that no flavour of Markdown acts on it.
fn escaped(text: &str) -> String {
    let (mut safe, mut characters) = (String::new(), text.chars().peekable());
    while let Some(character) = characters.next() {
        // A stop inside a word could make a link of it.
        let is_within_word = characters.peek().is_some_and(|&next| next != ' ');
        match character {
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '&' => safe += "&amp;",
            '.' | ':' if is_within_word => safe.extend(['\\', character]),
            '.' | ':' | ',' | ';' | '\'' | '"' | '?' | '-' => safe.push(character),
            _ if character.is_ascii_punctuation() => safe.extend(['\\', character]),
            _ => safe.push(character),
        }
    }
    safe
}
