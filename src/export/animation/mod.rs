//! Animated GIFs: a level being built, or walked. Each frame is written as soon as it is drawn.

mod construction;
mod film;
mod palette;
mod runs;
mod stage;

use std::io::{self, Write};

pub use runs::Runner;

use super::Floor;

pub fn write(out: &mut impl Write, floor: &Floor) -> io::Result<()> {
    match floor.runners {
        [] => construction::write(out, floor),
        _ => runs::write(out, floor),
    }
}
