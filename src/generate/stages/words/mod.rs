//! The title, the story, and the rooms' names and notes.

mod notes;
mod tale;

use std::borrow::Cow;

use super::content::Content;
use crate::{
    dice::Dice,
    dungeon::Purpose,
    generate::{KnobValues, Site},
};

/// What tells rooms of one name apart, until a level has too many for that.
const EPITHETS: [&str; 8] = [
    "Old", "Lesser", "Far", "Cold", "Lost", "Inner", "Last", "Grey",
];

pub(super) fn write(site: &mut Site, _: &KnobValues, dice: &mut Dice) {
    let Some(mut place) = site.level.place.take() else {
        return;
    };
    let content = Content::of(place.setting);
    // Every floor has the same tale.
    (place.title, place.story) = tale::tell(&content.lore, &mut Dice::new(site.seed, "tale"));

    let first = dice.below(1 << 10);
    let mut uses = vec![0; content.roles.len() + 3];
    let rooms = place.layout.room_ids();
    for &id in &rooms {
        let area = &mut place.layout.areas[id.index()];
        let role = area
            .role
            .as_ref()
            .and_then(|key| content.roles.iter().position(|role| role.key == key));
        let (list, key, names) = match (role, area.purpose) {
            (Some(index), _) => (
                3 + index,
                content.roles[index].key,
                content.roles[index].names,
            ),
            (None, Some(Purpose::Entrance)) => {
                (0, "entrance", &["Threshold", "First Room", "Way In"][..])
            }
            (None, Some(Purpose::Sanctum)) => (
                1,
                "sanctum",
                &["Last Room", "Journey's End", "Deep Chamber"][..],
            ),
            (None, _) => (2, "bare", content.bare_names),
        };
        let (name, round) = (
            names[(first + uses[list]) % names.len()],
            uses[list] / names.len(),
        );
        uses[list] += 1;
        area.role = Some(key.into());
        area.name = Some(
            match round.checked_sub(1).and_then(|round| EPITHETS.get(round)) {
                Some(epithet) => Cow::Owned([epithet, " ", name].concat()),
                None => Cow::Borrowed(name),
            },
        );
    }
    notes::write(&site.level, &mut place, &rooms, dice);
    site.level.place = Some(place);
}
