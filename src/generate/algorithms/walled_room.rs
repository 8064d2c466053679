//! The rooms of Rogue and NetHack: a block of floor, lit or dark, inside a wall with doors.

use crate::{
    dice::Dice,
    dungeon::{Dir, Pos, Rect, Room, RoomKind, Tile},
    generate::{Mark, canvas::Canvas},
};

/// Carves the floor and lists the room.
pub fn carve_room(canvas: &mut Canvas, floor: Rect, lit: bool) {
    let (tile, kind) = if lit {
        (Tile::LitRoom, RoomKind::Lit)
    } else {
        (Tile::Room, RoomKind::Dark)
    };
    canvas.fill(floor, tile);
    canvas.rooms.push(Room {
        bounds: floor,
        kind,
    });
}

/// The wall on one side of `floor`, without its corners.
pub fn wall(floor: Rect, side: Dir) -> Rect {
    match side {
        Dir::North => Rect::new(floor.x, floor.y - 1, floor.width, 1),
        Dir::South => Rect::new(floor.x, floor.bottom() + 1, floor.width, 1),
        Dir::West => Rect::new(floor.x - 1, floor.y, 1, floor.height),
        Dir::East => Rect::new(floor.right() + 1, floor.y, 1, floor.height),
    }
}

/// Any tile of a straight wall.
pub fn random_spot(wall: Rect, dice: &mut Dice) -> Pos {
    let along = dice.below(wall.size().area()) as i32;
    if wall.width == 1 {
        wall.corner().offset(0, along)
    } else {
        wall.corner().offset(along, 0)
    }
}

/// Puts a door anywhere in one wall, and says where.
pub fn add_door(canvas: &mut Canvas, floor: Rect, side: Dir, dice: &mut Dice) -> Pos {
    let door = random_spot(wall(floor, side), dice);
    canvas.mark(Mark::Digger(door));
    canvas.set(door, Tile::Door);
    door
}
