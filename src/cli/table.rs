//! Rows of named figures, written as they come: aligned, as JSON lines or as CSV.

use std::{
    borrow::Cow,
    fmt,
    io::{self, Write},
};

use serde::{Serialize, Serializer};

use super::output;

/// How rows are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// A table, for reading
    #[default]
    #[value(alias = "table")]
    Text,
    /// One object a line
    Json,
    /// For a spreadsheet, with a header row
    Csv,
}

/// One value of a row.
pub enum Cell {
    Missing,
    Text(String),
    Number { value: f64, decimals: usize },
}

/// Each cell with its column's name.
#[derive(Default)]
pub struct Row(Vec<(Cow<'static, str>, Cell)>);

impl Row {
    pub fn push(&mut self, column: impl Into<Cow<'static, str>>, cell: Cell) {
        self.0.push((column.into(), cell));
    }
}

impl Cell {
    pub fn whole(value: impl Into<f64>) -> Self {
        let (value, decimals) = (value.into(), 0);
        Self::Number { value, decimals }
    }
}

/// Writes rows that all have the same columns.
pub struct Table {
    format: Format,
    /// The least widths of the first columns, as text.
    widths: Vec<usize>,
    has_header: bool,
}

impl Table {
    pub fn new(format: Format, first_column_width: usize) -> Self {
        Self {
            format,
            widths: vec![first_column_width],
            has_header: false,
        }
    }

    /// A table whose columns are wide enough for all these rows.
    pub fn fitting(format: Format, rows: &[Row]) -> Self {
        let columns = rows.first().map_or(0, |row| row.0.len());
        let width = |column: usize| {
            let texts = rows.iter().map(|row| row.0[column].1.to_string());
            texts.map(|text| text.chars().count()).fold(0, usize::max)
        };
        Self {
            widths: (0..columns).map(width).collect(),
            ..Self::new(format, 0)
        }
    }

    pub fn write(&mut self, out: &mut dyn Write, row: &Row) -> io::Result<()> {
        if self.format == Format::Json {
            return output::json_line(out, row);
        }
        if !std::mem::replace(&mut self.has_header, true) {
            self.write_line(out, row, |name, _| name.to_owned())?;
        }
        self.write_line(out, row, |_, cell| cell.to_string())
    }

    fn write_line(
        &self,
        out: &mut dyn Write,
        row: &Row,
        text: fn(&str, &Cell) -> String,
    ) -> io::Result<()> {
        let texts = row.0.iter().map(|(name, cell)| text(name, cell));
        if self.format == Format::Csv {
            // By way of memory, so that a failed write is reported as standard output's.
            let mut line = csv::Writer::from_writer(Vec::new());
            line.write_record(texts)?;
            return out.write_all(&line.into_inner().map_err(|error| error.into_error())?);
        }
        for (column, ((name, cell), text)) in row.0.iter().zip(texts).enumerate() {
            let text = if text.is_empty() { "-" } else { &text };
            let width = self.widths.get(column).map(|&width| width.max(name.len()));
            match (cell, width) {
                (_, Some(width)) if column == 0 => write!(out, "{text:width$}")?,
                (Cell::Text(_), None) => write!(out, "  {text}")?,
                _ => write!(out, "  {text:>0$}", width.unwrap_or(name.len().max(9)))?,
            }
        }
        writeln!(out)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing => Ok(()),
            Self::Text(text) => f.write_str(text),
            Self::Number { value, decimals } => write!(f, "{value:.decimals$}"),
        }
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Missing => serializer.serialize_none(),
            Self::Text(ref text) => serializer.serialize_str(text),
            Self::Number { value, decimals: 0 } => serializer.serialize_u64(value as u64),
            Self::Number { value, decimals } => {
                let scale = 10f64.powi(decimals as i32);
                serializer.serialize_f64((value * scale).round() / scale)
            }
        }
    }
}

impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, cell)| (name, cell)))
    }
}
