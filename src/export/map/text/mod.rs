//! Maps as text. The rows are found and brought to one character a tile, and then one reader
//! makes tiles of them, whatever the notation.

mod cells;
mod drawing;
mod lines;
mod notation;
mod posts;
mod tiles;

use std::{borrow::Cow, fmt::Display};

use drawing::Drawing;
pub use drawing::{Origin, outline};
pub use lines::listed;

use super::{Legend, Meaning, error::Fault, sketch::Sketch};
use crate::dungeon::Size;

const MAX_SIDE: usize = Size::MAX_SIDE as usize;

/// Rows on their way to one character a tile.
pub struct Rows<'a> {
    pub rows: Vec<Cow<'a, str>>,
    pub origin: Origin,
    /// The meanings that the user or the format has settled.
    pub legend: Legend,
    /// How the text was taken, for the remark.
    pub remarks: Vec<String>,
    /// A reason to ask, whatever the characters suggest.
    pub doubt: Option<String>,
}

impl<'a> Rows<'a> {
    pub fn new(rows: Vec<Cow<'a, str>>, origin: Origin, legend: &Legend) -> Self {
        Self {
            rows,
            origin,
            legend: legend.clone(),
            remarks: Vec::new(),
            doubt: None,
        }
    }

    pub fn remark(&mut self, remark: impl Display) {
        self.remarks.push(remark.to_string());
    }

    /// Reads one character a tile. Gaps in the outer wall may stand in for markers.
    pub fn read_maze(self) -> Result<Sketch, Fault> {
        let mut sketch = self.read()?;
        sketch.enter_by_gaps();
        sketch.walled()
    }

    /// Reads one character a tile. The sketch is not walled yet.
    pub fn read(self) -> Result<Sketch, Fault> {
        let drawing = Drawing::new(&self.rows, self.origin)?;
        let legend = notation::work_out(&drawing, self.legend, self.doubt)?;
        let mut remarks = self.remarks;
        if drawing.has_blank_edge {
            remarks.push("read the blank along its edge as floor".to_owned());
        }
        remarks.extend(notation::remark(&drawing, &legend));
        Ok(Sketch {
            remarks,
            ..tiles::sketch(&drawing, &legend)
        })
    }
}

/// Reads a text file.
pub fn read(text: &str, legend: &Legend) -> Result<Sketch, Fault> {
    let mut rows = lines::find(text, legend)?;
    if let Some(size) = lines::moving_ai_header(&mut rows) {
        return moving_ai(rows, size);
    }
    lines::drop_captions(&mut rows)?;
    cells::join(&mut rows)?;
    posts::to_tiles(&mut rows)?;
    rows.read_maze()
}

/// The grids of the Moving AI benchmarks, whose `S` and `G` are swamp and ground.
fn moving_ai(mut rows: Rows, [width, height]: [Option<usize>; 2]) -> Result<Sketch, Fault> {
    rows.legend.suppose("@OTW".chars(), Meaning::Wall);
    rows.legend.suppose(".GS".chars(), Meaning::Floor);
    rows.remark("read a Moving AI map");
    rows.rows.retain(|row| !is_blank(row));
    check_sides([width, height], rows.rows.iter().map(|row| row.trim()))?;
    rows.read()?.walled()
}

/// Checks the width and the height that a file gives against its rows.
pub fn check_sides<'a>(
    given: [Option<usize>; 2],
    rows: impl ExactSizeIterator<Item = &'a str>,
) -> Result<(), Fault> {
    let height = rows.len();
    let width = rows.map(|row| row.chars().count()).max().unwrap_or(0);
    for (side, given, found) in [("width", given[0], width), ("height", given[1], height)] {
        if let Some(given) = given.filter(|&given| given != found) {
            return Err(Fault::WrongSide(side, given, found));
        }
    }
    Ok(())
}

/// The greatest common divisor, which is the pitch of things at these offsets. Zero if all are.
pub fn pitch(offsets: impl IntoIterator<Item = usize>) -> usize {
    let mut pitch = 0;
    for mut offset in offsets {
        while offset > 0 {
            (pitch, offset) = (offset, pitch % offset);
        }
        if pitch == 1 {
            break;
        }
    }
    pitch
}

fn is_blank(row: &str) -> bool {
    row.trim().is_empty()
}

/// The first row that shows anything, and the last.
fn first_and_last(rows: &[Cow<str>]) -> Option<(usize, usize)> {
    let first = rows.iter().position(|row| !is_blank(row));
    first.zip(rows.iter().rposition(|row| !is_blank(row)))
}

/// How many blank characters all the rows that show anything begin with.
fn indent(rows: &[Cow<str>]) -> usize {
    let indents = (rows.iter()).filter_map(|row| row.chars().position(|c| !c.is_whitespace()));
    indents.min().unwrap_or(0)
}
