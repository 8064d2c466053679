//! A map at one character a tile, and the facts about its characters that show what they mean.

use std::borrow::Cow;

use super::{Fault, MAX_SIDE, first_and_last, indent, is_blank};
use crate::dungeon::{BitGrid, Grid, Pos, Rect, Regions, Size};

/// More different characters than this are writing, and no map.
const MOST_SYMBOLS: usize = 64;

/// Where rows came from, so that a message can point into the file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Origin {
    /// What a row and a column are called.
    pub down: &'static str,
    pub across: &'static str,
    /// How many came before the first row.
    pub skipped: usize,
    /// Whether a tile's position is still that of something in the file.
    pub is_exact: bool,
}

impl Origin {
    pub const LINES: Self = Self {
        down: "line",
        across: "column",
        skipped: 0,
        is_exact: true,
    };
    pub const ROWS: Self = Self {
        down: "row",
        ..Self::LINES
    };
    pub const TILES: Self = Self {
        is_exact: false,
        ..Self::ROWS
    };
}

/// One of a drawing's characters.
#[derive(Clone, Copy)]
pub struct Symbol {
    pub character: char,
    pub count: usize,
    /// How much of the drawing's outline it makes.
    pub on_outline: usize,
    /// The smallest block that holds it, unless it is too common for that to matter.
    bounds: Rect,
}

impl Symbol {
    /// A marker may be a few tiles large, like the goal of a micromouse maze.
    const WIDEST_SPOT: i32 = 5;

    /// Whether it is in one place only.
    pub fn is_one_spot(&self) -> bool {
        self.bounds.width.max(self.bounds.height) <= Self::WIDEST_SPOT
    }
}

pub struct Drawing {
    /// Each tile's place in `symbols`. The first of those is the space, which also pads short rows.
    pub cells: Grid<u8>,
    pub symbols: Vec<Symbol>,
    /// The columns of indentation and the rows that came before the first tile.
    pub trimmed: Pos,
    /// Whether a row or a column of nothing but spaces was taken for part of the map.
    pub has_blank_edge: bool,
    origin: Origin,
}

impl Drawing {
    pub fn new(rows: &[Cow<str>], origin: Origin) -> Result<Self, Fault> {
        let (first, last) = first_and_last(rows).ok_or(Fault::Empty)?;
        let length = |row: &Cow<str>| row.chars().count();
        let (indent, width) = (indent(rows), length(&rows[first]));
        // A line of spaces is a row where all the rows were padded to one length.
        let is_padded = rows[first..=last].iter().all(|row| length(row) == width);
        let is_row = |row: &&Cow<str>| is_padded && length(row) == width && !row.contains('\t');
        if let Some(blank) = (first..last).find(|&y| is_blank(&rows[y]) && !is_row(&&rows[y])) {
            return Err(Fault::BlankLine(origin.down, origin.skipped + blank + 1));
        }
        let trimmed = Vec::from_iter(rows[first..=last].iter().map(|row| row.trim_end()));
        let drawing = Self::of(&trimmed, indent, first, origin)?;

        let top = first - rows[..first].iter().rev().take_while(is_row).count();
        let bottom = last + rows[last + 1..].iter().take_while(is_row).count();
        if !is_padded || first == last || !drawing.lies_open() {
            return Ok(drawing);
        }
        // So is a single column of them. More than one is indentation, or padding.
        let inked = indent + drawing.cells.size().width as usize;
        let left = if indent == 1 { 0 } else { indent };
        let has_column = width == inked + 1;
        if (top, bottom, left, has_column) == (first, last, indent, false) {
            return Ok(drawing);
        }
        let whole = rows[top..=bottom].iter();
        let whole = whole.map(|row| if has_column { row } else { row.trim_end() });
        Ok(Self {
            has_blank_edge: true,
            ..Self::of(&Vec::from_iter(whole), left, top, origin)?
        })
    }

    fn of(rows: &[&str], indent: usize, first: usize, origin: Origin) -> Result<Self, Fault> {
        let widths = rows.iter().map(|row| letters(row, indent).count());
        let width = widths.max().unwrap_or(0);
        if width.max(rows.len()) > MAX_SIDE {
            return Err(Fault::TooLarge);
        } else if width == 0 {
            return Err(Fault::Empty);
        }
        let symbol = |character, bounds| Symbol {
            character,
            count: 0,
            on_outline: 0,
            bounds,
        };
        let size = Size::new(width as i32, rows.len() as i32);
        let (mut cells, mut symbols) = (Grid::filled(size, 0), vec![symbol(' ', size.rect())]);
        for (y, row) in (0..).zip(rows) {
            for ((x, cell), character) in (0..).zip(cells.row_mut(y)).zip(letters(row, indent)) {
                let known = symbols.iter().position(|it| it.character == character);
                let index = known.unwrap_or(symbols.len());
                if index == MOST_SYMBOLS {
                    return Err(Fault::Prose(MOST_SYMBOLS));
                } else if known.is_none() {
                    symbols.push(symbol(character, Rect::new(x, y, 1, 1)));
                }
                let symbol = &mut symbols[index];
                symbol.count += 1;
                if symbol.is_one_spot() {
                    symbol.bounds = symbol.bounds.including(Pos::new(x, y));
                }
                *cell = index as u8;
            }
        }
        for pos in outline(size) {
            symbols[usize::from(cells[pos])].on_outline += 1;
        }
        Ok(Self {
            cells,
            symbols,
            trimmed: Pos::new(indent as i32, (origin.skipped + first) as i32),
            has_blank_edge: false,
            origin,
        })
    }

