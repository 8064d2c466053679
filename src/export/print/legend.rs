//! The symbols that a map uses, with their names.

use std::collections::BTreeSet;

use super::{placing, symbols::Symbol, terrain::is_molten};
use crate::{
    dungeon::{Bulk, Level, Tile},
    export::{floor::Floor, key::capitalised},
};

pub const SCALE: &str = "1 square = 5 ft";

/// Each symbol on the map, those that matter most first.
pub fn entries(floor: &Floor) -> Vec<(Symbol, String)> {
    let level = &*floor.level;
    let has = |tile| level.tiles.cells().contains(&tile);
    let liquid = if is_molten(level) {
        Symbol::Lava
    } else {
        Symbol::Water
    };
    let terrain = [
        (Tile::Door, Symbol::Door),
        (Tile::SecretDoor, Symbol::SecretDoor),
        (Tile::Water, liquid),
        (Tile::Chasm, Symbol::Chasm),
        (Tile::Bridge, Symbol::Bridge),
    ];
    let mut used = BTreeSet::from_iter(placing::markers(floor).map(|(symbol, _)| symbol));
    used.extend(terrain.iter().filter(|it| has(it.0)).map(|it| it.1));
    used.extend(level.locks.iter().map(|lock| Symbol::LockedDoor(lock.key)));
    used.extend(level.props.iter().map(|prop| Symbol::Prop(prop.kind)));
    used.extend((!floor.route.is_empty()).then_some(Symbol::Route));
    let mut used = Vec::from_iter(used);
    used.sort_by_key(|symbol| matches!(symbol, Symbol::Prop(kind) if kind.bulk() == Bulk::Flat));
    let entry = |symbol| Some((symbol, capitalised(&name(symbol, level)?)));
    used.into_iter().filter_map(entry).collect()
}

fn name(symbol: Symbol, level: &Level) -> Option<String> {
    let is_top = level.place.as_ref().is_none_or(|place| place.floor == 1);
    let name = match symbol {
        Symbol::LockedDoor(key) => return Some(format!("{} lock", key.key())),
        Symbol::Key(key) => return Some(format!("{} key", key.key())),
        Symbol::Start => "start",
        Symbol::StairsUp if is_top => "way in",
        Symbol::StairsUp => "stairs up",
        Symbol::StairsDown => "stairs down",
        Symbol::Flame => "Flame",
        Symbol::Door => "door",
        Symbol::SecretDoor => "secret door",
        Symbol::Route => "route",
        Symbol::Water | Symbol::Lava => level.setting().map_or("water", |it| it.liquid().noun()),
        Symbol::Chasm => "chasm",
        Symbol::Bridge => "bridge",
        Symbol::Prop(kind) => kind.noun(),
        Symbol::Wave | Symbol::Crust | Symbol::Grit | Symbol::Hatch(_) => return None,
    };
    Some(name.to_owned())
}
