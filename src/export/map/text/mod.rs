//! Maps as text. The rows are found and brought to one character a tile, and then one reader
//! makes tiles of them, whatever the notation.

mod cells;
mod drawing;
mod lines;
mod notation;
mod posts;
mod spaces;
mod tiles;

use std::borrow::Cow;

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

    /// Reads one character a tile. Gaps in the outer wall may stand in for markers.
    pub fn read_maze(self) -> Result<Sketch, Fault> {
        self.read_with(true)
    }

    /// Reads one character a tile.
    pub fn read(self) -> Result<Sketch, Fault> {
        self.read_with(false)
    }

    fn read_with(self, gaps_count: bool) -> Result<Sketch, Fault> {
        let drawing = Drawing::new(&self.rows, self.origin)?;
        let legend = notation::work_out(&drawing, self.legend, self.doubt)?;
        let mut sketch = tiles::sketch(&drawing, &legend);
        sketch.remarks = self.remarks;
        if drawing.has_blank_edge {
            sketch
                .remarks
                .push("read the blank along its edge as floor".to_owned());
        }
        sketch.remarks.extend(notation::remark(&drawing, &legend));
        if gaps_count {
            sketch.enter_by_gaps();
        }
        sketch.walled()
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
    rows.remarks.push("read a Moving AI map".to_owned());
    rows.rows.retain(|row| !row.trim().is_empty());
    check_sides([width, height], rows.rows.iter().map(|row| row.trim()))?;
    rows.read()
}

/// Checks the width and the height that a file gives against its rows.
pub fn check_sides<'a>(
    given: [Option<usize>; 2],
    rows: impl ExactSizeIterator<Item = &'a str>,
) -> Result<(), Fault> {
    let height = rows.len();
    let width = rows.map(|row| row.chars().count()).max().unwrap_or(0);
    for (given, (side, found)) in given
        .into_iter()
        .zip([("width", width), ("height", height)])
    {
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

/// How many blank characters all the rows that show anything begin with.
fn indent(rows: &[Cow<str>]) -> usize {
    let indents = (rows.iter()).filter_map(|row| row.chars().position(|c| !c.is_whitespace()));
    indents.min().unwrap_or(0)
}
