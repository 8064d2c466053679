//! Text that a terminal shows, and does not obey. Names and maps come from strangers.

use std::io::{self, Write};

/// Whether a terminal would act on it: a control code, or one that reverses the text after it.
fn is_command(c: char) -> bool {
    (c.is_control() && !matches!(c, '\n' | '\t'))
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether a terminal would only show `text`.
pub fn is_plain(text: &str) -> bool {
    !text.contains(is_command)
}

/// `text` with its control codes spelled out, as in `\u{1b}`.
pub fn plain(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match is_command(c) {
            true => shown.extend(c.escape_default()),
            false => shown.push(c),
        }
    }
    shown
}

/// Passes on all that is written to it as [`plain`] text, in whole lines until it is flushed.
pub struct Plain<W> {
    out: W,
    /// Held back, since a write may end in the middle of a character.
    unfinished: Vec<u8>,
}

impl<W: Write> Plain<W> {
    /// Writes to `out`.
    pub fn new(out: W) -> Self {
        let unfinished = Vec::new();
        Self { out, unfinished }
    }

    fn pass_on(&mut self) -> io::Result<()> {
        let bytes = std::mem::take(&mut self.unfinished);
        let text = plain(&String::from_utf8_lossy(&bytes));
        self.out.write_all(text.as_bytes())
    }
}

impl<W: Write> Write for Plain<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.unfinished.extend(line);
            if line.ends_with(b"\n") {
                self.pass_on()?;
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.pass_on()?;
        self.out.flush()
    }
}
