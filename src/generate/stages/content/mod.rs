//! What each setting holds, as tables: room roles, growth, lights and words.

mod crypt;
mod grotto;
mod keep;
mod library;
mod mine;
mod temple;

use super::furnish::arrange::{Arrangement, Pattern};
use crate::dungeon::{PropKind, Purpose, Setting};

/// One setting's content.
pub(super) struct Content {
    pub roles: &'static [Role],
    /// The names of rooms that have no role.
    pub bare_names: &'static [&'static str],
    /// Lakes in a hundred that are chasms instead.
    pub chasms: i32,
    /// What lights the corridors.
    pub lamp: PropKind,
    /// What may stand at a dead end.
    pub landmarks: &'static [PropKind],
    /// What grows in caves. Each district favours one.
    pub growth: &'static [PropKind],
    /// What lies about in corridors and rooms.
    pub litter: &'static [PropKind],
    /// What may run the whole length of a corridor.
    pub track: Option<PropKind>,
    pub lore: Lore,
}

/// What a room was for, and how that arranges it.
pub(super) struct Role {
    pub key: &'static str,
    /// The rooms that it suits, the best first.
    pub purposes: &'static [Purpose],
    /// The narrowest room that it fits.
    pub least_side: i32,
    /// Whether it suits a cave better than a built room.
    pub is_wild: bool,
    /// The prop that it is known by. Its names and remarks may rely on that and on nothing else.
    pub sign: PropKind,
    /// Earlier ones get the first choice of tiles.
    pub arrangements: &'static [Arrangement],
    pub names: &'static [&'static str],
    /// `{n}` is how many of the sign there are, and is never one.
    pub remarks: &'static [&'static str],
}

/// The words of a setting's titles and stories.
pub(super) struct Lore {
    pub places: &'static [&'static str],
    pub moods: &'static [&'static str],
    pub founders: &'static [&'static str],
    /// What the founder did.
    pub deeds: &'static [&'static str],
    /// How it ended, as the start of a sentence.
    pub falls: &'static [&'static str],
}

impl Content {
    pub fn of(setting: Setting) -> &'static Self {
        match setting {
            Setting::Crypt => &crypt::CRYPT,
            Setting::Keep => &keep::KEEP,
            Setting::Temple => &temple::TEMPLE,
            Setting::Library => &library::LIBRARY,
            Setting::Mine => &mine::MINE,
            Setting::Grotto => &grotto::GROTTO,
        }
    }
}

const ENTRANCE: &[Purpose] = &[Purpose::Entrance];
const SANCTUM: &[Purpose] = &[Purpose::Sanctum];
const HALL: &[Purpose] = &[Purpose::Hall, Purpose::Side];
const SIDE: &[Purpose] = &[Purpose::Side];
const ANY: &[Purpose] = &[Purpose::Side, Purpose::Hall];
const VAULT: &[Purpose] = &[Purpose::Vault, Purpose::Hidden];
const HIDDEN: &[Purpose] = &[Purpose::Hidden, Purpose::Vault];

/// A role for a built room.
const fn built(
    (key, purposes, least_side, sign): (&'static str, &'static [Purpose], i32, PropKind),
    arrangements: &'static [Arrangement],
    names: &'static [&'static str],
    remarks: &'static [&'static str],
) -> Role {
    Role {
        key,
        purposes,
        least_side,
        is_wild: false,
        sign,
        arrangements,
        names,
        remarks,
    }
}

/// The same role, for a cave.
const fn wild(role: Role) -> Role {
    Role {
        is_wild: true,
        ..role
    }
}
