//! The object layer. Only rooms have a size, and they ask each engine to treat them as triggers.

use std::borrow::Cow;

use super::{Property, Value, neighbours, room_type};
use crate::{
    art::TILE,
    dungeon::{Level, Pos, Tile, outline::door_lies_along_x},
    export::{Floor, floor::NumberedRoom, lights},
};

const SIDE: i32 = TILE as i32;

/// Its place and size are in pixels.
pub struct Object {
    pub name: Cow<'static, str>,
    pub kind: &'static str,
    pub at: [i32; 2],
    /// A point has none.
    pub size: Option<[i32; 2]>,
    pub properties: Vec<Property>,
}

impl Object {
    /// The collision shape of a solid tile.
    pub fn whole_tile() -> Self {
        Self {
            name: "".into(),
            kind: "",
            at: [0; 2],
            size: Some([SIDE; 2]),
            properties: Vec::new(),
        }
    }
}

fn point(kind: &'static str, name: &'static str, pos: Pos, properties: Vec<Property>) -> Object {
    let at = <[i32; 2]>::from(pos).map(|tiles| tiles * SIDE + SIDE / 2);
    Object {
        name: name.into(),
        kind,
        at,
        size: None,
        properties,
    }
}

/// Every object, with its id.
pub fn all<'a>(floor: &'a Floor) -> impl Iterator<Item = (usize, Object)> + 'a {
    let (level, rooms) = (&*floor.level, floor.rooms());
    let ends = [("start", Some(level.start)), ("flame", floor.goal())].into_iter();
    let ends = ends.filter_map(|(kind, pos)| Some(point(kind, kind, pos?, Vec::new())));
    let neighbours = neighbours::of(level, &rooms);
    let rooms = rooms
        .into_iter()
        .zip(neighbours)
        .map(|(it, near)| room(level, &it, &near));
    let keys = level.locks.iter();
    let keys = keys.map(|lock| point("key", lock.key.key(), lock.key_at, Vec::new()));
    let props = level.props.iter().map(|prop| {
        let solid = Property::new("solid", Value::Bool(prop.kind.solid_tile().is_some()));
        point("prop", prop.kind.key(), prop.at, vec![solid])
    });
    let fittings = stairs(level).chain(doors(level)).chain(keys).chain(props);
    (1..).zip(
        ends.chain(rooms)
            .chain(fittings)
            .chain(lights::of(floor).map(light)),
    )
}

/// One more than the last id, found without making the objects.
pub fn next_id(floor: &Floor) -> usize {
    let level = &*floor.level;
    let ends = 1 + usize::from(floor.goal().is_some());
    let doors = level
        .tiles
        .cells()
        .iter()
        .filter(|tile| tile.is_door())
        .count();
    let fittings = stairs(level).count() + doors + level.locks.len() + level.props.iter().count();
    1 + ends + floor.rooms().len() + fittings + lights::of(floor).count()
}

fn room(level: &Level, room: &NumberedRoom, neighbours: &[u32]) -> Object {
    let neighbours = Vec::from_iter(neighbours.iter().map(u32::to_string)).join(",");
    let mut properties = vec![
        Property::new("godot_node_type", Value::String("area".into())),
        Property::new("unity:IsTrigger", Value::Bool(true)),
        Property::new("number", Value::Int(room.number)),
        Property::new("neighbours", Value::String(neighbours)),
    ];
    if let Some((place, id)) = level.place.as_ref().zip(room.area) {
        let area = &place.layout.areas[id.index()];
        let words = [
            ("role", area.role.as_deref()),
            ("title", area.name.as_deref()),
            ("note", area.note.as_deref()),
        ];
        properties.extend(
            words
                .iter()
                .filter_map(|&(name, text)| Some(Property::text(name, text?))),
        );
    }
    let block = room.bounds;
    Object {
        name: format!("room {}", room.number).into(),
        kind: room_type(room.kind),
        at: [block.x * SIDE, block.y * SIDE],
        size: Some([block.width * SIDE, block.height * SIDE]),
        properties,
    }
}

fn stairs(level: &Level) -> impl Iterator<Item = Object> {
    let floor = level.place.as_ref().map_or(1, |place| place.floor);
    let up = (floor > 1).then(|| ("up", level.start, floor - 1));
    let down = level
        .has_floor_below()
        .then_some(("down", level.flame, floor + 1));
    up.into_iter().chain(down).map(|(name, pos, floor)| {
        point(
            "stairs",
            name,
            pos,
            vec![Property::new("to_floor", Value::Int(floor))],
        )
    })
}

/// One for each leaf.
fn doors(level: &Level) -> impl Iterator<Item = Object> {
    let tiles = level.tiles.cells().iter().enumerate();
    tiles
        .filter(|(_, tile)| tile.is_door())
        .map(|(index, &tile)| {
            let pos = level.tiles.pos_of(index);
            let along_x = Value::Bool(door_lies_along_x(&level.tiles, pos));
            let mut properties = vec![Property::new("along_x", along_x)];
            properties.extend(
                level
                    .lock_at(pos)
                    .map(|lock| Property::text("key", lock.key.key())),
            );
            let name = match tile {
                Tile::LockedDoor => "locked",
                Tile::SecretDoor => "secret",
                _ => "plain",
            };
            point("door", name, pos, properties)
        })
}

fn light(light: lights::Light) -> Object {
    Object {
        name: "light".into(),
        kind: "light",
        at: light.at.map(|tiles| (tiles * SIDE as f32) as i32),
        size: None,
        properties: vec![
            Property::new("colour", Value::Color(format!("#{}", light.hex()))),
            Property::new("radius", Value::Float(light.range)),
        ],
    }
}
