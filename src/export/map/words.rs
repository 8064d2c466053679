//! The title, names and notes that a file gives a level.

use std::collections::BTreeMap;

use crate::dungeon::{AreaKind, Layout, Level, Place, Purpose, Rect, Setting};

/// Only a place can hold words, so a map that has words and no setting gets the plainest.
const PLAIN_SETTING: Setting = Setting::Keep;

/// What a file says of a place.
#[derive(Debug, Default)]
pub struct Words {
    pub setting: Option<Setting>,
    pub title: String,
    pub story: String,
    pub labels: Vec<Label>,
}

/// What a file says of a room.
#[derive(Debug, Default)]
pub struct Label {
    /// Where to look for the room, best first.
    pub blocks: Vec<Rect>,
    pub purpose: Option<Purpose>,
    pub role: Option<String>,
    pub name: Option<String>,
    pub note: Option<String>,
}

/// A stranger's text, with nothing in it that a terminal would obey.
pub fn one_line(text: &str) -> String {
    text.trim().replace(char::is_control, " ")
}

impl Words {
    pub fn is_empty(&self) -> bool {
        self.setting.is_none()
            && self.title.is_empty()
            && self.story.is_empty()
            && self.labels.is_empty()
    }

    pub fn remark(&self) -> Option<String> {
        let needs_a_setting = self.setting.is_none() && !self.is_empty();
        needs_a_setting.then(|| {
            format!(
                "gave it the setting {} to hold its words",
                PLAIN_SETTING.key()
            )
        })
    }

    /// Makes these the level's only words.
    pub fn write_on(&self, level: &mut Level) {
        if self.is_empty() {
            return;
        }
        let setting = self.setting.unwrap_or(PLAIN_SETTING);
        let mut place =
            (level.place.take()).unwrap_or_else(|| Place::new(setting, Layout::find(level)));
        (place.title, place.story) = (one_line(&self.title), one_line(&self.story));
        let layout = &mut place.layout;
        for area in &mut layout.areas {
            (area.role, area.name, area.note) = (None, None, None);
        }
        let corners = |block: &Rect| [block.x, block.y, block.width, block.height];
        let known = layout.rooms().into_iter();
        let known = BTreeMap::from_iter(known.map(|(id, room)| (corners(&room.bounds), id)));
        let mut rooms = layout.rooms().len() as u32;
        // However the labels overlap, the search takes no more than a few looks at the map.
        let mut looks = 0..4 * level.size().area();
        for label in &self.labels {
            let tiles = label.blocks.iter().flat_map(|block| block.positions());
            let mut found = tiles
                .zip(&mut looks)
                .filter_map(|(pos, _)| layout.id_at(pos))
                .peekable();
            let first = found.peek().copied();
            let same = label
                .blocks
                .last()
                .and_then(|block| known.get(&corners(block)).copied());
            let room =
                same.or_else(|| found.find(|id| layout.areas[id.index()].kind == AreaKind::Room));
            let Some(area) = room.or(first).map(|id| &mut layout.areas[id.index()]) else {
                continue;
            };
            // Whatever someone has written about is a room, however narrow.
            if area.kind == AreaKind::Passage {
                rooms += 1;
                (area.kind, area.number) = (AreaKind::Room, Some(rooms));
            }
            area.purpose = label.purpose.or(area.purpose);
            area.role = area.role.take().or(label.role.clone().map(Into::into));
            area.name = area.name.take().or(label.name.clone().map(Into::into));
            if let Some(note) = &label.note {
                let earlier = area.note.take().map(|earlier| earlier.into_string() + " ");
                area.note = Some((earlier.unwrap_or_default() + note).into());
            }
        }
        level.place = Some(place);
    }
}
