//! Sheets for miniatures, at exactly one inch a square, after an index to them.

use super::page::{INCH, Inset, MARGIN, Page, RULE, SMALL, View, fitting_square};
use crate::{
    dungeon::{Dir, Pos, Rect, Size},
    export::{
        floor::Floor,
        key::counted,
        print::{
            font::Face,
            marks::{Ends, INK, PAPER, Pen, Point, between, moved, path_of},
            numbers,
            plan::{Plan, WALL_WIDTH},
        },
    },
};

/// What a printer cannot reach.
const RIM: f32 = INCH / 4.0;
/// Each sheet repeats this much of its neighbours, which is enough to show a wall on its edge.
const OVERLAP: f32 = INCH / 5.0;
const LABEL: f32 = 15.0;

/// A floor cut into sheets, of which those that would show only rock are left out.
pub struct Sheets<'a> {
    floor: &'a Floor<'a>,
    /// The top left tile of the first sheet.
    origin: Pos,
    /// The tiles on a sheet.
    span: Size,
    /// Each sheet's column and row, in reading order.
    kept: Vec<Pos>,
}

impl<'a> Sheets<'a> {
    pub fn new(floor: &'a Floor) -> Self {
        let [width, height] = floor.options.paper.points();
        let fitting = |length: f32| ((length - 2.0 * (RIM + OVERLAP)) / INCH) as i32;
        let (open, span) = (
            floor.used().grown(-1),
            Size::new(fitting(width), fitting(height - LABEL)),
        );
        let mut sheets = Self {
            floor,
            origin: open.corner(),
            span,
            kept: Vec::new(),
        };
        let all = Size::new(
            (open.width - 1) / span.width + 1,
            (open.height - 1) / span.height + 1,
        );
        let has_floor = |&sheet: &Pos| {
            (sheets.tiles(sheet).positions()).any(|pos| !floor.level.tiles.at(pos).is_wall())
        };
        sheets.kept = all.rect().positions().filter(has_floor).collect();
        sheets
    }

    pub fn count(&self) -> usize {
        self.kept.len()
    }

    fn tiles(&self, sheet: Pos) -> Rect {
        let Size { width, height } = self.span;
        Rect::new(sheet.x * width, sheet.y * height, width, height).moved(self.origin)
    }

    pub fn draw(&self, mut add: impl FnMut(Page)) {
        let (plan, numbers) = (
            Plan::new(self.floor, WALL_WIDTH),
            numbers::place(self.floor),
        );
        add(self.index(&plan));
        for &sheet in &self.kept {
            add(self.sheet(&plan, &numbers, sheet));
        }
    }

    fn index(&self, plan: &Plan) -> Page {
        let size @ [width, height] = self.floor.options.paper.points();
        let (mut page, inner) = (Page::new(size), width - 2.0 * MARGIN);
        let heading = self
            .floor
            .heading()
            .unwrap_or_else(|| "Battle map".to_owned());
        page.write_within(&heading, [MARGIN, 56.0], Face::Bold, 20.0, inner);
        let advice = format!(
            "{}, at one inch a square. Print at actual size (100%), not fitted to the \
             page: the bar below should measure one inch. Cut a sheet along its dashed lines, and \
             lay it on the dashed lines of its neighbours. Sheets of bare rock are left out.",
            counted(self.count(), "sheet")
        );
        let mut top = 76.0;
        for line in Face::Regular.wrap(&advice, inner / 10.0, 0.0) {
            page.drawing
                .write(&line, [MARGIN, top], Face::Regular, 10.0);
            top += 12.5;
        }
        let bar = [MARGIN, top - 3.0];
        page.drawing
            .block(bar, moved(bar, [INCH, 4.0], 1.0), Some(INK), None);

        let blocks = self.kept.iter().map(|&sheet| self.tiles(sheet));
        let shown = blocks.fold(self.floor.used(), Rect::union);
        let square = fitting_square(shown, [inner, height - top - 2.0 * MARGIN]).min(24.0);
        let middle = [width / 2.0, top + 16.0 + square * shown.height as f32 / 2.0];
        let view = View::centred(shown, square, middle);
        for &sheet in &self.kept {
            let [from, to] = view.corners(self.tiles(sheet));
            page.drawing
                .block(from, to, None, Some(Pen::sharp(INK, 0.9)));
            let (name, middle) = (name(sheet), between(from, to, 0.5));
            let size = (2.2 * square).min(14.0);
            let half = [Face::Bold.width(&name) / 2.0 + 0.2, 0.55];
            let [from, to] = [-size, size].map(|times| moved(middle, half, times));
            page.drawing.block(from, to, Some(PAPER), Some(RULE));
            page.drawing.write_around(&name, middle, Face::Bold, size);
        }
        let drawing = plan.draw_with(self.floor.used(), false);
        page.map = Some(Inset {
            drawing,
            view,
            frame: None,
        });
        page.sign(self.floor, "Index");
        page
    }

