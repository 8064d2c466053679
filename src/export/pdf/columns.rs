//! The key in columns, which run on from page to page.

use super::page::{FOOT, GAP, MARGIN, Page};
use crate::export::{
    floor::Floor,
    key::Entry,
    print::{
        font::Face,
        marks::{Drawing, Point},
    },
};

pub const COLUMNS: usize = 3;
const LEADING: f32 = 1.22;
/// Between a name and its note, as a share of the type's size.
const SPACE: f32 = 0.3;

/// One line of the key.
struct Line {
    number: Option<u32>,
    bold: String,
    plain: String,
}

/// The key, set in lines of one size of type.
pub struct Key {
    paragraphs: Vec<Vec<Line>>,
    size: f32,
    column: f32,
    /// The width of the numbers.
    gutter: f32,
}

impl Key {
    pub fn new(story: &str, entries: &[Entry], column: f32, size: f32) -> Self {
        let gutter = (Face::Bold.width(&"0".repeat(entries.len().to_string().len())) + 0.5) * size;
        let width = (column - gutter) / size;
        let paragraph = |number, name: &str, note: &str| {
            let line = |bold, plain| Line {
                number: None,
                bold,
                plain,
            };
            let names = Face::Bold.wrap(name, width, 0.0).into_iter();
            let mut lines = Vec::from_iter(names.map(|bold| line(bold, String::new())));
            let indent = lines
                .last()
                .map_or(0.0, |last| Face::Bold.width(&last.bold) + SPACE);
            let mut notes = Face::Regular.wrap(note, width, indent).into_iter();
            if let Some(last) = lines.last_mut() {
                last.plain = notes.next().unwrap_or_default();
            }
            lines.extend(notes.map(|plain| line(String::new(), plain)));
            lines.first_mut()?.number = number;
            Some(lines)
        };
        let rooms = entries.iter().filter_map(|Entry { room, name, note }| {
            let stop = if note.is_empty() { "" } else { "." };
            paragraph(Some(room.number), &format!("{name}{stop}"), note)
        });
        let paragraphs = paragraph(None, "", story)
            .into_iter()
            .chain(rooms)
            .collect();
        Self {
            paragraphs,
            size,
            column,
            gutter,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.paragraphs.is_empty()
    }

    pub fn row(&self) -> f32 {
        LEADING * self.size
    }

    /// Each line with its column and its row, in columns of so many rows. A paragraph is split
    /// only if no column could hold it.
    fn places(&self, rows: impl Fn(usize) -> usize) -> impl Iterator<Item = (&Line, usize, f32)> {
        const PARTING: f32 = 0.3;
        let (mut column, mut row) = (0, 0.0);
        let lines = self.paragraphs.iter().flat_map(|lines| {
            let needs = |nth| if nth == 0 { lines.len() } else { 1 };
            (0..)
                .zip(lines)
                .map(move |(nth, line)| (line, needs(nth), nth + 1 == lines.len()))
        });
        lines.map(move |(line, needs, is_last)| {
            let needs = if needs > rows(column + COLUMNS) {
                1
            } else {
                needs
            };
            while row + needs as f32 > rows(column) as f32 {
                (column, row) = (column + 1, 0.0);
            }
            let place = (line, column, row);
            row += if is_last { 1.0 + PARTING } else { 1.0 };
            place
        })
    }

    /// The fewest rows that hold it all side by side.
    pub fn balanced_rows(&self) -> usize {
        let lines: usize = self.paragraphs.iter().map(Vec::len).sum();
        let holds = |&rows: &usize| self.places(|_| rows).all(|(_, column, _)| column < COLUMNS);
        let counts = Vec::from_iter(lines.div_ceil(COLUMNS)..2 * lines);
        let least = counts.partition_point(|rows| !holds(rows));
        counts.get(least).copied().unwrap_or(0)
    }

    /// Writes it from `top` on the first page, and on as many more as it needs.
    pub fn flow(&self, first: Page, floor: &Floor, top: f32, most: usize) -> Vec<Page> {
        let (size, later_top) = (first.size, MARGIN + 2.5 * GAP);
        let rows_below = |top: f32| ((size[1] - MARGIN - FOOT - top) / self.row() + 0.01) as usize;
        let first_rows = rows_below(top).min(self.balanced_rows());
        let rows = |column| {
            if column < COLUMNS {
                first_rows
            } else {
                rows_below(later_top)
            }
        };
        let mut pages = vec![first];
        for (line, column, row) in self.places(rows) {
            if column / COLUMNS == pages.len() {
                if pages.len() > most {
                    break;
                }
                let (mut page, width) = (Page::new(size), size[0] - 2.0 * MARGIN);
                let heading = floor.heading().unwrap_or_else(|| "Key".to_owned()) + ", continued";
                page.write_within(&heading, [MARGIN, MARGIN + GAP], Face::Italic, 11.0, width);
                pages.push(page);
            }
            let left = MARGIN + (column % COLUMNS) as f32 * (self.column + GAP) + self.gutter;
            let top = if column < COLUMNS { top } else { later_top };
            let at = [left, top + row * self.row() + self.size];
            self.write(&mut pages[column / COLUMNS].drawing, line, at);
        }
        let count = pages.len();
        for (nth, page) in (1..).zip(&mut pages) {
            let remark = (count > 1).then(|| format!("{nth} of {count}"));
            page.sign(floor, &remark.unwrap_or_default());
        }
        pages
    }

    fn write(&self, drawing: &mut Drawing, line: &Line, [mut x, y]: Point) {
        if let Some(number) = line.number.map(|number| number.to_string()) {
            let left = x - (Face::Bold.width(&number) + 0.5) * self.size;
            drawing.write(&number, [left, y], Face::Bold, self.size);
        }
        for (text, face) in [(&line.bold, Face::Bold), (&line.plain, Face::Regular)] {
            if !text.is_empty() {
                x = drawing.write(text, [x, y], face, self.size) + SPACE * self.size;
            }
        }
    }
}
