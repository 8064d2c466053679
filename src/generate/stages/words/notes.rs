//! One-line notes, each read off the finished map.
//!
//! The open map shows them, so only a hidden room's own note speaks of its secret door.

use super::tale::fill_in;
use crate::{
    dice::Dice,
    dungeon::{AreaId, Bulk, Door, Layout, Level, Lock, Place, Pos, Purpose, Rect},
    generate::stages::content::Content,
};

/// On a vast map, only so many hidden rooms get a note.
const MOST_SECRET_NOTES: usize = 24;

pub(super) fn write(level: &Level, place: &mut Place, rooms: &[AreaId], dice: &mut Dice) {
    let layout = &place.layout;
    let mut notes: Vec<(AreaId, String)> = Vec::new();
    let mut say = |id: Option<AreaId>, text: String| {
        let Some(id) = id.filter(|id| layout.areas[id.index()].name.is_some()) else {
            return;
        };
        match notes.iter_mut().find(|(known, _)| *known == id) {
            Some((_, note)) => *note += &format!(" {text}"),
            None => notes.push((id, text)),
        }
    };
    if place.floor > 1 {
        say(
            layout.id_at(level.start),
            format!("Stairs come down here from floor {}.", place.floor - 1),
        );
    }
    say(
        layout.id_at(level.flame),
        match place.has_floor_below() {
            true => format!("Stairs go down to floor {}.", place.floor + 1),
            false => "The Flame burns here.".into(),
        },
    );
    for lock in &level.locks {
        say(
            layout.id_at(lock.key_at),
            format!(
                "The {} key lies {}.",
                lock.key.key(),
                spot_in_room(level, layout, lock.key_at)
            ),
        );
        let Some(&door) = lock.door.first() else {
            continue;
        };
        let beside = door
            .neighbours()
            .into_iter()
            .filter_map(|pos| layout.id_at(pos));
        let first = beside
            .filter(|id| layout.areas[id.index()].number.is_some())
            .min_by_key(|id| layout.areas[id.index()].number);
        if let Some(room) = first {
            say(Some(room), lock_note(layout, room, lock, door));
        }
    }
    let is_hidden = |id: &&AreaId| layout.areas[id.index()].purpose == Some(Purpose::Hidden);
    let secrets = layout.links().filter(|link| link.door == Door::Secret);
    let mut told = Vec::new();
    for (hidden, link) in secrets
        .filter_map(|link| Some((*link.areas.iter().find(is_hidden)?, link)))
        .take(MOST_SECRET_NOTES)
    {
        let outside = link
            .areas
            .iter()
            .find(|&&id| id != hidden)
            .and_then(|&id| named(layout, id));
        let (side, outside) = (
            wall_of(layout, hidden, link.tiles[0]),
            outside.unwrap_or("a passage".into()),
        );
        let text = format!("A secret door in the {side} wall leads to {outside}.");
        if !told.contains(&text) {
            told.push(text.clone());
            say(Some(hidden), text);
        }
    }

    // Each remark is made once, of the first room that it is true of.
    let roles = Content::of(place.setting).roles;
    let (first, mut said) = (dice.below(1 << 10), vec![0; roles.len()]);
    for &id in rooms.iter().take(200) {
        let area = &layout.areas[id.index()];
        let Some(index) = roles
            .iter()
            .position(|role| Some(role.key) == area.role.as_deref())
        else {
            continue;
        };
        let (role, count) = (&roles[index], &mut said[index]);
        if *count == role.remarks.len() || notes.iter().any(|(known, _)| *known == id) {
            continue;
        }
        let reach = i32::from(role.sign.bulk() == Bulk::Hung);
        let is_second_half = |at: Pos| {
            role.sign.is_long()
                && [at.offset(-1, 0), at.offset(0, -1)]
                    .iter()
                    .any(|&pos| level.props.at(pos) == Some(role.sign))
        };
        let signs = level
            .props
            .within(area.bounds.grown(reach))
            .filter(|prop| !is_second_half(prop.at));
        let signs = signs
            .filter(|prop| {
                prop.kind == role.sign && layout.id_at(prop.at.offset(0, reach)) == Some(id)
            })
            .count();
        let remark = role.remarks[(first + *count) % role.remarks.len()];
        if signs > 1 || !remark.contains('{') {
            *count += 1;
            notes.push((id, fill_in(remark, &[("n", &in_words(signs))])));
        }
    }
    for (id, note) in notes {
        place.layout.areas[id.index()].note = Some(note.into());
    }
}

fn lock_note(layout: &Layout, room: AreaId, lock: &Lock, door: Pos) -> String {
    let (side, key) = (wall_of(layout, room, door), lock.key.key());
    match layout
        .id_at(lock.key_at)
        .map(|id| (id == room, named(layout, id)))
    {
        Some((true, _)) => format!("It fits the lock of the {side} door."),
        Some((_, Some(name))) => {
            format!("The {side} door is locked, and its {key} key is in {name}.")
        }
        _ => format!("The {side} door is locked, and its {key} key is in a passage."),
    }
}

fn named(layout: &Layout, id: AreaId) -> Option<String> {
    let area = &layout.areas[id.index()];
    Some(format!("the {} ({})", area.name.as_ref()?, area.number?))
}

/// Which way one walks out of `room` through a door.
fn wall_of(layout: &Layout, room: AreaId, door: Pos) -> &'static str {
    let inside = door
        .neighbours()
        .iter()
        .position(|&pos| layout.id_at(pos) == Some(room));
    ["south", "west", "north", "east"][inside.unwrap_or(0)]
}

/// Such as "by the well" or "in the north-east of the room".
fn spot_in_room(level: &Level, layout: &Layout, pos: Pos) -> String {
    let near = level.props.within(Rect::around(pos, 2));
    let solid = near.filter(|prop| {
        prop.kind.solid_tile().is_some() && layout.id_at(prop.at) == layout.id_at(pos)
    });
    if let Some(prop) = solid.min_by_key(|prop| prop.at.manhattan(pos)) {
        let noun = prop.kind.noun();
        return format!(
            "near {} {noun}",
            if noun.starts_with(['a', 'e', 'i', 'o', 'u']) {
                "an"
            } else {
                "a"
            }
        );
    }
    let bounds = layout
        .area_at(pos)
        .map_or(Rect::around(pos, 1), |area| area.bounds);
    let third = |at: i32, length: i32| ((2 * at + 1) * 3 / (2 * length)) as usize;
    let parts = [
        ["north-west", "north", "north-east"],
        ["west", "middle", "east"],
        ["south-west", "south", "south-east"],
    ];
    format!(
        "in the {} of the room",
        parts[third(pos.y - bounds.y, bounds.height)][third(pos.x - bounds.x, bounds.width)]
    )
}

fn in_words(number: usize) -> String {
    const WORDS: [&str; 13] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve",
    ];
    WORDS
        .get(number)
        .map_or_else(|| number.to_string(), |&word| word.into())
}