    fn sheet(&self, plan: &Plan, numbers: &[(u32, Pos)], sheet: Pos) -> Page {
        let size @ [width, height] = self.floor.options.paper.points();
        let (mut page, tiles) = (Page::new(size), self.tiles(sheet));
        let view = View::centred(tiles, INCH, [width / 2.0, (height + LABEL) / 2.0]);
        let [from @ [left, top], to @ [right, bottom]] = view.corners(tiles);
        let frame = [
            moved(from, [-1.0; 2], OVERLAP),
            moved(to, [1.0; 2], OVERLAP),
        ];
        let mut drawing = plan.draw(tiles.grown(1));
        numbers::draw(&mut drawing, numbers, tiles.grown(1), 0.5);
        page.map = Some(Inset {
            drawing,
            view,
            frame: Some(frame),
        });

        let edges = [
            [[frame[0][0], top], [frame[1][0], top]],
            [[right, frame[0][1]], [right, frame[1][1]]],
            [[frame[0][0], bottom], [frame[1][0], bottom]],
            [[left, frame[0][1]], [left, frame[1][1]]],
        ];
        let mut joins = Vec::new();
        let sides = ["above", "right", "below", "left"];
        for ((dir, edge), side) in Dir::ALL.into_iter().zip(edges).zip(sides) {
            if self.kept.contains(&sheet.step(dir)) {
                dashes(&mut page, edge);
                joins.push(format!("{} {side}", name(sheet.step(dir))));
            }
        }
        let baseline = frame[0][1] - 5.0;
        let end = page
            .drawing
            .write(&name(sheet), [frame[0][0], baseline], Face::Bold, 13.0);
        let remarks = self.floor.heading().into_iter().chain(joins);
        let remarks = Vec::from_iter(remarks).join("  ·  ");
        page.write_within(
            &remarks,
            [end + 10.0, baseline],
            Face::Regular,
            SMALL + 1.0,
            right - end,
        );
        page
    }
}

fn dashes(page: &mut Page, [from, to]: [Point; 2]) {
    const DASHES: u8 = 60;
    let at = |halves: u8| between(from, to, f32::from(halves) / f32::from(2 * DASHES - 1));
    let dashes = (0..DASHES).map(|nth| [at(2 * nth), at(2 * nth + 1)]);
    page.drawing.shape(
        path_of(dashes, Ends::Open),
        None,
        Some(Pen::sharp(INK, 0.8)),
    );
}

/// The column in letters and the row in figures, as in a spreadsheet.
fn name(sheet: Pos) -> String {
    let (mut name, mut column) = ((sheet.y + 1).to_string(), sheet.x + 1);
    while column > 0 {
        name.insert(0, char::from(b'A' + ((column - 1) % 26) as u8));
        column = (column - 1) / 26;
    }
    name
}
