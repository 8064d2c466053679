//! The title, share code, scale and legend of an image. They lie in its top and bottom rows, which
//! are always rock, so that the image is exactly the map and lines up with a tabletop's grid.

use super::{
    font::Face,
    legend,
    marks::{Drawing, INK, PAPER, Pen},
    symbols::Symbol,
};
use crate::export::floor::Floor;

/// A plate's height. It keeps clear of the wall along its row's inner side.
const PLATE: f32 = 0.74;
const MARGIN: f32 = 0.03;
const PADDING: f32 = 0.25;
const TEXT: f32 = 0.5;
const SYMBOL: f32 = 0.62;
/// The legend shrinks to no less than this, and then leaves out what matters least.
const LEAST_ZOOM: f32 = 0.6;

/// What is left of the top row or the bottom one.
struct Row {
    top: f32,
    left: f32,
    right: f32,
}

pub fn draw(floor: &Floor) -> Drawing {
    let (size, mut drawing) = (floor.level.size(), Drawing::default());
    let [mut upper, mut lower] = [MARGIN, size.height as f32 - MARGIN - PLATE].map(|top| Row {
        top,
        left: 1.0,
        right: size.width as f32 - 1.0,
    });
    if let Some(heading) = floor.heading() {
        upper.label(&mut drawing, &heading, Face::Bold);
    }
    if let Some(code) = floor.code() {
        lower.label(&mut drawing, &code, Face::Regular);
    }
    let symbols = legend::entries(floor).into_iter();
    let mut entries = Vec::from_iter(symbols.map(|(symbol, name)| (Some(symbol), name)));
    let scale = floor.options.grid.then(|| (None, legend::SCALE.to_owned()));
    entries.splice(0..0, scale);

    let room: f32 = [&upper, &lower]
        .map(|row| row.right - row.left)
        .iter()
        .sum();
    let widest = entries.iter().map(width).fold(0.0, f32::max);
    let zoom = (room / (entries.iter().map(width).sum::<f32>() + widest)).clamp(LEAST_ZOOM, 1.0);
    let listed = lower.list(&mut drawing, &entries, zoom);
    upper.list(&mut drawing, &entries[listed..], zoom);
    drawing
}

type Entry = (Option<Symbol>, String);

fn width((symbol, name): &Entry) -> f32 {
    let symbol = symbol.map_or(0.0, |_| SYMBOL + PADDING / 2.0);
    symbol + Face::Regular.width(name) * TEXT + 2.0 * PADDING
}

impl Row {
    fn plate(&self, drawing: &mut Drawing, left: f32, right: f32) {
        let edge = Some(Pen::sharp(INK, 0.04));
        drawing.block(
            [left, self.top],
            [right, self.top + PLATE],
            Some(PAPER),
            edge,
        );
    }

    fn baseline(&self, size: f32) -> f32 {
        self.top + PLATE / 2.0 + 0.28 * size
    }

    /// Writes at the left end, as small as it must.
    fn label(&mut self, drawing: &mut Drawing, text: &str, face: Face) {
        let room = (self.right - self.left - 2.0 * PADDING).max(PADDING);
        let size = TEXT.min(room / face.width(text));
        let end = self.left + face.width(text) * size + 2.0 * PADDING;
        self.plate(drawing, self.left, end);
        drawing.write(text, [self.left + PADDING, self.baseline(size)], face, size);
        self.left = end + PADDING;
    }

    /// Lists entries at the right end, and says how many fitted.
    fn list(&self, drawing: &mut Drawing, entries: &[Entry], zoom: f32) -> usize {
        let (mut count, mut left) = (0, self.right);
        while let Some(entry) = entries
            .get(count)
            .filter(|it| left - width(it) * zoom >= self.left)
        {
            (count, left) = (count + 1, left - width(entry) * zoom);
        }
        if count > 0 {
            self.plate(drawing, left, self.right);
        }
        for entry @ (symbol, name) in &entries[..count] {
            let (mut x, side, size) = (left + PADDING * zoom, SYMBOL * zoom, TEXT * zoom);
            if let Some(symbol) = symbol {
                drawing.stamp(*symbol, [x, self.top + (PLATE - side) / 2.0], side);
                x += side + PADDING / 2.0 * zoom;
            }
            drawing.write(name, [x, self.baseline(size)], Face::Regular, size);
            left += width(entry) * zoom;
        }
        count
    }
}
