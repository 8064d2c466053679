//! The key: what is said of each numbered room.

use super::{
    Format,
    floor::{Floor, NumberedRoom, one_line},
    print::font::Face,
};
use crate::dungeon::RoomKind;

pub struct Entry {
    pub room: NumberedRoom,
    pub name: String,
    /// Empty where there is nothing to say.
    pub note: String,
}

pub fn entries(floor: &Floor) -> Vec<Entry> {
    let entry = |room: NumberedRoom| {
        let place = floor.level.place.as_ref().zip(room.area);
        let area = place.map(|(place, id)| &place.layout.areas[id.index()]);
        let kind = match room.kind {
            RoomKind::Dark => "Room",
            RoomKind::Lit => "Lit room",
            RoomKind::Cave => "Cave",
            RoomKind::Maze => "Maze",
        };
        Entry {
            name: one_line(area.and_then(|area| area.name.as_deref()).unwrap_or(kind)),
            note: match area {
                Some(area) => one_line(area.note.as_deref().unwrap_or_default()),
                None => format!("{}.", room.extent()),
            },
            room,
        }
    };
    floor.rooms().into_iter().map(entry).collect()
}

/// The first character of a place's printed words that the font lacks.
pub fn unprintable(floor: &Floor) -> Option<char> {
    let mut words = floor.title().unwrap_or_default();
    if floor.format == Format::Pdf {
        words += &floor.story();
        words.extend(entries(floor).into_iter().flat_map(|it| [it.name, it.note]));
    }
    words.chars().find(|&letter| !Face::Regular.has(letter))
}

impl NumberedRoom {
    pub fn extent(&self) -> String {
        format!("{} × {} squares", self.bounds.width, self.bounds.height)
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// `1 page`, or `3 pages`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
