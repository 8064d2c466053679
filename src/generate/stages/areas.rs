//! Finding the finished plan's rooms, and what each is to the dungeon.

use super::widen;
use crate::{
    dice::Dice,
    dungeon::{AreaKind, Door, Layout, Place, Purpose, Rect},
    generate::{KnobValues, Site},
};

/// A room of this many tiles is a hall, and so is one of half as many where three ways meet.
const HALL_TILES: u32 = 72;

pub(super) fn find(site: &mut Site, _: &KnobValues, _: &mut Dice) {
    // This is when a build takes most memory, and the locks have had their doorways.
    site.doorways = Vec::new();
    let distances = site.take_distances();
    let mut layout = Layout::find_along(&site.level, &distances);
    site.unfurnished = Some(distances);
    let mut ways = vec![0; layout.areas.len()];
    for link in layout.links().filter(|link| link.door != Door::Secret) {
        link.areas.iter().for_each(|area| ways[area.index()] += 1);
    }
    for (area, ways) in layout.areas.iter_mut().zip(ways) {
        let is_hall = area.tiles * if ways >= 3 { 2 } else { 1 } >= HALL_TILES && ways >= 2;
        area.purpose = (area.kind == AreaKind::Room).then_some(if is_hall {
            Purpose::Hall
        } else {
            Purpose::Side
        });
    }

    // The start itself may lie in a passage.
    if let Some(first) = layout.areas.iter_mut().find(|area| area.number == Some(1)) {
        first.purpose = Some(Purpose::Entrance);
    }
    let vaults = site.vaults.iter().map(|&pos| (pos, Purpose::Vault));
    for (pos, purpose) in vaults.chain([(site.level.flame, Purpose::Sanctum)]) {
        if let Some(known) = layout
            .id_at(pos)
            .and_then(|id| layout.areas[id.index()].purpose.as_mut())
        {
            *known = purpose;
        }
    }
    site.level.place = Some(Place {
        floor: site.storey.number,
        floors: site.floors,
        seed: site.seed,
        ..Place::new(site.setting(), layout)
    });
}

/// A plan that was a place already keeps the words that someone gave it.
pub(in crate::generate) fn keep_earlier_place(site: &mut Site) {
    let Some(earlier) = site
        .earlier
        .take()
        .filter(|_| site.storey.landing.is_none())
    else {
        return;
    };
    let mut place = site.level.place.take().unwrap_or_else(|| Place {
        floor: earlier.floor,
        floors: earlier.floors,
        ..Place::new(earlier.setting, Layout::find(&site.level))
    });
    if !earlier.title.is_empty() {
        (place.title, place.story) = (earlier.title, earlier.story);
    }
    for (old, room) in earlier.layout.rooms() {
        let middle =
            widen::on_map(Rect::around(earlier.layout.middle(old), 0), site.halls).centre();
        if let Some(id) = place.layout.id_at(middle) {
            let heir = &mut place.layout.areas[id.index()];
            heir.role = heir.role.take().or(room.role.clone());
            heir.name = room.name.clone().or(heir.name.take());
            heir.note = room.note.clone().or(heir.note.take());
        }
    }
    site.level.place = Some(place);
}
