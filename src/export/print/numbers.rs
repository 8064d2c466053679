//! The rooms' numbers on a map.

use super::{
    font::Face,
    marks::{Drawing, Ends, INK, PAPER, Pen, middle, path_of},
};
use crate::{
    dungeon::{Level, Pos, Rect},
    export::floor::{Floor, NumberedRoom},
};

/// The height of a number's plate where there is no need for more, in tiles.
pub const PLATE: f32 = 1.1;
pub const PLATE_ON_ART: f32 = 0.95;
/// How far from a room's middle its number may stand.
const REACH: i32 = 6;

/// Each room's number, and the tile that it stands on.
pub fn place(floor: &Floor) -> Vec<(u32, Pos)> {
    let rooms = floor.rooms();
    let place = |room: &NumberedRoom| (room.number, clear_tile(&floor.level, room));
    rooms.iter().map(place).collect()
}

/// Draws those that show in `window`, on plates of this height.
pub fn draw(drawing: &mut Drawing, numbers: &[(u32, Pos)], window: Rect, plate: f32) {
    let reach = if plate < 1.0 { 0 } else { plate.ceil() as i32 };
    let (near, size) = (window.grown(reach), 0.8 * plate);
    let numbers = numbers.iter().filter(|(_, pos)| near.contains(*pos));
    let numbers = Vec::from_iter(numbers.map(|&(number, pos)| (number.to_string(), middle(pos))));
    let plates = numbers.iter().map(|(text, [x, y])| {
        let half = (Face::Bold.width(text) * size / 2.0 - 0.33 * plate).max(0.01);
        [[x - half, *y], [x + half, *y]]
    });
    let plates = path_of(plates, Ends::Open);
    drawing.shape(plates.clone(), None, Some(Pen::round(INK, plate)));
    drawing.shape(plates, None, Some(Pen::round(PAPER, 0.9 * plate)));
    for (text, middle) in &numbers {
        drawing.write_around(text, *middle, Face::Bold, size);
    }
}

/// A tile near the room's middle, where the plate hides as little as it can.
fn clear_tile(level: &Level, room: &NumberedRoom) -> Pos {
    let layout = level.place.as_ref().map(|place| &place.layout);
    let area = layout.zip(room.area);
    let middle = area.map_or(room.bounds.centre(), |(layout, id)| layout.middle(id));
    let is_clear = |pos: Pos| {
        level.tiles.at(pos).is_plain_floor()
            && ![level.start, level.flame].contains(&pos)
            && level.props.at(pos).is_none()
            && level.locks.iter().all(|lock| lock.key_at != pos)
    };
    let clutter = |pos| {
        let around = Rect::around(pos, 1).positions();
        around.filter(|&near| !is_clear(near)).count() as i32
    };
    // With no furniture about, any free tile will do.
    if is_clear(middle) && (layout.is_none() || clutter(middle) == 0) {
        return middle;
    }
    let near = Rect::around(middle, REACH).overlap(room.bounds).positions();
    near.filter(|&pos| area.is_none_or(|(layout, id)| layout.id_at(pos) == Some(id)))
        .filter(|&pos| level.is_free(pos) && level.locks.iter().all(|lock| lock.key_at != pos))
        .min_by_key(|&pos| {
            20 * i32::from(!is_clear(pos)) + 2 * clutter(pos) + pos.distance_squared(middle)
        })
        .unwrap_or(middle)
}