    /// Whether spaces are its only floor, and no wall runs round them.
    fn lies_open(&self) -> bool {
        let is_sparse = |it: &Symbol| 3 * it.on_outline < 2 * self.outline_length();
        !self.has_any(".,:0") && self.symbols[1..].iter().all(is_sparse)
    }

    /// The characters that are in it.
    pub fn shown(&self) -> impl Iterator<Item = &Symbol> + Clone {
        self.symbols.iter().filter(|symbol| symbol.count > 0)
    }

    pub fn at(&self, pos: Pos) -> &Symbol {
        &self.symbols[usize::from(self.cells[pos])]
    }

    pub fn symbol(&self, character: char) -> Option<&Symbol> {
        self.shown().find(|symbol| symbol.character == character)
    }

    pub fn count(&self, character: char) -> usize {
        self.symbol(character).map_or(0, |symbol| symbol.count)
    }

    pub fn has_any(&self, characters: &str) -> bool {
        self.shown().any(|it| characters.contains(it.character))
    }

    pub fn outline_length(&self) -> usize {
        self.symbols.iter().map(|symbol| symbol.on_outline).sum()
    }

    /// Whether `character` runs all round, but for markers, a way in and a way out.
    pub fn is_walled_by(&self, character: char) -> bool {
        let ring = outline(self.cells.size()).map(|pos| self.at(pos));
        let ring = Vec::from_iter(ring.map(|its| its.character == character || its.count == 1));
        let gaps = (0..ring.len()).filter(|&at| ring[at] && !ring[(at + 1) % ring.len()]);
        let on_outline = self.symbol(character).map_or(0, |it| it.on_outline);
        2 * on_outline > ring.len() && gaps.count() <= 2
    }

    /// The percentage of the tiles that are not `wall` that lie in their largest stretch.
    pub fn joined_around(&self, wall: char) -> usize {
        let is_floor = |cell: u8| self.symbols[usize::from(cell)].character != wall;
        let size = self.cells.size();
        let regions = Regions::find(&BitGrid::from_rows(size, self.cells.rows(), is_floor));
        let largest = regions.largest().map_or(0, |(_, tiles)| tiles as usize);
        100 * largest / (size.area() - self.count(wall)).max(1)
    }

    /// The tiles whose character is `wanted`, in reading order.
    pub fn find(&self, wanted: impl Fn(char) -> bool) -> impl Iterator<Item = Pos> {
        let wanted = Vec::from_iter(self.symbols.iter().map(|symbol| wanted(symbol.character)));
        let is_any = wanted.contains(&true);
        let cells = self
            .cells
            .cells()
            .iter()
            .enumerate()
            .take_while(move |_| is_any);
        let found = cells.filter(move |&(_, &cell)| wanted[usize::from(cell)]);
        found.map(|(index, _)| self.cells.pos_of(index))
    }

    /// Where a tile is in the file, counted from 1 as editors do.
    pub fn place(&self, pos: Pos) -> String {
        let Origin { down, across, .. } = self.origin;
        if self.origin.is_exact {
            let Pos { x, y } = pos.offset(self.trimmed.x + 1, self.trimmed.y + 1);
            format!("{down} {y}, {across} {x}")
        } else {
            format!("tile [{}, {}]", pos.x, pos.y)
        }
    }
}

fn letters(row: &str, indent: usize) -> impl Iterator<Item = char> {
    // Web pages space with no-break spaces, and put a selector after an emoji.
    let is_space = |c| matches!(c, '\u{a0}' | '\u{3000}');
    let shown = row.chars().skip(indent).filter(|&c| c != '\u{fe0f}');
    shown.map(move |c| if is_space(c) { ' ' } else { c })
}

/// The outermost tiles, clockwise from the top left.
pub fn outline(size: Size) -> impl Iterator<Item = Pos> {
    let (right, bottom) = (size.width - 1, size.height - 1);
    let top = (0..=right).map(|x| Pos::new(x, 0));
    let east = (1..=bottom).map(move |y| Pos::new(right, y));
    let south = (0..right).rev().map(move |x| Pos::new(x, bottom));
    let west = (1..bottom).rev().map(|y| Pos::new(0, y));
    let back = south.chain(west).filter(move |_| right > 0 && bottom > 0);
    top.chain(east).chain(back)
}
