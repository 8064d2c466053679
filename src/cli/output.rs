//! Results go to standard output, and remarks to standard error.

use std::{
    fmt::Display,
    io::{self, BufWriter, IsTerminal, Write},
};

use super::{Outcome, terminal};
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
    let stdout = io::stdout().lock();
    let sink: Box<dyn Write> = match stdout.is_terminal() {
        true => Box::new(terminal::Plain::new(stdout)),
        false => Box::new(stdout),
    };
    let mut out = BufWriter::with_capacity(1 << 16, sink);
    fill(&mut out)?;
    Ok(out.flush()?)
}

/// Tells the user something on standard error.
pub fn note(remark: impl Display) {
    let remark = terminal::plain(&remark.to_string());
    // With standard error gone too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "darkways: {remark}");
}
