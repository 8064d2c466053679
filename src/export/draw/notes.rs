//! What is marked and written on a map, and where.

use super::{
    figure::{Figure, INK, PAPER, Point, rectangle},
    lettering::Writing,
    symbols::Symbol,
};
use crate::{
    dungeon::{Level, Pos, Rect, Tile},
    export::{Export, outline::door_lies_along_x},
};

const NUMBER_HEIGHT: f32 = 0.62;
/// How far from a room's middle its number may stand.
const NUMBER_REACH: i32 = 6;
const CAPTION_HEIGHT: f32 = 0.38;
/// The caption's plate hangs in the bottom row, clear of the wall along that row's top.
const PLATE_TOP: f32 = 0.24;
const PLATE_BOTTOM: f32 = 0.96;
const PLATE_PADDING: f32 = 0.3;
const KEY_SYMBOL_SIDE: f32 = 0.6;

/// The symbols that stand in row `y`.
pub fn symbols_in_row(export: &Export, y: i32) -> impl Iterator<Item = (Pos, Symbol)> {
    let tiles = &export.level.tiles;
    let doors = (0..).zip(tiles.row(y));
    let doors = doors.filter(|&(_, &tile)| tile == Tile::Door);
    let doors = doors.map(move |(x, _)| match Pos::new(x, y) {
        pos if door_lies_along_x(tiles, pos) => (pos, Symbol::DoorAlongX),
        pos => (pos, Symbol::DoorAlongY),
    });
    let flame = export.flame().map(|pos| (pos, Symbol::Flame));
    let markers = flame
        .into_iter()
        .chain([(export.level.start, Symbol::Start)]);
    doors.chain(markers.filter(move |(pos, _)| pos.y == y))
}

/// Each room's number, counted from 1 in the level's own order, sorted from the top of the map.
pub fn room_numbers(export: &Export) -> Vec<Writing> {
    let number = |(index, bounds): (usize, Rect)| {
        let pos = free_tile_near_middle(export.level, bounds);
        Writing {
            text: (index + 1).to_string(),
            centre: [pos.x as f32 + 0.5, pos.y as f32 + 0.5],
            height: NUMBER_HEIGHT,
        }
    };
    let rooms = export.rooms().iter().map(|room| room.bounds);
    let mut numbers: Vec<_> = rooms.enumerate().map(number).collect();
    numbers.sort_by(|a, b| a.centre[1].total_cmp(&b.centre[1]));
    numbers
}

fn free_tile_near_middle(level: &Level, room: Rect) -> Pos {
    let middle = room.centre();
    let within = |reach| {
        let near = Rect::around(middle, reach).overlap(room);
        let free = near.positions().filter(|&pos| level.is_free(pos));
        free.min_by_key(|pos| pos.distance_squared(middle))
    };
    (0..=NUMBER_REACH).find_map(within).unwrap_or(middle)
}

/// The share code and the key. They lie in the bottom row, which is always rock, so that an image
/// is exactly the map and lines up with a tabletop's grid.
#[derive(Default)]
pub struct Caption {
    pub figures: Vec<Figure>,
    /// To go over the figures.
    pub writings: Vec<Writing>,
}

impl Caption {
    pub fn of(export: &Export) -> Self {
        let size = export.level.size();
        let (row, right) = ((size.height - 1) as f32, size.width as f32 - 1.0);
        let mut caption = Self::default();
        let mut taken = 0.0;
        if let Some(recipe) = export.recipe {
            let code = recipe.to_string();
            let room = right - 1.0 - 2.0 * PLATE_PADDING;
            let height = CAPTION_HEIGHT.min(room / Writing::proportion(&code));
            taken = caption.write(code, [1.0 + PLATE_PADDING, row], height) + PLATE_PADDING;
            caption.figures.push(plate(1.0, taken, row));
        }
        let entries = key_entries(export);
        let width = PLATE_PADDING + entries.iter().map(entry_width).sum::<f32>();
        if right - width > taken + PLATE_PADDING {
            caption.figures.push(plate(right - width, right, row));
            caption.list(&entries, [right - width + PLATE_PADDING, row]);
        }
        caption
    }

    fn list(&mut self, entries: &[(Symbol, &str)], [mut left, row]: Point) {
        let top = row + (PLATE_TOP + PLATE_BOTTOM - KEY_SYMBOL_SIDE) / 2.0;
        for entry @ &(symbol, name) in entries {
            let figures = symbol.figures();
            self.figures
                .extend(figures.map(|figure| figure.placed([left, top], KEY_SYMBOL_SIDE)));
            let after_symbol = left + KEY_SYMBOL_SIDE + PLATE_PADDING / 2.0;
            self.write(name.to_owned(), [after_symbol, row], CAPTION_HEIGHT);
            left += entry_width(entry);
        }
    }

    /// Adds a writing that begins at `left`, and returns where it ends.
    fn write(&mut self, text: String, [left, row]: Point, height: f32) -> f32 {
        let width = Writing::proportion(&text) * height;
        // A little above the middle, to leave room for tails and underscores.
        let middle = row + (PLATE_TOP + PLATE_BOTTOM) / 2.0 - height / 12.0;
        self.writings.push(Writing {
            text,
            centre: [left + width / 2.0, middle],
            height,
        });
        left + width
    }
}

fn key_entries(export: &Export) -> Vec<(Symbol, &'static str)> {
    let mut entries = vec![(Symbol::Start, "Start")];
    entries.extend(export.flame().map(|_| (Symbol::Flame, "Flame")));
    if export.level.tiles.cells().contains(&Tile::Door) {
        entries.push((Symbol::DoorAlongX, "Door"));
    }
    entries
}

fn entry_width((_, name): &(Symbol, &str)) -> f32 {
    KEY_SYMBOL_SIDE + Writing::proportion(name) * CAPTION_HEIGHT + 2.0 * PLATE_PADDING
}

fn plate(left: f32, right: f32, row: f32) -> Figure {
    let corners = rectangle([left, row + PLATE_TOP], [right, row + PLATE_BOTTOM]);
    Figure::shape(corners, 0.04, INK, PAPER)
}
