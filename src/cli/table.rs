//! Rows of named figures, written as they come: aligned, as JSON lines or as CSV.

use std::{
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
pub struct Row(pub Vec<(&'static str, Cell)>);

/// Writes rows that all have the same columns.
pub struct Table {
    format: Format,
    first_column_width: usize,
    has_header: bool,
}

impl Table {
    pub fn new(format: Format, first_column_width: usize) -> Self {
        Self {
            format,
            first_column_width,
            has_header: false,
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
            match cell {
                _ if column == 0 => {
                    write!(out, "{text:0$}", self.first_column_width.max(name.len()))?
                }
                Cell::Text(_) => write!(out, "  {text}")?,
                _ => write!(out, "  {text:>0$}", name.len().max(9))?,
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
