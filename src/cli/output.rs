//! Results go to standard output, and remarks to standard error.

use std::{
    fmt::Display,
    io::{self, BufWriter, Write},
};

use super::Outcome;
pub use crate::export::json::line as json_line;

/// Whether a command's report is for people or for scripts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Report {
    /// For reading
    #[default]
    Text,
    /// One object a line
    Json,
}

/// Lends `fill` a buffered standard output, and flushes it.
pub fn print(fill: impl FnOnce(&mut dyn Write) -> Outcome) -> Outcome {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    fill(&mut out)?;
    Ok(out.flush()?)
}

/// Tells the user something on standard error.
pub fn note(remark: impl Display) {
    // With standard error gone too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "darkways: {remark}");
}
