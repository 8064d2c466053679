//! A floor's title, story, map, legend and key on one page, running on if it must.

use super::columns::{COLUMNS, Key};
use super::page::{FOOT, GAP, Inset, MARGIN, Page, RULE, SMALL, View, extent, fitting_square};
use crate::{
    dungeon::Rect,
    export::{
        floor::Floor,
        key,
        print::{
            font::Face,
            legend,
            marks::{INK, PAPER, Point},
            numbers,
            plan::{Plan, WALL_WIDTH},
            symbols::Symbol,
        },
    },
};

const TITLE: f32 = 25.0;
const STORY: f32 = 10.5;
/// A longer story goes at the head of the key.
const STORY_LINES: usize = 4;
const LARGEST_SQUARE: f32 = 28.0;
/// A room's number is never smaller, unless it would hide the room.
const LEAST_PLATE: f32 = 9.5;
const LEGEND_COLUMN: f32 = 74.0;
const LEGEND_ROW: f32 = 13.0;
const LEGEND_SYMBOL: f32 = 10.5;
/// The sizes of the key's type to try for a single page, each with the share of its full height
/// that the map must keep.
const FITS: [(f32, f32); 5] = [
    (10.0, 1.0),
    (9.0, 1.0),
    (8.2, 0.95),
    (7.5, 0.9),
    (7.5, 0.75),
];
const RUNNING_SIZE: f32 = 9.0;

pub struct Pages<'a> {
    floor: &'a Floor<'a>,
    shown: Rect,
    view: View,
    pages: Vec<Page>,
}

impl<'a> Pages<'a> {
    /// Lays out all but the map itself, and gives up after `most` pages.
    pub fn new(floor: &'a Floor, most: usize) -> Self {
        let (shown, entries) = (floor.used(), key::entries(floor));
        let mut size = floor.options.paper.points();
        if entries.is_empty() && shown.width > shown.height {
            size.reverse();
        }
        let (mut page, width) = (Page::new(size), size[0] - 2.0 * MARGIN);
        let (top, long_story) = head(&mut page, floor);
        let symbols = legend::entries(floor);
        let legend_columns = (width / LEGEND_COLUMN) as usize;
        let legend_rows = (symbols.len() + 2).div_ceil(legend_columns);
        let legend_height = legend_rows as f32 * LEGEND_ROW + 2.0 * GAP;
        let room = size[1] - MARGIN - FOOT - top - legend_height;

        let height_at = |square: f32| square.min(LARGEST_SQUARE) * extent(shown)[1];
        let full_height = match entries.is_empty() {
            true => height_at(fitting_square(shown, [width, room])),
            false => height_at(fitting_square(shown, [width, 0.85 * room])),
        };
        let column = (width + GAP) / COLUMNS as f32 - GAP;
        let set = |size| Key::new(&long_story, &entries, column, size);
        // No page holds this many entries, so there is no need to try.
        let fits = FITS.iter().filter(|_| entries.len() < 300);
        let on_one_page = fits
            .map(|&(size, share)| (set(size), share))
            .find_map(|(key, share)| {
                let left = room - key.balanced_rows() as f32 * key.row();
                (left >= share * full_height).then_some((key, left))
            });
        let (key, map_room) = on_one_page.unwrap_or_else(|| (set(RUNNING_SIZE), full_height));
        let map_room = if key.is_empty() {
            room
        } else {
            map_room.min(full_height + 6.0 * GAP)
        };
        let square = fitting_square(shown, [width, map_room]).min(LARGEST_SQUARE);
        let view = View::centred(shown, square, [size[0] / 2.0, top + map_room / 2.0]);

        let legend_top = top + map_room + GAP;
        list(&mut page, &symbols, legend_top, legend_columns, square);
        let pages = key.flow(page, floor, top + map_room + legend_height, most);
        Self {
            floor,
            shown,
            view,
            pages,
        }
    }

    pub fn count(&self) -> usize {
        self.pages.len()
    }

    pub fn draw(mut self, add: impl FnMut(Page)) {
        let Self {
            floor, shown, view, ..
        } = self;
        let mut drawing = Plan::new(floor, WALL_WIDTH).draw(shown);
        let plate = (LEAST_PLATE / view.square).clamp(0.9, 3.0);
        numbers::draw(&mut drawing, &numbers::place(floor), shown, plate);
        self.pages[0].map = Some(Inset {
            drawing,
            view,
            frame: None,
        });
        self.pages.into_iter().for_each(add);
    }
}

/// Writes the title and the story. Returns where they end, and the story if it is too long.
fn head(page: &mut Page, floor: &Floor) -> (f32, String) {
    let (mut top, width) = (MARGIN, page.size[0] - 2.0 * MARGIN);
    let number = floor.number().map(|number| format!("Floor {number}"));
    let mut headings = floor.title().into_iter().chain(number);
    if let Some(title) = headings.next() {
        let size = (width / Face::Bold.width(&title)).clamp(0.5 * TITLE, TITLE);
        for line in Face::Bold
            .wrap(&title, width / size + 0.01, 0.0)
            .iter()
            .take(3)
        {
            top += page.write_centred(line, top, Face::Bold, size);
        }
    }
    if let Some(number) = headings.next() {
        top += page.write_centred(&number, top, Face::Bold, 11.0) + 2.0;
    }
    let story = Face::Italic.wrap(&floor.story(), 0.85 * width / STORY, 0.0);
    if story.len() > STORY_LINES {
        return (top + GAP, floor.story());
    }
    for line in story {
        top += page.write_centred(&line, top, Face::Italic, STORY);
    }
    (top + GAP, String::new())
}

/// The legend between two rules, with the scale in its last two cells.
fn list(page: &mut Page, symbols: &[(Symbol, String)], top: f32, columns: usize, square: f32) {
    let (right, rows) = (page.size[0] - MARGIN, (symbols.len() + 2).div_ceil(columns));
    let column = (right - MARGIN) / columns as f32;
    let cell = |nth: usize| {
        let [across, down] = [nth % columns, nth / columns].map(|count| count as f32);
        [MARGIN + across * column, top + 4.0 + down * LEGEND_ROW]
    };
    let name = |page: &mut Page, text: &str, [x, y]: Point, room: f32| {
        page.write_within(text, [x + 3.5, y + 7.5], Face::Regular, SMALL, room - 6.0);
    };
    for (nth, (symbol, text)) in symbols.iter().enumerate() {
        let at @ [x, y] = cell(nth);
        page.drawing.stamp(*symbol, at, LEGEND_SYMBOL);
        name(page, text, [x + LEGEND_SYMBOL, y], column - LEGEND_SYMBOL);
    }
    let [x, y] = cell(rows * columns - 2);
    let squares = [1000, 500, 100, 50, 20, 10, 4, 2].into_iter();
    let squares = squares
        .filter(|&count| count as f32 * square <= 0.8 * column)
        .max()
        .unwrap_or(2);
    let half = squares as f32 * square / 2.0;
    for (left, shade) in [(x, INK), (x + half, PAPER)] {
        page.drawing.block(
            [left, y + 4.0],
            [left + half, y + 7.0],
            Some(shade),
            Some(RULE),
        );
    }
    let scale = format!("{} ft; {}", 5 * squares, legend::SCALE);
    name(page, &scale, [x + 2.0 * half, y], 2.0 * (column - half));
    for y in [top, top + rows as f32 * LEGEND_ROW + 5.5] {
        page.drawing.line([MARGIN, y], [right, y], RULE);
    }
}
