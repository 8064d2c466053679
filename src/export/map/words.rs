//! The title, names and notes that a file gives a level.

use std::collections::BTreeMap;

use crate::dungeon::{AreaId, AreaKind, Layout, Level, Place, Purpose, Rect, Setting};
use crate::export::floor::one_line;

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
    pub number: Option<u32>,
    pub purpose: Option<Purpose>,
    pub role: Option<String>,
    pub name: Option<String>,
    pub note: Option<String>,
}

impl Label {
    /// The label of whatever room has these bounds, or else lies at their middle.
    pub fn of_room(bounds: Rect) -> Self {
        Self {
            blocks: vec![Rect::around(bounds.centre(), 0), bounds],
            ..Self::default()
        }
    }
}

impl Words {
    pub fn is_empty(&self) -> bool {
        self.setting.is_none()
            && self.title.is_empty()
            && self.story.is_empty()
            && self.labels.is_empty()
    }

    pub fn remark(&self) -> Option<String> {
        let (key, is_needed) = (PLAIN_SETTING.key(), self.setting.is_none());
        (is_needed && !self.is_empty())
            .then(|| format!("gave it the setting {key} to hold its words"))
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
        let mut numbered = BTreeMap::new();
        // However the labels overlap, the search takes no more than a few looks at the map.
        let mut looks = 0..4 * level.size().area();
        for label in &self.labels {
            let tiles = label.blocks.iter().flat_map(|block| block.positions());
            let found = (tiles.zip(&mut looks)).filter_map(|(pos, _)| layout.id_at(pos));
            let mut found = found.peekable();
            let (first, widest) = (found.peek().copied(), label.blocks.last());
            let same = widest.and_then(|block| known.get(&corners(block)).copied());
            let room =
                same.or_else(|| found.find(|id| layout.areas[id.index()].kind == AreaKind::Room));
            let Some(id) = room.or(first) else {
                continue;
            };
            if let Some(number) = label.number.filter(|_| self.setting.is_some()) {
                numbered.entry(number).or_insert(id);
            }
            // Whatever someone has written about is a room, however narrow.
            let area = &mut layout.areas[id.index()];
            area.kind = AreaKind::Room;
            area.purpose = label.purpose.or(area.purpose);
            area.role = area.role.take().or(label.role.clone().map(Into::into));
            area.name = area.name.take().or(label.name.clone().map(Into::into));
            if let Some(note) = &label.note {
                let earlier = area.note.take().map(|earlier| earlier.into_string() + " ");
                area.note = Some((earlier.unwrap_or_default() + note).into());
            }
        }
        renumber(layout, numbered);
        level.place = Some(place);
    }
}

/// Rooms keep the numbers that the file gave them, since its notes cite those. Others follow on.
fn renumber(layout: &mut Layout, numbered: BTreeMap<u32, AreaId>) {
    let mut others = layout.room_ids();
    others.sort_by_key(|id| layout.areas[id.index()].number.is_none());
    layout.areas.iter_mut().for_each(|area| area.number = None);
    let kept = numbered
        .range(1..u32::MAX / 2)
        .map(|(&number, &id)| (Some(number), id));
    let mut last = 0;
    for (number, id) in kept.chain(others.into_iter().map(|id| (None, id))) {
        let area = &mut layout.areas[id.index()];
        if area.number.is_none() {
            last = number.unwrap_or(last + 1);
            area.number = Some(last);
        }
    }
}
