//! The hash by which the seed catalogue knows a level, on the desktop and in the browser.

use super::{Level, Place, Pos, Rect};

impl Level {
    /// A hash of all that a share code decides.
    #[doc(hidden)]
    pub fn fingerprint(&self) -> String {
        let mut hash = crc32fast::Hasher::new();
        hash.update(&Vec::from_iter(
            self.tiles.cells().iter().map(|&tile| tile as u8),
        ));
        let rooms = self.rooms.iter().flat_map(|room| {
            let Rect {
                x,
                y,
                width,
                height,
            } = room.bounds;
            [x, y, width, height, room.kind as i32]
        });
        let markers = [self.start, self.flame].map(<[i32; 2]>::from);
        for number in markers.into_iter().flatten().chain(rooms) {
            hash.update(&number.to_le_bytes());
        }
        if let Some(place) = &self.place {
            hash_place(self, place, &mut hash);
        }
        format!("{:08x}", hash.finalize())
    }
}

/// By names and not by numbers, so that a new kind of prop changes no line.
fn hash_place(level: &Level, place: &Place, hash: &mut crc32fast::Hasher) {
    let mut add =
        |text: &str, at: Pos| hash.update(format!("{text} {} {};", at.x, at.y).as_bytes());
    for prop in level.props.iter() {
        add(prop.kind.key(), prop.at);
    }
    for lock in &level.locks {
        add(lock.key.key(), lock.key_at);
    }
    add(
        &[place.setting.key(), &place.title, &place.story].concat(),
        level.start,
    );
    for (_, room) in place.layout.rooms() {
        let words = [
            room.role.as_deref(),
            room.name.as_deref(),
            room.note.as_deref(),
        ];
        add(
            &words.map(Option::unwrap_or_default).concat(),
            room.bounds.corner(),
        );
    }
}
